//! Finds the plainest thing that is wrong with a shot, and not with a better one.

use super::knowledge::{CLEARLY, Knowledge, LIKELY, Prospect};
use super::{Fault, Reason};
use crate::battleship::odds::{Berths, pattern};
use crate::battleship::rules::{Cell, Depth, ShipKind};

impl Knowledge<'_> {
    /// `None` if nothing plain sets `aim` below `best`.
    pub(crate) fn reason_against(&self, aim: Cell, best: Cell) -> Option<Reason> {
        let (taken, best) = (&self.prospect(aim), &self.prospect(best));
        let dived = aim.depth() == Depth::Subsea && best.aim.depth() == Depth::Surface;
        Some(if dived && self.board.afloat().last()?.kind == ShipKind::Carrier {
            Fault::DivedWithOnlyCarrierLeft.wasting(taken.fresh)
        } else if taken.follows_up == 0 && best.follows_up >= CLEARLY && best.hits > taken.hits {
            Fault::IgnoredDamagedShip.missing(self.water_by_hits())
        } else if taken.live.is_empty() {
            let has_room = self.has_room(taken);
            if has_room { Fault::NoShipCouldBeThere } else { Fault::GapTooSmall }
                .wasting(taken.fresh)
        } else if let Some(reason) = self.wrong_depth(taken, best).or(wasted_blast(taken, best)) {
            reason
        } else if taken.follows_up == 0 {
            return self.poor_search(taken, best);
        } else if best.follows_up >= taken.follows_up + CLEARLY {
            Fault::WrongDirection.missing(self.water_by_hits() & best.fresh)
        } else {
            return None;
        })
    }

    /// Whether any ship afloat would fit under the blast, if the others were not there.
    fn has_room(&self, shot: &Prospect) -> bool {
        let berths = Berths::of(self.board.rules());
        let closed = self.board.struck() - self.board.open_hits();
        let places = self.board.afloat().flat_map(|class| &berths.all[berths.of_ship(class.kind)]);
        places
            .map(|it| it.ship.cells())
            .any(|cells| cells.meets(shot.fresh) && !cells.meets(closed))
    }

    fn wrong_depth(&self, taken: &Prospect, best: &Prospect) -> Option<Reason> {
        if best.hits <= taken.hits || !self.board.open_hits().is_empty() {
            return None;
        }
        let fault = match (taken.aim.depth(), best.aim.depth(), self.chance_of_depth(Depth::Subsea))
        {
            (Depth::Subsea, Depth::Surface, None) => Fault::DivedBeforeFindingCarrier,
            (Depth::Surface, Depth::Subsea, Some(subsea_chance @ LIKELY..)) => {
                Fault::StayedOnSurface { subsea_chance }
            }
            _ => return None,
        };
        Some(fault.missing(self.water_reached(best.fresh)))
    }

    fn poor_search(&self, taken: &Prospect, best: &Prospect) -> Option<Reason> {
        let [tested, most] = [taken, best].map(|shot| self.places_on(shot.fresh).count());
        let [ours, border] = [taken, best].map(|shot| self.favoured_border(shot.aim.depth()));
        Some(if tested * 3 <= most * 2 {
            let fault = Fault::TestedFewPlaces { taken: tested, best: most };
            fault.missing(self.water_reached(best.fresh))
        } else if border.meets(best.live) && !ours.meets(taken.live) && best.hits > taken.hits {
            Fault::IgnoredBorder.missing(border)
        } else {
            let is_off = !pattern(self.board, &self.odds).contains(taken.aim);
            let diagonals = self.diagonals_through(best.aim).filter(|_| is_off)?;
            Fault::OffPattern { smallest: self.board.afloat().last()? }.missing(diagonals)
        })
    }
}

fn wasted_blast(taken: &Prospect, best: &Prospect) -> Option<Reason> {
    let (blast, old) = (taken.blast.len(), taken.blast - taken.fresh);
    Some(if taken.live.len() + 2 > best.live.len() {
        return None;
    } else if old.len() >= 2 {
        Fault::StruckOldCells { blast, old: old.len() }.wasting(old)
    } else if blast < best.blast.len() {
        Fault::CutByEdge { blast }.missing(best.live)
    } else {
        Fault::FewUsefulCells { blast, useful: taken.live.len() }.wasting(taken.blast - taken.live)
    })
}
