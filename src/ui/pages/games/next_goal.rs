//! The first goal that is still to earn, and a link to them all.

use std::collections::BTreeSet;

use strum::VariantArray;
use yew::prelude::*;

use crate::app::Route;
use crate::goals::{Goal, GoalGame};
use crate::text::{self, Wording, t};
use crate::ui::components::{Art, Drawing, Face, Link, Portrait, Text};

#[derive(PartialEq, Properties)]
pub(super) struct Props {
    pub(super) earned: BTreeSet<Goal>,
    pub(super) onattempt: Callback<Goal>,
}

#[component]
pub(super) fn NextGoal(Props { earned, onattempt }: &Props) -> Html {
    let next = Goal::VARIANTS.iter().copied().find(|goal| !earned.contains(goal));
    let (title, advice) = match next {
        Some(goal) => (goal.words(), text::goals::advice(goal)),
        None => (t!("goals-all-earned"), t!("goals-all-earned-about")),
    };
    let picture = match next.map(Goal::game_to_play) {
        Some(GoalGame::Battle(opponent, _)) => html! { <Portrait face={Face::from(opponent)} /> },
        Some(GoalGame::Match(opponent, _)) => html! { <Portrait face={Face::from(opponent)} /> },
        Some(GoalGame::DailyHunt) => html! { <Art drawing={Drawing::Calendar} /> },
        None => html! { <Art drawing={Drawing::Pennant} /> },
    };
    let progress = t!("goals-progress", earned = earned.len(), goals = Goal::VARIANTS.len());
    html! {
        <section class="stage next-goal" aria-labelledby="next-goal">
            {picture}
            <div class="goal-words">
                <h2 id="next-goal" class="caption">{t!("next-goal")}</h2>
                <p class="goal-name"><Text text={title} /></p>
                <p class="quiet"><Text text={advice} /></p>
            </div>
            <div class="goal-actions">
                <Link class="button" to={Route::Progress}><Text text={progress} /></Link>
                if let Some(goal) = next {
                    <button
                        type="button"
                        class="button primary"
                        onclick={onattempt.reform(move |_| goal)}
                    >
                        {t!("goal-attempt")}
                    </button>
                }
            </div>
        </section>
    }
}
