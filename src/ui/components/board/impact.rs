//! A shot as it happens: the shell, its splash or burst, a ship going down, and the result.

use yew::prelude::*;

use super::hull::Hull;
use crate::battleship::rules::{Rules, SIDE, Shot};
use crate::browser::document;
use crate::text;
use crate::ui::components::Symbol;

#[derive(PartialEq, Properties)]
pub(super) struct Props {
    pub(super) rules: Rules,
    pub(super) shot: Shot,
}

/// Each part is a box of its own that only moves and fades, so no frame repaints the board.
#[component]
pub(super) fn Impact(Props { rules, shot }: &Props) -> Html {
    let aim = shot.aim;
    let reach = rules.blast_radius().unsigned_abs();
    let affected =
        shot.sunk.iter().fold(rules.blast_cells(aim), |cells, ship| cells | ship.cells());
    let top_row = affected.iter().next().unwrap_or(aim).row();
    let bottom_row = affected.iter().last().unwrap_or(aim).row();
    // The result is written below a shot in the upper half of the board, and above any other.
    let is_high = top_row + bottom_row <= SIDE;
    let edge_row = if is_high { bottom_row } else { top_row - 1 };
    let numbers = [
        ("--row", aim.row()),
        ("--column", aim.column()),
        ("--reach", reach),
        ("--edge-row", edge_row),
        ("--range", shot.range.unwrap_or(0)),
    ];
    let node = use_node_ref();
    use_effect_with((node.clone(), numbers), |(node, numbers)| {
        document::set_numbers(node.cast(), *numbers)
    });
    let class = classes!(
        "impact",
        if shot.is_hit() { "burning" } else { "splashing" },
        is_high.then_some("high"),
        (!shot.sunk.is_empty()).then_some("sinks"),
    );
    html! {
        <div {class} ref={node} aria-hidden="true">
            for &ship in &shot.sunk {
                <svg class="sinking" viewBox="0 0 100 100"><Hull class="" {ship} /></svg>
            }
            <i class="ring" />
            if shot.range.is_some() {
                <i class="ping-wave" />
            }
            <Symbol class="shell" id="mark-shell" />
            <Symbol class="burst" id={if shot.is_hit() { "mark-burst" } else { "mark-splash" }} />
            <b class="stamp">{text::battle::stamp(shot)}</b>
        </div>
    }
}
