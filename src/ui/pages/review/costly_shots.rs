//! The cards for the few shots that cost most.

use std::rc::Rc;

use yew::prelude::*;

use super::shots::GradeBadge;
use crate::battleship::coach::CostlyShot;
use crate::battleship::rules::VisibleBoard;
use crate::text::{self, t};
use crate::ui::components::Text;
use crate::ui::components::board::{BoardPicture, Mark};

#[derive(PartialEq, Properties)]
pub(super) struct Props {
    pub(super) costly_shots: Rc<[CostlyShot]>,
    /// Both callbacks take an index among the costly shots.
    pub(super) onshow: Callback<usize>,
    pub(super) ontry: Callback<usize>,
}

#[component]
pub(super) fn CostlyShots(Props { costly_shots, onshow, ontry }: &Props) -> Html {
    let card = |(index, costly_shot): (usize, &CostlyShot)| {
        let CostlyShot { shot_index, board, played, .. } = costly_shot;
        let id = AttrValue::from(format!("costly-shot-{index}"));
        html! {
            <li class="card costly-shot">
                <BoardPicture
                    board={VisibleBoard::enemy(board)}
                    depth={played.aim.depth()}
                    marks={vec![Mark::Aim(played.aim)]}
                />
                <div id={&id}>
                    <p>
                        <button
                            type="button"
                            class="shot-link"
                            onclick={onshow.reform(move |_| index)}
                        >
                            <Text text={t!("moment-shot", number = shot_index + 1)} />
                        </button>
                        {" "}
                        <GradeBadge grade={played.grade} />
                    </p>
                    <p class="quiet"><Text text={text::coach::fault(played)} /></p>
                </div>
                <button
                    type="button"
                    class={classes!("button", (index == 0).then_some("primary"))}
                    aria-describedby={id}
                    onclick={ontry.reform(move |_| index)}
                >
                    {t!("trial-title")}
                </button>
            </li>
        }
    };
    html! {
        <section class="costly-shots">
            <h2 class="caption">{t!("costliest-title")}</h2>
            if costly_shots.is_empty() {
                <p class="card">{t!("costliest-none")}</p>
            } else {
                <ol>{for costly_shots.iter().enumerate().map(card)}</ol>
            }
        </section>
    }
}
