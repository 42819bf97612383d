//! The range that a shot reports under the Sonar rules, and what follows from it.

use super::{Cell, CellSet, TargetingBoard};

/// A shot's aim, and how far that was from the nearest ship cell that had not been hit.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Ping {
    /// The shot's index among the shots at this board, counted from 0.
    pub(crate) shot: usize,
    pub(crate) aim: Cell,
    pub(crate) range: u8,
    /// The range said nothing of these cells, which had been hit by then.
    hits: CellSet,
}

impl Ping {
    /// No ship lies on any of these cells.
    pub(crate) fn inside(self) -> CellSet {
        CellSet::nearer_than(self.range, self.aim) - self.hits
    }

    /// A ship lies on at least one of these cells.
    pub(crate) fn ring(self) -> CellSet {
        let within_ring = CellSet::nearer_than(self.range + 1, self.aim);
        within_ring - CellSet::nearer_than(self.range, self.aim) - self.hits
    }
}

impl TargetingBoard {
    /// Lists the pings in the order of the shots. Only the Sonar rules have any.
    pub(crate) fn pings(&self) -> Vec<Ping> {
        let mut pings = Vec::new();
        let mut hits = CellSet::EMPTY;
        for (index, shot) in self.shots().iter().enumerate() {
            hits |= shot.hits;
            if let Some(range) = shot.range {
                pings.push(Ping { shot: index, aim: shot.aim, range, hits });
            }
        }
        pings
    }

    /// The cells that lie inside any ring.
    pub(crate) fn inside_rings(&self) -> CellSet {
        self.pings().into_iter().fold(CellSet::EMPTY, |cells, ping| cells | ping.inside())
    }

    /// The "open" pings: those whose ring has not been hit since, and so still holds a ship afloat.
    pub(crate) fn open_pings(&self) -> Vec<Ping> {
        let mut pings = self.pings();
        pings.retain(|ping| !ping.ring().intersects(self.hits()));
        pings
    }
}

#[cfg(test)]
mod tests {
    use rand::seq::IteratorRandom;

    use crate::battleship::rules::{Fleet, FleetBoard, Rules};
    use crate::battleship::testing::at;
    use crate::notation::read_fleet;
    use crate::testing::rng;

    fn ranges(rules: Rules, aims: &str) -> Vec<Option<u8>> {
        let fleet = read_fleet(rules, "Carrier 2,5,1 horizontal; Submarine 8,3,0 horizontal");
        let mut target = FleetBoard::new(fleet.unwrap());
        for aim in aims.split(' ') {
            target.fire(at(aim)).unwrap();
        }
        target.targeting().shots().iter().map(|shot| shot.range).collect()
    }

    #[test]
    fn every_shot_but_the_last_gives_a_range_and_only_in_sonar() {
        let aims = "6,8,1 8,4,1 8,4,0 2,6,1 2,8,1";
        assert_eq!(ranges(Rules::Sonar, aims), [Some(3), Some(0), Some(6), Some(2), None]);
        assert_eq!(ranges(Rules::Plus, aims), [None; 5]);
    }

    /// Grows a square around the aim until it touches an intact cell.
    fn plain_range(intact: &[[i32; 3]], [row, column, _]: [i32; 3]) -> Option<u8> {
        (0..10).find(|&size| {
            let reach = i32::from(size);
            let rows = row - reach..=row + reach;
            let columns = column - reach..=column + reach;
            intact.iter().any(|[row, column, _]| rows.contains(row) && columns.contains(column))
        })
    }

    #[test]
    fn ranges_agree_with_a_plain_implementation_and_their_rings_are_true() {
        let rng = &mut rng(3);
        let numbers = |cell: crate::battleship::rules::Cell| {
            [cell.row(), cell.column(), cell.depth().number()].map(i32::from)
        };
        for _ in 0..200 {
            let fleet = Fleet::random(Rules::Sonar, rng);
            let ships = fleet.cells();
            let mut intact: Vec<[i32; 3]> = ships.iter().map(numbers).collect();
            let mut target = FleetBoard::new(fleet);
            while !intact.is_empty() {
                let aim = target.targeting().legal_aims().choose(rng).unwrap();
                target.fire(aim).unwrap();
                let [row, column, depth] = numbers(aim);
                intact.retain(|cell| {
                    cell[2] != depth || (cell[0] - row).abs() > 1 || (cell[1] - column).abs() > 1
                });
                let range = target.targeting().shots().last().unwrap().range;
                assert_eq!(range, plain_range(&intact, numbers(aim)));
            }
            for ping in target.targeting().pings() {
                assert!(ping.ring().intersects(ships) && !ping.inside().intersects(ships));
            }
        }
    }
}
