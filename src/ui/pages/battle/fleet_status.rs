//! A fleet's state in a line.

use yew::prelude::*;

use crate::battleship::rules::{Ship, ShipClass, VisibleBoard};
use crate::text::{Wording, t};

#[derive(PartialEq, Properties)]
pub(super) struct Props {
    pub(super) board: VisibleBoard,
}

/// Each ship is afloat or sunk, and no more is known.
#[component]
pub(super) fn EnemyFleet(Props { board }: &Props) -> Html {
    let item = |class: &ShipClass| {
        let name = t!("ship-and-length", ship = class.kind.words(), length = class.length);
        if board.ships.iter().any(|ship| ship.kind() == class.kind && board.is_sunk(ship)) {
            html! { <li><s>{name}</s><span class="unseen">{" "}{t!("ship-sunk")}</span></li> }
        } else {
            html! { <li>{name}<span class="unseen">{" "}{t!("ship-afloat")}</span></li> }
        }
    };
    html! { <ul class="fleet quiet">{for board.rules.classes().iter().map(item)}</ul> }
}

/// A mark for each cell.
#[component]
pub(super) fn OwnFleet(Props { board }: &Props) -> Html {
    let item = |ship: &Ship| {
        let (hits, length) = ((ship.cells() & board.hits).len(), ship.cells().len());
        html! {
            <li>
                {ship.kind().words()}
                <span class="unseen">{t!("ship-damage", hits = hits, length = length)}</span>
                <span class="pips placed">
                    for place in 0..length {
                        <i class={classes!((place < hits).then_some("holed"))} />
                    }
                </span>
            </li>
        }
    };
    html! { <ul class="fleet">{for board.ships.iter().map(item)}</ul> }
}
