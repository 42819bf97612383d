//! One depth of a board: its drawing, with the marks and the latest shot's animation over it.

use yew::prelude::*;

use super::drawing::BoardDrawing;
use super::impact::Impact;
use super::marks::{Mark, Marks};
use crate::battleship::coach::Hint;
use crate::battleship::rules::{Depth, VisibleBoard};

#[derive(PartialEq, Properties)]
pub(super) struct Props {
    pub(super) board: VisibleBoard,
    pub(super) depth: Depth,
    pub(super) animates_latest_shot: bool,
    #[prop_or_default]
    pub(super) marks: Vec<Mark>,
    #[prop_or_default]
    pub(super) odds: Option<Hint>,
    #[prop_or_default]
    pub(super) children: Html,
}

#[component]
pub(super) fn Water(props: &Props) -> Html {
    let &Props { ref board, depth, animates_latest_shot, ref marks, ref odds, ref children } =
        props;
    let animated_shot = match &board.latest {
        Some(latest) if animates_latest_shot && latest.shot.aim.depth() == depth => {
            Some(&latest.shot)
        }
        _ => None,
    };
    html! {
        <div class="water">
            <BoardDrawing board={board.clone()} {depth} {animates_latest_shot} />
            <Marks rules={board.rules} hits={board.hits} {depth} marks={marks.clone()} odds={odds.clone()} />
            for shot in animated_shot {
                <Impact
                    key={shot.aim.index()}
                    rules={board.rules}
                    shot={shot.clone()}
                />
            }
            {children.clone()}
        </div>
    }
}
