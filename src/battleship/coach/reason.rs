//! Why a shot is good or poor. Chances are in per cent.

use crate::battleship::rules::{CellSet, Depth, ShipClass};

/// A strength or a fault of a shot, with the cells to highlight.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Reason {
    pub(crate) point: Argument,
    /// The unstruck cells on which a ship may lie.
    pub(crate) promising: CellSet,
    /// The part of the blast that does no good.
    pub(crate) wasted: CellSet,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Argument {
    For(Strength),
    Against(Fault),
}

/// Something good about a shot.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Strength {
    SureToSink,
    /// It reaches cells where a damaged ship may continue.
    FollowsDamagedShip,
    /// It reaches the ring of an earlier shot, counted from 0, on which a ship must still lie.
    SearchesRing {
        shot: usize,
    },
    /// No shot reaches more of the places where a ship could lie.
    CoversMostPlaces,
    /// The opponent that hid the fleet prefers the edge.
    SearchesBorder,
    /// Only the Submarine is left, and it is likelier at this depth.
    SearchesLikelierDepth {
        depth: Depth,
        chance: u8,
    },
    /// It is on a set of diagonals that the smallest ship afloat must cross.
    KeepsToPattern {
        smallest: ShipClass,
    },
    /// Any cell of a whole blast could hold a ship.
    WastesNothing,
}

/// Something that is wrong with a shot, and not with the best one.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Fault {
    DivedWithOnlyCarrierLeft,
    DivedBeforeFindingCarrier,
    /// Only the Submarine is left.
    StayedOnSurface {
        subsea_chance: u8,
    },
    IgnoredDamagedShip,
    /// The damaged ship more likely lies another way.
    WrongDirection,
    /// No ship afloat fits between the misses, wrecks and edges around it.
    GapTooSmall,
    /// All that it struck lay inside the ring of an earlier shot, counted from 0.
    InsideRing {
        shot: usize,
    },
    /// A ship must still lie on the ring of an earlier shot, counted from 0, which it did not reach.
    MissedRing {
        shot: usize,
    },
    /// A ship would fit, but the ships afloat must lie elsewhere.
    NoShipCouldBeThere,
    /// Of the `blast` cells that it reached, `old` had been struck before.
    StruckOldCells {
        blast: usize,
        old: usize,
    },
    /// The edge of the board left it only `blast` cells.
    CutByEdge {
        blast: usize,
    },
    /// Of the `blast` cells that it reached, a ship could lie on only `useful`.
    FewUsefulCells {
        blast: usize,
        useful: usize,
    },
    /// It reached `taken` of the places where a ship could lie, and the best shot `best`.
    TestedFewPlaces {
        taken: usize,
        best: usize,
    },
    IgnoredBorder,
    /// It left the diagonals that are enough to find the smallest ship afloat.
    OffPattern {
        smallest: ShipClass,
    },
}

impl Strength {
    pub(super) fn shown_by(self, promising: CellSet) -> Reason {
        Reason { point: Argument::For(self), promising, wasted: CellSet::EMPTY }
    }
}

impl Fault {
    pub(super) fn overlooking(self, promising: CellSet) -> Reason {
        Reason { point: Argument::Against(self), promising, wasted: CellSet::EMPTY }
    }

    pub(super) fn wasting(self, wasted: CellSet) -> Reason {
        Reason { point: Argument::Against(self), promising: CellSet::EMPTY, wasted }
    }
}
