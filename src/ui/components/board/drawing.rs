//! One depth of a board as SVG. Every state has a shape of its own, not only a colour.

use yew::prelude::*;

use super::shapes;
use crate::battleship::coach::Hint;
use crate::battleship::rules::{Cell, Depth, Rules, Ship, ShipKind, VisibleBoard};

/// From the least likely cells to the likeliest: each larger, and warmer.
const HEAT: [(&str, &str); 5] = [
    ("cold", "M2.2 2.2h5.6v5.6H2.2z"),
    ("cool", "M1.7 1.7h6.6v6.6H1.7z"),
    ("warm", "M1.1 1.1h7.8v7.8H1.1z"),
    ("hot", "M.5 .5h9v9h-9z"),
    ("hot", "M0 0h10v10H0z"),
];

/// Something drawn over the board.
#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Mark {
    Aim(Cell),
    /// The coach's choice.
    Best(Cell),
    /// Where a ship would lie.
    Ghost {
        ship: Ship,
        is_legal: bool,
    },
    /// The ship that a click would pick up.
    Lifted(Ship),
}

impl Mark {
    fn depth(self) -> Depth {
        match self {
            Self::Aim(cell) | Self::Best(cell) => cell.depth(),
            Self::Ghost { ship, .. } | Self::Lifted(ship) => ship.start().depth(),
        }
    }
}

#[derive(PartialEq, Properties)]
pub(crate) struct Props {
    pub(crate) board: VisibleBoard,
    pub(crate) depth: Depth,
    #[prop_or_default]
    pub(crate) marks: Vec<Mark>,
    #[prop_or_default]
    pub(crate) odds: Option<Hint>,
}

/// A shape with a new key makes its entrance. One with an old key is only brought up to date.
#[component]
pub(crate) fn BoardDrawing(&Props { ref board, depth, ref marks, ref odds }: &Props) -> Html {
    let rules = board.rules;
    let mark = |mark: Mark| match mark {
        Mark::Aim(aim) => html! { <Blast class="aim" {rules} {aim} centre="#aim" /> },
        // The star would hide that cell's odds.
        Mark::Best(aim) => {
            let centre = odds.is_none().then_some("#best");
            html! { <Blast class="best" {rules} {aim} {centre} /> }
        }
        Mark::Ghost { ship, is_legal } => {
            html! { <Hull class={classes!("ghost", (!is_legal).then_some("illegal"))} {ship} /> }
        }
        Mark::Lifted(ship) => html! { <Hull class="lifted" {ship} /> },
    };
    let class = if depth == Depth::Surface { "surface" } else { "subsea" };
    html! {
        <svg {class} viewBox="0 0 100 100" aria-hidden="true">
            <path class="struck" d={shapes::stamp(board.struck, depth, shapes::SQUARE)} />
            <path class="lines" d={shapes::GRID_LINES} />
            <path class="misses" d={shapes::stamp(board.struck - board.hits, depth, shapes::DOT)} />
            for &ship in board.ships.iter().filter(|ship| ship.start().depth() == depth) {
                <Hull
                    key={ship.kind() as u8}
                    class={classes!(board.is_sunk(&ship).then_some("sunk"))}
                    {ship}
                />
            }
            for cell in board.hits.iter().filter(|cell| cell.depth() == depth) {
                <g key={cell.index()} class="hit" transform={shapes::at(cell)}>
                    <use
                        href={if board.is_wreck(cell) { "#wreck" } else { "#hit" }}
                        width="10"
                        height="10"
                    />
                </g>
            }
            for aim in board.latest.filter(|aim| aim.depth() == depth) {
                <Blast key={aim.index()} class="latest" {rules} {aim} />
            }
            if let Some(hint) = odds {
                <Odds hint={hint.clone()} {rules} {depth} />
            }
            for &each in marks.iter().filter(|mark| mark.depth() == depth) {
                {mark(each)}
            }
        </svg>
    }
}

#[derive(PartialEq, Properties)]
struct HullProps {
    class: Classes,
    ship: Ship,
}

#[component]
fn Hull(HullProps { class, ship }: &HullProps) -> Html {
    let (hull, deck) = shapes::hull(ship);
    html! {
        <g class={classes!("ship", class.clone())} transform={shapes::berth(ship)}>
            <path class="hull" d={hull} />
            <path
                class={if ship.kind() == ShipKind::Carrier { "runway" } else { "deck" }}
                d={deck}
            />
        </g>
    }
}

#[derive(PartialEq, Properties)]
struct BlastProps {
    class: &'static str,
    rules: Rules,
    aim: Cell,
    /// A symbol of `web/art.svg`.
    #[prop_or_default]
    centre: Option<&'static str>,
}

#[component]
fn Blast(&BlastProps { class, rules, aim, centre }: &BlastProps) -> Html {
    let outline = AttrValue::from(shapes::blast(rules, aim));
    html! {
        <g {class} transform={shapes::at(aim)}>
            <path class="edge" d={&outline} />
            <path class="area" d={&outline} />
            if let Some(href) = centre {
                <use {href} width="10" height="10" />
            }
        </g>
    }
}

#[derive(PartialEq, Properties)]
struct OddsProps {
    hint: Hint,
    rules: Rules,
    depth: Depth,
}

/// Each cell's chance of a hit, as a number on a square that grows with it.
#[component]
fn Odds(OddsProps { hint, rules, depth }: &OddsProps) -> Html {
    let most = rules.cells().map(|cell| hint.odds(cell)).max().unwrap_or(0).max(1);
    let heat = |cell| HEAT[usize::from(hint.odds(cell)) * (HEAT.len() - 1) / usize::from(most)];
    html! {
        for cell in depth.cells().filter(|&cell| hint.odds(cell) > 0) {
            <g class="odds" transform={shapes::at(cell)}>
                <path class={heat(cell).0} d={heat(cell).1} />
                <text x="5" y="6.4">{hint.odds(cell)}</text>
            </g>
        }
    }
}
