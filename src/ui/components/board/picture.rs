//! One depth of a board as a picture, with no cells to visit.

use yew::prelude::*;

use super::marks::Mark;
use super::water::Water;
use crate::battleship::rules::{Depth, VisibleBoard};

#[derive(PartialEq, Properties)]
pub(crate) struct Props {
    pub(crate) board: VisibleBoard,
    pub(crate) depth: Depth,
    pub(crate) marks: Vec<Mark>,
}

#[component]
pub(crate) fn BoardPicture(Props { board, depth, marks }: &Props) -> Html {
    let board = VisibleBoard { latest: None, ..board.clone() };
    html! { <Water {board} depth={*depth} animates_latest_shot=false marks={marks.clone()} /> }
}
