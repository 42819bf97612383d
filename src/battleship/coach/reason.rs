//! Why a shot got its grade. Chances are in per cent.

use crate::battleship::rules::ShipClass;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Reason {
    Praise(Praise),
    Criticism(Option<Fault>, Comparison),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Praise {
    SureToSinkLastShip,
    SureToSink,
    SureToHit,
    NoneBetter { chance: u8 },
}

/// Something that is wrong with the shot, and not with the best one.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Fault {
    DivedWithOnlyCarrierLeft,
    DivedBeforeFindingCarrier,
    /// Only the Submarine was left.
    StayedOnSurface {
        subsea_chance: u8,
    },
    IgnoredDamagedShip,
    /// The damaged ship more likely lay another way.
    WrongDirection,
    NoShipCouldBeThere,
    /// These three count cells.
    StruckOldCells {
        blast: usize,
        old: usize,
    },
    CutByEdge {
        blast: usize,
    },
    FewUsefulCells {
        blast: usize,
        useful: usize,
    },
    /// It counts the places where a ship could lie.
    TestedFewPlaces {
        taken: usize,
        best: usize,
    },
    /// Admiral hid the fleet, and likes the border.
    IgnoredBorder,
    /// It left the diagonals that are enough to find the smallest ship afloat.
    OffPattern {
        smallest: ShipClass,
    },
}

/// The shot beside the best one.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Comparison {
    LessLikelyToHit { taken: u8, best: u8 },
    LessLikelyToSink { taken: u8, best: u8 },
    AsLikely { chance: u8, merit: Merit },
}

/// What the best shot has over one that is about as likely to hit.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Merit {
    SearchesMoreWater,
    SearchesForAnotherShip,
    GainsMoreLater,
    LeavesEasierWater,
}
