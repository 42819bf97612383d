//! The part of a board that one person may see. The UI draws only these, so it never has a ship
//! that should be hidden.

use super::{
    Cell, CellSet, Depth, Draft, FleetBoard, Ping, Rules, Ship, ShipClass, ShipKind, Shot,
    TargetingBoard,
};

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct VisibleBoard {
    pub(crate) rules: Rules,
    /// These are only the ships that the viewer may see.
    pub(crate) ships: Vec<Ship>,
    pub(crate) islands: CellSet,
    /// The islands are among these cells.
    pub(crate) struck: CellSet,
    pub(crate) hits: CellSet,
    pub(crate) pings: Vec<Ping>,
    /// The last shot fired at this board.
    pub(crate) latest: Option<Impact>,
    /// Whether the fleet is the viewer's own.
    pub(crate) is_own: bool,
}

/// A shot, with the cells that it was the first to strike.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Impact {
    pub(crate) shot: Shot,
    pub(crate) fresh: CellSet,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum CellState {
    Unknown,
    Water,
    Island,
    Miss,
    Hit,
    Ship(ShipKind),
    ShipHit(ShipKind),
    Sunk(ShipKind),
}

impl VisibleBoard {
    /// The enemy's board during a battle, when only sunk ships are visible.
    pub(crate) fn enemy(board: &TargetingBoard) -> Self {
        let impact = |shot: &Shot| Impact { shot: shot.clone(), fresh: board.last_struck() };
        Self {
            rules: board.rules(),
            ships: board.sunk().to_vec(),
            islands: board.sea().islands,
            struck: board.struck(),
            hits: board.hits(),
            pings: board.pings(),
            latest: board.shots().last().map(impact),
            is_own: false,
        }
    }

    /// The enemy's board once the battle is over, with every ship visible.
    pub(crate) fn revealed(target: &FleetBoard) -> Self {
        Self { ships: target.fleet().ships().to_vec(), ..Self::enemy(target.targeting()) }
    }

    pub(crate) fn own(target: &FleetBoard) -> Self {
        Self { is_own: true, ..Self::revealed(target) }
    }

    pub(crate) fn drafted(draft: &Draft) -> Self {
        let untouched = Self::enemy(&TargetingBoard::new(draft.rules()));
        Self { ships: draft.ships().to_vec(), is_own: true, ..untouched }
    }

    pub(crate) fn latest_aim(&self) -> Option<Cell> {
        self.latest.as_ref().map(|impact| impact.shot.aim)
    }

    pub(crate) fn is_sunk(&self, ship: &Ship) -> bool {
        (ship.cells() - self.hits).is_empty()
    }

    pub(crate) fn is_wreck(&self, cell: Cell) -> bool {
        matches!(self.state(cell), CellState::Sunk(_))
    }

    /// How many hits at this depth are on ships that are still afloat.
    pub(crate) fn open_hits(&self, depth: Depth) -> usize {
        self.hits.iter().filter(|&cell| cell.depth() == depth && !self.is_wreck(cell)).count()
    }

    pub(crate) fn unstruck_cells(&self, depth: Depth) -> usize {
        depth.cells().filter(|&cell| !self.struck.contains(cell)).count()
    }

    /// Gives the last ship that is still hidden, if the shots so far leave it room at this depth
    /// and at no other.
    pub(crate) fn last_ship_only_at(&self, depth: Depth) -> Option<ShipKind> {
        let is_hidden =
            |class: &&ShipClass| self.ships.iter().all(|ship| ship.kind() != class.kind);
        let hidden: Vec<&ShipClass> = self.rules.classes().iter().filter(is_hidden).collect();
        let [last] = hidden[..] else { return None };
        let wrecks = self.ships.iter().fold(CellSet::EMPTY, |cells, ship| cells | ship.cells());
        let open_hits = self.hits - wrecks;
        let ruled_out = self.struck - open_hits;
        let fits = |ship: &Ship| {
            !ship.cells().intersects(ruled_out) && (open_hits - ship.cells()).is_empty()
        };
        let is_only_here = last.placements().filter(fits).all(|ship| ship.start().depth() == depth);
        is_only_here.then_some(last.kind)
    }

