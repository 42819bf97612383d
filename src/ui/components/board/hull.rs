//! A ship where it lies on a board, whole or as a wreck.

use yew::prelude::*;

use super::shapes;
use crate::battleship::rules::{Ship, ShipKind};

#[derive(PartialEq, Properties)]
pub(super) struct HullProps {
    pub(super) class: Classes,
    pub(super) ship: Ship,
    #[prop_or_default]
    pub(super) is_wreck: bool,
}

#[component]
pub(super) fn Hull(&HullProps { ref class, ship, is_wreck }: &HullProps) -> Html {
    let length = ship.cells().len();
    let width = AttrValue::from((length * usize::from(shapes::CELL)).to_string());
    html! {
        <g class={classes!("ship", class.clone())} transform={shapes::along(&ship)}>
            <rect class="outline" width={&width} height="10" rx="2" />
            if is_wreck {
                {draw_wreck(ship.kind(), length)}
            } else {
                <use href={shapes::hull(ship.kind(), length)} {width} height="10" />
            }
        </g>
    }
}

/// Draws the ship's own picture in two rusty halves that lean apart, on a patch of oil.
pub(super) fn draw_wreck(kind: ShipKind, length: usize) -> Html {
    let width = length * usize::from(shapes::CELL);
    let middle = width / 2;
    // A nested `svg` shows only what lies in its `viewBox`.
    let draw_half = |start: usize, shift: f32, degrees: i8| {
        html! {
            <g transform={format!("translate({shift} -.9) rotate({degrees} {middle} 5)")}>
                <svg
                    x={start.to_string()}
                    width={middle.to_string()}
                    height="10"
                    viewBox={format!("{start} 0 {middle} 10")}
                >
                    <use href={shapes::hull(kind, length)} width={width.to_string()} height="10" />
                </svg>
            </g>
        }
    };
    html! {
        <g class="wreck">
            <rect class="oil" y=".4" width={width.to_string()} height="9.2" rx="4" />
            <g filter="url(#rust)">{draw_half(0, -0.7, -7)}{draw_half(middle, 0.7, 9)}</g>
        </g>
    }
}
