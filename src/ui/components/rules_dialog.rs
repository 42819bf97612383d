//! The dialogs that give each game's rules.

use yew::prelude::*;

use super::{Dialog, Symbol};
use crate::battleship::rules::{BlastShape, Rules};
use crate::text::{rule_sets, t};

#[component]
pub(crate) fn RpsRules() -> Html {
    let points = vec![
        ("rule-weapons", t!("rules-rps-weapons")),
        ("rule-sealed", t!("rules-rps-seal")),
        ("rule-keys", t!("rules-rps-keys")),
        ("buoy", t!("rules-rps-quitting")),
    ];
    html! { <RulesDialog {points} /> }
}

#[derive(PartialEq, Properties)]
pub(crate) struct Props {
    pub(crate) rules: Rules,
}

#[component]
pub(crate) fn BattleshipRules(Props { rules }: &Props) -> Html {
    let shot_picture = match rules.blast_shape() {
        BlastShape::OneCell => "rule-shot",
        BlastShape::ThreeByThree => "rule-blast",
    };
    let board_picture = if rules.has_subsea() { "rule-depths" } else { "rule-position" };
    let fleet_picture = match rules {
        Rules::Plus | Rules::Sonar => "rule-plus-fleet",
        Rules::Classic | Rules::Giants | Rules::Minnows => "rule-classic-fleet",
    };
    let explanation = rule_sets::explanation(*rules);
    let mut points = vec![
        (shot_picture, explanation.shot),
        (board_picture, explanation.board),
        (fleet_picture, explanation.fleet),
        ("rule-placing", t!("rules-placing")),
        ("rule-marks", t!("rules-marks")),
        ("pennant", t!("rules-sinking")),
    ];
    if rules.tells_range() {
        points.insert(0, ("rule-range", t!("rules-range")));
    }
    html! { <RulesDialog {points} /> }
}

#[derive(PartialEq, Properties)]
struct DialogProps {
    /// Each point is the id of a symbol in `web/rules.svg` or `web/art.svg`, and a sentence.
    points: Vec<(&'static str, String)>,
}

#[component]
fn RulesDialog(DialogProps { points }: &DialogProps) -> Html {
    html! {
        <Dialog opener={t!("rules")} title={t!("rules-title")}>
            <ul class="rules">
                for (id, sentence) in points {
                    <li><Symbol class="art" id={*id} />{sentence}</li>
                }
            </ul>
        </Dialog>
    }
}
