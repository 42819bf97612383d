//! The review of a battle: its lesson, the shots that cost most, and then every shot.

mod costly_shots;
mod lesson;
mod replay;
mod shots;
mod summary;
mod trial;

use yew::prelude::*;

use self::costly_shots::CostlyShots;
use self::lesson::LessonCard;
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
    let turn_to_shots = {
        let heading = every_shot.clone();
        Callback::from(move |()| document::scroll_to_and_focus(heading.cast()))
    };
    let onshow = {
        let send = send.clone();
        let turn_to_shots = turn_to_shots.clone();
        move |place| {
            send.emit(Msg::ShowCostlyShot(place));
            turn_to_shots.emit(());
        }
    };
    let onkeydown = {
        let step = send.with(Msg::Step);
        let turn_to_shots = turn_to_shots.clone();
        move |key: KeyboardEvent| {
            let Some(steps) = steps_for(&key) else { return };
            step.emit(steps);
            if input::closest(&key, "[data-replay]").is_none() {
                turn_to_shots.emit(());
            }
        }
    };
    // A pupil who never fired has no summary, and no place for costly shots either.
    let costly_shots = match &view.overview {
        Some(overview) if overview.summary.is_some() => Some(overview.costly_shots.clone()),
        _ => None,
    };
    let is_single = !view.replay.board.rules.has_subsea();
    html! {
        <div
            class={classes!("game", "review", is_single.then_some("single"))}
            tabindex="-1"
            {onkeydown}
        >
            {title_bar(view, send)}
            <div class="overview">
                if let Some(overview) = view.overview.clone() {
                    <LessonCard
                        pupil={pupil.clone()}
                        takeaway={overview.takeaway}
                        summary={overview.summary.clone()}
                    />
                } else {
                    <div class="card pending">
                        <Progress
                            label={t!("review-progress")}
                            done={view.shots_judged}
                            total={view.total_shots}
                        />
                    </div>
                }
                <div class="actions onward">
                    <button type="button" class="button" onclick={turn_to_shots.reform(drop)}>
                        {t!("review-every-shot")}
                    </button>
                    if view.can_rematch {
                        <button type="button" class="button" onclick={send.on(Msg::Rematch)}>
                            {t!("rematch")}
                        </button>
                    }
                    if view.has_puzzle && let Some(id) = view.id.clone() {
                        <Link class="button" to={Route::PuzzleFrom(id)}>{t!("puzzles")}</Link>
                    }
                </div>
                if let Some(costly_shots) = costly_shots {
                    <CostlyShots {costly_shots} {onshow} ontry={send.with(Msg::OpenTrial)} />
                }
            </div>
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
                <Link class="button small" to={Route::Game(id)}>{t!("review-back")}</Link>
            } else {
                <Link class="button primary" to={Route::CHALLENGE}>{t!("setup-challenge")}</Link>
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
