//! Every shot of one seat, one at a time, beside the best that the coach knows.

use std::rc::Rc;

use web_sys::HtmlElement;
use yew::prelude::*;

use super::shots::{ShotList, ShotVerdict};
use super::summary::{Course, SkillAndLuck};
use crate::app::pages::review::{Msg, Pupil, Replay};
use crate::battleship::coach::{Grade, HidingNote, Verdict};
use crate::battleship::game::SetupFacts;
use crate::battleship::rules::{Cell, Seat};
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
    pub(super) replay: Rc<Replay>,
    /// The page opens on this section.
    pub(super) is_landing: bool,
    pub(super) has_lesson: bool,
    pub(super) hiding: Option<HidingNote>,
    pub(super) send: Sender<Msg>,
}

#[component]
pub(super) fn EveryShot(
    Props { heading, pupil, replay, is_landing, has_lesson, hiding, send }: &Props,
) -> Html {
    let Replay { seat, shots, board, verdicts, summary, foreknowledge, .. } = replay.as_ref();
    let facts = &pupil.facts;
    let rules = board.rules;
    let index = replay.shot;
    let total = shots.len();
    let shot = shots.get(index).cloned();
    let verdict = verdicts.get(index).cloned();
    let aim = shot.as_ref().map(|shot| shot.aim);
    let marks = marks(aim, verdict.as_ref());
    // The lesson is inserted above the heading when the review is done, so scroll to it again.
    let landing = is_landing.then(|| heading.clone());
    use_effect_with(*has_lesson, move |_| {
        let heading = landing.and_then(|heading| heading.cast::<HtmlElement>());
        document::scroll_to_and_focus(
            heading.filter(|heading| document::has_focus_within(heading)),
        );
    });
    html! {
        <section class="replay" data-replay="">
            <div class="spread">
                <h2
                    ref={heading}
                    class="replay-heading"
                    tabindex="-1"
                    data-landing={is_landing.then_some("")}
                >
                    {t!("review-shot-by-shot")}
                </h2>
                if !facts.is_hunt() && !facts.is_shared() {
                    <SeatChoice facts={facts.clone()} seat={*seat} send={send.clone()} />
                }
            </div>
            <div class="card board-and-panel">
                <section class="review-board">
                    <h2 class="visually-hidden">{t!("review-board")}</h2>
                    <Boards board={board.clone()} {marks} cell_to_show={aim} />
                </section>
                <div class="review-panel">
                    <Stepper
                        onstep={send.with(Msg::Step)}
                        onretry={aim.is_some().then(|| send.on(Msg::Retry(index)))}
                    />
                    <ShotVerdict {rules} {index} {total} {shot} {verdict} />
                    <p class="marks-key quiet">{t!("review-key")}</p>
                    if let Some(foreknowledge) = foreknowledge {
                        <p class="quiet"><Text text={foreknowledge.words()} /></p>
                    }
                    <ShotList replay={replay.clone()} onshow={send.with(Msg::ShowShot)} />
                </div>
            </div>
            <div class="tiles wide">
                if let Some(summary) = summary {
                    <SkillAndLuck {rules} summary={summary.clone()} shots={total} />
                    <Course summary={summary.clone()} replay={replay.clone()} />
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

fn marks(aim: Option<Cell>, verdict: Option<&Verdict>) -> Vec<Mark> {
    let mut marks = Vec::new();
    if let Some(verdict) = verdict {
        marks.extend(verdict.reason.map(Mark::Reason));
        if verdict.grade != Grade::Best {
            marks.push(Mark::Best(verdict.best));
        }
    }
    marks.extend(aim.map(Mark::Aim));
    marks
}

#[derive(PartialEq, Properties)]
pub(super) struct SeatProps {
    pub(super) facts: SetupFacts,
    pub(super) seat: Seat,
    pub(super) send: Sender<Msg>,
}

#[component]
pub(super) fn SeatChoice(SeatProps { facts, seat, send }: &SeatProps) -> Html {
    let seats = Seat::BOTH.map(|seat| Choice::new(seat, text::battle::name_of(facts, seat)));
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
    /// This is `None` where there is no shot to try again.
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
                <button type="button" class="aside" {onclick}>{t!("review-retry")}</button>
            }
        </div>
    }
}
