//! The player's habits, and the score against chance.

use yew::prelude::*;

use super::{Drawn, PageProps};
use crate::app::Route;
use crate::app::pages::habits::HabitsPage;
use crate::rps::coach::{self, Habit, Point, RunningScore};
use crate::text::{self, Wording, sentences, t};
use crate::ui::components::{Card, Link, Plot, Series, Stroke, Text, TitleBar};

impl Drawn for HabitsPage {
    type Component = Habits;
}

#[component]
pub(super) fn Habits(PageProps { view, .. }: &PageProps<HabitsPage>) -> Html {
    let findings = match &view.habits {
        coach::Habits::TooFewRounds { needed } => html! {
            <Card title={t!("habits-too-few-title")}>
                <p>{t!("habits-too-few", rounds = needed)}</p>
            </Card>
        },
        coach::Habits::Found(habits) if habits.is_empty() => html! {
            <Card title={t!("habits-none-title")}><p>{t!("habits-none")}</p></Card>
        },
        coach::Habits::Found(habits) => html! {
            for habit in habits {
                <HabitCard habit={habit.clone()} />
            }
        },
    };
    html! {
        <div class="page stack">
            <TitleBar title={t!("review")} chips={vec![Some(t!("game-rps"))]}>
                <Link class="button" to={Route::Game(view.id.clone())}>{t!("habits-back")}</Link>
            </TitleBar>
            <div class="tiles wide">
                {findings}
                <Card title={t!("skill-or-luck")}>
                    <LeadPlot score={view.running_score.clone()} />
                </Card>
            </div>
        </div>
    }
}

#[derive(PartialEq, Properties)]
struct HabitProps {
    habit: Habit,
}

/// Each count is a bar, with a tick where chance would have it.
#[component]
fn HabitCard(HabitProps { habit }: &HabitProps) -> Html {
    let x = |count: usize| count * 1000 / habit.occasions.max(1);
    html! {
        <Card title={text::habits::title(habit)}>
            <p>{text::habits::evidence(habit)}</p>
            <div class="bars">
                for bar in &habit.bars {
                    <div class="bar">
                        <span>{text::habits::bar_label(habit, bar)}</span>
                        <svg
                            role="img"
                            aria-label={t!("bar-name", count = bar.count, chance = bar.chance)}
                            viewBox="0 0 1000 400"
                            preserveAspectRatio="none"
                        >
                            <path class="solid" d={format!("M0 60H{}V340H0z", x(bar.count))} />
                            <path class="guide" d={format!("M{} 0V400", x(bar.chance))} />
                        </svg>
                        <b>{bar.count}</b>
                    </div>
                }
            </div>
            <p class="quiet">{t!("bar-key")}</p>
            <p><Text text={text::habits::fix(habit)} /></p>
        </Card>
    }
}

#[derive(PartialEq, Properties)]
struct LeadProps {
    score: RunningScore,
}

#[component]
fn LeadPlot(LeadProps { score }: &LeadProps) -> Html {
    let trace = |height: fn(&Point) -> i32| {
        score.points.iter().map(move |point| (point.round as i32, height(point)))
    };
    let furthest = score.points.iter().map(|point| point.band.max(point.lead.unsigned_abs())).max();
    let (reach, rounds) = (furthest.unwrap_or(0) as i32 + 1, score.end().round as i32);
    let band = trace(|point| point.band as i32).chain(trace(|point| -(point.band as i32)).rev());
    let series = vec![
        Series(Stroke::Band, band.collect()),
        Series(Stroke::Guide, vec![(0, 0), (rounds, 0)]),
        Series(Stroke::Line, trace(|point| point.lead as i32).collect()),
    ];
    html! {
        <Plot
            name={t!("lead-name")}
            caption={sentences([score.words(), t!("lead-key")])}
            last_x={rounds}
            y={-reach..=reach}
            x_labels={[t!("axis-start"), t!("axis-round", number = rounds)]}
            y_labels={[format!("+{reach}"), format!("−{reach}")]}
            {series}
        />
    }
}
