//! A fleet that is still being placed.

use super::{Cell, Orientation, PlacementError, Rules, Ship, ShipClass, ShipKind};
use crate::ordering::sort_by_key;

/// Ships that do not overlap, at most one of each class, in the order of `Rules::classes`.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Draft {
    rules: Rules,
    ships: Vec<Ship>,
}

impl Draft {
    pub(crate) fn new(rules: Rules) -> Self {
        Self { rules, ships: Vec::new() }
    }

    pub(crate) fn rules(&self) -> Rules {
        self.rules
    }

    pub(crate) fn ships(&self) -> &[Ship] {
        &self.ships
    }

    pub(crate) fn ship(&self, kind: ShipKind) -> Option<Ship> {
        self.ships.iter().copied().find(|ship| ship.kind() == kind)
    }

    pub(crate) fn ship_on(&self, cell: Cell) -> Option<Ship> {
        self.ships.iter().copied().find(|ship| ship.cells().contains(cell))
    }

    pub(crate) fn first_unplaced(&self) -> Option<ShipClass> {
        self.rules.classes().iter().copied().find(|class| self.ship(class.kind).is_none())
    }

    /// Returns the ship that `place` would add, or the reason why it would refuse.
    pub(crate) fn check(
        &self,
        kind: ShipKind,
        start: Cell,
        orientation: Orientation,
    ) -> Result<Ship, PlacementError> {
        let class = self.rules.class(kind).ok_or(PlacementError::Foreign(kind))?;
        let ship = class.at(start, orientation)?;
        let in_the_way =
            |other: &&Ship| other.kind() != kind && other.cells().intersects(ship.cells());
        match self.ships.iter().find(in_the_way) {
            Some(other) => Err(PlacementError::Overlap(kind, other.kind())),
            None => Ok(ship),
        }
    }

    /// Places a ship, or moves it if it is already on the board.
    pub(crate) fn place(
        &mut self,
        kind: ShipKind,
        start: Cell,
        orientation: Orientation,
    ) -> Result<Ship, PlacementError> {
        let ship = self.check(kind, start, orientation)?;
        self.pick_up(kind);
        self.ships.push(ship);
        let classes = self.rules.classes();
        sort_by_key(&mut self.ships, |ship| {
            classes.iter().position(|class| class.kind == ship.kind())
        });
        Ok(ship)
    }

    pub(crate) fn pick_up(&mut self, kind: ShipKind) {
        self.ships.retain(|ship| ship.kind() != kind);
    }
}

#[cfg(test)]
mod tests {
    use super::Orientation::*;
    use super::ShipKind::*;
    use super::*;
    use crate::battleship::testing::at;
    use crate::notation::{read_draft, write_draft};

    fn with_carrier() -> Draft {
        read_draft(Rules::Plus, "Carrier 5,3,1 horizontal").unwrap()
    }

    #[test]
    fn ships_at_one_depth_cannot_overlap_and_a_refusal_changes_nothing() {
        let mut draft = with_carrier();
        let refusal = draft.place(Submarine, at("3,6,1"), Vertical);
        assert_eq!(refusal, Err(PlacementError::Overlap(Submarine, Carrier)));
        assert_eq!(draft, with_carrier());
    }

    #[test]
    fn ships_may_touch_and_the_submarine_may_lie_under_the_carrier() {
        for start in ["5,7,1", "6,3,1", "5,3,0"] {
            assert!(with_carrier().place(Submarine, at(start), Horizontal).is_ok());
        }
    }

    #[test]
    fn a_ship_moves_over_its_own_old_place_and_can_be_picked_up() {
        let mut draft = with_carrier();
        draft.place(Carrier, at("5,4,1"), Vertical).unwrap();
        assert_eq!(write_draft(&draft), "Carrier 5,4,1 vertical");
        assert_eq!(draft.ship_on(at("8,4,1")).unwrap().kind(), Carrier);
        draft.pick_up(Carrier);
        assert_eq!(draft, Draft::new(Rules::Plus));
    }

    #[test]
    fn the_order_of_placing_does_not_matter() {
        let text = "Submarine 1,1,0 vertical; Carrier 5,3,1 horizontal";
        let written = write_draft(&read_draft(Rules::Plus, text).unwrap());
        assert_eq!(written, "Carrier 5,3,1 horizontal; Submarine 1,1,0 vertical");
    }

    #[test]
    fn a_text_with_a_ship_twice_or_a_foreign_ship_is_refused() {
        for text in ["Carrier 1,1,1 vertical; Carrier 1,5,1 vertical", "Cruiser 1,1,1 vertical"] {
            assert_eq!(read_draft(Rules::Plus, text), None);
        }
    }
}
