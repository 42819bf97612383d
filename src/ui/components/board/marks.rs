//! What is drawn over a board: an aim, a hint with its reason or odds, or a ship that is being placed.

use yew::prelude::*;

use super::hull::Hull;
use super::shapes;
use crate::battleship::coach::{Hint, Reason};
use crate::battleship::rules::{Cell, CellSet, Depth, Rules, Ship};

/// How a cell's odds are drawn.
struct Heat {
    class: &'static str,
    square: &'static str,
}

/// These run from the least likely cells to the likeliest, each larger and warmer than the last.
const HEATS: [Heat; 5] = [
    Heat { class: "cold", square: "M2.2 2.2h5.6v5.6H2.2z" },
    Heat { class: "cool", square: "M1.7 1.7h6.6v6.6H1.7z" },
    Heat { class: "warm", square: "M1.1 1.1h7.8v7.8H1.1z" },
    Heat { class: "hot", square: "M.5 .5h9v9h-9z" },
    Heat { class: "hot", square: "M0 0h10v10H0z" },
];

#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Mark {
    Aim(Cell),
    /// Nobody has aimed this blast. It only shows a blast's size.
    Example(Cell),
    /// The coach would fire here.
    Best(Cell),
    /// The coach finds fault with this shot.
    Poor(Cell),
    /// A reason shows its promising cells and its wasted ones. List it first, to lie below the rest.
    Reason(Reason),
    /// These cells get gold tiles.
    Promising(CellSet),
    /// These cells get a gold glow, wide enough to show around a ship.
    Expected(CellSet),
    /// These cells are shaded, since no ship can be there.
    RuledOut(CellSet),
    /// These cells are crossed out.
    Wasted(CellSet),
    /// The ship that is being placed would lie here.
    Ghost {
        ship: Ship,
        is_legal: bool,
    },
    /// A click would pick this ship up.
    Lifted(Ship),
    /// A ship of the captain's earlier fleet with this number lay here. Both depths show its outline.
    EarlierWreck {
        ship: Ship,
        number: usize,
    },
    /// A raid's shot with this number will fall here.
    Planned {
        aim: Cell,
        number: usize,
    },
}

impl Mark {
    fn is_at(self, depth: Depth) -> bool {
        match self {
            Self::Aim(cell)
            | Self::Example(cell)
            | Self::Best(cell)
            | Self::Poor(cell)
            | Self::Planned { aim: cell, .. } => cell.depth() == depth,
            Self::Ghost { ship, .. } | Self::Lifted(ship) => ship.start().depth() == depth,
            Self::Reason(_)
            | Self::Promising(_)
            | Self::Expected(_)
            | Self::RuledOut(_)
            | Self::EarlierWreck { .. }
            | Self::Wasted(_) => true,
        }
    }
}

#[derive(PartialEq, Properties)]
pub(super) struct Props {
    pub(super) rules: Rules,
    /// No tile is laid on these cells, where it would hide a flame.
    pub(super) hits: CellSet,
    pub(super) depth: Depth,
    pub(super) marks: Vec<Mark>,
    pub(super) odds: Option<Hint>,
}

/// The marks are an SVG of their own, so that a moving pointer does not repaint the board.
#[component]
pub(super) fn Marks(&Props { rules, hits, depth, ref marks, ref odds }: &Props) -> Html {
    let stamp = |class: &'static str, cells, shape| {
        html! { <path {class} d={shapes::stamp(cells, depth, shape)} /> }
    };
    let gold = |cells| stamp("promising", cells - hits, shapes::TILE);
    let crosses = |cells| stamp("wasted", cells - hits, shapes::CROSSED_TILE);
    let draw = |mark: Mark| match mark {
        Mark::Aim(aim) => html! { <BlastOutline class="aim" {rules} {aim} centre="#aim" /> },
        Mark::Example(aim) => html! { <BlastOutline class="example" {rules} {aim} /> },
        // The star would hide that cell's odds.
        Mark::Best(aim) => {
            let centre = odds.is_none().then_some("#best");
            html! { <BlastOutline class="best" {rules} {aim} {centre} /> }
        }
        // The odds need the same cells, and say more.
        Mark::Reason(_) if odds.is_some() => Html::default(),
        Mark::Reason(reason) => html! { <>{gold(reason.promising)}{crosses(reason.wasted)}</> },
        Mark::Promising(cells) => gold(cells),
        Mark::Expected(cells) => stamp("expected", cells, shapes::SQUARE),
        Mark::RuledOut(cells) => stamp("ruled-out", cells, shapes::SQUARE),
        Mark::Wasted(cells) => crosses(cells),
        Mark::Poor(aim) => html! { <BlastOutline class="poor" {rules} {aim} /> },
        Mark::Ghost { ship, is_legal } => {
            html! { <Hull class={classes!("ghost", (!is_legal).then_some("illegal"))} {ship} /> }
        }
        Mark::Lifted(ship) => html! { <Hull class="lifted" {ship} /> },
        Mark::EarlierWreck { ship, number } => {
            let is_elsewhere = ship.start().depth() != depth;
            html! {
                <g class={classes!("earlier", is_elsewhere.then_some("elsewhere"))}>
                    <Hull class="" {ship} />
                    {draw_number(ship.start(), number)}
                </g>
            }
        }
        Mark::Planned { aim, number } => html! {
            <g class="planned"><BlastOutline class="" {rules} {aim} />{draw_number(aim, number)}</g>
        },
    };
    html! {
        <svg class="overlay" viewBox="0 0 100 100" aria-hidden="true">
            if let Some(hint) = odds {
                <Odds hint={hint.clone()} {rules} {depth} />
            }
            for &mark in marks.iter().filter(|mark| mark.is_at(depth)) {
                {draw(mark)}
            }
        </svg>
    }
}

fn draw_number(cell: Cell, number: usize) -> Html {
    html! { <text class="mark-number" transform={shapes::at(cell)} x="5" y="6.8">{number}</text> }
}

#[derive(PartialEq, Properties)]
pub(super) struct BlastProps {
    pub(super) class: &'static str,
    pub(super) rules: Rules,
    pub(super) aim: Cell,
    /// This symbol of `web/art.svg` is drawn on the cell that is aimed at.
    #[prop_or_default]
    pub(super) centre: Option<&'static str>,
}

#[component]
pub(super) fn BlastOutline(&BlastProps { class, rules, aim, centre }: &BlastProps) -> Html {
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

/// Shows each cell's chance of a hit, as a number on a square that grows with it.
#[component]
fn Odds(OddsProps { hint, rules, depth }: &OddsProps) -> Html {
    let best_odds = rules.cells().map(|cell| hint.chance_at(cell)).max().unwrap_or(0).max(1);
    let hottest = HEATS.len() - 1;
    let heat = |cell| &HEATS[usize::from(hint.chance_at(cell)) * hottest / usize::from(best_odds)];
    html! {
        for cell in depth.cells().filter(|&cell| hint.chance_at(cell) > 0) {
            <g class="odds" transform={shapes::at(cell)}>
                <path class={heat(cell).class} d={heat(cell).square} />
                <text x="5" y="6.4">{hint.chance_at(cell)}</text>
            </g>
        }
    }
}
