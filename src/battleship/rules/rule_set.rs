//! All that differs between Battleship+ and Classic.

use super::{Cell, CellSet, Depth, ShipClass, ShipKind};

const BOTH_DEPTHS: &[Depth] = &[Depth::Surface, Depth::Subsea];
const SURFACE: &[Depth] = &[Depth::Surface];

const PLUS_FLEET: &[ShipClass] = &[
    ShipClass::new(ShipKind::Carrier, 4, SURFACE),
    ShipClass::new(ShipKind::Submarine, 3, BOTH_DEPTHS),
];

const CLASSIC_FLEET: &[ShipClass] = &[
    ShipClass::new(ShipKind::Carrier, 5, SURFACE),
    ShipClass::new(ShipKind::Battleship, 4, SURFACE),
    ShipClass::new(ShipKind::Cruiser, 3, SURFACE),
    ShipClass::new(ShipKind::Submarine, 3, SURFACE),
    ShipClass::new(ShipKind::Destroyer, 2, SURFACE),
];

#[derive(
    Clone,
    Copy,
    Debug,
    Default,
    PartialEq,
    Eq,
    PartialOrd,
    Ord,
    serde::Serialize,
    serde::Deserialize,
)]
#[serde(rename_all = "kebab-case")]
pub(crate) enum Rules {
    #[default]
    Plus,
    Classic,
}

impl Rules {
    pub(crate) const ALL: [Self; 2] = [Self::Plus, Self::Classic];

    pub(crate) fn depths(self) -> &'static [Depth] {
        match self {
            Self::Plus => BOTH_DEPTHS,
            Self::Classic => SURFACE,
        }
    }

    pub(crate) fn has_subsea(self) -> bool {
        self.depths().contains(&Depth::Subsea)
    }

    /// The ships of a fleet, longest first.
    pub(crate) fn classes(self) -> &'static [ShipClass] {
        match self {
            Self::Plus => PLUS_FLEET,
            Self::Classic => CLASSIC_FLEET,
        }
    }

    pub(crate) fn class(self, kind: ShipKind) -> Option<ShipClass> {
        self.classes().iter().copied().find(|class| class.kind == kind)
    }

    /// How far around its target a shot strikes.
    pub(crate) fn blast_radius(self) -> i8 {
        match self {
            Self::Plus => 1,
            Self::Classic => 0,
        }
    }

    /// The whole board in reading order, the surface first.
    pub(crate) fn cells(self) -> impl Iterator<Item = Cell> {
        self.depths().iter().flat_map(|depth| depth.cells())
    }

    /// The cells that a shot at `aim` strikes.
    pub(crate) fn blast(self, aim: Cell) -> CellSet {
        let radius = self.blast_radius();
        (-radius..=radius)
            .flat_map(|down| (-radius..=radius).filter_map(move |right| aim.step(down, right)))
            .collect()
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::battleship::testing::{at, cells};

    #[test]
    fn a_blast_strikes_its_target_and_the_eight_cells_around_it_at_that_depth() {
        let struck = cells("2,2,1 2,3,1 2,4,1 3,2,1 3,3,1 3,4,1 4,2,1 4,3,1 4,4,1");
        assert_eq!(Rules::Plus.blast(at("3,3,1")), struck);
    }

    #[test]
    fn a_blast_is_clipped_at_the_edge_and_never_wraps() {
        let blast = |aim| Rules::Plus.blast(at(aim));
        assert_eq!(blast("1,1,0"), cells("1,1,0 1,2,0 2,1,0 2,2,0"));
        assert_eq!(blast("10,10,1"), cells("9,9,1 9,10,1 10,9,1 10,10,1"));
        assert_eq!(blast("5,10,1"), cells("4,9,1 4,10,1 5,9,1 5,10,1 6,9,1 6,10,1"));
    }

    #[test]
    fn each_rule_set_has_its_ships() {
        let fleet = |rules: Rules| -> Vec<_> {
            let describe = |class: &ShipClass| format!("{:?} {}", class.kind, class.length);
            rules.classes().iter().map(describe).collect()
        };
        assert_eq!(fleet(Rules::default()), ["Carrier 4", "Submarine 3"]);
        assert_eq!(
            fleet(Rules::Classic),
            ["Carrier 5", "Battleship 4", "Cruiser 3", "Submarine 3", "Destroyer 2"]
        );
    }

    #[test]
    fn classic_has_one_depth_and_single_cell_shots() {
        assert_eq!(Rules::Classic.cells().count(), 100);
        assert_eq!(Rules::Classic.blast(at("3,3,1")), cells("3,3,1"));
    }
}
