//! The games screen: two games first, then the ways to play people.

use yew::prelude::*;

use super::backup::{advice, recovery_code};
use crate::app::{Action, Daily, Field, Overview, Route};
use crate::storage::Slot;
use crate::ui::Ui;
use crate::ui::dialog::dialog;
use crate::ui::form::{form, typed};
use crate::ui::parts::{art, aside, block, link, link_around, title, when, words};
use crate::wording;

pub(super) fn games(ui: &Ui, overview: &Overview) -> Html {
    let resumable = |slot| {
        when(slot != Slot::Challenge && overview.unfinished(slot).is_some(), || {
            words("span", "chip", "In progress")
        })
    };
    let game = |route: Route, slot: Slot, drawing: &str, name: &str, blurb: &str| {
        let about = block("about", vec![words("h2", "", name), resumable(slot), aside(blurb)]);
        link_around("card tile", &route, vec![art(drawing), about])
    };
    // The link holds only the name, and CSS stretches it over the card.
    let mode = |route: Route, slot: Slot, drawing: &str, name: &str, blurb: &str| {
        block(
            "card mode",
            vec![
                art(drawing),
                block("about", vec![link("", &route, name), resumable(slot), aside(blurb)]),
            ],
        )
    };
    let open_code =
        form(ui, &[Field::Link], Html::default(), "Open", || Action::OpenLink(typed(Field::Link)));
    let hunt = overview
        .unfinished(Slot::Hunt)
        .map(|id| link("button", &Route::Game(id.clone()), "Resume your friend’s hunt"));
    block(
        "page stack",
        vec![
            title("Choose a game"),
            recovery_code(ui),
            advice(ui),
            block(
                "tiles",
                vec![
                    game(
                        Route::Rps,
                        Slot::Rps,
                        "weapons",
                        "Rock Paper Scissors",
                        "Quick rounds against a computer that studies your habits.",
                    ),
                    game(
                        Route::Battleship,
                        Slot::Battleship,
                        "seascape",
                        "Battleship+",
                        "Two ships, two depths, and blasts of 3×3 cells.",
                    ),
                ],
            ),
            words("h2", "", "More ways to play"),
            block(
                "tiles",
                vec![
                    mode(
                        Route::Daily,
                        Slot::Daily,
                        "calendar",
                        "Daily hunt",
                        &daily_blurb(overview.daily),
                    ),
                    mode(
                        Route::Challenge,
                        Slot::Challenge,
                        "letter",
                        "Challenge a friend",
                        "Hide a fleet and send it as a link.",
                    ),
                    mode(
                        Route::PassAndPlay,
                        Slot::PassAndPlay,
                        "people",
                        "Pass and play",
                        "Two people, one device.",
                    ),
                ],
            ),
            block(
                "actions",
                vec![
                    hunt.unwrap_or_default(),
                    dialog(ui, "Paste a code", "Open a friend’s code", open_code),
                ],
            ),
        ],
    )
}

fn daily_blurb(Daily { is_done, streak }: Daily) -> String {
    let blurb = if is_done { "Done for today." } else { "One fleet for everyone, one try." };
    match streak {
        0 => blurb.into(),
        days => format!("{blurb} Streak: {}.", wording::count(days, "day")),
    }
}
