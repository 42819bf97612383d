//! The review of a battle: one shot at a time, beside the best that the coach knows.

mod shots;
mod summary;

use yew::prelude::*;

use self::shots::{Judgement, ShotList};
use self::summary::{CostliestShots, Course, Headline, SkillAndLuck};
use super::{Drawn, PageProps};
use crate::app::Route;
use crate::app::pages::history::Against;
use crate::app::pages::review::{Msg, ReviewPage};
use crate::battleship::coach::Grade;
use crate::battleship::rules::Seat;
use crate::browser::input;
use crate::text::{self, Wording, t};
use crate::ui::components::board::{Boards, Mark};
use crate::ui::components::{Card, Choice, Link, Progress, Radios, Text, TitleBar};

impl Drawn for ReviewPage {
    type Component = Review;
    const HAS_OWN_STATUS: bool = true;
}

#[component]
pub(super) fn Review(PageProps { view, send }: &PageProps<ReviewPage>) -> Html {
    let (rules, number, total) = (view.board.rules, view.shot, view.shots.len());
    let (shot, verdict) = (view.shots.get(number).cloned(), view.verdicts.get(number).cloned());
    let chips = match view.score {
        Some(score) => vec![Some(score.words())],
        None => {
            vec![Some(Against::from(&view.setup).words()), view.has_hints.then(|| t!("with-hints"))]
        }
    };
    let seats = Seat::ALL.map(|seat| Choice::new(seat, text::battle::name_of(&view.setup, seat)));
    let aim = shot.as_ref().map(|shot| shot.aim);
    let best = verdict.as_ref().filter(|it| it.grade != Grade::Best).map(|it| Mark::Best(it.best));
    let step = send.with(Msg::Step);
    let onkeydown = move |key: KeyboardEvent| match key.key().as_str() {
        // Grids, tabs and radios have their own use for the arrows, and so has Alt.
        _ if key.default_prevented()
            || key.alt_key()
            || input::closest(&key, "input").is_some() => {}
        "ArrowLeft" => step.emit(-1),
        "ArrowRight" => step.emit(1),
        _ => {}
    };
    html! {
        <div
            class={classes!("game", "review", (!rules.has_subsea()).then_some("single"))}
            tabindex="-1"
            {onkeydown}
        >
            <TitleBar
                title={if view.id.is_some() { t!("review") } else { t!("review-friend-title") }}
                {chips}
            >
                if !view.setup.is_hunt() {
                    <Radios<Seat>
                        class="segments inline"
                        legend={t!("review-seats")}
                        choices={Vec::from(seats)}
                        chosen={view.seat}
                        onchoose={send.with(Msg::ShowSeat)}
                    />
                }
                if let Some(id) = view.id.clone() {
                    <Link class="button" to={Route::Game(id)}>{t!("review-back")}</Link>
                } else {
                    <Link class="button primary" to={Route::CHALLENGE}>
                        {t!("setup-challenge")}
                    </Link>
                }
            </TitleBar>
            if view.score.is_some() {
                <p class="quiet">{t!("par-about")}</p>
            }
            <div class="replay">
                <Judgement {rules} {number} {total} {shot} {verdict} />
                <div class="theatre">
                    <Card class="waters" title={t!("review-board")}>
                        <Boards
                            board={view.board.clone()}
                            marks={Vec::from_iter(best.into_iter().chain(aim.map(Mark::Aim)))}
                            attention={aim}
                        />
                        <Stepper
                            onstep={send.with(Msg::Step)}
                            onretry={aim.map(|_| send.on(Msg::Retry(number)))}
                        />
                    </Card>
                    <div class="card panel">
                        if let Some(summary) = view.summary.clone() {
                            <Headline {summary} />
                        } else if total > 0 {
                            <Progress
                                label={t!("review-progress")}
                                done={view.verdicts.len()}
                                {total}
                            />
                        }
                        <ShotList
                            {rules}
                            shots={view.shots.clone()}
                            grades={view.verdicts.iter().map(|it| it.grade).collect::<Vec<_>>()}
                            current={number}
                            onshow={send.with(Msg::ShowShot)}
                        />
                    </div>
                </div>
            </div>
            <div class="tiles wide">
                if let Some(summary) = &view.summary {
                    <SkillAndLuck {rules} summary={summary.clone()} shots={total} />
                    <Course
                        summary={summary.clone()}
                        verdicts={view.verdicts.clone()}
                        current={number}
                    />
                    <CostliestShots
                        {rules}
                        places={summary.costliest.clone()}
                        verdicts={view.verdicts.clone()}
                        onretry={send.with(Msg::Retry)}
                    />
                }
                if let Some(hiding) = view.hiding {
                    <Card title={t!("hiding-title")}><p><Text text={hiding.words()} /></p></Card>
                }
            </div>
        </div>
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
