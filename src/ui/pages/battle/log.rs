//! Every shot of a battle, the latest first.

use std::rc::Rc;

use yew::prelude::*;

use crate::app::pages::battle::{LogRow, ShotLog};
use crate::battleship::game::SetupFacts;
use crate::battleship::rules::{Rules, Shot};
use crate::text::{self, t};
use crate::ui::components::Text;

#[derive(PartialEq, Properties)]
pub(super) struct Props {
    pub(super) facts: SetupFacts,
    pub(super) rules: Rules,
    pub(super) log: Rc<ShotLog>,
}

#[component]
pub(super) fn LogPanel(&Props { ref facts, rules, ref log }: &Props) -> Html {
    html! {
        <section class="log-panel">
            <h2>{t!("log")}</h2>
            <Log facts={facts.clone()} {rules} log={log.clone()} />
        </section>
    }
}

#[component]
pub(super) fn Log(&Props { ref facts, rules, ref log }: &Props) -> Html {
    if log.rows.is_empty() {
        return html! { <p class="quiet">{t!("log-empty")}</p> };
    }
    html! {
        // The table is a tab stop, so that a keyboard can scroll it.
        <div class="shot-log" role="group" aria-label={t!("log-region")} tabindex="0">
            <table>
                <thead>
                    <tr>
                        <th scope="col">{t!("log-shot")}</th>
                        for seat in &log.seats {
                            <th scope="col">{text::battle::name_of(facts, *seat)}</th>
                        }
                    </tr>
                </thead>
                <tbody>
                    for (turn, row) in log.rows.iter().enumerate().rev() {
                        <Turn key={turn} number={turn + 1} {rules} shots={row.clone()} />
                    }
                </tbody>
            </table>
        </div>
    }
}

#[derive(PartialEq, Properties)]
struct TurnProps {
    number: usize,
    rules: Rules,
    shots: LogRow,
}

#[component]
fn Turn(TurnProps { number, rules, shots }: &TurnProps) -> Html {
    let class = |shot: Option<&Shot>| shot.is_some_and(Shot::is_hit).then_some("hit-shot");
    html! {
        <tr>
            <th scope="row">{number}</th>
            for shot in shots.iter() {
                <td class={classes!(class(shot.as_ref()))}>
                    if let Some(shot) = shot {
                        <Text text={text::battle::log_entry(*rules, shot)} />
                    }
                </td>
            }
        </tr>
    }
}
