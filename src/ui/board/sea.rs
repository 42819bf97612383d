//! One side's waters: a board for each depth, side by side, or as tabs on a phone.

use yew::prelude::*;

use super::cells::{Cells, cell_of};
use super::drawing::draw_chart;
use super::tabs::tabs;
use crate::battleship::coach::Hint;
use crate::battleship::rules::{Cell, Depth, Rules, SIDE, VisibleBoard};
use crate::browser::input;
use crate::ui::parts::{block, text, when, words};
use crate::wording;

#[derive(Clone, Copy, PartialEq)]
pub(in crate::ui) enum Side {
    Enemy,
    Own,
    /// Small, beside the enemy's, with both depths in view at any width.
    OwnAtAGlance,
}

#[derive(Clone, PartialEq)]
pub(in crate::ui) struct Board {
    pub(in crate::ui) side: Side,
    pub(in crate::ui) rules: Rules,
    pub(in crate::ui) picture: VisibleBoard,
    /// Drawn over the picture.
    pub(in crate::ui) marks: Vec<(Depth, Html)>,
    pub(in crate::ui) odds: Option<Hint>,
    /// The tabs turn to this cell's depth whenever it changes, and at each shot.
    pub(in crate::ui) attention: Option<Cell>,
}

impl Board {
    pub(in crate::ui) fn new(side: Side, rules: Rules, picture: VisibleBoard) -> Self {
        Self { side, rules, picture, marks: Vec::new(), odds: None, attention: None }
    }

    pub(in crate::ui) fn draw(self) -> Html {
        html! { <Sea board={self} onuse={None} /> }
    }
}

/// What a person does to a cell.
#[derive(Clone, Copy)]
pub(super) enum Use {
    /// With the mouse or the keyboard's cursor. `None` when the mouse leaves.
    Point(Option<Cell>),
    /// The focus has left this cell.
    Leave(Cell),
    Tap(Cell),
    /// A click, Enter or Space.
    Press(Cell),
}

#[derive(PartialEq, Properties)]
pub(super) struct Props {
    pub(super) board: Board,
    pub(super) onuse: Option<Callback<Use>>,
}

#[component]
pub(super) fn Sea(Props { board, onuse }: &Props) -> Html {
    let shown = use_state_eq(|| Depth::Surface);
    let turn = shown.setter();
    use_effect_with((board.attention, board.picture.latest), move |(cell, _)| {
        cell.inspect(|cell| turn.set(cell.depth()));
    });

    let class = match board.side {
        Side::OwnAtAGlance => "sea glance",
        _ if onuse.is_some() => "sea full active",
        _ => "sea full",
    };
    let onuse = onuse.clone().unwrap_or_default();
    let onpointermove = listen(&onuse, |event: PointerEvent| {
        (event.pointer_type() != "touch").then(|| Use::Point(cell_of(&event)))
    });
    let onfocusin = listen(&onuse, |event: FocusEvent| {
        input::closest(&event, ":focus-visible").map(|_| Use::Point(cell_of(&event)))
    });
    let onclick = listen(&onuse, |event: MouseEvent| {
        cell_of(&event).map(if input::is_tap(&event) { Use::Tap } else { Use::Press })
    });
    let onkeydown = listen(&onuse, |event: KeyboardEvent| {
        let cell = cell_of(&event).filter(|_| matches!(event.key().as_str(), "Enter" | " "))?;
        event.prevent_default();
        Some(Use::Press(cell))
    });
    let depths = board.rules.depths().iter();
    let notes = depths.clone().map(|&depth| (depth, note(board, depth)));
    html! {
        <div {class} {onpointermove} {onfocusin} {onclick} {onkeydown}
            onpointerleave={onuse.reform(|_| Use::Point(None))}
            onfocusout={listen(&onuse, |event: FocusEvent| cell_of(&event).map(Use::Leave))}>
            {when(board.rules.has_subsea() && board.side != Side::OwnAtAGlance, || tabs(notes.collect(), &shown))}
            {depths.map(|&depth| layer(board, depth, depth == *shown)).collect::<Vec<Html>>()}
        </div>
    }
}

fn listen<E: 'static>(onuse: &Callback<Use>, read: fn(E) -> Option<Use>) -> Callback<E> {
    let onuse = onuse.clone();
    Callback::from(move |event| read(event).into_iter().for_each(|usage| onuse.emit(usage)))
}

/// What a depth holds, or else its number in a position.
fn note(board: &Board, depth: Depth) -> String {
    let ships = board.picture.ships.iter().filter(|ship| ship.start().depth() == depth);
    let (number, noun) = match board.side {
        Side::Enemy => (board.picture.open_hits(depth), "hit"),
        _ => (ships.count(), "ship"),
    };
    if number > 0 { wording::count(number, noun) } else { format!("depth {}", depth.number()) }
}

fn layer(board: &Board, depth: Depth, is_shown: bool) -> Html {
    let is_full = board.side != Side::OwnAtAGlance;
    let caption = when(board.rules.has_subsea(), || {
        let number = when(is_full, || text(&format!(" · depth {}", depth.number())));
        block("caption", vec![text(depth.name()), number])
    });
    let rulers = when(is_full, || html! { <Rulers /> });
    let marks = board.marks.iter().filter(|(at, _)| *at == depth).map(|(_, mark)| mark.clone());
    let drawing = draw_chart(board.rules, &board.picture, depth, marks.collect());
    let owner = if board.side == Side::Enemy { "Enemy" } else { "Your" };
    let cells = html! {
        <Cells name={format!("{owner} {}", depth.word())} {depth} picture={board.picture.clone()} odds={board.odds.clone()} />
    };
    let class = if is_shown { "layer shown" } else { "layer" };
    block(class, vec![caption, rulers, block("water", vec![drawing, cells])])
}

/// A component, so that it is drawn only once.
#[component]
fn Rulers() -> Html {
    let ruler = |class: &'static str| {
        let numbers: Vec<Html> =
            (1..=SIDE).map(|line| words("span", "", &line.to_string())).collect();
        html! { <div {class} aria-hidden="true">{numbers}</div> }
    };
    Html::from_iter(["columns", "rows"].map(ruler))
}
