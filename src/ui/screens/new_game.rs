//! Choosing an opponent and the rules. Each choice is remembered as it is made.

use yew::prelude::*;

use super::rules;
use crate::app::{Action, Lesson};
use crate::battleship::{self, Rules};
use crate::rps::{self, Goal};
use crate::storage::{Choices, Slot};
use crate::ui::Ui;
use crate::ui::parts::{Choice, aside, block, radios, title};
use crate::wording;

pub(super) fn new_game(ui: &Ui, slot: Slot) -> Html {
    let chosen = ui.profile.choices;
    let offer = |label: &str, choices: Choices| {
        Choice::new(label, choices == chosen, Action::Choose(choices))
    };
    let rule_sets = || {
        let choice = |rules: Rules| {
            offer(rules.name(), Choices { rules, ..chosen }).explained(match rules {
                Rules::Plus => "Two ships, two depths, 3×3 blasts.",
                Rules::Classic => "Five ships, one depth, single shots.",
            })
        };
        radios(ui, "options across", "Rules", Rules::ALL.map(choice).into())
    };
    let (name, help, mut parts) = match slot {
        Slot::Rps => {
            let opponents = rps::opponents::Opponent::ALL.map(|rps_opponent| {
                offer(rps_opponent.name(), Choices { rps_opponent, ..chosen })
                    .explained(rps_opponent.style())
            });
            let goals = Goal::ALL.map(|goal| offer(&goal_name(goal), Choices { goal, ..chosen }));
            (
                "Rock Paper Scissors",
                rules::rps(ui),
                vec![
                    radios(ui, "options", "Opponent", opponents.into()),
                    radios(ui, "segments", "Length", goals.into()),
                    memory(ui, Lesson::Rounds),
                ],
            )
        }
        Slot::PassAndPlay => (
            "Pass and play",
            rules::battleship(ui, chosen.rules),
            vec![
                aside(
                    "Two people take turns on this device. A hand-over screen hides each fleet from the other player.",
                ),
                rule_sets(),
            ],
        ),
        _ => {
            let opponents = battleship::opponents::Opponent::ALL.map(|sea_opponent| {
                offer(sea_opponent.name(), Choices { sea_opponent, ..chosen })
                    .explained(sea_opponent.style())
            });
            (
                "Battleship+",
                rules::battleship(ui, chosen.rules),
                vec![
                    radios(ui, "options", "Opponent", opponents.into()),
                    rule_sets(),
                    memory(ui, Lesson::Fleets),
                ],
            )
        }
    };
    parts.insert(0, block("title-bar", vec![title(name), block("tools", vec![help])]));
    parts.push(ui.button("button primary", "Start game", Action::Start(slot)));
    block("narrow card stack", parts)
}

pub(super) fn goal_name(goal: Goal) -> String {
    goal.wins().map_or("Until you quit".into(), |wins| format!("First to {wins}"))
}

/// What an opponent remembers of this player, if anything, and the way to make it forget.
pub(super) fn memory(ui: &Ui, lesson: Lesson) -> Html {
    let lessons = &ui.profile.lessons;
    let (name, number, noun) = match lesson {
        Lesson::Rounds => ("Mind Reader", lessons.rounds.len(), "game"),
        Lesson::Fleets => {
            ("Admiral", Rules::ALL.map(|rules| lessons.fleets(rules).len()).iter().sum(), "fleet")
        }
    };
    if number == 0 {
        return Html::default();
    }
    block(
        "spread",
        vec![
            aside(&format!("{name} remembers {} of yours.", wording::count(number, noun))),
            ui.button("button small", &format!("Make {name} forget"), Action::Forget(lesson)),
        ],
    )
}
