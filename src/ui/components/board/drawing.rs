//! One depth of a board as SVG. Every state has a shape of its own, not only a colour.

use yew::prelude::*;

use super::hull::Hull;
use super::marks::BlastOutline;
use super::shapes;
use crate::battleship::rules::{Cell, CellSet, Depth, Ship, VisibleBoard};

#[derive(PartialEq, Properties)]
pub(super) struct Props {
    pub(super) board: VisibleBoard,
    pub(super) depth: Depth,
    /// What the latest shot did shows only once its shell has landed.
    pub(super) animates_latest_shot: bool,
}

/// A shape with a new key makes its entrance. One with an old key is only brought up to date.
#[component]
pub(super) fn BoardDrawing(&Props { ref board, depth, animates_latest_shot }: &Props) -> Html {
    let rules = board.rules;
    let (class, texture) = match depth {
        Depth::Surface => ("surface", shapes::WAVES),
        Depth::Subsea => ("subsea", shapes::SONAR),
    };
    let latest = board.latest.as_ref().filter(|latest| latest.shot.aim.depth() == depth);
    let latest_aim = latest.map(|latest| latest.shot.aim);
    // These are the cells that the shot now being animated is the first to strike.
    let fresh = match latest {
        Some(latest) if animates_latest_shot => latest.fresh,
        _ => CellSet::EMPTY,
    };
    let is_sinking = |ship: &Ship| board.is_sunk(ship) && ship.cells().intersects(fresh);
    let sinking_ships = board.ships.iter().filter(|ship| is_sinking(ship));
    let sinking = sinking_ships.fold(CellSet::EMPTY, |cells, ship| cells | ship.cells());
    let hull_class = |ship: &Ship| {
        classes!(board.is_sunk(ship).then_some("sunk"), is_sinking(ship).then_some("foundering"))
    };
    let hits = |cells: CellSet| stamp_hits(cells & board.hits, depth, |cell| board.is_wreck(cell));
    let flames = |cells: CellSet| stamp_hits(cells, depth, |_| false);
    let water = |cells: CellSet| {
        html! {
            <>
                <path class="struck" d={shapes::stamp(cells, depth, shapes::SQUARE)} />
                <path class="misses" d={shapes::stamp(cells - board.hits, depth, shapes::RING)} />
            </>
        }
    };
    html! {
        <svg {class} viewBox="0 0 100 100" aria-hidden="true">
            <path class="texture" d={texture} />
            {water(board.struck - fresh)}
            for aim in latest_aim {
                <g key={aim.index()} class={classes!(animates_latest_shot.then_some("landing"))}>
                    {water(fresh)}
                    <BlastOutline class="latest" {rules} {aim} />
                </g>
            }
            <path class="lines" d={shapes::GRID_LINES} />
            for &ship in board.ships.iter().filter(|ship| ship.start().depth() == depth) {
                <Hull key={ship.kind() as u8} class={hull_class(&ship)} {ship} />
            }
            {hits(board.hits - fresh - sinking)}
            for aim in latest_aim {
                <g key={aim.index()}>
                    <g class="landing">{hits(fresh - sinking)}</g>
                    if !sinking.is_empty() {
                        <g class="smouldering">{flames(sinking - fresh)}</g>
                        <g class="settling">{hits(sinking)}</g>
                    }
                </g>
            }
        </svg>
    }
}

fn stamp_hits(cells: CellSet, depth: Depth, is_wreck: impl Fn(Cell) -> bool) -> Html {
    html! {
        for cell in cells.iter().filter(|cell| cell.depth() == depth) {
            <use
                href={if is_wreck(cell) { "#mark-wreck" } else { "#mark-hit" }}
                transform={shapes::at(cell)}
                width="10"
                height="10"
            />
        }
    }
}
