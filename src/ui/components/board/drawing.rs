//! One depth of a board as SVG. Every state has a shape of its own, not only a colour.
//!
//! The board is drawn as it is after the latest shot. While that shot is animated,
//! `styles/impact.css` times three classes:
//!
//! | Class | Is shown |
//! |---|---|
//! | `until-landing` | Until the shell lands: a ship that it sinks, with its earlier flames |
//! | `after-landing` | From then on: the shot's misses, flames and ring |
//! | `after-sinking` | Once `Impact` has shown the ship going down: its wreck |

use yew::prelude::*;

use super::hull::Hull;
use super::marks::BlastOutline;
use super::rings::{draw_ranges, draw_rings};
use super::shapes;
use crate::battleship::rules::{CellSet, Depth, Ship, VisibleBoard};

#[derive(PartialEq, Properties)]
pub(super) struct Props {
    pub(super) board: VisibleBoard,
    pub(super) depth: Depth,
    pub(super) animates_latest_shot: bool,
}

#[component]
pub(super) fn BoardDrawing(&Props { ref board, depth, animates_latest_shot }: &Props) -> Html {
    let rules = board.rules;
    let (class, texture) = match depth {
        Depth::Surface => ("surface", shapes::WAVES),
        Depth::Subsea => ("subsea", shapes::SONAR),
    };
    let latest = board.latest.as_ref().filter(|latest| latest.shot.aim.depth() == depth);
    let latest_aim = latest.map(|latest| latest.shot.aim);
    let newly_struck = match latest {
        Some(latest) if animates_latest_shot => latest.fresh,
        _ => CellSet::EMPTY,
    };
    let ships = || board.ships.iter().copied().filter(|ship| ship.start().depth() == depth);
    let is_sinking = |ship: &Ship| board.is_sunk(ship) && ship.cells().intersects(newly_struck);
    let wrecks = ships().filter(|ship| board.is_sunk(ship));
    let flames = wrecks.fold(board.hits, |hits, wreck| hits - wreck.cells());
    let draw_struck_water = |cells: CellSet| {
        html! {
            <>
                <path class="struck" d={shapes::stamp(cells, depth, shapes::SQUARE)} />
                <path class="misses" d={shapes::stamp(cells - board.hits, depth, shapes::RING)} />
            </>
        }
    };
    let hull_class = |ship: &Ship| {
        let state = if board.is_sunk(ship) { "sunk" } else { "afloat" };
        classes!(state, is_sinking(ship).then_some("after-sinking"))
    };
    // A new key makes a new element, which restarts its CSS animation. Only an item of a list can
    // have a key, so the latest shot's groups are in loops that run once at most.
    html! {
        <svg {class} viewBox="0 0 100 100" aria-hidden="true">
            // The subsea's circles would be taken for rings.
            if !rules.tells_range() {
                <path class="texture" d={texture} />
            }
            {draw_struck_water(board.struck - newly_struck - board.islands)}
            for aim in latest_aim {
                <g key={aim.index()} class={classes!(animates_latest_shot.then_some("after-landing"))}>
                    {draw_struck_water(newly_struck)}
                    <BlastOutline class="latest" {rules} {aim} />
                </g>
            }
            <path class="lines" d={shapes::GRID_LINES} />
            if !board.islands.is_empty() {
                <path class="islands" d={shapes::stamp(board.islands, depth, shapes::ISLAND)} />
                <path class="hills" d={shapes::stamp(board.islands, depth, shapes::HILL)} />
            }
            for ship in ships() {
                <Hull key={ship.kind() as u8} class={hull_class(&ship)} {ship} is_wreck={board.is_sunk(&ship)} />
            }
            if !board.pings.is_empty() {
                {draw_rings(board, animates_latest_shot)}
            }
            {draw_flames(flames - newly_struck, depth)}
            for aim in latest_aim {
                <g key={aim.index()}>
                    <g class="after-landing">{draw_flames(flames & newly_struck, depth)}</g>
                    for ship in ships().filter(is_sinking) {
                        <g class="until-landing">
                            if board.is_own {
                                <Hull class="" {ship} />
                            }
                            {draw_flames(ship.cells() - newly_struck, depth)}
                        </g>
                    }
                </g>
            }
            {draw_ranges(board, depth, animates_latest_shot)}
        </svg>
    }
}

fn draw_flames(cells: CellSet, depth: Depth) -> Html {
    html! {
        for cell in cells.iter().filter(|cell| cell.depth() == depth) {
            <use href="#mark-hit" transform={shapes::at(cell)} width="10" height="10" />
        }
    }
}
