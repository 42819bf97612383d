//! The review of Rock Paper Scissors: the lesson first, and the counts behind it after.

mod charts;
mod pictures;

use yew::prelude::*;

use self::charts::{Bars, LeadPlot};
use self::pictures::{HabitPicture, RoundStrip};
use super::{HasComponent, PageProps};
use crate::app::Route;
use crate::app::pages::habits::HabitsPage;
use crate::rps::coach::{self, Habit, Outread};
use crate::text::{self, Wording, t};
use crate::ui::components::{Card, Link, Text, TitleBar};

impl HasComponent for HabitsPage {
    type Component = Habits;
}

#[derive(PartialEq, Properties)]
struct HabitProps {
    habit: Habit,
}

#[component]
pub(super) fn Habits(PageProps { view, .. }: &PageProps<HabitsPage>) -> Html {
    let plot = html! { <LeadPlot score={view.running_score.clone()} /> };
    let picture = lesson_picture(&view.habits);
    html! {
        <div class="page habits stack">
            <TitleBar title={t!("review")}>
                <Link class="aside" to={Route::Game(view.id.clone())}>{t!("habits-back")}</Link>
            </TitleBar>
            <section class="card habit-lesson">
                <div class="habit-words">
                    <p class="caption">{t!("habits-lesson")}</p>
                    <h2><Text text={text::habits::headline(&view.habits)} /></h2>
                    <p><Text text={text::habits::grounds(&view.habits)} /></p>
                </div>
                {picture.clone().unwrap_or_else(|| plot.clone())}
                <Link class="button primary" to={Route::Rps}>{t!("habits-play-again")}</Link>
            </section>
            if picture.is_some() {
                <div class="tiles wide">
                    {detail_cards(&view.habits)}
                    <Card title={t!("skill-or-luck")}>{plot}</Card>
                </div>
            }
        </div>
    }
}

/// A lesson with no picture of its own shows the plot of the score instead.
fn lesson_picture(habits: &coach::Habits) -> Option<Html> {
    let picture_of = |habit: &Habit| html! { <HabitPicture habit={habit.clone()} /> };
    match habits {
        coach::Habits::TooFewRounds { .. } => None,
        coach::Habits::Guessed { habit, .. } => Some(picture_of(habit)),
        coach::Habits::Found(habits) => habits.first().map(picture_of),
        coach::Habits::Unnamed(outread) => Some(html! {
            <RoundStrip strip={outread.strip.clone()} meaning={t!("strip-outread")} />
        }),
    }
}

fn detail_cards(habits: &coach::Habits) -> Html {
    match habits {
        coach::Habits::TooFewRounds { .. } => Html::default(),
        coach::Habits::Guessed { habit, .. } => habit_cards(std::slice::from_ref(habit)),
        coach::Habits::Found(habits) => habit_cards(habits),
        coach::Habits::Unnamed(outread) => clue_card(outread),
    }
}

/// The first habit's card does not name it, since the lesson has done so.
fn habit_cards(habits: &[Habit]) -> Html {
    let Some((first, others)) = habits.split_first() else { return Html::default() };
    html! {
        <>
            <Card title={t!("habit-fix")}>
                <p>{text::habits::fix(first)}</p>
                <h3>{t!("bar-title")}</h3>
                <Bars habit={first.clone()} />
            </Card>
            for habit in others {
                <Card title={text::habits::title(habit)}>
                    <p>{text::habits::evidence(habit)}</p>
                    <Bars habit={habit.clone()} />
                    <h3>{t!("habit-fix")}</h3>
                    <p>{text::habits::fix(habit)}</p>
                </Card>
            }
        </>
    }
}

fn clue_card(Outread { reasons, .. }: &Outread) -> Html {
    let sentences = reasons
        .iter()
        .map(|clue| t!("outread-clue", round = clue.round, reason = clue.reason.words()));
    html! {
        <Card title={t!("outread-clues")}>
            for text in sentences {
                <p><Text {text} /></p>
            }
            if reasons.is_empty() {
                <p>{t!("outread-no-clues")}</p>
            } else {
                <p class="quiet">{t!("outread-memory")}</p>
            }
            <h3>{t!("habit-fix")}</h3>
            <p>{t!("outread-fix")}</p>
        </Card>
    }
}
