//! The score of a match. It is a race to a number of wins or, with no such target, the latest rounds.

use yew::prelude::*;

use crate::rps::rules::{Outcome, Round, Score};
use crate::text::t;
use crate::ui::components::Scoreboard;

#[derive(PartialEq, Properties)]
pub(super) struct Props {
    pub(super) name: String,
    pub(super) score: Score,
    pub(super) target_wins: Option<usize>,
    pub(super) is_over: bool,
    /// The oldest of these rounds comes first.
    pub(super) latest: Vec<Round>,
}

#[component]
pub(super) fn Race(&Props { ref name, score, target_wins, is_over, ref latest }: &Props) -> Html {
    let counts = [(t!("you"), score.wins), (t!("tied"), score.ties), (name.clone(), score.losses)];
    let figures = Vec::from(counts.map(|(name, count)| (name, count.to_string())));
    let rounds_not_shown = score.wins + score.ties + score.losses - latest.len();
    let leaders_wins = score.wins.max(score.losses);
    let is_match_point = !is_over && target_wins == Some(leaders_wins + 1);
    html! {
        <div class="race">
            <Scoreboard {figures} />
            if let Some(target_wins) = target_wins {
                <div class="lanes">
                    {lane(score.wins, target_wins)}
                    if is_match_point {
                        <b class="badge">{t!("match-point")}</b>
                    }
                    {lane(score.losses, target_wins)}
                </div>
            } else {
                <div class="strip" aria-hidden="true">
                    for (number, round) in (rounds_not_shown..).zip(latest) {
                        {outcome_letter(number, round.outcome())}
                    }
                </div>
            }
        </div>
    }
}

fn lane(wins: usize, target_wins: usize) -> Html {
    html! {
        <span class="lane">
            for point in 0..target_wins {
                <i class={classes!((point < wins).then_some("taken"))} />
            }
        </span>
    }
}

/// A letter is keyed by its round, so that one more round adds one letter and rewrites none.
fn outcome_letter(number: usize, outcome: Outcome) -> Html {
    let (class, text) = match outcome {
        Outcome::Win => (Some("won"), t!("won-letter")),
        Outcome::Loss => (Some("lost"), t!("lost-letter")),
        Outcome::Tie => (None, t!("tied-letter")),
    };
    html! { <i key={number} class={classes!(class)}>{text}</i> }
}
