//! Every shot of a battle, the latest first.

use std::rc::Rc;

use yew::prelude::*;

use crate::battleship::game::Setup;
use crate::battleship::rules::{Rules, Seat, Shot};
use crate::text::{self, t};
use crate::ui::components::Text;

#[derive(PartialEq, Properties)]
pub(super) struct Props {
    pub(super) setup: Setup,
    pub(super) rules: Rules,
    pub(super) columns: Vec<(Seat, Vec<Shot>)>,
}

#[component]
pub(super) fn Log(&Props { ref setup, rules, ref columns }: &Props) -> Html {
    let turns = columns.iter().map(|(_, shots)| shots.len()).max().unwrap_or(0);
    let shots =
        |turn: usize| Rc::from_iter(columns.iter().map(|(_, shots)| shots.get(turn).cloned()));
    html! {
        <section class="log">
            <h2>{t!("log")}</h2>
            if turns == 0 {
                <p class="quiet">{t!("log-empty")}</p>
            } else {
                // A tab stop, so that a keyboard can scroll it.
                <div class="scroller" role="group" aria-label={t!("log-region")} tabindex="0">
                    <table>
                        <thead>
                            <tr>
                                <th scope="col">{t!("log-shot")}</th>
                                for (seat, _) in columns {
                                    <th scope="col">{text::battle::name_of(setup, *seat)}</th>
                                }
                            </tr>
                        </thead>
                        <tbody>
                            for turn in (0..turns).rev() {
                                <Turn key={turn} number={turn + 1} {rules} shots={shots(turn)} />
                            }
                        </tbody>
                    </table>
                </div>
            }
        </section>
    }
}

#[derive(PartialEq, Properties)]
struct TurnProps {
    number: usize,
    rules: Rules,
    /// A seat that has not replied yet has none.
    shots: Rc<[Option<Shot>]>,
}

#[component]
fn Turn(TurnProps { number, rules, shots }: &TurnProps) -> Html {
    let look = |shot: &Shot| shot.is_hit().then_some("struck-home");
    html! {
        <tr>
            <th scope="row">{number}</th>
            for shot in shots.iter() {
                <td class={classes!(shot.as_ref().and_then(look))}>
                    if let Some(shot) = shot {
                        <Text text={text::battle::log_entry(*rules, shot)} />
                    }
                </td>
            }
        </tr>
    }
}
