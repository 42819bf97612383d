//! The parts of a mission against a machine: its clue, its stars and a longer history.

use yew::prelude::*;

use super::Parts;
use super::round_history::RoundHistory;
use crate::app::pages::rounds::{MachineView, Msg, ROUNDS_SHOWN_OF_MACHINE, RoundsView};
use crate::app::presence::Mood;
use crate::rps::game::RUN_TO_CRACK;
use crate::text::{Wording, t};
use crate::ui::Sender;
use crate::ui::components::{Brief, MissionCard, MissionHead, TitleBar};

pub(super) fn parts(
    view: &RoundsView,
    machine: &MachineView,
    is_held_back: bool,
    send: &Sender<Msg>,
) -> Parts {
    let &MachineView { mission, rounds_left, ref ending } = machine;
    let count =
        t!("machine-count", left = rounds_left, wins = view.score.wins, run = view.score.run);
    let head = html! {
        <>
            <TitleBar title={t!("game-rps")} chips={vec![Some(t!("voyage"))]} />
            <MissionHead
                {mission}
                mood={Mood::after_round(view.latest_rounds.last().copied())}
                is_finished={ending.as_ref().map(|(ending, _)| ending.is_finished())}
            />
            <Brief {mission} {count} />
            <div class="match-score">
                <div class="row-names" aria-hidden="true"><span>{t!("you")}</span><span>{t!("machine-it")}</span></div>
                <RoundHistory
                    latest_rounds={view.latest_rounds.clone()}
                    rounds_played={view.rounds_played}
                    columns={ROUNDS_SHOWN_OF_MACHINE}
                />
            </div>
        </>
    };
    let ending = ending.clone().map(|(ending, rule)| {
        let headline = if view.score.longest_run >= RUN_TO_CRACK {
            t!("machine-cracked")
        } else if ending.is_finished() {
            t!("mission-finished")
        } else {
            t!("mission-failed")
        };
        html! {
            <MissionCard {ending} {headline} rule={rule.words()} {is_held_back} onretry={send.on(Msg::Rematch)} />
        }
    });
    Parts { class: Some("mission"), head, ending }
}