    pub(crate) fn state(&self, cell: Cell) -> CellState {
        let ship = self.ships.iter().find(|ship| ship.cells().contains(cell));
        match ship {
            Some(ship) => self.state_of_ship(ship, cell),
            None => self.state_without_ship(cell),
        }
    }

    fn state_of_ship(&self, ship: &Ship, cell: Cell) -> CellState {
        if self.is_sunk(ship) {
            CellState::Sunk(ship.kind())
        } else if !self.hits.contains(cell) {
            CellState::Ship(ship.kind())
        } else if self.is_own {
            CellState::ShipHit(ship.kind())
        } else {
            CellState::Hit
        }
    }

    fn state_without_ship(&self, cell: Cell) -> CellState {
        if self.hits.contains(cell) {
            CellState::Hit
        } else if self.islands.contains(cell) {
            CellState::Island
        } else if self.struck.contains(cell) {
            CellState::Miss
        } else if self.is_own {
            CellState::Water
        } else {
            CellState::Unknown
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::battleship::testing::{CORNER_FLEET, at, fleet};
    use crate::text::Wording;

    #[test]
    fn the_submarine_is_known_to_be_below_once_the_surface_has_no_room_for_it() {
        let ships = fleet("Carrier 1,1,1 horizontal; Submarine 9,1,0 horizontal");
        let mut target = FleetBoard::new(ships);
        let only_at = |target: &FleetBoard, depth| {
            VisibleBoard::enemy(target.targeting()).last_ship_only_at(depth)
        };
        // These blasts leave the last row and the last column, in which the Submarine still fits.
        for aim in "2,2 2,5 2,8 5,2 5,5 5,8 8,2 8,5 8,8 10,2 10,5 10,8 2,10 5,10 8,10".split(' ') {
            assert_eq!(only_at(&target, Depth::Subsea), None, "before {aim}");
            target.fire(at(&format!("{aim},1"))).unwrap();
        }
        assert_eq!(VisibleBoard::enemy(target.targeting()).unstruck_cells(Depth::Surface), 1);
        assert_eq!(only_at(&target, Depth::Subsea), Some(ShipKind::Submarine));
        assert_eq!(only_at(&target, Depth::Surface), None);
    }

    #[test]
    fn each_viewer_has_their_own_words_for_a_cell() {
        let mut target = FleetBoard::new(fleet(CORNER_FLEET));
        target.fire(at("2,2,1")).unwrap();
        let words = |board: VisibleBoard| {
            ["2,1,1", "1,1,1", "1,4,1", "3,3,1", "1,1,0"].map(|cell| board.state(at(cell)).words())
        };
        let sunk = "sunk Submarine";
        assert_eq!(
            words(VisibleBoard::enemy(target.targeting())),
            [sunk, "hit", "unknown", "miss", "unknown"]
        );
        assert_eq!(
            words(VisibleBoard::revealed(&target)),
            [sunk, "hit", "Carrier", "miss", "unknown"]
        );
        assert_eq!(
            words(VisibleBoard::own(&target)),
            [sunk, "Carrier hit", "Carrier", "miss", "water"]
        );
    }

    #[test]
    fn a_hit_is_open_until_its_ship_sinks() {
        let mut target = FleetBoard::new(fleet(CORNER_FLEET));
        target.fire(at("3,2,1")).unwrap();
        target.fire(at("1,5,1")).unwrap();
        let board = VisibleBoard::enemy(target.targeting());
        assert_eq!([Depth::Surface, Depth::Subsea].map(|depth| board.open_hits(depth)), [1, 0]);
        assert_eq!(["2,1,1", "1,4,1"].map(|cell| board.is_wreck(at(cell))), [true, false]);
    }

    #[test]
    fn a_draft_is_seen_as_ones_own_waters() {
        let board = VisibleBoard::drafted(fleet(CORNER_FLEET).as_draft());
        let words = ["1,4,1", "2,4,1"].map(|cell| board.state(at(cell)).words());
        assert_eq!(words, ["Carrier", "water"]);
    }
}
