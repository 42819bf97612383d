//! What a position allows, found by trying fleets. It shares no code with the odds.

use crate::battleship::rules::{CellSet, Fleet, FleetBoard, Ship, TargetingBoard};

pub(super) struct BruteForce<'a> {
    pub(super) board: &'a TargetingBoard,
    /// For each ship afloat, where it would fit if it were alone.
    pub(super) alone: Vec<Vec<Ship>>,
    /// The places that some whole fleet uses.
    pub(super) places: Vec<Ship>,
    /// Under the Sonar rules, the ships afloat of every fleet that fits.
    replayed: Vec<Vec<Ship>>,
}

impl<'a> BruteForce<'a> {
    pub(super) fn of(board: &'a TargetingBoard) -> Self {
        let ruled_out = board.struck() - board.open_hits();
        let fits = |ship: &Ship| {
            !ship.cells().intersects(ruled_out) && !(ship.cells() - board.hits()).is_empty()
        };
        let alone = board.afloat().map(|class| class.placements().filter(fits).collect()).collect();
        let mut all = Self { board, alone, places: Vec::new(), replayed: Vec::new() };
        if board.rules().tells_range() {
            all.replayed = all.replayed_fleets();
            for &ship in all.replayed.iter().flatten() {
                if !all.places.contains(&ship) {
                    all.places.push(ship);
                }
            }
            return all;
        }
        for (ship, places) in all.alone.iter().enumerate() {
            let mut others: Vec<&[Ship]> = all.alone.iter().map(Vec::as_slice).collect();
            others.remove(ship);
            let is_used = |place: &&Ship| completes(board.open_hits(), place.cells(), &others);
            all.places.extend(places.iter().filter(is_used));
        }
        all
    }

    /// Fires every shot at every fleet of two ships, and keeps the ships afloat of those that give
    /// the same reports.
    fn replayed_fleets(&self) -> Vec<Vec<Ship>> {
        let mut fleets = vec![self.board.sunk().to_vec()];
        for places in &self.alone {
            let extend = |fleet: &Vec<Ship>| {
                places.iter().map(|&ship| [fleet.as_slice(), &[ship]].concat()).collect::<Vec<_>>()
            };
            fleets = fleets.iter().flat_map(extend).collect();
        }
        fleets.retain(|ships| {
            let Ok(fleet) = Fleet::from_ships(self.board.rules(), ships.clone()) else {
                return false;
            };
            let mut target = FleetBoard::new(fleet);
            self.board.shots().iter().all(|shot| {
                target.fire(shot.aim).is_ok() && target.targeting().shots().last() == Some(shot)
            })
        });
        fleets.into_iter().map(|ships| ships[self.board.sunk().len()..].to_vec()).collect()
    }

    pub(super) fn places_on(&self, cells: CellSet) -> usize {
        self.places.iter().filter(|ship| ship.cells().intersects(cells)).count()
    }

    /// The unstruck cells of the places that lie on any of these.
    pub(super) fn water_reached(&self, cells: CellSet) -> CellSet {
        let reached = self.places.iter().filter(|ship| ship.cells().intersects(cells));
        reached.flat_map(|ship| ship.cells().iter()).collect::<CellSet>() - self.board.struck()
    }

    /// Whether some fleet is made only of such ships.
    pub(super) fn has_fleet_of(&self, is_allowed: impl Fn(&Ship) -> bool) -> bool {
        if self.board.rules().tells_range() {
            return self.replayed.iter().any(|ships| ships.iter().all(&is_allowed));
        }
        let allowed = |places: &Vec<Ship>| places.iter().copied().filter(&is_allowed).collect();
        let ships: Vec<Vec<Ship>> = self.alone.iter().map(allowed).collect();
        let ships: Vec<&[Ship]> = ships.iter().map(Vec::as_slice).collect();
        completes(self.board.open_hits(), CellSet::EMPTY, &ships)
    }

    /// The cells of every fleet that fits. Returns `None` with more than two ships afloat.
    pub(super) fn fleets(&self) -> Option<Vec<Vec<CellSet>>> {
        if self.alone.len() > 2 {
            return None;
        }
        if self.board.rules().tells_range() {
            let cells = |ships: Vec<Ship>| ships.iter().map(Ship::cells).collect();
            return Some(self.replayed.iter().cloned().map(cells).collect());
        }
        let mut fleets = vec![Vec::new()];
        for places in &self.alone {
            let extend = |fleet: &Vec<CellSet>| {
                let is_clear =
                    |cells: &CellSet| fleet.iter().all(|other| !other.intersects(*cells));
                let clear = places.iter().map(Ship::cells).filter(is_clear);
                clear.map(|cells| [fleet.as_slice(), &[cells]].concat()).collect::<Vec<_>>()
            };
            fleets = fleets.iter().flat_map(extend).collect();
        }
        let open = self.board.open_hits();
        fleets.retain(|fleet| fleet.iter().fold(open, |left, &ship| left - ship).is_empty());
        Some(fleets)
    }
}

/// Whether `ships` can lie clear of `taken` and of each other, with every open hit on some ship.
fn completes(open_hits: CellSet, taken: CellSet, ships: &[&[Ship]]) -> bool {
    let unexplained = (open_hits - taken).iter().next();
    let tries = |ship: usize| {
        let others = [&ships[..ship], &ships[ship + 1..]].concat();
        ships[ship].iter().map(Ship::cells).any(|cells| {
            unexplained.is_none_or(|hit| cells.contains(hit))
                && !cells.intersects(taken)
                && completes(open_hits, taken | cells, &others)
        })
    };
    match unexplained {
        Some(_) => (0..ships.len()).any(tries),
        None => ships.is_empty() || tries(0),
    }
}
