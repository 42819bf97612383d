//! One depth: its drawing, with the latest shot staged over it.

use yew::prelude::*;

use super::drawing::BoardDrawing;
use super::impact::Impact;
use super::marks::{Mark, Marks};
use crate::battleship::coach::Hint;
use crate::battleship::rules::{Cell, Depth, VisibleBoard};

/// A shot's result is written within so many cells of it, beyond its blast.
const STAMP_REACH: u8 = 2;

#[derive(PartialEq, Properties)]
pub(super) struct Props {
    pub(super) board: VisibleBoard,
    pub(super) depth: Depth,
    pub(super) is_live: bool,
    #[prop_or_default]
    pub(super) marks: Vec<Mark>,
    #[prop_or_default]
    pub(super) odds: Option<Hint>,
    #[prop_or_default]
    pub(super) children: Html,
}

#[component]
pub(super) fn Water(props: &Props) -> Html {
    let &Props { ref board, depth, is_live, ref marks, ref odds, ref children } = props;
    let latest = board.latest.as_ref().map(|it| &it.shot);
    let staged = latest.filter(|shot| is_live && shot.aim.depth() == depth);
    let reach = STAMP_REACH + board.rules.blast_radius().unsigned_abs();
    let is_aimed_near = |aim: Cell| {
        marks.iter().any(|&mark| {
            matches!(mark, Mark::Aim(cell) | Mark::Best(cell) if cell.depth() == depth
                && cell.row().abs_diff(aim.row()) <= reach
                && cell.column().abs_diff(aim.column()) <= reach)
        })
    };
    html! {
        <div class="water">
            <BoardDrawing board={board.clone()} {depth} {is_live} />
            <Marks rules={board.rules} {depth} marks={marks.clone()} odds={odds.clone()} />
            for shot in staged {
                <Impact
                    key={shot.aim.index()}
                    rules={board.rules}
                    shot={shot.clone()}
                    is_in_the_way={odds.is_some() || is_aimed_near(shot.aim)}
                />
            }
            {children.clone()}
        </div>
    }
}

#[derive(PartialEq, Properties)]
pub(crate) struct LatestProps {
    pub(crate) board: VisibleBoard,
}

/// The depth at which the latest shot fell, if there was one.
#[component]
pub(crate) fn LatestShot(LatestProps { board }: &LatestProps) -> Html {
    html! {
        if let Some(aim) = board.latest_aim() {
            <Water board={board.clone()} depth={aim.depth()} is_live=true />
        }
    }
}
