//! A ship where it lies on a board.

use yew::prelude::*;

use super::shapes;
use crate::battleship::rules::Ship;

#[derive(PartialEq, Properties)]
pub(super) struct HullProps {
    pub(super) class: Classes,
    pub(super) ship: Ship,
}

#[component]
pub(super) fn Hull(HullProps { class, ship }: &HullProps) -> Html {
    let length = ship.cells().len();
    let width = AttrValue::from((length * usize::from(shapes::CELL)).to_string());
    html! {
        <g class={classes!("ship", class.clone())} transform={shapes::along(ship)}>
            <rect class="outline" width={&width} height="10" rx="2" />
            <use href={shapes::hull(ship.kind(), length)} {width} height="10" />
        </g>
    }
}
