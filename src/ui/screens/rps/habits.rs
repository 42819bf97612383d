//! The review of a game: the player's habits, and the score against chance.

use yew::prelude::*;

use crate::app::Route;
use crate::rps::coach::{Habit, Habits, Point, RunningScore};
use crate::ui::Ui;
use crate::ui::chart::{Plot, Series, bar};
use crate::ui::parts::{aside, block, card, element, paragraph, text, words};
use crate::ui::screens::frame::{title_bar, view_link};

pub(in crate::ui) fn habits(ui: &Ui, habits: &Habits, score: &RunningScore) -> Html {
    let mut cards = match habits {
        Habits::TooFewRounds { needed } => vec![card(
            "card stack",
            "Too few rounds to tell",
            vec![paragraph(&format!(
                "Play at least {needed} rounds, and the coach can tell a habit from chance."
            ))],
        )],
        Habits::Found(habits) if habits.is_empty() => vec![card(
            "card stack",
            "No habit found",
            vec![paragraph(
                "Nothing in this game stands out from chance. A longer game can show a fainter habit.",
            )],
        )],
        Habits::Found(habits) => habits.iter().map(habit).collect(),
    };
    cards.push(card("card stack", "Skill or luck?", vec![running_score(score)]));
    let back = view_link(ui, "button", Route::Game, "Back to the score");
    block(
        "page stack",
        vec![
            title_bar("Review", &["Rock Paper Scissors".into()], vec![back]),
            block("tiles wide", cards),
        ],
    )
}

fn habit(habit: &Habit) -> Html {
    let total = habit.bars.iter().map(|bar| bar.count).sum();
    card(
        "card stack",
        &habit.title,
        vec![
            paragraph(&habit.evidence),
            block(
                "bars",
                habit
                    .bars
                    .iter()
                    .map(|each| bar(each.label, each.count, each.chance, total))
                    .collect(),
            ),
            aside("The dashed line is what chance would give."),
            element("p", "", vec![words("b", "", "How to fix it: "), text(habit.fix)]),
        ],
    )
}

fn running_score(score: &RunningScore) -> Html {
    let trace = |height: fn(&Point) -> i32| {
        score.points.iter().map(move |point| (point.round as i32, height(point)))
    };
    let reach = trace(|point| point.band.max(point.lead.unsigned_abs()) as i32)
        .map(|(_, y)| y)
        .max()
        .unwrap_or(0)
        + 1;
    let rounds = score.points.last().map_or(0, |point| point.round as i32);
    let band = trace(|point| point.band as i32).chain(trace(|point| -(point.band as i32)).rev());
    let plot = Plot {
        name: "Your lead, round by round, over the shaded band that chance alone would give",
        right: rounds,
        bottom: -reach,
        top: reach,
        labels: [
            format!("+{reach}"),
            format!("−{reach}"),
            "start".into(),
            format!("round {rounds}"),
        ],
        series: vec![
            Series { class: "band", points: band.collect() },
            Series { class: "guide", points: vec![(0, 0), (rounds, 0)] },
            Series { class: "line", points: trace(|point| point.lead as i32).collect() },
        ],
    };
    plot.draw(&format!("{} The line is your lead; the shaded band is chance.", score.summary))
}
