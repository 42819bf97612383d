//! A whole, legal fleet.

use rand::{Rng, RngExt};

use super::{Cell, CellSet, Draft, Orientation, PlacementError, Rules, SIDE, Ship};

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Fleet(Draft);

impl Fleet {
    pub(crate) fn from_draft(draft: &Draft) -> Result<Self, PlacementError> {
        match draft.first_unplaced() {
            Some(class) => Err(PlacementError::Missing(class.kind)),
            None => Ok(Self(draft.clone())),
        }
    }

    pub(crate) fn from_ships(
        rules: Rules,
        ships: impl IntoIterator<Item = Ship>,
    ) -> Result<Self, PlacementError> {
        let mut draft = Draft::new(rules);
        for ship in ships {
            draft.place(ship.kind(), ship.start(), ship.orientation())?;
        }
        Self::from_draft(&draft)
    }

    /// Every legal fleet is as likely as any other.
    pub(crate) fn random(rules: Rules, rng: &mut impl Rng) -> Self {
        // On an overlap, start the whole fleet again. Retrying only one ship would favour some
        // fleets.
        loop {
            if let Some(fleet) = Self::try_random(rules, rng) {
                return fleet;
            }
        }
    }

    /// Returns `None` if two of the ships overlap.
    fn try_random(rules: Rules, rng: &mut impl Rng) -> Option<Self> {
        let mut draft = Draft::new(rules);
        for class in rules.classes() {
            let depth = class.depths[rng.random_range(0..class.depths.len())];
            let line = rng.random_range(1..=SIDE);
            let along = rng.random_range(1..=SIDE + 1 - class.length);
            let orientation =
                if rng.random() { Orientation::Horizontal } else { Orientation::Vertical };
            let start = match orientation {
                Orientation::Horizontal => Cell::new(line, along, depth)?,
                Orientation::Vertical => Cell::new(along, line, depth)?,
            };
            draft.place(class.kind, start, orientation).ok()?;
        }
        Some(Self(draft))
    }

    pub(crate) fn as_draft(&self) -> &Draft {
        &self.0
    }

    pub(crate) fn rules(&self) -> Rules {
        self.0.rules()
    }

    /// The ships come in the order of `Rules::classes`.
    pub(crate) fn ships(&self) -> &[Ship] {
        self.0.ships()
    }

    pub(crate) fn cells(&self) -> CellSet {
        self.ships().iter().fold(CellSet::EMPTY, |cells, ship| cells | ship.cells())
    }
}

#[cfg(test)]
mod tests {
    use strum::VariantArray;

    use super::*;
    use crate::battleship::rules::{Depth, ShipKind};
    use crate::battleship::testing::every_fleet;
    use crate::notation::read_draft;
    use crate::testing::rng;

    #[test]
    fn there_are_42_736_legal_fleets() {
        assert_eq!(every_fleet(Rules::Plus).count(), 42_736);
    }

    #[test]
    fn a_fleet_needs_every_ship() {
        let draft = read_draft(Rules::Plus, "Carrier 1,1,1 vertical").unwrap();
        assert_eq!(Fleet::from_draft(&draft), Err(PlacementError::Missing(ShipKind::Submarine)));
    }

    #[test]
    fn random_fleets_dive_as_often_as_legal_fleets_do() {
        // 22,400 of 42,736 is 52.4%. Redrawing only on the surface would give 50%.
        let rng = &mut rng(1);
        let dives = (0..20_000)
            .map(|_| Fleet::random(Rules::Plus, rng).ships()[1])
            .filter(|submarine| submarine.start().depth() == Depth::Subsea)
            .count();
        assert!((10_280..10_690).contains(&dives), "{dives}");
    }

    #[test]
    fn random_fleets_reach_every_cell() {
        let rng = &mut rng(1);
        for &rules in Rules::VARIANTS {
            let reached = (0..3000).flat_map(|_| Fleet::random(rules, rng).cells().iter());
            assert_eq!(reached.collect::<CellSet>(), rules.cells().collect());
        }
    }
}
