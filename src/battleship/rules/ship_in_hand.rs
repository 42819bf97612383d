//! The ship in the hand of someone who is placing a fleet.

use super::{Cell, Draft, Orientation, PlacementError, Rules, Ship, ShipClass, ShipKind};

/// The ship that the next click places, and which way it points.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct ShipInHand {
    pub(crate) class: ShipClass,
    pub(crate) orientation: Orientation,
}

/// What the person who is placing should do next.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum PlacingPrompt {
    Place(Rules, ShipInHand),
    FleetIsReady,
}

impl ShipInHand {
    pub(crate) fn new(draft: &Draft) -> Self {
        let class = draft.first_unplaced().unwrap_or(draft.rules().classes()[0]);
        let mut hand = Self { class, orientation: Orientation::Horizontal };
        hand.hold(draft, class.kind);
        hand
    }

    pub(crate) fn prompt(self, draft: &Draft) -> PlacingPrompt {
        match draft.first_unplaced() {
            Some(_) => PlacingPrompt::Place(draft.rules(), self),
            None => PlacingPrompt::FleetIsReady,
        }
    }

    /// The hand is empty when the chosen ship has its place already.
    pub(crate) fn is_empty(self, draft: &Draft) -> bool {
        draft.ship(self.class.kind).is_some()
    }

    /// The ship that a click on `pointed` would lift. Someone who holds a ship is placing that.
    pub(crate) fn would_lift(self, draft: &Draft, pointed: Cell) -> Option<Ship> {
        if self.is_empty(draft) { draft.ship_on(pointed) } else { None }
    }

    /// Where a click on `pointed` would lay the ship, and whether it may lie there.
    pub(crate) fn preview(self, draft: &Draft, pointed: Cell) -> Option<(Ship, bool)> {
        let start = self.class.slide_inside(pointed, self.orientation);
        let at_any_depth = ShipClass { depths: draft.rules().depths(), ..self.class };
        let is_legal = draft.check(self.class.kind, start, self.orientation).is_ok();
        Some((at_any_depth.at(start, self.orientation).ok()?, is_legal))
    }

    /// Lifts the ship under the pointer, or lays the one in hand there, slid inside the edge.
    pub(crate) fn click(&mut self, draft: &mut Draft, pointed: Cell) -> Result<(), PlacementError> {
        let Some(ship) = self.would_lift(draft, pointed) else {
            return self.place(draft, self.class.slide_inside(pointed, self.orientation));
        };
        self.hold(draft, ship.kind());
        draft.pick_up(ship.kind());
        Ok(())
    }

    /// Lays the ship exactly at `start`, and takes up the next.
    pub(crate) fn place(&mut self, draft: &mut Draft, start: Cell) -> Result<(), PlacementError> {
        draft.place(self.class.kind, start, self.orientation)?;
        self.class = draft.first_unplaced().unwrap_or(self.class);
        Ok(())
    }

    /// A ship that has a place is held the way that it lies.
    pub(crate) fn hold(&mut self, draft: &Draft, kind: ShipKind) {
        self.class = draft.rules().class(kind).unwrap_or(self.class);
        self.orientation = draft.ship(kind).map_or(self.orientation, |ship| ship.orientation());
    }

    /// A ship that has a place turns where it lies, or is picked up if it has no room to.
    pub(crate) fn point(&mut self, draft: &mut Draft, orientation: Orientation) {
        if orientation != self.orientation && self.turn(draft).is_err() {
            draft.pick_up(self.class.kind);
            self.orientation = orientation;
        }
    }

    /// Returns a hand that holds the ship on `from`, and the cell at which to lay that ship so that
    /// the part that was on `from` comes to `to`.
    pub(crate) fn drag(mut self, draft: &Draft, from: Cell, to: Cell) -> Option<(Self, Cell)> {
        let ship = draft.ship_on(from)?;
        self.hold(draft, ship.kind());
        let row = (ship.start().row() + to.row()).saturating_sub(from.row());
        let column = (ship.start().column() + to.column()).saturating_sub(from.column());
        let start = Cell::new(row.max(1), column.max(1), to.depth())?;
        Some((self, self.class.slide_inside(start, self.orientation)))
    }

