//! The score: a race to the goal, or with no goal the latest rounds.

use yew::prelude::*;

use crate::rps::rules::{Outcome, Round, Score};
use crate::text::t;
use crate::ui::components::Scoreboard;

#[derive(PartialEq, Properties)]
pub(super) struct Props {
    pub(super) name: String,
    pub(super) score: Score,
    pub(super) goal: Option<usize>,
    pub(super) is_over: bool,
    /// The oldest first.
    pub(super) latest: Vec<Round>,
}

#[component]
pub(super) fn Race(&Props { ref name, score, goal, is_over, ref latest }: &Props) -> Html {
    let counts = [(t!("you"), score.wins), (t!("tied"), score.ties), (name.clone(), score.losses)];
    let first = score.wins + score.ties + score.losses - latest.len();
    let is_match_point = !is_over && goal == Some(score.wins.max(score.losses) + 1);
    html! {
        <div class="race">
            <Scoreboard
                figures={Vec::from(counts.map(|(name, count)| (name, count.to_string())))}
            />
            if let Some(goal) = goal {
                <div class="lanes">
                    {lane(score.wins, goal)}
                    if is_match_point {
                        <b class="badge">{t!("match-point")}</b>
                    }
                    {lane(score.losses, goal)}
                </div>
            } else {
                <div class="strip" aria-hidden="true">
                    for (number, round) in (first..).zip(latest) {
                        {outcome_letter(number, round.outcome())}
                    }
                </div>
            }
        </div>
    }
}

fn lane(wins: usize, goal: usize) -> Html {
    html! {
        <span class="lane">
            for point in 0..goal {
                <i class={classes!((point < wins).then_some("taken"))} />
            }
        </span>
    }
}

/// Keyed by its round, so that one more round adds one letter and rewrites none.
fn outcome_letter(number: usize, outcome: Outcome) -> Html {
    let (class, text) = match outcome {
        Outcome::Win => (Some("won"), t!("won-letter")),
        Outcome::Loss => (Some("lost"), t!("lost-letter")),
        Outcome::Tie => (None, t!("tied-letter")),
    };
    html! { <i key={number} class={classes!(class)}>{text}</i> }
}
