//! The grid that keyboards and screen readers meet. It lies over the drawing, and is see-through.

use web_sys::Element;
use yew::prelude::*;

use crate::battleship::coach::Hint;
use crate::battleship::rules::{Cell, CellState, Depth, SIDE, VisibleBoard};
use crate::browser::{document, input};
use crate::text::{Wording, t};
use crate::ui::components::Text;

/// Gives the cell that an event happened in.
pub(super) fn cell_of(event: &Event) -> Option<Cell> {
    let index = input::closest(event, "[data-cell]")?.get_attribute("data-cell")?;
    Cell::from_index(index.parse().ok()?)
}

fn grid_name(is_own: bool, depth: Depth) -> String {
    match (is_own, depth) {
        (true, Depth::Surface) => t!("your-surface"),
        (true, Depth::Subsea) => t!("your-subsea"),
        (false, Depth::Surface) => t!("enemy-surface"),
        (false, Depth::Subsea) => t!("enemy-subsea"),
    }
}

#[derive(PartialEq, Properties)]
pub(super) struct Props {
    pub(super) board: VisibleBoard,
    pub(super) depth: Depth,
    /// The sea is the viewer's own, even if its ships are not shown.
    pub(super) is_own: bool,
    pub(super) is_disabled: bool,
    pub(super) odds: Option<Hint>,
}

/// The grid takes no callback, so it is drawn again only when the board changes. Its events bubble
/// up to `Boards`.
#[component]
pub(super) fn Grid(Props { board, depth, is_own, is_disabled, odds }: &Props) -> Html {
    let grid = use_node_ref();
    let cursor = use_state_eq(|| None::<Cell>);
    let tab_stop = cursor.or(depth.cells().next());
    let onfocusin = move |event: FocusEvent| cursor.set(cell_of(&event));
    let onkeydown = {
        let grid = grid.clone();
        move |event: KeyboardEvent| {
            let Some(next) = cell_of(&event).and_then(|cell| step(cell, &event)) else { return };
            event.prevent_default();
            let selector = format!("[data-cell='{}']", next.index());
            if let Some(grid) = grid.cast::<Element>() {
                document::focus(document::find_in(&grid, &selector));
            }
        }
    };
    let square = |cell: Cell| Square {
        cell,
        state: board.state(cell),
        odds: odds.as_ref().map(|hint| hint.chance_at(cell)),
        is_tab_stop: tab_stop == Some(cell),
    };
    let squares: Vec<Square> = depth.cells().map(square).collect();
    let name = grid_name(*is_own, *depth);
    html! {
        <div
            ref={grid}
            role="grid"
            aria-label={name}
            aria-disabled={is_disabled.then_some("true")}
            {onfocusin}
            {onkeydown}
        >
            for row in squares.chunks(SIDE.into()) {
                <Row squares={row.to_vec()} />
            }
        </div>
    }
}

#[derive(Clone, Copy, PartialEq)]
struct Square {
    cell: Cell,
    state: CellState,
    odds: Option<u8>,
    is_tab_stop: bool,
}

#[derive(PartialEq, Properties)]
struct RowProps {
    squares: Vec<Square>,
}

/// A row is a component, so that a shot or a step of the cursor redraws only the rows that it changes.
#[component]
fn Row(RowProps { squares }: &RowProps) -> Html {
    let name = |cell: Cell, state: CellState| {
        t!("cell-name", row = cell.row(), column = cell.column(), state = state.words())
    };
    let odds_id = |cell: Cell| format!("odds-{}", cell.index());
    html! {
        <div role="row">
            for &Square { cell, state, odds, is_tab_stop } in squares {
                <div
                    role="gridcell"
                    data-cell={cell.index().to_string()}
                    data-ship={matches!(state, CellState::Ship(_)).then_some("")}
                    tabindex={if is_tab_stop { "0" } else { "-1" }}
                    aria-label={name(cell, state)}
                    // VoiceOver does not speak `aria-description`.
                    aria-describedby={odds.map(|_| odds_id(cell))}
                >
                    if let Some(chance) = odds {
                        <span id={odds_id(cell)} hidden=true>
                            <Text text={t!("cell-odds", chance = chance)} />
                        </span>
                    }
                </div>
            }
        </div>
    }
}

/// Gives the cell to which a key leads from `cell`. At an edge, that is `cell` itself.
fn step(cell: Cell, key: &KeyboardEvent) -> Option<Cell> {
    // With an arrow, these are the browser's Back and Forward.
    if key.alt_key() || key.meta_key() {
        return None;
    }
    let row = cell.row();
    let column = cell.column();
    let (row, column) = match key.key().as_str() {
        "ArrowUp" => (row - 1, column),
        "ArrowDown" => (row + 1, column),
        "ArrowLeft" => (row, column - 1),
        "ArrowRight" => (row, column + 1),
        "Home" if key.ctrl_key() => (1, 1),
        "Home" => (row, 1),
        "End" if key.ctrl_key() => (SIDE, SIDE),
        "End" => (row, SIDE),
        _ => return None,
    };
    Cell::new(row, column, cell.depth()).or(Some(cell))
}
