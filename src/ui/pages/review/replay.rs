//! Every shot of one seat, one at a time, beside the best that the coach knows.

use web_sys::HtmlElement;
use yew::prelude::*;

use super::shots::{Judgement, ShotList};
use super::summary::{Course, SkillAndLuck};
use crate::app::pages::review::{Msg, Pupil, Replay};
use crate::battleship::coach::{Grade, HidingNote};
use crate::battleship::game::Setup;
use crate::battleship::rules::Seat;
use crate::browser::document;
use crate::text::coach::Voice;
use crate::text::{self, Wording, t};
use crate::ui::Sender;
use crate::ui::components::board::{Boards, Mark};
use crate::ui::components::{Card, Choice, Radios, Text};

#[derive(PartialEq, Properties)]
pub(super) struct Props {
    pub(super) heading: NodeRef,
    pub(super) pupil: Pupil,
    pub(super) replay: Replay,
    pub(super) has_lesson: bool,
    pub(super) hiding: Option<HidingNote>,
    pub(super) send: Sender<Msg>,
}

#[component]
pub(super) fn EveryShot(
    Props { heading, pupil, replay, has_lesson, hiding, send }: &Props,
) -> Html {
    let Replay { seat, shots, board, verdicts, summary, foreknowledge, is_landing, .. } = replay;
    let (rules, number, total, setup) = (board.rules, replay.shot, shots.len(), &pupil.setup);
    let (shot, verdict) = (shots.get(number).cloned(), verdicts.get(number).cloned());
    let aim = shot.as_ref().map(|shot| shot.aim);
    let reason = verdict.as_ref().and_then(|it| it.reason).map(Mark::Reason);
    let best = verdict.as_ref().filter(|it| it.grade != Grade::Best).map(|it| Mark::Best(it.best));
    // The lesson arrives above it, and would push it out of sight.
    let landing = is_landing.then(|| heading.clone());
    use_effect_with(*has_lesson, move |_| {
        let heading = landing.and_then(|it| it.cast::<HtmlElement>());
        document::turn_to(heading.filter(|it| document::has_focus_within(it)));
    });
    html! {
        <section class="replay" data-replay="">
            <div class="spread">
                <h2 ref={heading} tabindex="-1" data-landing={is_landing.then_some("")}>
                    {t!("review-shot-by-shot")}
                </h2>
                if !setup.is_hunt() && !setup.is_shared() {
                    <SeatChoice setup={setup.clone()} seat={*seat} send={send.clone()} />
                }
            </div>
            <div class="replay">
                <Judgement {rules} {number} {total} {shot} {verdict} />
                <div class="theatre">
                    <Card class="waters" title={t!("review-board")}>
                        <Boards
                            board={board.clone()}
                            marks={Vec::from_iter([reason, best, aim.map(Mark::Aim)].into_iter().flatten())}
                            attention={aim}
                        />
                        <Stepper
                            onstep={send.with(Msg::Step)}
                            onretry={aim.map(|_| send.on(Msg::Retry(number)))}
                        />
                    </Card>
                    <div class="card panel">
                        if let Some(foreknowledge) = foreknowledge {
                            <p class="quiet"><Text text={foreknowledge.words()} /></p>
                        }
                        <ShotList
                            {rules}
                            shots={shots.clone()}
                            grades={verdicts.iter().map(|it| it.grade).collect::<Vec<_>>()}
                            current={number}
                            onshow={send.with(Msg::ShowShot)}
                        />
                    </div>
                </div>
            </div>
            <div class="tiles wide">
                if let Some(summary) = summary {
                    <SkillAndLuck {rules} summary={summary.clone()} shots={total} />
                    <Course
                        summary={summary.clone()}
                        verdicts={verdicts.clone()}
                        current={number}
                    />
                }
                if let Some(note) = hiding {
                    <Card title={Voice::from(pupil).hiding_title(*note)}>
                        <p><Text text={note.words()} /></p>
                    </Card>
                }
            </div>
        </section>
    }
}

#[derive(PartialEq, Properties)]
pub(super) struct SeatProps {
    pub(super) setup: Setup,
    pub(super) seat: Seat,
    pub(super) send: Sender<Msg>,
}

#[component]
pub(super) fn SeatChoice(SeatProps { setup, seat, send }: &SeatProps) -> Html {
    let seats = Seat::ALL.map(|seat| Choice::new(seat, text::battle::name_of(setup, seat)));
    html! {
        <Radios<Seat>
            class="segments inline"
            legend={t!("review-seats")}
            choices={Vec::from(seats)}
            chosen={*seat}
            onchoose={send.with(Msg::ShowSeat)}
        />
    }
}

#[derive(PartialEq, Properties)]
struct StepperProps {
    onstep: Callback<isize>,
    /// `None` where there is no shot to try again.
    onretry: Option<Callback<MouseEvent>>,
}

#[component]
fn Stepper(StepperProps { onstep, onretry }: &StepperProps) -> Html {
    html! {
        <div class="actions stepper">
            for (label, step) in [(t!("review-previous"), -1), (t!("review-next"), 1)] {
                <button
                    type="button"
                    class="button"
                    data-repeatable=""
                    onclick={onstep.reform(move |_| step)}
                >
                    {label}
                </button>
            }
            if let Some(onclick) = onretry {
                <button type="button" class="button" {onclick}>{t!("review-retry")}</button>
            }
            <span class="help">{t!("review-key")}</span>
        </div>
    }
}
