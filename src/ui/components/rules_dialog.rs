//! Each game's rules, one click away.

use yew::prelude::*;

use super::{Dialog, Symbol};
use crate::battleship::rules::Rules;
use crate::text::t;

#[component]
pub(crate) fn RpsRules() -> Html {
    let rules = vec![
        ("rule-weapons", t!("rules-rps-weapons")),
        ("rule-sealed", t!("rules-rps-seal")),
        ("rule-keys", t!("rules-rps-keys")),
        ("buoy", t!("rules-rps-quitting")),
    ];
    html! { <RulesDialog {rules} /> }
}

#[derive(PartialEq, Properties)]
pub(crate) struct Props {
    pub(crate) rules: Rules,
}

#[component]
pub(crate) fn BattleshipRules(Props { rules }: &Props) -> Html {
    let mut rules = match rules {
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
    rules.extend([
        ("rule-placing", t!("rules-placing")),
        ("rule-marks", t!("rules-marks")),
        ("pennant", t!("rules-sinking")),
    ]);
    html! { <RulesDialog {rules} /> }
}

#[derive(PartialEq, Properties)]
struct DialogProps {
    /// Each with its picture, a symbol of `web/rules.svg` or `web/art.svg`.
    rules: Vec<(&'static str, String)>,
}

#[component]
fn RulesDialog(DialogProps { rules }: &DialogProps) -> Html {
    html! {
        <Dialog opener={t!("rules")} title={t!("rules-title")}>
            <ul class="rules">
                for (id, rule) in rules {
                    <li><Symbol class="art" id={*id} />{rule}</li>
                }
            </ul>
        </Dialog>
    }
}
