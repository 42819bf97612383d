//! The dialogs that give each game's rules.

use yew::prelude::*;

use super::{Dialog, Symbol};
use crate::battleship::rules::Rules;
use crate::text::t;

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
    let mut points = match rules {
        Rules::Plus => vec![
            ("rule-blast", t!("rules-plus-shot")),
            ("rule-depths", t!("rules-plus-board")),
            ("rule-plus-fleet", t!("rules-plus-fleet")),
        ],
        Rules::Classic => vec![
            ("rule-shot", t!("rules-classic-shot")),
            ("rule-position", t!("rules-classic-board")),
            ("rule-classic-fleet", t!("rules-classic-fleet")),
        ],
    };
    points.extend([
        ("rule-placing", t!("rules-placing")),
        ("rule-marks", t!("rules-marks")),
        ("pennant", t!("rules-sinking")),
    ]);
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
