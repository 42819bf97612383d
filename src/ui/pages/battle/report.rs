//! What the status region says of a battle.

use yew::prelude::*;

use crate::app::pages::battle::ToldShot;
use crate::battleship::game::Setup;
use crate::battleship::rules::{Rules, Seat};
use crate::calendar::Day;
use crate::text::battle::{headline, report, resignation};
use crate::text::{daily, sentences, t};
use crate::ui::components::board::Help;
use crate::ui::components::{Status, Text};
use crate::ui::hooks::use_notice;

#[derive(PartialEq, Properties)]
pub(super) struct Props {
    pub(super) setup: Setup,
    pub(super) rules: Rules,
    pub(super) told: Vec<ToldShot>,
    pub(super) is_told_afresh: bool,
    /// The first shot is not the player's to choose.
    pub(super) awaits_reply: bool,
    /// The day of a daily hunt that is not today's.
    pub(super) other_day: Option<Day>,
    /// The winner, and who resigned.
    pub(super) ending: Option<(Seat, Option<Seat>)>,
}

/// Each sentence has a key, so the reply is announced without repeating the player's shot.
#[component]
pub(super) fn Report(
    Props { setup, rules, told, is_told_afresh, awaits_reply, other_day, ending }: &Props,
) -> Html {
    let has_notice = use_notice().is_some();
    let shots = told.iter().map(|ToldShot { shooter, number, shot }| {
        (format!("{shooter:?} {number}"), report(setup, *rules, *shooter, shot))
    });
    let remark = match (*ending, rules) {
        (Some((winner, resigned)), _) => {
            let result = t!("report-headline", headline = headline(setup, winner));
            let resigned = resigned.map(|seat| resignation(setup, seat));
            Some(("ending", sentences(resigned.into_iter().chain([result]))))
        }
        (None, _) if !told.is_empty() => None,
        (None, _) if *awaits_reply => Some(("waiting", t!("battle-opening-waits"))),
        (None, _) if other_day.is_some() => other_day.map(|day| ("opening", daily::not_today(day))),
        (None, Rules::Plus) => Some(("opening", t!("battle-opening-plus"))),
        (None, Rules::Classic) => Some(("opening", t!("battle-opening-classic"))),
    };
    html! {
        <div class="bulletin">
            <Status class="lines-told" is_kept={*is_told_afresh}>
                for (key, text) in shots.chain(remark.map(|(key, text)| (key.into(), text))) {
                    <span {key}><Text {text} />{" "}</span>
                }
            </Status>
            if told.is_empty() && ending.is_none() && !has_notice && !awaits_reply {
                <Help with_mouse={t!("battle-by-mouse")} with_finger={t!("battle-by-finger")} />
            }
        </div>
    }
}
