//! Each game's rules, one click away.

use yew::prelude::*;

use crate::battleship::rules::Rules;
use crate::ui::Ui;
use crate::ui::dialog::dialog;
use crate::ui::parts::{element, words};

fn rules(ui: &Ui, lines: &[&str]) -> Html {
    let items = lines.iter().map(|line| words("li", "", line)).collect();
    dialog(ui, "Rules", "How to play", element("ul", "prose", items))
}

pub(super) fn rps(ui: &Ui) -> Html {
    rules(
        ui,
        &[
            "Rock beats Scissors, Scissors beat Paper, and Paper beats Rock. Equal weapons tie.",
            "The computer chooses first, and seals its weapon so that it cannot change it.",
            "Choose with the buttons, or press R, P or S. Press Q to quit and see the score.",
            "Quitting a first-to match early is a loss.",
        ],
    )
}

pub(super) fn battleship(ui: &Ui, set: Rules) -> Html {
    let [board, fleet, shot] = match set {
        Rules::Plus => [
            "The sea has two depths: the surface (1) and the subsea (0). A position is row,column,depth, such as 3,7,1.",
            "Each side hides a Carrier (4 cells, on the surface) and a Submarine (3 cells, at either depth).",
            "A shot strikes its target and the eight cells around it, at that depth only. You learn which cells were hit.",
        ],
        Rules::Classic => [
            "The sea has 10 rows and 10 columns. A position is row,column, such as 3,7.",
            "Each side hides a Carrier (5 cells), a Battleship (4), a Cruiser (3), a Submarine (3) and a Destroyer (2).",
            "A shot strikes one cell.",
        ],
    };
    rules(
        ui,
        &[
            board,
            fleet,
            "Ships lie across or down. They may touch, but not overlap.",
            shot,
            "A ship sinks when all its cells are hit. The first to sink the whole enemy fleet wins.",
            "A dot is a miss, a cross in a circle is a hit, and a cross in a diamond is a sunk ship.",
        ],
    )
}
