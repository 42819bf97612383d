//! A fleet's state in a line.

use yew::prelude::*;

use crate::battleship::rules::{Ship, ShipClass, TargetingBoard, VisibleBoard};
use crate::ui::parts::{element, text, words};

/// The enemy's: each ship is afloat or sunk, and no more is known.
pub(in crate::ui) fn afloat(chart: &TargetingBoard) -> Html {
    let item = |class: &ShipClass| {
        let is_afloat = chart.afloat().any(|afloat| afloat == *class);
        let (tag, state) = if is_afloat { ("span", " afloat") } else { ("s", " sunk") };
        let name = words(tag, "", &format!("{} ({})", class.kind, class.length));
        element("li", "", vec![name, words("span", "unseen", state)])
    };
    element("ul", "fleet quiet", chart.rules().classes().iter().map(item).collect())
}

/// One's own: a mark for each cell.
pub(in crate::ui) fn damage(picture: &VisibleBoard) -> Html {
    let item = |ship: &Ship| {
        let (hits, length) = ((ship.cells() & picture.hits).len(), ship.cells().len());
        let pip = |place| element("i", if place < hits { "holed" } else { "" }, Vec::new());
        element(
            "li",
            "",
            vec![
                text(ship.kind().name()),
                words("span", "unseen", &format!(": {hits} of {length} hit")),
                element("span", "pips placed", (0..length).map(pip).collect()),
            ],
        )
    };
    element("ul", "fleet", picture.ships.iter().map(item).collect())
}
