//! Finds the plainest true reason for a shot's grade.

use super::{Comparison, Fault, Grade, Merit, Praise, Reason, per_cent};
use crate::battleship::odds::{Berths, Odds, pattern};
use crate::battleship::opponents::BattleshipOpponent;
use crate::battleship::rules::{Cell, Depth, Rules, SIDE, ShipKind, TargetingBoard};

/// A gap in chances, in per cent, that is worth a sentence.
const CLEARLY: u8 = 10;
const SLIGHTLY: u8 = 2;

/// What was known before a shot.
pub(super) struct Knowledge<'a> {
    pub(super) board: &'a TargetingBoard,
    pub(super) odds: &'a Odds,
    pub(super) hider: Option<BattleshipOpponent>,
}

/// What could be expected of one aim. Chances are in per cent.
struct Prospect {
    aim: Cell,
    hits: u8,
    sinks: u8,
    /// The chance of its likeliest cell to hold a ship that is already damaged.
    follows_up: u8,
    blast: usize,
    fresh: usize,
    /// The fresh cells on which a ship could lie.
    live: usize,
    /// The possible berths that it reaches.
    berths: usize,
    reaches_border: bool,
}

impl Knowledge<'_> {
    pub(super) fn reason(&self, grade: Grade, aim: Cell, best: Cell) -> Reason {
        let taken = self.prospect(aim);
        if grade == Grade::Best {
            return Reason::Praise(self.praise(&taken));
        }
        let best = self.prospect(best);
        // The odds say enough about a shot that was nearly as good.
        let fault = self.fault(&taken, &best).filter(|_| grade > Grade::Good);
        Reason::Criticism(fault, comparison(grade, &taken, &best))
    }

    fn prospect(&self, aim: Cell) -> Prospect {
        let (rules, fresh) = (self.board.rules(), self.board.fresh(aim));
        let (hits, sinks) = self.odds.of_hitting_and_sinking(aim);
        let mut prospect = Prospect {
            aim,
            hits: per_cent(hits),
            sinks: per_cent(sinks),
            follows_up: 0,
            blast: rules.blast(aim).len(),
            fresh: fresh.len(),
            live: 0,
            berths: 0,
            reaches_border: false,
        };
        let (any, damaged) = (self.odds.by_cell(), self.odds.by_cell_if_damaged(true));
        for cell in fresh.iter().filter(|cell| any[cell.index()] > 0.0) {
            prospect.live += 1;
            prospect.follows_up = prospect.follows_up.max(per_cent(damaged[cell.index()]));
            prospect.reaches_border |=
                matches!((cell.row(), cell.column()), (1 | SIDE, _) | (_, 1 | SIDE));
        }
        for (berth, &chance) in Berths::of(rules).all.iter().zip(self.odds.by_berth()) {
            prospect.berths += usize::from(chance > 0.0 && berth.ship.cells().meets(fresh));
        }
        prospect
    }

    fn praise(&self, taken: &Prospect) -> Praise {
        match (taken.hits, taken.sinks) {
            (_, 100) if self.board.afloat().count() == 1 => Praise::SureToSinkLastShip,
            (_, 100) => Praise::SureToSink,
            (100, _) => Praise::SureToHit,
            (chance, _) => Praise::NoneBetter { chance },
        }
    }

    /// The plainest thing that is wrong with a shot and not with the best one.
    fn fault(&self, taken: &Prospect, best: &Prospect) -> Option<Fault> {
        let dived = taken.aim.depth() == Depth::Subsea && best.aim.depth() == Depth::Surface;
        let smallest = self.board.afloat().last()?;
        Some(if dived && smallest.kind == ShipKind::Carrier {
            Fault::DivedWithOnlyCarrierLeft
        } else if taken.follows_up == 0 && best.follows_up >= CLEARLY && best.hits > taken.hits {
            Fault::IgnoredDamagedShip
        } else if taken.hits == 0 {
            Fault::NoShipCouldBeThere
        } else if let Some(fault) = self.fault_of_depth(taken, best).or(wasted_blast(taken, best)) {
            fault
        } else if taken.follows_up > 0 {
            return (best.follows_up >= taken.follows_up + CLEARLY)
                .then_some(Fault::WrongDirection);
        } else if taken.berths * 3 <= best.berths * 2 {
            Fault::TestedFewPlaces { taken: taken.berths, best: best.berths }
        } else if self.hider == Some(BattleshipOpponent::Admiral)
            && (best.reaches_border && !taken.reaches_border)
            && best.hits > taken.hits
        {
            Fault::IgnoredBorder
        } else if self.leaves_pattern(taken.aim, best.aim) {
            Fault::OffPattern { smallest }
        } else {
            return None;
        })
    }

    fn fault_of_depth(&self, taken: &Prospect, best: &Prospect) -> Option<Fault> {
        let largest = self.board.afloat().next()?.kind;
        if best.hits <= taken.hits || !self.board.open_hits().is_empty() {
            return None;
        }
        let mut subsea = 0.0;
        let berths = &Berths::of(self.board.rules()).all;
        for (berth, chance) in berths.iter().zip(self.odds.by_berth()) {
            if berth.ship.start().depth() == Depth::Subsea {
                subsea += chance;
            }
        }
        match (taken.aim.depth(), best.aim.depth(), largest, per_cent(subsea)) {
            (Depth::Subsea, Depth::Surface, ShipKind::Carrier, _) => {
                Some(Fault::DivedBeforeFindingCarrier)
            }
            (Depth::Surface, Depth::Subsea, ShipKind::Submarine, subsea @ 60..) => {
                Some(Fault::StayedOnSurface { subsea_chance: subsea })
            }
            _ => None,
        }
    }

    fn leaves_pattern(&self, taken: Cell, best: Cell) -> bool {
        let pattern = pattern(self.board, self.odds);
        self.board.rules() == Rules::Classic && pattern.contains(best) && !pattern.contains(taken)
    }
}

fn comparison(grade: Grade, taken: &Prospect, best: &Prospect) -> Comparison {
    let is_about_sinking = best.sinks > taken.sinks + SLIGHTLY && best.hits < taken.hits + CLEARLY;
    let (ours, theirs) =
        if is_about_sinking { (taken.sinks, best.sinks) } else { (taken.hits, best.hits) };
    // A slight gap explains a small cost, but not a large one.
    let slack = if grade > Grade::Good { SLIGHTLY.min(ours / 10) } else { 0 };
    if theirs <= ours + slack {
        Comparison::AsLikely { chance: ours, merit: merit(taken, best) }
    } else if is_about_sinking {
        Comparison::LessLikelyToSink { taken: ours, best: theirs }
    } else {
        Comparison::LessLikelyToHit { taken: ours, best: theirs }
    }
}

fn merit(taken: &Prospect, best: &Prospect) -> Merit {
    if best.follows_up > 0 && best.live > taken.live {
        Merit::SearchesMoreWater
    } else if taken.follows_up > 0 && best.follows_up == 0 {
        Merit::SearchesForAnotherShip
    } else if taken.follows_up > 0 {
        Merit::GainsMoreLater
    } else {
        Merit::LeavesEasierWater
    }
}

fn wasted_blast(taken: &Prospect, best: &Prospect) -> Option<Fault> {
    let blast = taken.blast;
    Some(if taken.live + 2 > best.live {
        return None;
    } else if taken.fresh + 2 <= blast {
        Fault::StruckOldCells { blast, old: blast - taken.fresh }
    } else if blast < best.blast {
        Fault::CutByEdge { blast }
    } else {
        Fault::FewUsefulCells { blast, useful: taken.live }
    })
}
