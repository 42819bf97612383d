//! How far the player is through their level, as a row of dots.

use yew::prelude::*;

use crate::battleship::puzzles::Rank;
use crate::text::t;

#[derive(PartialEq, Properties)]
pub(super) struct Props {
    pub(super) rank: Rank,
}

#[component]
pub(super) fn LevelSteps(&Props { rank }: &Props) -> Html {
    let done = rank.steps_into_level();
    let steps = Rank::STEPS_PER_LEVEL;
    html! {
        <span class="level-steps" role="img" aria-label={t!("puzzle-steps", done = done, steps = steps)}>
            for step in 0..steps {
                <i class={classes!((step < done).then_some("climbed"))} />
            }
        </span>
    }
}
