//! A board as SVG, ten units to a cell. Every state has a shape of its own, not only a colour.

use std::fmt::Write;

use yew::prelude::*;

use crate::battleship::coach::Hint;
use crate::battleship::rules::{
    Cell, CellSet, Depth, Orientation, Rules, Ship, ShipKind, VisibleBoard,
};
use crate::ui::parts::{path, when};

const GRID: &str = "M10 0v100M20 0v100M30 0v100M40 0v100M50 0v100M60 0v100M70 0v100M80 0v100M90 0v100\
                    M0 10h100M0 20h100M0 30h100M0 40h100M0 50h100M0 60h100M0 70h100M0 80h100M0 90h100";

/// From the least likely cells to the likeliest: each larger, and warmer.
const HEAT: [(&str, &str); 5] = [
    ("cold", "M2.2 2.2h5.6v5.6H2.2z"),
    ("cool", "M1.7 1.7h6.6v6.6H1.7z"),
    ("warm", "M1.1 1.1h7.8v7.8H1.1z"),
    ("hot", "M.5 .5h9v9h-9z"),
    ("hot", "M0 0h10v10H0z"),
];

fn corner(cell: Cell) -> (u8, u8) {
    ((cell.column() - 1) * 10, (cell.row() - 1) * 10)
}

fn at(cell: Cell) -> String {
    let (x, y) = corner(cell);
    format!("translate({x} {y})")
}

/// The same shape from the top left of each cell.
fn stamp(cells: CellSet, depth: Depth, shape: &str) -> String {
    let mut outline = String::new();
    for (x, y) in cells.iter().filter(|cell| cell.depth() == depth).map(corner) {
        _ = write!(outline, "M{x} {y}{shape}");
    }
    outline
}

fn group(class: &'static str, transform: String, children: Vec<Html>) -> Html {
    html! { <g {class} {transform}>{children}</g> }
}

/// A drawing with a new key makes its entrance. One with an old key is only brought up to date.
fn keyed(key: usize, drawing: Html) -> Html {
    html! { <key={key}>{drawing}</> }
}

fn symbol(href: &'static str) -> Html {
    html! { <use {href} width="10" height="10" /> }
}

pub(in crate::ui) fn draw_chart(
    rules: Rules,
    picture: &VisibleBoard,
    depth: Depth,
    marks: Vec<Html>,
) -> Html {
    let ships = picture.ships.iter().filter(|ship| ship.start().depth() == depth);
    let ships = ships.map(|ship| {
        let class = if picture.is_sunk(ship) { "ship sunk" } else { "ship" };
        keyed(ship.kind() as usize, hull(class, ship))
    });
    let hits = picture.hits.iter().filter(|cell| cell.depth() == depth);
    let hits = hits.map(|cell| {
        let mark = if picture.is_wreck(cell) { "#wreck" } else { "#hit" };
        keyed(cell.index(), group("hit", at(cell), vec![symbol(mark)]))
    });
    let latest = picture.latest.filter(|aim| aim.depth() == depth);
    let latest = latest.map(|aim| keyed(aim.index(), blast("latest", rules, aim, "")));
    let marks = marks.into_iter().enumerate().map(|(place, mark)| keyed(place, mark));
    html! {
        <svg class={depth.word()} viewBox="0 0 100 100" aria-hidden="true">
            {path("struck", stamp(picture.struck, depth, "h10v10h-10z"))}
            {path("lines", GRID.into())}
            {path("misses", stamp(picture.struck - picture.hits, depth, "m5 5h0"))}
            // A list each. Spliced into one, a new mark would shift the rest and redraw them all.
            {Html::from_iter(ships)}
            {Html::from_iter(hits)}
            {Html::from_iter(latest)}
            {Html::from_iter(marks)}
        </svg>
    }
}

pub(super) fn hull(class: &'static str, ship: &Ship) -> Html {
    let length = ship.cells().len() * 10;
    let (body, middle) = (length - 10, length / 2);
    let (hull, deck) = match ship.kind() {
        ShipKind::Submarine => {
            (format!("M5 2.2h{body}a3.5 2.8 0 0 1 0 5.6H5L1 6V4z"), format!("M{} 5h4", middle - 1))
        }
        ShipKind::Carrier => {
            (format!("M1.5 1.5h{}l3.5 2v3l-3.5 2H1.5z", length - 6), format!("M4 5H{}", length - 4))
        }
        _ => (
            format!("M3 2H{}q5 .5 7 3q-2 2.5-7 3H3q-3-3 0-6z", length - 8),
            (0..length / 10).map(|turret| format!("M{} 5h1", 5 + turret * 9)).collect(),
        ),
    };
    let turn = if ship.orientation() == Orientation::Vertical { " rotate(90 5 5)" } else { "" };
    let deck_class = if ship.kind() == ShipKind::Carrier { "runway" } else { "deck" };
    group(class, at(ship.start()) + turn, vec![path("hull", hull), path(deck_class, deck)])
}

/// The outline of what a shot at `aim` strikes, with a symbol from `web/art.svg` at its centre.
pub(in crate::ui) fn blast(
    class: &'static str,
    rules: Rules,
    aim: Cell,
    centre: &'static str,
) -> Html {
    let cells = rules.blast(aim);
    let (x, y) = corner(aim);
    let (left, top) = corner(cells.iter().next().unwrap_or(aim));
    let (right, bottom) = corner(cells.iter().last().unwrap_or(aim));
    let (width, height) = (right + 10 - left, bottom + 10 - top);
    let outline = format!("M-{} -{}h{width}v{height}h-{width}z", x - left, y - top);
    let shapes = vec![
        path("edge", outline.clone()),
        path("area", outline),
        when(!centre.is_empty(), || symbol(centre)),
    ];
    group(class, at(aim), shapes)
}

/// Each cell's chance of a hit, as a number on a square that grows with it.
pub(super) fn odds(hint: &Hint, rules: Rules) -> Vec<(Depth, Html)> {
    let most = rules.cells().map(|cell| hint.odds(cell)).max().unwrap_or(0).max(1);
    let square = |cell: Cell| {
        let share = usize::from(hint.odds(cell)) * (HEAT.len() - 1) / usize::from(most);
        let (class, square) = HEAT[share];
        let number = html! { <text x="5" y="6.4">{hint.odds(cell).to_string()}</text> };
        let shapes = vec![path(class, square.into()), number];
        (cell.depth(), group("odds", at(cell), shapes))
    };
    rules.cells().filter(|&cell| hint.odds(cell) > 0).map(square).collect()
}
