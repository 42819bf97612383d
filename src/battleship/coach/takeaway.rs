//! The main lesson of a game, from one seat's point of view. In this module "own" means that
//! seat's, and "rival" means the other seat's, whether a person or the computer has it.

use strum::VariantArray;

use super::{Argument, Fault, Hiding, Hundredths, Picture, Repeat, Verdict};
use crate::battleship::rules::ShipKind;

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Takeaway {
    pub(crate) outcome: GameResult,
    pub(crate) factor: Factor,
    pub(crate) picture: Picture,
    /// The shots that the seat's own luck saved, to show beside the picture. It is `None` if the
    /// seat never fired, and under a headline about the rival's luck, where it would confuse.
    pub(crate) saved_by_luck: Option<Hundredths>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum GameResult {
    Won,
    Lost,
    Hunted,
}

/// What decided the game.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Factor {
    /// A side never fired.
    TooShort,
    /// Someone resigned before the game was decided. `left` and `rival_left` are the shots that
    /// best play still needed.
    GaveUp {
        is_own: bool,
        left: Hundredths,
        rival_left: Option<Hundredths>,
    },
    PoorAim {
        wasted: Hundredths,
        shots: usize,
        weakness: Option<Weakness>,
    },
    BetterAim {
        wasted: Hundredths,
        rival_wasted: Hundredths,
    },
    /// The hunt had little waste and little luck.
    SteadyAim {
        accuracy: u8,
        saved: Hundredths,
    },
    /// Good aim decided it, but hints chose at least half of the shots.
    Hints {
        hints: usize,
        shots: usize,
    },
    /// The opponent's memory led it to the reviewed seat's fleet.
    Remembered {
        repeat: Option<Repeat>,
        /// The shot, counted from 0, that first hit the repeated ship, or the fleet if no ship
        /// was repeated.
        first_hit: Option<usize>,
    },
    /// The opponent's memory was wrong, and slowed its search.
    Outfoxed {
        delay: Hundredths,
    },
    /// The opponent was quick, and its luck cannot be measured: either the memory that it used was
    /// not saved, or that memory was wrong.
    FoundQuickly {
        shots: usize,
        is_memory_saved: bool,
    },
    /// The reviewed seat's fleet was hidden well, or poorly.
    OwnFleet(Hiding),
    /// The rival's fleet was hidden well, or poorly.
    RivalFleet {
        hiding: Hiding,
        is_on_border: bool,
    },
    /// `saved` is negative for bad luck.
    OwnLuck {
        saved: Hundredths,
        aimed_well: bool,
        sign: Option<LuckSign>,
    },
    RivalLuck {
        saved: Hundredths,
        sign: Option<LuckSign>,
    },
    /// Nothing gave either side a clear lead. These are the shots that each side's luck saved,
    /// which may be many if they cancel out.
    Even {
        saved: Hundredths,
        rival_saved: Option<Hundredths>,
    },
}

/// A kind of fault that a player can work on.
#[derive(Clone, Copy, Debug, PartialEq, Eq, VariantArray)]
pub(crate) enum Weakness {
    DamagedShips,
    WastedBlasts,
    WrongDepth,
    IgnoredRanges,
    UnlikelyWater,
}

/// The clearest example of a side's luck.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum LuckSign {
    /// The shot with index `shot` hit, though its chance was only `chance` per cent.
    LongShot {
        shot: usize,
        chance: u8,
    },
    MissesInARow(usize),
    /// This ship had not been hit when the game ended.
    StillHidden(ShipKind),
}

impl Weakness {
    /// Finds the weakness that two shots or more share, and that causes at least half of the wasted
    /// shots.
    pub(super) fn behind(verdicts: &[Verdict]) -> Option<Self> {
        let all_waste: Hundredths = verdicts.iter().map(|verdict| verdict.cost).sum();
        Self::VARIANTS.iter().copied().find(|&weakness| {
            let showing_it = verdicts.iter().filter(|verdict| Self::of(verdict) == Some(weakness));
            let costs: Vec<Hundredths> = showing_it.map(|verdict| verdict.cost).collect();
            costs.len() > 1 && 2 * costs.iter().sum::<Hundredths>() >= all_waste
        })
    }

    pub(super) fn of(verdict: &Verdict) -> Option<Self> {
        let Argument::Against(fault) = verdict.reason?.point else { return None };
        Some(match fault {
            Fault::IgnoredDamagedShip | Fault::WrongDirection => Self::DamagedShips,
            Fault::StruckOldCells { .. } | Fault::CutByEdge { .. } => Self::WastedBlasts,
            Fault::DivedWithOnlyCarrierLeft
            | Fault::DivedBeforeFindingCarrier
            | Fault::StayedOnSurface { .. } => Self::WrongDepth,
            Fault::InsideRing { .. } | Fault::MissedRing { .. } => Self::IgnoredRanges,
            Fault::GapTooSmall
            | Fault::NoShipCouldBeThere
            | Fault::FewUsefulCells { .. }
            | Fault::TestedFewPlaces { .. }
            | Fault::IgnoredBorder
            | Fault::OffPattern { .. } => Self::UnlikelyWater,
        })
    }
}
