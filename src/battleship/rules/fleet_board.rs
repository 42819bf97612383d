//! A fleet, with the shots fired at it. This is the only place that computes what a shot hits and
//! sinks.

use super::{Cell, Fleet, Sea, Ship, Shot, ShotError, TargetingBoard};

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct FleetBoard {
    fleet: Fleet,
    targeting: TargetingBoard,
}

impl FleetBoard {
    pub(crate) fn new(fleet: Fleet) -> Self {
        Self::in_sea(fleet, Sea::default())
    }

    pub(crate) fn in_sea(fleet: Fleet, sea: Sea) -> Self {
        Self { targeting: TargetingBoard::in_sea(fleet.rules(), sea), fleet }
    }

    pub(crate) fn fire(&mut self, aim: Cell) -> Result<(), ShotError> {
        self.targeting.check(aim)?;
        let hits = self.targeting.new_cells(aim) & self.fleet.cells();
        let all_hits = self.targeting.hits() | hits;
        let sinks =
            |ship: &Ship| ship.cells().intersects(hits) && (ship.cells() - all_hits).is_empty();
        let sunk = self.fleet.ships().iter().copied().filter(sinks).collect();
        let intact = self.fleet.cells() - all_hits;
        let nearest = || intact.iter().map(|cell| cell.distance(aim)).min();
        let range = if self.fleet.rules().tells_range() { nearest() } else { None };
        self.targeting.record(Shot { aim, hits, sunk, range });
        Ok(())
    }

    pub(crate) fn fleet(&self) -> &Fleet {
        &self.fleet
    }

    pub(crate) fn targeting(&self) -> &TargetingBoard {
        &self.targeting
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::battleship::rules::{CellSet, Rules, ShipKind};
    use crate::battleship::testing::{at, cells, fleet};
    use crate::testing::rng;

    const TOUCHING: &str = "Carrier 2,1,1 horizontal; Submarine 3,2,1 horizontal";

    fn after(ships: &str, aims: &str) -> FleetBoard {
        let mut target = FleetBoard::new(fleet(ships));
        for aim in aims.split(' ') {
            target.fire(at(aim)).unwrap();
        }
        target
    }

    fn last_report(target: &FleetBoard) -> (CellSet, Vec<ShipKind>) {
        let shot = target.targeting().shots().last().unwrap();
        (shot.hits, shot.sunk.iter().map(Ship::kind).collect())
    }

    #[test]
    fn a_shot_hits_at_its_own_depth_only() {
        let stacked = "Carrier 2,1,1 horizontal; Submarine 2,1,0 horizontal";
        assert_eq!(last_report(&after(stacked, "1,1,0")), (cells("2,1,0 2,2,0"), vec![]));
        assert_eq!(last_report(&after(TOUCHING, "2,2,0")), (CellSet::EMPTY, vec![]));
    }

    #[test]
    fn a_ship_sinks_once_when_its_last_cell_is_hit() {
        let target = after(TOUCHING, "1,2,1 1,3,1");
        assert_eq!(last_report(&target), (cells("2,4,1"), vec![ShipKind::Carrier]));
        let target = after(TOUCHING, "1,2,1 1,3,1 2,1,1");
        assert_eq!(last_report(&target), (cells("3,2,1"), vec![]));
        assert_eq!(target.targeting().open_hits(), cells("3,2,1"));
        assert_eq!(target.targeting().after(1), *after(TOUCHING, "1,2,1").targeting());
    }

    #[test]
    fn one_blast_can_sink_both_ships() {
        let target = after(TOUCHING, "1,1,1 3,3,1");
        let (_, sunk) = last_report(&target);
        assert_eq!(sunk, [ShipKind::Carrier, ShipKind::Submarine]);
        assert!(target.targeting().is_cleared());
    }

    #[test]
    fn a_shot_must_strike_a_new_cell_even_if_its_target_is_old() {
        let mut target = after(TOUCHING, "9,9,1");
        assert_eq!(target.fire(at("9,9,1")), Err(ShotError::NothingNew));
        assert_eq!(target.fire(at("10,10,1")), Err(ShotError::NothingNew));
        assert_eq!(target.fire(at("9,8,1")), Ok(()));
        assert_eq!(target.targeting().shots().len(), 2);
    }

    #[test]
    fn classic_has_no_subsea_to_fire_at() {
        let mut target = FleetBoard::new(Fleet::random(Rules::Classic, &mut rng(1)));
        assert_eq!(target.fire(at("1,1,0")), Err(ShotError::NoSuchDepth));
    }

    #[test]
    fn the_ships_afloat_are_those_not_yet_sunk() {
        let afloat = |aims| {
            after(TOUCHING, aims).targeting().afloat().map(|class| class.kind).collect::<Vec<_>>()
        };
        assert_eq!(afloat("9,9,1"), [ShipKind::Carrier, ShipKind::Submarine]);
        assert_eq!(afloat("4,3,1"), [ShipKind::Carrier]);
    }
}
