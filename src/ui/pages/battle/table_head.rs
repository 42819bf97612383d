//! The top of the stage in pass and play: whose turn it is, and the score over the rematches.

use yew::prelude::*;

use crate::battleship::game::{SetupFacts, Table};
use crate::battleship::rules::{Seat, VisibleBoard};
use crate::text::battle::name_of;
use crate::text::t;
use crate::ui::components::board::FleetRow;
use crate::ui::components::{Rival, Text};

#[derive(PartialEq, Properties)]
pub(super) struct Props {
    pub(super) table: Table,
    pub(super) facts: SetupFacts,
    pub(super) shooter: Seat,
    pub(super) winner: Option<Seat>,
    /// This is the sea that the shooter fires at.
    pub(super) board: VisibleBoard,
}

#[component]
pub(super) fn TableHead(
    &Props { ref table, ref facts, shooter, winner, ref board }: &Props,
) -> Html {
    let (name, [first_wins, second_wins]) = match winner {
        Some(winner) => (t!("setup-pass-and-play"), table.clone().after_win_by(winner).wins),
        None => (t!("turn-of", name = name_of(facts, shooter)), table.wins),
    };
    let score = t!(
        "table-score",
        first = name_of(facts, Seat::First),
        first_wins = first_wins,
        second_wins = second_wins,
        second = name_of(facts, Seat::Second),
    );
    let picture = html! {
        <span class="avatar seat" aria-hidden="true"><Text text={(shooter as u8 + 1).to_string()} /></span>
    };
    let score = html! { <p class="table-score"><Text text={score} /></p> };
    html! {
        <Rival {picture} {name} remark={None::<String>} in_place_of_remark={score}>
            <h2 class="visually-hidden">{t!("enemy-waters")}</h2>
            <FleetRow board={board.clone()} />
        </Rival>
    }
}
