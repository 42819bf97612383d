//! One side's waters: a board for each depth, side by side, or as tabs on a phone.

use yew::prelude::*;

use super::aiming::Aim;
use super::depth_label::DepthLabel;
use super::depth_tabs::DepthTabs;
use super::grid::{Grid, cell_of};
use super::marks::Mark;
use super::water::Water;
use crate::battleship::coach::Hint;
use crate::battleship::rules::{Cell, Depth, SIDE, VisibleBoard};
use crate::browser::input;

/// What a person does to a cell.
#[derive(Clone, Copy)]
pub(crate) enum CellAction {
    Tap(Cell),
    Click(Cell),
    /// The key was Enter or Space.
    Key(Cell),
}

#[derive(PartialEq, Properties)]
pub(crate) struct Props {
    pub(crate) board: VisibleBoard,
    /// A small board stands beside the enemy's, with both depths in view at any width.
    #[prop_or_default]
    pub(crate) is_small: bool,
    #[prop_or_default]
    pub(crate) animates_latest_shot: bool,
    /// Each depth says what is left to search there. A puzzle does without, as that can be its answer.
    #[prop_or_default]
    pub(crate) guides_search: bool,
    /// The cells ignore presses for now.
    #[prop_or_default]
    pub(crate) is_disabled: bool,
    #[prop_or_default]
    pub(crate) marks: Vec<Mark>,
    #[prop_or_default]
    pub(crate) odds: Option<Hint>,
    /// The tabs turn to this cell's depth whenever it changes, and at each shot.
    #[prop_or_default]
    pub(crate) cell_to_show: Option<Cell>,
    /// The board keeps this aim up to date with the pointer, the cursor and the tabs.
    #[prop_or_default]
    pub(crate) aim: Option<Aim>,
    #[prop_or_default]
    pub(crate) onact: Option<Callback<CellAction>>,
}

#[component]
pub(crate) fn Boards(props: &Props) -> Html {
    let Props { board, is_small, aim, onact, .. } = props;
    let onact = if props.is_disabled { &None } else { onact };
    let guides_search = props.guides_search;
    let depth_without_aim = use_state_eq(|| Depth::Surface);
    let shown = aim.as_ref().map_or(depth_without_aim, |aim| aim.shown_depth.clone());
    let show = shown.setter();
    use_effect_with((props.cell_to_show, board.latest_aim()), move |(cell_to_show, _)| {
        if let Some(cell) = cell_to_show {
            show.set(cell.depth());
        }
    });
    let onturn = match aim.clone() {
        Some(aim) => Callback::from(move |depth| aim.turn_to(depth)),
        None => shown.setter().into(),
    };

    let onpointermove = follow_pointer(aim, |pointed, event: PointerEvent| {
        if event.pointer_type() != "touch" {
            pointed.set(cell_of(&event));
        }
    });
    let onpointerleave = follow_pointer(aim, |pointed, _: PointerEvent| pointed.set(None));
    let onfocusin = follow_pointer(aim, |pointed, event: FocusEvent| {
        let is_by_keyboard = input::closest(&event, ":focus-visible").is_some();
        if is_by_keyboard {
            pointed.set(cell_of(&event));
        }
    });
    let onfocusout = follow_pointer(aim, |pointed, event: FocusEvent| {
        if cell_of(&event) == **pointed {
            pointed.set(None);
        }
    });
    let onclick = listen(onact, action_of_click);
    let onkeydown = listen(onact, action_of_key);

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
                <DepthTabs board={board.clone()} shown={*shown} {guides_search} {onturn} />
            }
            for &depth in board.rules.depths() {
                <div class={classes!("layer", (depth == *shown).then_some("shown"))}>
                    if !is_small {
                        if board.rules.has_subsea() {
                            <div class="caption">
                                <DepthLabel board={board.clone()} {depth} {guides_search} />
                            </div>
                        }
                        <Rulers />
                    }
                    <Water
                        board={board.clone()}
                        {depth}
                        animates_latest_shot={props.animates_latest_shot}
                        marks={props.marks.clone()}
                        odds={props.odds.clone()}
                    >
                        <Grid
                            board={board.clone()}
                            {depth}
                            is_own={board.is_own || *is_small}
                            is_disabled={props.is_disabled}
                            odds={props.odds.clone()}
                        />
                    </Water>
                </div>
            }
        </div>
    }
}

/// Makes a listener that may change the cell that is pointed at. A board with no aim needs none.
fn follow_pointer<E: 'static>(
    aim: &Option<Aim>,
    react: fn(&UseStateHandle<Option<Cell>>, E),
) -> Option<Callback<E>> {
    let pointed = aim.as_ref()?.pointed.clone();
    Some(Callback::from(move |event| react(&pointed, event)))
}

/// Makes a listener that passes on the action that `read` finds in an event, if there is one.
fn listen<E: 'static>(
    onact: &Option<Callback<CellAction>>,
    read: fn(E) -> Option<CellAction>,
) -> Option<Callback<E>> {
    let onact = onact.clone()?;
    Some(Callback::from(move |event| {
        if let Some(action) = read(event) {
            onact.emit(action);
        }
    }))
}

fn action_of_click(click: MouseEvent) -> Option<CellAction> {
    let cell = cell_of(&click)?;
    Some(if input::is_tap(&click) { CellAction::Tap(cell) } else { CellAction::Click(cell) })
}

fn action_of_key(key: KeyboardEvent) -> Option<CellAction> {
    if !matches!(key.key().as_str(), "Enter" | " ") {
        return None;
    }
    let cell = cell_of(&key)?;
    key.prevent_default();
    Some(CellAction::Key(cell))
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
