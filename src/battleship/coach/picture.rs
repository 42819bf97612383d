//! The one picture that shows what decided a game.

use super::side::Side;
use super::{Factor, LuckSign};
use crate::battleship::rules::{Cell, CellSet, Depth, VisibleBoard};

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Picture {
    pub(crate) board: VisibleBoard,
    pub(crate) highlight: Highlight,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Highlight {
    /// Just the fleet and the shots at it.
    Fleet,
    /// Where Admiral expected the fleet.
    Expected(CellSet),
    /// These two hold the cells that were aimed at.
    PoorShots(CellSet),
    GoodShots(CellSet),
    LuckyShot(Cell),
}

impl Picture {
    pub(super) fn of(factor: Factor, own: &Side, rival: Option<&Side>) -> Self {
        let aims = |is_poor: bool| -> CellSet {
            let verdicts = own.review.verdicts().iter();
            verdicts.filter(|it| it.grade.is_poor() == is_poor).map(|it| it.aim).collect()
        };
        let expected = rival.and_then(Side::memory).map(|it| Highlight::Expected(it.expected));
        let (side, highlight) = match factor {
            Factor::PoorAim { .. } => (None, Some(Highlight::PoorShots(aims(true)))),
            Factor::BetterAim { .. } | Factor::SteadyAim { .. } | Factor::Hints { .. } => {
                (None, Some(aims(false)).filter(|it| !it.is_empty()).map(Highlight::GoodShots))
            }
            Factor::Remembered { .. } | Factor::Outfoxed { .. } => (rival, expected),
            Factor::OwnFleet(_) | Factor::FoundQuickly { .. } => (rival, None),
            Factor::OwnLuck { stroke, .. } => (None, lucky_shot(own, stroke)),
            Factor::RivalLuck { stroke, .. } => {
                (rival, rival.and_then(|it| lucky_shot(it, stroke)))
            }
            Factor::TooShort
            | Factor::GaveUp { .. }
            | Factor::RivalFleet { .. }
            | Factor::Even { .. } => (None, None),
        };
        let (target, highlight) =
            (&side.unwrap_or(own).target, highlight.unwrap_or(Highlight::Fleet));
        let board = match highlight {
            // That was before the first shot.
            Highlight::Expected(_) => VisibleBoard::drafted(target.fleet().as_draft()),
            _ => VisibleBoard {
                latest: None,
                is_own: side.is_some(),
                ..VisibleBoard::revealed(target)
            },
        };
        Self { board, highlight }
    }

    /// Those that have something to show.
    pub(crate) fn depths(&self) -> Vec<Depth> {
        let marked = match self.highlight {
            Highlight::Expected(cells)
            | Highlight::PoorShots(cells)
            | Highlight::GoodShots(cells) => cells,
            Highlight::Fleet | Highlight::LuckyShot(_) => CellSet::EMPTY,
        };
        let shown = self.board.ships.iter().fold(marked, |all, ship| all | ship.cells());
        let depths = self.board.rules.depths().iter().copied();
        depths.filter(|depth| shown.meets(depth.cells().collect())).collect()
    }
}

fn lucky_shot(side: &Side, stroke: Option<LuckSign>) -> Option<Highlight> {
    match stroke? {
        LuckSign::LongShot { shot, .. } => {
            Some(Highlight::LuckyShot(side.review.verdicts().get(shot)?.aim))
        }
        LuckSign::MissesInARow(_) | LuckSign::StillHidden(_) => None,
    }
}
