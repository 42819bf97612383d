//! One side's waters: a board for each depth, side by side, or as tabs on a phone.

use yew::prelude::*;

use super::aiming::Aim;
use super::depth_tabs::DepthTabs;
use super::grid::{Grid, cell_of};
use super::marks::Mark;
use super::water::Water;
use crate::battleship::coach::Hint;
use crate::battleship::rules::{Cell, Depth, SIDE, VisibleBoard};
use crate::browser::input;
use crate::text::{Wording, t};

/// What a person does to a cell.
#[derive(Clone, Copy)]
pub(crate) enum CellAction {
    Tap(Cell),
    Click(Cell),
    /// Enter or Space.
    Key(Cell),
}

#[derive(PartialEq, Properties)]
pub(crate) struct Props {
    pub(crate) board: VisibleBoard,
    /// Beside the enemy's, with both depths in view at any width.
    #[prop_or_default]
    pub(crate) is_small: bool,
    /// Its latest shot is staged.
    #[prop_or_default]
    pub(crate) is_live: bool,
    #[prop_or_default]
    pub(crate) marks: Vec<Mark>,
    #[prop_or_default]
    pub(crate) odds: Option<Hint>,
    /// The tabs turn to this cell's depth whenever it changes, and at each shot.
    #[prop_or_default]
    pub(crate) attention: Option<Cell>,
    /// Kept up with the pointer, the cursor and the tabs.
    #[prop_or_default]
    pub(crate) aim: Option<Aim>,
    #[prop_or_default]
    pub(crate) onact: Option<Callback<CellAction>>,
}

#[component]
pub(crate) fn Boards(props: &Props) -> Html {
    let Props { board, is_small, aim, onact, .. } = props;
    let own_shown = use_state_eq(|| Depth::Surface);
    let shown = aim.as_ref().map_or(own_shown, |aim| aim.shown.clone());
    let pointed = aim.as_ref().map(|aim| aim.pointed.clone());
    let turn = shown.setter();
    use_effect_with((props.attention, board.latest_aim()), move |(cell, _)| {
        if let Some(cell) = cell {
            turn.set(cell.depth());
        }
    });

    let onturn = match aim.clone() {
        Some(aim) => Callback::from(move |depth| aim.turn_to(depth)),
        None => shown.setter().into(),
    };

    let point = pointed.clone().map(|pointed| Callback::from(move |cell| pointed.set(cell)));
    let onpointermove = listen(&point, |event: PointerEvent| {
        (event.pointer_type() != "touch").then(|| cell_of(&event))
    });
    let onpointerleave = listen(&point, |_: PointerEvent| Some(None));
    let onfocusin = listen(&point, |event: FocusEvent| {
        input::closest(&event, ":focus-visible").map(|_| cell_of(&event))
    });
    let under_mouse = pointed.as_deref().copied().flatten();
    let onfocusout =
        listen(&point, move |event: FocusEvent| (cell_of(&event) == under_mouse).then_some(None));
    let onclick = listen(onact, |event: MouseEvent| {
        cell_of(&event).map(if input::is_tap(&event) { CellAction::Tap } else { CellAction::Click })
    });
    let onkeydown = listen(onact, |event: KeyboardEvent| {
        let cell = cell_of(&event).filter(|_| matches!(event.key().as_str(), "Enter" | " "))?;
        event.prevent_default();
        Some(CellAction::Key(cell))
    });

    let size = if *is_small { "glance" } else { "full" };
    let class = classes!("sea", size, onact.is_some().then_some("active"));
    html! {
        <div
            {class}
            {onpointermove}
            {onpointerleave}
            {onfocusin}
            {onfocusout}
            {onclick}
            {onkeydown}
        >
            if board.rules.has_subsea() && !is_small {
                <DepthTabs board={board.clone()} shown={*shown} {onturn} />
            }
            for &depth in board.rules.depths() {
                <div class={classes!("layer", (depth == *shown).then_some("shown"))}>
                    if board.rules.has_subsea() {
                        <Caption {depth} is_small={*is_small} />
                    }
                    if !is_small {
                        <Rulers />
                    }
                    <Water
                        board={board.clone()}
                        {depth}
                        is_live={props.is_live}
                        marks={props.marks.clone()}
                        odds={props.odds.clone()}
                    >
                        <Grid board={board.clone()} {depth} odds={props.odds.clone()} />
                    </Water>
                </div>
            }
        </div>
    }
}

/// A listener that passes on what `read` makes of an event, if anything.
fn listen<E, T: 'static>(
    callback: &Option<Callback<T>>,
    read: impl Fn(E) -> Option<T> + 'static,
) -> Option<Callback<E>> {
    let callback = callback.clone()?;
    Some(Callback::from(move |event| {
        if let Some(value) = read(event) {
            callback.emit(value);
        }
    }))
}

#[derive(PartialEq, Properties)]
struct CaptionProps {
    depth: Depth,
    is_small: bool,
}

#[component]
fn Caption(&CaptionProps { depth, is_small }: &CaptionProps) -> Html {
    html! {
        <div class="caption">
            if is_small {
                {depth.words()}
            } else {
                {t!("depth-caption", depth = depth.words(), number = depth.number())}
            }
        </div>
    }
}

#[component]
fn Rulers() -> Html {
    html! {
        for class in ["columns", "rows"] {
            <div {class} aria-hidden="true">
                for line in 1..=SIDE {
                    <span>{line}</span>
                }
            </div>
        }
    }
}
