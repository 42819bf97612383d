//! Finds the simplest fault that a shot has and the best shot does not.

use super::knowledge::{CLEAR_GAP, Knowledge, LIKELY_PER_CENT, Prospect};
use super::{Fault, Reason};
use crate::battleship::odds::{Berths, shortest_diagonals};
use crate::battleship::rules::{Cell, Depth, ShipKind};

/// A blast is called wasteful only if it wastes at least this many cells.
const NOTABLE_CELLS: usize = 2;

impl Knowledge<'_> {
    /// Returns `None` if no simple fault explains why `aim` is worse than `best`.
    pub(crate) fn reason_against(&self, aim: Cell, best: Cell) -> Option<Reason> {
        let fired = &self.prospect(aim);
        let best = &self.prospect(best);
        let is_one_ship_left = self.board.afloat().count() == 1;
        if is_one_ship_left && self.dived_under_carrier(fired, best) {
            return Some(Fault::DivedWithOnlyCarrierLeft.wasting(fired.new_cells));
        }
        let is_search = fired.damaged_ship_chance == 0;
        if is_search && best.damaged_ship_chance >= CLEAR_GAP && best.hit_chance > fired.hit_chance
        {
            return Some(Fault::IgnoredDamagedShip.overlooking(self.cells_extending_hits()));
        }
        if fired.useful_cells.is_empty() {
            return Some(self.why_useless(fired).wasting(fired.new_cells));
        }
        if let Some((shot, ring)) = self.ring_reached_by(best)
            && !ring.intersects(fired.new_cells)
            && best.hit_chance >= fired.hit_chance + CLEAR_GAP
        {
            return Some(Fault::MissedRing { shot }.overlooking(ring));
        }
        if let Some(reason) = self.wrong_depth(fired, best).or_else(|| wasted_blast(fired, best)) {
            return Some(reason);
        }
        if is_search {
            return self.poor_search(fired, best);
        }
        if best.damaged_ship_chance >= fired.damaged_ship_chance + CLEAR_GAP {
            return Some(
                Fault::WrongDirection.overlooking(self.cells_extending_hits() & best.new_cells),
            );
        }
        None
    }

    /// Says why no ship could lie on any cell that the shot struck.
    fn why_useless(&self, fired: &Prospect) -> Fault {
        let mut pings = self.board.pings().into_iter();
        match pings.find(|ping| (fired.new_cells - ping.inside()).is_empty()) {
            Some(ping) => Fault::InsideRing { shot: ping.shot },
            None if self.has_room(fired) => Fault::NoShipCouldBeThere,
            None => Fault::GapTooSmall,
        }
    }

    /// Whether the shot dived and the best did not, while a Carrier that cannot dive is afloat.
    fn dived_under_carrier(&self, fired: &Prospect, best: &Prospect) -> bool {
        fired.aim.depth() == Depth::Subsea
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
            .any(|cells| cells.intersects(shot.new_cells) && !cells.intersects(ruled_out))
    }

    fn wrong_depth(&self, fired: &Prospect, best: &Prospect) -> Option<Reason> {
        if best.hit_chance <= fired.hit_chance || !self.board.open_hits().is_empty() {
            return None;
        }
        let stayed_up = fired.aim.depth() == Depth::Surface && best.aim.depth() == Depth::Subsea;
        let fault = if self.dived_under_carrier(fired, best) {
            Fault::DivedBeforeFindingCarrier
        } else if stayed_up
            && let Some(subsea_chance @ LIKELY_PER_CENT..) =
                self.chance_of_submarine_at(Depth::Subsea)
        {
            Fault::StayedOnSurface { subsea_chance }
        } else {
            return None;
        };
        Some(fault.overlooking(self.cells_of_places_on(best.new_cells)))
    }

    fn poor_search(&self, fired: &Prospect, best: &Prospect) -> Option<Reason> {
        let tested = self.places_on(fired.new_cells).count();
        let most = self.places_on(best.new_cells).count();
        let tests_two_thirds_at_most = tested * 3 <= most * 2;
        if tests_two_thirds_at_most {
            let fault = Fault::TestedFewPlaces { taken: tested, best: most };
            return Some(fault.overlooking(self.cells_of_places_on(best.new_cells)));
        }

        let searches_edge =
            |shot: &Prospect| self.favoured_edge(shot.aim.depth()).intersects(shot.useful_cells);
        if searches_edge(best) && !searches_edge(fired) && best.hit_chance > fired.hit_chance {
            return Some(Fault::IgnoredBorder.overlooking(self.favoured_edge(best.aim.depth())));
        }

        if shortest_diagonals(self.board, &self.odds).contains(fired.aim) {
            return None;
        }
        let diagonals = self.diagonals_through(best.aim)?;
        Some(Fault::OffPattern { smallest: self.board.shortest_afloat()? }.overlooking(diagonals))
    }
}

fn wasted_blast(fired: &Prospect, best: &Prospect) -> Option<Reason> {
    if fired.useful_cells.len() + NOTABLE_CELLS > best.useful_cells.len() {
        return None;
    }
    let blast = fired.blast.len();
    let old = fired.blast - fired.new_cells;
    Some(if old.len() >= NOTABLE_CELLS {
        Fault::StruckOldCells { blast, old: old.len() }.wasting(old)
    } else if blast < best.blast.len() {
        Fault::CutByEdge { blast }.overlooking(best.useful_cells)
    } else {
        Fault::FewUsefulCells { blast, useful: fired.useful_cells.len() }
            .wasting(fired.blast - fired.useful_cells)
    })
}
