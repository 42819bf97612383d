//! Finds the plainest thing that is wrong with a shot, and not with a better one.

use super::knowledge::{CLEARLY, Knowledge, LIKELY, Prospect};
use super::{Fault, Reason};
use crate::battleship::odds::{Berths, shortest_diagonals};
use crate::battleship::rules::{Cell, Depth, ShipKind};

/// A blast is called wasteful only if it wastes at least this many cells.
const NOTABLE_CELLS: usize = 2;

impl Knowledge<'_> {
    /// Returns `None` if nothing plain sets `aim` below `best`.
    pub(crate) fn reason_against(&self, aim: Cell, best: Cell) -> Option<Reason> {
        let taken = &self.prospect(aim);
        let best = &self.prospect(best);
        let is_one_ship_left = self.board.afloat().count() == 1;
        if is_one_ship_left && self.dived_under_carrier(taken, best) {
            return Some(Fault::DivedWithOnlyCarrierLeft.wasting(taken.fresh));
        }
        let is_search = taken.follows_up == 0;
        if is_search && best.follows_up >= CLEARLY && best.hits > taken.hits {
            return Some(Fault::IgnoredDamagedShip.overlooking(self.water_by_hits()));
        }
        if taken.live.is_empty() {
            let fault =
                if self.has_room(taken) { Fault::NoShipCouldBeThere } else { Fault::GapTooSmall };
            return Some(fault.wasting(taken.fresh));
        }
        if let Some(reason) = self.wrong_depth(taken, best).or_else(|| wasted_blast(taken, best)) {
            return Some(reason);
        }
        if is_search {
            return self.poor_search(taken, best);
        }
        if best.follows_up >= taken.follows_up + CLEARLY {
            return Some(Fault::WrongDirection.overlooking(self.water_by_hits() & best.fresh));
        }
        None
    }

    /// Whether the shot dived and the best did not, while a Carrier that cannot dive is afloat.
    fn dived_under_carrier(&self, taken: &Prospect, best: &Prospect) -> bool {
        taken.aim.depth() == Depth::Subsea
            && best.aim.depth() == Depth::Surface
            && self.board.afloat().any(|class| class.kind == ShipKind::Carrier && !class.can_dive())
    }

    /// Whether any ship afloat would fit under the blast, if the others were not there.
    fn has_room(&self, shot: &Prospect) -> bool {
        let berths = Berths::of(self.board.rules());
        let ruled_out = self.board.ruled_out();
        let places = self.board.afloat().flat_map(|class| &berths.all[berths.of_ship(class.kind)]);
        places
            .map(|berth| berth.ship.cells())
            .any(|cells| cells.intersects(shot.fresh) && !cells.intersects(ruled_out))
    }

    fn wrong_depth(&self, taken: &Prospect, best: &Prospect) -> Option<Reason> {
        if best.hits <= taken.hits || !self.board.open_hits().is_empty() {
            return None;
        }
        let stayed_up = taken.aim.depth() == Depth::Surface && best.aim.depth() == Depth::Subsea;
        let fault = if self.dived_under_carrier(taken, best) {
            Fault::DivedBeforeFindingCarrier
        } else if stayed_up
            && let Some(subsea_chance @ LIKELY..) = self.chance_of_submarine_at(Depth::Subsea)
        {
            Fault::StayedOnSurface { subsea_chance }
        } else {
            return None;
        };
        Some(fault.overlooking(self.water_reached(best.fresh)))
    }

    fn poor_search(&self, taken: &Prospect, best: &Prospect) -> Option<Reason> {
        let tested = self.places_on(taken.fresh).count();
        let most = self.places_on(best.fresh).count();
        let tests_two_thirds_at_most = tested * 3 <= most * 2;
        if tests_two_thirds_at_most {
            let fault = Fault::TestedFewPlaces { taken: tested, best: most };
            return Some(fault.overlooking(self.water_reached(best.fresh)));
        }

        let searches_border =
            |shot: &Prospect| self.favoured_border(shot.aim.depth()).intersects(shot.live);
        if searches_border(best) && !searches_border(taken) && best.hits > taken.hits {
            return Some(Fault::IgnoredBorder.overlooking(self.favoured_border(best.aim.depth())));
        }

        if shortest_diagonals(self.board, &self.odds).contains(taken.aim) {
            return None;
        }
        let diagonals = self.diagonals_through(best.aim)?;
        Some(Fault::OffPattern { smallest: self.board.shortest_afloat()? }.overlooking(diagonals))
    }
}

fn wasted_blast(taken: &Prospect, best: &Prospect) -> Option<Reason> {
    if taken.live.len() + NOTABLE_CELLS > best.live.len() {
        return None;
    }
    let blast = taken.blast.len();
    let old = taken.blast - taken.fresh;
    Some(if old.len() >= NOTABLE_CELLS {
        Fault::StruckOldCells { blast, old: old.len() }.wasting(old)
    } else if blast < best.blast.len() {
        Fault::CutByEdge { blast }.overlooking(best.live)
    } else {
        Fault::FewUsefulCells { blast, useful: taken.live.len() }.wasting(taken.blast - taken.live)
    })
}
