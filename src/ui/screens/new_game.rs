//! Choosing an opponent and the rules. Each choice is remembered as it is made.

use yew::prelude::*;

use super::memory::memory;
use super::rules;
use crate::app::{Action, Lesson, Pick};
use crate::battleship;
use crate::battleship::rules::Rules;
use crate::rps;
use crate::rps::game::MatchLength;
use crate::storage::Slot;
use crate::ui::Ui;
use crate::ui::parts::{Choice, aside, block, radios, title};

pub(super) fn new_game(ui: &Ui, slot: Slot) -> Html {
    let chosen = ui.profile.choices;
    let offer = |label: &str, is_chosen, pick| Choice::new(label, is_chosen, Action::Choose(pick));
    let rule_sets = || {
        let choice = |rules: Rules| {
            offer(rules.name(), rules == chosen.rules, Pick::Rules(rules)).explained(match rules {
                Rules::Plus => "Two ships, two depths, 3×3 blasts.",
                Rules::Classic => "Five ships, one depth, single shots.",
            })
        };
        radios(ui, "options across", "Rules", Rules::ALL.map(choice).into())
    };
    let (name, help, mut parts) = match slot {
        Slot::Rps => {
            let opponents = rps::opponents::RpsOpponent::ALL.map(|rival| {
                offer(rival.name(), rival == chosen.rps_opponent, Pick::RpsOpponent(rival))
                    .explained(rival.style())
            });
            let goals = MatchLength::ALL
                .map(|goal| offer(&goal_name(goal), goal == chosen.goal, Pick::MatchLength(goal)));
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
            let opponents = battleship::opponents::BattleshipOpponent::ALL.map(|rival| {
                offer(rival.name(), rival == chosen.battleship_opponent, Pick::SeaOpponent(rival))
                    .explained(rival.style())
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

pub(super) fn goal_name(goal: MatchLength) -> String {
    goal.wins().map_or("Until you quit".into(), |wins| format!("First to {wins}"))
}
