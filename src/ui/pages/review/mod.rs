//! The review of a battle: its lesson, the shots that cost most, and then every shot.
//!
//! `app::pages::review` says what a pupil and a trial are.

mod costly_shots;
mod lesson;
mod replay;
mod shots;
mod summary;
mod trial;

use yew::prelude::*;

use self::costly_shots::CostlyShots;
use self::lesson::Lesson;
use self::replay::{EveryShot, SeatChoice};
use self::trial::TrialScreen;
use super::{HasComponent, PageProps};
use crate::app::Route;
use crate::app::pages::review::{Msg, ReviewPage, ReviewView};
use crate::browser::{document, input};
use crate::text::{self, Wording, t};
use crate::ui::Sender;
use crate::ui::components::{Link, Progress, TitleBar};

impl HasComponent for ReviewPage {
    type Component = Review;
    const HAS_OWN_STATUS: bool = true;
}

#[component]
pub(super) fn Review(PageProps { view, send }: &PageProps<ReviewPage>) -> Html {
    let every_shot = use_node_ref();
    if let Some(trial) = &view.trial {
        // Each trial has a key, so that the next one starts with nothing aimed or typed.
        return html! {
            <><TrialScreen key={trial.index} trial={trial.clone()} send={send.clone()} /></>
        };
    }
    let pupil = &view.pupil;
    let scroll_to_replay = {
        let heading = every_shot.clone();
        Callback::from(move |()| document::scroll_to_and_focus(heading.cast()))
    };
    let onshow = {
        let send = send.clone();
        let scroll_to_replay = scroll_to_replay.clone();
        move |index| {
            send.emit(Msg::ShowCostlyShot(index));
            scroll_to_replay.emit(());
        }
    };
    let onkeydown = {
        let step = send.with(Msg::Step);
        let scroll_to_replay = scroll_to_replay.clone();
        move |key: KeyboardEvent| {
            let Some(steps) = steps_for(&key) else { return };
            step.emit(steps);
            if input::closest(&key, "[data-replay]").is_none() {
                scroll_to_replay.emit(());
            }
        }
    };
    // A pupil who never fired has no summary, and no place for costly shots either.
    let costly_shots = match &view.overview {
        Some(overview) if overview.summary.is_some() => Some(overview.costly_shots.clone()),
        _ => None,
    };
    // The main button is the costliest shot's, or `Rematch` if there is no shot to improve on.
    let has_nothing_to_try =
        view.overview.as_ref().is_some_and(|overview| overview.costly_shots.is_empty());
    let rematch_class = classes!("button", has_nothing_to_try.then_some("primary"));
    let is_pending = view.overview.is_none();
    let has_one_depth = !view.replay.board.rules.has_subsea();
    html! {
        <div
            class={classes!("review", has_one_depth.then_some("one-depth"))}
            tabindex="-1"
            {onkeydown}
        >
            {title_bar(view, send)}
            <section class={classes!("card", "takeaway", is_pending.then_some("pending"))}>
                if let Some(overview) = view.overview.clone() {
                    <Lesson
                        pupil={pupil.clone()}
                        takeaway={overview.takeaway}
                        summary={overview.summary.clone()}
                        goals_earned={view.goals_earned.clone()}
                    />
                } else {
                    <Progress
                        label={t!("review-progress")}
                        done={view.shots_judged}
                        total={view.total_shots}
                    />
                }
                <div class="actions">
                    <button type="button" class="button" onclick={scroll_to_replay.reform(drop)}>
                        {t!("review-every-shot")}
                    </button>
                    if view.can_rematch {
                        <button type="button" class={rematch_class} onclick={send.on(Msg::Rematch)}>
                            {t!("rematch")}
                        </button>
                    }
                    if view.has_puzzle && let Some(id) = view.id.clone() {
                        <Link class="aside" to={Route::PuzzleFrom(id)}>{t!("puzzles")}</Link>
                    }
                </div>
            </section>
            if let Some(costly_shots) = costly_shots {
                <CostlyShots {costly_shots} {onshow} ontry={send.with(Msg::OpenTrial)} />
            }
            <EveryShot
                heading={every_shot}
                pupil={pupil.clone()}
                replay={view.replay.clone()}
                is_landing={view.opens_on_shot}
                has_lesson={view.overview.is_some()}
                hiding={view.overview.as_ref().and_then(|overview| overview.hiding)}
                send={send.clone()}
            />
            if view.score.is_some() {
                <p class="quiet">{t!("par-about")}</p>
            }
        </div>
    }
}

fn title_bar(view: &ReviewView, send: &Sender<Msg>) -> Html {
    let facts = &view.pupil.facts;
    let chips = match view.score {
        Some(score) => vec![Some(score.words())],
        None => vec![
            Some(text::battle::opponent_or_setup(facts)),
            view.has_hints.then(|| t!("with-hints")),
        ],
    };
    let title = if view.id.is_some() { t!("review") } else { t!("review-friend-title") };
    html! {
        <TitleBar {title} {chips}>
            // On a shared device the seat also picks whose lesson is told, so it is chosen here.
            if facts.is_shared() {
                <SeatChoice facts={facts.clone()} seat={view.replay.seat} send={send.clone()} />
            }
            if let Some(id) = view.id.clone() {
                <Link class="aside" to={Route::Game(id)}>{t!("review-back")}</Link>
            } else {
                <Link class="button secondary" to={Route::CHALLENGE}>{t!("setup-challenge")}</Link>
            }
        </TitleBar>
    }
}

fn steps_for(key: &KeyboardEvent) -> Option<isize> {
    // With Alt or Command, the arrows are the browser's Back and Forward.
    if key.alt_key() || key.meta_key() {
        return None;
    }
    // Grids, tabs and radios have their own use for the arrows.
    if key.default_prevented() || input::closest(key, "input").is_some() {
        return None;
    }
    match key.key().as_str() {
        "ArrowLeft" => Some(-1),
        "ArrowRight" => Some(1),
        _ => None,
    }
}
