//! A fleet as a row of ships, with what the viewer knows of each one's damage.

use yew::prelude::*;

use super::shapes;
use crate::battleship::rules::{ShipClass, VisibleBoard};
use crate::text::{Wording, t};
use crate::ui::components::Text;

#[derive(PartialEq, Properties)]
pub(crate) struct Props {
    pub(crate) board: VisibleBoard,
}

#[component]
pub(crate) fn FleetRow(Props { board }: &Props) -> Html {
    let item = |&class: &ShipClass| {
        let ship = board.ships.iter().find(|ship| ship.kind() == class.kind);
        let is_sunk = ship.is_some_and(|ship| board.is_sunk(ship));
        let cells = ship.into_iter().flat_map(|ship| ship.cells().iter());
        let holes: Vec<bool> = cells.map(|cell| board.hits.contains(cell)).collect();
        let (name, length) = (class.kind.words(), class.length);
        let text = match holes.iter().filter(|&&is_hit| is_hit).count() {
            hits if board.is_own => t!("ship-damage", ship = name, hits = hits, length = length),
            _ if is_sunk => t!("ship-sunk", ship = name, length = length),
            _ => t!("ship-afloat", ship = name, length = length),
        };
        html! {
            <li>
                <ShipIcon {class} {holes} {is_sunk} /><span class="unseen"><Text {text} /></span>
            </li>
        }
    };
    html! { <ul class="fleet">{for board.rules.classes().iter().map(item)}</ul> }
}

#[derive(PartialEq, Properties)]
pub(crate) struct IconProps {
    pub(crate) class: ShipClass,
    /// Whether each cell is hit.
    #[prop_or_default]
    pub(crate) holes: Vec<bool>,
    #[prop_or_default]
    pub(crate) is_sunk: bool,
}

#[component]
pub(crate) fn ShipIcon(&IconProps { class, ref holes, is_sunk }: &IconProps) -> Html {
    let (length, mark) =
        (usize::from(class.length), if is_sunk { "#mark-wreck" } else { "#mark-hit" });
    html! {
        <svg
            class="ship-icon"
            viewBox={format!("0 0 {} 10", length * 10)}
            aria-hidden="true"
        >
            <use
                class={classes!(is_sunk.then_some("lost-ship"))}
                href={shapes::hull(class.kind, length)}
            />
            for (place, _) in holes.iter().enumerate().filter(|&(_, &is_hit)| is_hit) {
                <use href={mark} x={(place * 10).to_string()} width="10" height="10" />
            }
        </svg>
    }
}
