//! The grid that keyboards and screen readers meet. It lies over the drawing, and is see-through.

use web_sys::Element;
use yew::prelude::*;

use crate::battleship::coach::Hint;
use crate::battleship::rules::{Cell, CellState, Depth, SIDE, VisibleBoard};
use crate::browser::{input, page};

#[derive(PartialEq, Properties)]
pub(super) struct Props {
    pub(super) name: String,
    pub(super) depth: Depth,
    pub(super) picture: VisibleBoard,
    pub(super) odds: Option<Hint>,
}

/// The cell that an event happened in.
pub(super) fn cell_of(event: &Event) -> Option<Cell> {
    Cell::from_index(
        input::closest(event, "[data-cell]")?.get_attribute("data-cell")?.parse().ok()?,
    )
}

/// It takes no callback, so it is drawn again only when the picture changes. Its events bubble.
#[component]
pub(super) fn Cells(Props { name, depth, picture, odds }: &Props) -> Html {
    let (grid, cursor) = (use_node_ref(), use_state_eq(|| None::<Cell>));
    let stop = cursor.or(depth.cells().next());

    let moved = cursor.setter();
    let onfocusin = move |event: FocusEvent| moved.set(cell_of(&event));
    let within = grid.clone();
    let onkeydown = move |event: KeyboardEvent| {
        let Some(next) = cell_of(&event).and_then(|cell| step(cell, &event)) else { return };
        event.prevent_default();
        let selector = format!("[data-cell='{}']", next.index());
        page::focus(within.cast::<Element>().and_then(|grid| page::find_in(&grid, &selector)));
    };

    let square = |cell: Cell| Square {
        cell,
        state: picture.state(cell),
        odds: odds.as_ref().map(|hint| hint.odds(cell)),
        is_stop: stop == Some(cell),
    };
    let squares: Vec<Square> = depth.cells().map(square).collect();
    html! {
        <div ref={grid} role="grid" aria-label={name.clone()} {onfocusin} {onkeydown}>
            for row in squares.chunks(SIDE.into()) { <Row squares={row.to_vec()} /> }
        </div>
    }
}

#[derive(Clone, Copy, PartialEq)]
struct Square {
    cell: Cell,
    state: CellState,
    odds: Option<u8>,
    /// The grid's one tab stop.
    is_stop: bool,
}

#[derive(PartialEq, Properties)]
struct RowProps {
    squares: Vec<Square>,
}

/// A component, so that a shot or a step of the cursor redraws only the rows that it changes.
#[component]
fn Row(RowProps { squares }: &RowProps) -> Html {
    let draw = |&Square { cell, state, odds, is_stop }: &Square| {
        html! {
            <div role="gridcell" data-cell={cell.index().to_string()}
                tabindex={if is_stop { "0" } else { "-1" }}
                aria-label={format!("Row {}, column {}: {}", cell.row(), cell.column(), state.words())}
                aria-description={odds.map(|odds| format!("{odds}% chance"))} />
        }
    };
    html! { <div role="row">{squares.iter().map(draw).collect::<Vec<Html>>()}</div> }
}

/// Where a key leads from `cell`. At an edge it stays put.
fn step(cell: Cell, key: &KeyboardEvent) -> Option<Cell> {
    let (row, column) = (cell.row(), cell.column());
    let (row, column) = match key.key().as_str() {
        _ if key.alt_key() || key.meta_key() => return None,
        "ArrowUp" => (row - 1, column),
        "ArrowDown" => (row + 1, column),
        "ArrowLeft" => (row, column - 1),
        "ArrowRight" => (row, column + 1),
        "Home" => (if key.ctrl_key() { 1 } else { row }, 1),
        "End" => (if key.ctrl_key() { SIDE } else { row }, SIDE),
        _ => return None,
    };
    Cell::new(row, column, cell.depth()).or(Some(cell))
}
