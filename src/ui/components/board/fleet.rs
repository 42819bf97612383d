//! A fleet as a row of ships, with what the viewer knows of each one's damage.

use yew::prelude::*;

use super::hull::draw_wreck;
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
    html! {
        <ul class="fleet">
            for &class in board.rules.classes() {
                {fleet_item(board, class)}
            }
        </ul>
    }
}

fn fleet_item(board: &VisibleBoard, class: ShipClass) -> Html {
    // A ship that is still hidden from the viewer is not among the board's ships.
    let ship = board.ships.iter().find(|ship| ship.kind() == class.kind);
    let is_sunk = ship.is_some_and(|ship| board.is_sunk(ship));
    let cells = ship.into_iter().flat_map(|ship| ship.cells().iter());
    let holes: Vec<bool> = cells.map(|cell| board.hits.contains(cell)).collect();
    let name = class.kind.words();
    let text = if board.is_own {
        let hits = holes.iter().filter(|&&is_hit| is_hit).count();
        t!("ship-damage", ship = name, hits = hits, length = class.length)
    } else if is_sunk {
        t!("ship-sunk", ship = name, length = class.length)
    } else {
        t!("ship-afloat", ship = name, length = class.length)
    };
    html! {
        <li>
            <ShipIcon {class} {holes} {is_sunk} /><span class="visually-hidden"><Text {text} /></span>
        </li>
    }
}

#[derive(PartialEq, Properties)]
pub(crate) struct IconProps {
    pub(crate) class: ShipClass,
    /// This says for each of the ship's cells whether it is hit.
    #[prop_or_default]
    pub(crate) holes: Vec<bool>,
    #[prop_or_default]
    pub(crate) is_sunk: bool,
}

#[component]
pub(crate) fn ShipIcon(&IconProps { class, ref holes, is_sunk }: &IconProps) -> Html {
    let length = usize::from(class.length);
    let hit_places = (0..holes.len()).filter(|&place| holes[place]);
    html! {
        <svg
            class="ship-icon"
            viewBox={format!("0 0 {} 10", length * usize::from(shapes::CELL))}
            aria-hidden="true"
        >
            if is_sunk {
                {draw_wreck(class.kind, length)}
            } else {
                <use href={shapes::hull(class.kind, length)} />
                for place in hit_places {
                    <use href="#mark-hit" x={(place * usize::from(shapes::CELL)).to_string()} width="10" height="10" />
                }
            }
        </svg>
    }
}
