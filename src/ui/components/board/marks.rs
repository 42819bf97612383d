//! What is drawn over a board: an aim, a hint with its reason or odds, or a ship that is being placed.

use yew::prelude::*;

use super::hull::Hull;
use super::shapes;
use crate::battleship::coach::{Hint, Reason};
use crate::battleship::rules::{Cell, CellSet, Depth, Rules, Ship};

/// From the least likely cells to the likeliest: each larger, and warmer.
const HEAT: [(&str, &str); 5] = [
    ("cold", "M2.2 2.2h5.6v5.6H2.2z"),
    ("cool", "M1.7 1.7h6.6v6.6H1.7z"),
    ("warm", "M1.1 1.1h7.8v7.8H1.1z"),
    ("hot", "M.5 .5h9v9h-9z"),
    ("hot", "M0 0h10v10H0z"),
];

#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Mark {
    Aim(Cell),
    /// A blast that nobody has aimed, to show its size.
    Example(Cell),
    /// The coach's choice.
    Best(Cell),
    /// A shot that the coach finds fault with.
    Poor(Cell),
    /// Its promising cells and its wasted ones. List it first, to lie below the others.
    Reason(Reason),
    /// In gold.
    Promising(CellSet),
    /// A gold glow, wide enough to show around a ship.
    Expected(CellSet),
    /// Crossed out.
    Wasted(CellSet),
    /// Where a ship would lie.
    Ghost {
        ship: Ship,
        is_legal: bool,
    },
    /// The ship that a click would pick up.
    Lifted(Ship),
    /// The cell by which a ship is turned.
    Handle(Cell),
}

impl Mark {
    fn is_at(self, depth: Depth) -> bool {
        match self {
            Self::Aim(cell)
            | Self::Example(cell)
            | Self::Best(cell)
            | Self::Poor(cell)
            | Self::Handle(cell) => cell.depth() == depth,
            Self::Ghost { ship, .. } | Self::Lifted(ship) => ship.start().depth() == depth,
            Self::Reason(_) | Self::Promising(_) | Self::Expected(_) | Self::Wasted(_) => true,
        }
    }
}

#[derive(PartialEq, Properties)]
pub(super) struct Props {
    pub(super) rules: Rules,
    pub(super) depth: Depth,
    pub(super) marks: Vec<Mark>,
    pub(super) odds: Option<Hint>,
}

/// A drawing of its own, so that a moving pointer does not repaint the board.
#[component]
pub(super) fn Marks(&Props { rules, depth, ref marks, ref odds }: &Props) -> Html {
    let gold =
        |cells| html! { <path class="promising" d={shapes::stamp(cells, depth, shapes::TILE)} /> };
    let crosses = |cells| html! { <path class="wasted" d={shapes::stamp(cells, depth, shapes::CROSSED_TILE)} /> };
    let mark = |mark: Mark| match mark {
        Mark::Aim(aim) => html! { <Blast class="aim" {rules} {aim} centre="#aim" /> },
        Mark::Example(aim) => html! { <Blast class="example" {rules} {aim} /> },
        // The star would hide that cell's odds.
        Mark::Best(aim) => {
            let centre = odds.is_none().then_some("#best");
            html! { <Blast class="best" {rules} {aim} {centre} /> }
        }
        // The odds need the same cells, and say more.
        Mark::Reason(_) if odds.is_some() => Html::default(),
        Mark::Reason(reason) => html! { <>{gold(reason.promising)}{crosses(reason.wasted)}</> },
        Mark::Promising(cells) => gold(cells),
        Mark::Expected(cells) => {
            html! { <path class="expected" d={shapes::stamp(cells, depth, shapes::SQUARE)} /> }
        }
        Mark::Wasted(cells) => crosses(cells),
        Mark::Poor(aim) => html! { <Blast class="poor" {rules} {aim} /> },
        Mark::Ghost { ship, is_legal } => {
            html! { <Hull class={classes!("ghost", (!is_legal).then_some("illegal"))} {ship} /> }
        }
        Mark::Lifted(ship) => html! { <Hull class="lifted" {ship} /> },
        Mark::Handle(cell) => html! {
            <use href="#mark-turn" transform={shapes::at(cell)} width="10" height="10" />
        },
    };
    html! {
        <svg class="overlay" viewBox="0 0 100 100" aria-hidden="true">
            if let Some(hint) = odds {
                <Odds hint={hint.clone()} {rules} {depth} />
            }
            for &each in marks.iter().filter(|mark| mark.is_at(depth)) {
                {mark(each)}
            }
        </svg>
    }
}

#[derive(PartialEq, Properties)]
pub(super) struct BlastProps {
    pub(super) class: &'static str,
    pub(super) rules: Rules,
    pub(super) aim: Cell,
    /// A symbol of `web/art.svg`.
    #[prop_or_default]
    pub(super) centre: Option<&'static str>,
}

#[component]
pub(super) fn Blast(&BlastProps { class, rules, aim, centre }: &BlastProps) -> Html {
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
