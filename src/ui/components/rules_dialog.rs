//! Each game's rules, one click away.

use yew::prelude::*;

use super::Dialog;
use crate::battleship::rules::Rules;
use crate::text::t;

#[component]
pub(crate) fn RpsRules() -> Html {
    html! {
        <Dialog opener={t!("rules")} title={t!("rules-title")}>
            <ul class="prose">
                <li>{t!("rules-rps-weapons")}</li>
                <li>{t!("rules-rps-seal")}</li>
                <li>{t!("rules-rps-keys")}</li>
                <li>{t!("rules-rps-quitting")}</li>
            </ul>
        </Dialog>
    }
}

#[derive(PartialEq, Properties)]
pub(crate) struct Props {
    pub(crate) rules: Rules,
}

#[component]
pub(crate) fn BattleshipRules(Props { rules }: &Props) -> Html {
    let [board, fleet, shot] = match rules {
        Rules::Plus => [t!("rules-plus-board"), t!("rules-plus-fleet"), t!("rules-plus-shot")],
        Rules::Classic => {
            [t!("rules-classic-board"), t!("rules-classic-fleet"), t!("rules-classic-shot")]
        }
    };
    html! {
        <Dialog opener={t!("rules")} title={t!("rules-title")}>
            <ul class="prose">
                <li>{board}</li>
                <li>{fleet}</li>
                <li>{t!("rules-placing")}</li>
                <li>{shot}</li>
                <li>{t!("rules-sinking")}</li>
                <li>{t!("rules-marks")}</li>
            </ul>
        </Dialog>
    }
}