    /// Turns the ship where it lies, if it has a place.
    pub(crate) fn turn(&mut self, draft: &mut Draft) -> Result<(), PlacementError> {
        let turned = self.orientation.turned();
        if let Some(ship) = draft.ship(self.class.kind) {
            draft.place(ship.kind(), self.class.slide_inside(ship.start(), turned), turned)?;
        }
        self.orientation = turned;
        Ok(())
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::battleship::testing::at;
    use crate::notation::{read_draft, write_draft};
    use crate::text::Wording;

    #[test]
    fn a_click_slides_a_ship_inside_the_edge_but_a_typed_position_does_not() {
        let mut draft = Draft::new(Rules::Plus);
        let mut hand = ShipInHand::new(&draft);
        let off_board = Err(PlacementError::OffBoard(ShipKind::Carrier));
        assert_eq!(hand.place(&mut draft, at("10,10,1")), off_board);
        hand.click(&mut draft, at("10,10,1")).unwrap();
        assert_eq!(write_draft(&draft), "Carrier 10,7,1 horizontal");
        assert_eq!(hand.class.kind, ShipKind::Submarine);
    }

    #[test]
    fn a_ship_is_picked_up_only_by_an_empty_hand() {
        let mut draft = read_draft(Rules::Plus, "Carrier 1,1,1 vertical").unwrap();
        let mut hand = ShipInHand::new(&draft);
        let (_, is_legal) = hand.preview(&draft, at("2,1,1")).unwrap();
        assert!(!is_legal);
        assert!(matches!(hand.click(&mut draft, at("2,1,1")), Err(PlacementError::Overlap(..))));
        let (_, is_legal) = hand.preview(&draft, at("2,1,0")).unwrap();
        assert!(is_legal);
        hand.click(&mut draft, at("2,1,0")).unwrap();
        hand.click(&mut draft, at("2,1,1")).unwrap();
        assert_eq!(write_draft(&draft), "Submarine 2,1,0 horizontal");
        assert_eq!((hand.class.kind, hand.orientation), (ShipKind::Carrier, Orientation::Vertical));
    }

    #[test]
    fn a_ship_is_previewed_where_it_may_not_lie() {
        let draft = Draft::new(Rules::Plus);
        let (ship, is_legal) = ShipInHand::new(&draft).preview(&draft, at("2,10,0")).unwrap();
        assert_eq!((ship.start(), is_legal), (at("2,7,0"), false));
    }

    #[test]
    fn a_ship_turned_at_any_edge_stays_whole_on_the_board() {
        for class in Rules::Plus.classes() {
            for ship in class.placements() {
                let mut draft = Draft::new(Rules::Plus);
                let mut hand = ShipInHand { class: *class, orientation: ship.orientation() };
                draft.place(class.kind, ship.start(), ship.orientation()).unwrap();
                hand.turn(&mut draft).unwrap();
                let turned = draft.ship(class.kind).unwrap();
                assert_eq!(turned.orientation(), ship.orientation().turned());
                assert_eq!(turned.cells().len(), usize::from(class.length));
                assert!(turned.cells().contains(ship.start()));
            }
        }
    }

    #[test]
    fn the_prompt_names_the_next_ship_and_where_it_may_lie() {
        for (rules, placed, expected) in [
            (Rules::Plus, "", "Carrier: 4 cells, horizontal, on the surface only"),
            (
                Rules::Plus,
                "Carrier 1,1,1 vertical",
                "Submarine: 3 cells, horizontal, on the surface or in the subsea",
            ),
            (Rules::Classic, "", "Carrier: 5 cells, horizontal"),
        ] {
            let draft = read_draft(rules, placed).unwrap();
            assert_eq!(
                ShipInHand::new(&draft).prompt(&draft).words(),
                format!("Place the {expected}.")
            );
        }
    }
}
