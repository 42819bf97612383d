//! The history: records, accuracy over time, and the games themselves.

use yew::prelude::*;

use crate::app::{History, Listing, Route};
use crate::browser::device::day_of;
use crate::rps::rules::Outcome;
use crate::ui::chart::{Plot, Series};
use crate::ui::parts::{
    art, aside, block, card, element, link, paragraph, progress, table, text, title, when, words,
};
use crate::wording;

pub(super) fn history(history: &History) -> Html {
    let unreadable = when(history.unreadable > 0, || {
        block(
            "banner",
            vec![paragraph(&format!(
                "{} could not be read: damaged, or saved by a newer version. Nothing has been changed or deleted.",
                wording::count(history.unreadable, "game")
            ))],
        )
    });
    let unfinished = when(!history.unfinished.is_empty(), || {
        card("card", "In progress", vec![listings(&history.unfinished, false)])
    });
    let body = if history.total == 0 {
        block(
            "card stack empty",
            vec![
                art("weapons"),
                words("h2", "", "No finished games yet"),
                aside("Each game that you finish is listed here, with a review of how you played."),
                link("button primary", &Route::Home, "Choose a game"),
            ],
        )
    } else {
        let count = wording::count(history.total, "finished game");
        block(
            "stack",
            vec![
                block(
                    "tiles",
                    vec![when(!history.records.is_empty(), || records(history)), accuracy(history)],
                ),
                card("card", &count, vec![listings(&history.finished, true), pager(history)]),
            ],
        )
    };
    block("page stack", vec![title("History"), unreadable, body, unfinished])
}

fn records(history: &History) -> Html {
    let rows = history.records.iter().map(|record| {
        let counts = record.counts.iter().map(|count| text(&count.to_string()));
        [text(record.rival)].into_iter().chain(counts).collect()
    });
    card(
        "card",
        "Your record",
        vec![table("figures", &["Against", "Won", "Lost", "Tied"], rows.collect())],
    )
}

fn accuracy(history: &History) -> Html {
    let (known, waiting) = (&history.accuracies, history.still_to_grade());
    let points: Vec<(i32, i32)> =
        (0..).zip(known.iter().map(|&accuracy| accuracy.into())).collect();
    let plot = Plot {
        name: "Accuracy by battle",
        right: (known.len() + waiting) as i32 - 1,
        bottom: 0,
        top: 100,
        labels: ["100%", "0%", "earlier", "latest"].map(String::from),
        series: vec![
            Series { class: "line", points: points.clone() },
            Series { class: "dots", points },
        ],
    };
    let figures: Vec<String> = known.iter().map(|accuracy| format!("{accuracy}%")).collect();
    card(
        "card",
        "Accuracy in Battleship",
        vec![
            when(!known.is_empty(), || {
                plot.draw(&format!("Your latest battles, oldest first: {}.", figures.join(", ")))
            }),
            when(waiting > 0, || {
                progress("Grading your battles", known.len(), known.len() + waiting)
            }),
            when(known.len() + waiting == 0, || {
                aside("Finish a battle to see how well you aimed.")
            }),
        ],
    )
}

fn listings(games: &[Listing], are_finished: bool) -> Html {
    let row = |game: &Listing| {
        let result = match game.outcome {
            Some(Outcome::Win) => words("b", "won", "Won "),
            Some(Outcome::Loss) => words("b", "lost", "Lost "),
            Some(Outcome::Tie) => words("b", "", "Tied "),
            None => Html::default(),
        };
        let day = words("time", "", &day_of(game.played).to_string());
        let played = element("small", "", vec![text(game.rival), text(" · "), day]);
        vec![
            block("", vec![text(game.title), played]),
            element("span", "", vec![result, text(&game.detail)]),
            if are_finished {
                link("", &Route::review(game.id.clone()), "Review")
            } else {
                link("", &Route::Game(game.id.clone()), "Resume")
            },
        ]
    };
    table("listings", &["Game", "Result", "Open"], games.iter().map(row).collect())
}

fn pager(&History { page, pages, .. }: &History) -> Html {
    when(pages > 1, || {
        block(
            "actions",
            vec![
                when(page > 0, || link("button", &Route::History(page - 1), "Newer")),
                aside(&format!("Page {} of {pages}", page + 1)),
                when(page + 1 < pages, || link("button", &Route::History(page + 1), "Older")),
            ],
        )
    })
}
