//! How far the player is through their level, and how many puzzles they have solved.

use yew::prelude::*;

use crate::battleship::puzzles::Rank;
use crate::text::t;
use crate::ui::components::Text;

#[derive(PartialEq, Properties)]
pub(super) struct Props {
    pub(super) rank: Rank,
    pub(super) solved: u32,
}

#[component]
pub(super) fn LevelCard(&Props { rank, solved }: &Props) -> Html {
    let done = rank.steps_into_level();
    let steps = Rank::STEPS_PER_LEVEL;
    html! {
        <p class="puzzle-standing">
            <span role="img" aria-label={t!("puzzle-steps", done = done, steps = steps)}>
                for step in 0..steps {
                    <i class={classes!((step < done).then_some("climbed"))} />
                }
            </span>
            <Text text={t!("puzzle-solved", count = solved)} />
        </p>
    }
}
