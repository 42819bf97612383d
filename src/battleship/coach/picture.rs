//! The one picture that shows what decided a game.

use super::side::Side;
use super::{Factor, LuckSign, Verdict};
use crate::battleship::rules::{Cell, CellSet, Depth, VisibleBoard};

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Picture {
    pub(crate) board: VisibleBoard,
    pub(crate) highlight: Highlight,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Highlight {
    /// Nothing is marked but the fleet and the shots at it.
    Fleet,
    /// The opponent's memory expected the fleet on these cells.
    Expected(CellSet),
    /// The poor shots were aimed at these cells.
    PoorShots(CellSet),
    /// The good shots were aimed at these cells.
    GoodShots(CellSet),
    LuckyShot(Cell),
}

impl Picture {
    pub(super) fn of(factor: Factor, own: &Side, rival: Option<&Side>) -> Self {
        let rival_shown = if is_about_rivals_shots(factor) { rival } else { None };
        let shooter = rival_shown.unwrap_or(own);
        let highlight = highlight(factor, shooter).unwrap_or(Highlight::Fleet);
        let board = match highlight {
            // An expectation is formed before the first shot, so no shot is drawn.
            Highlight::Expected(_) => VisibleBoard::drafted(shooter.target.fleet().as_draft()),
            _ => VisibleBoard {
                latest: None,
                is_own: rival_shown.is_some(),
                ..VisibleBoard::revealed(&shooter.target)
            },
        };
        Self { board, highlight }
    }

    /// The depths that have something to show.
    pub(crate) fn depths(&self) -> Vec<Depth> {
        let marked = match self.highlight {
            Highlight::Expected(cells)
            | Highlight::PoorShots(cells)
            | Highlight::GoodShots(cells) => cells,
            Highlight::Fleet | Highlight::LuckyShot(_) => CellSet::EMPTY,
        };
        let shown = self.board.ships.iter().fold(marked, |all, ship| all | ship.cells());
        let depths = self.board.rules.depths().iter().copied();
        depths.filter(|depth| shown.intersects(depth.cells().collect())).collect()
    }
}

fn is_about_rivals_shots(factor: Factor) -> bool {
    match factor {
        Factor::Remembered { .. }
        | Factor::Outfoxed { .. }
        | Factor::OwnFleet(_)
        | Factor::FoundQuickly { .. }
        | Factor::RivalLuck { .. } => true,
        Factor::PoorAim { .. }
        | Factor::BetterAim { .. }
        | Factor::SteadyAim { .. }
        | Factor::Hints { .. }
        | Factor::OwnLuck { .. }
        | Factor::TooShort
        | Factor::GaveUp { .. }
        | Factor::RivalFleet { .. }
        | Factor::Even { .. } => false,
    }
}

/// `shooter` is the side whose shots the picture shows.
fn highlight(factor: Factor, shooter: &Side) -> Option<Highlight> {
    let verdicts = shooter.review.verdicts();
    let aims_where = |is_wanted: fn(&Verdict) -> bool| -> CellSet {
        verdicts.iter().filter(|verdict| is_wanted(verdict)).map(|verdict| verdict.aim).collect()
    };
    match factor {
        Factor::PoorAim { .. } => {
            Some(Highlight::PoorShots(aims_where(|verdict| verdict.grade.is_poor())))
        }
        Factor::BetterAim { .. } | Factor::SteadyAim { .. } | Factor::Hints { .. } => {
            let good = aims_where(|verdict| !verdict.grade.is_poor());
            (!good.is_empty()).then_some(Highlight::GoodShots(good))
        }
        Factor::Remembered { .. } | Factor::Outfoxed { .. } => {
            Some(Highlight::Expected(shooter.memory()?.expected))
        }
        Factor::OwnLuck { sign, .. } | Factor::RivalLuck { sign, .. } => match sign? {
            LuckSign::LongShot { shot, .. } => Some(Highlight::LuckyShot(verdicts.get(shot)?.aim)),
            LuckSign::MissesInARow(_) | LuckSign::StillHidden(_) => None,
        },
        Factor::OwnFleet(_)
        | Factor::FoundQuickly { .. }
        | Factor::TooShort
        | Factor::GaveUp { .. }
        | Factor::RivalFleet { .. }
        | Factor::Even { .. } => None,
    }
}
