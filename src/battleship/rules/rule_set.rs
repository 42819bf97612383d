//! The rule sets. Each is one value, and other code asks for its parts, never for its name.
//!
//! `docs/opponents.md` says how to add one.

use strum::VariantArray;

use super::{Cell, CellSet, Depth, ShipClass, ShipKind};

const BOTH_DEPTHS: &[Depth] = &[Depth::Surface, Depth::Subsea];
const SURFACE: &[Depth] = &[Depth::Surface];

const PLUS: RuleSet = RuleSet {
    depths: BOTH_DEPTHS,
    blast: BlastShape::ThreeByThree,
    fleet: &[
        ShipClass::new(ShipKind::Carrier, 4, SURFACE),
        ShipClass::new(ShipKind::Submarine, 3, BOTH_DEPTHS),
    ],
    yardsticks: Yardsticks { mean_par_tenths: 93, notable_gap_tenths: 15, long_run_of_misses: 5 },
};

const CLASSIC: RuleSet = RuleSet {
    depths: SURFACE,
    blast: BlastShape::OneCell,
    fleet: &[
        ShipClass::new(ShipKind::Carrier, 5, SURFACE),
        ShipClass::new(ShipKind::Battleship, 4, SURFACE),
        ShipClass::new(ShipKind::Cruiser, 3, SURFACE),
        ShipClass::new(ShipKind::Submarine, 3, SURFACE),
        ShipClass::new(ShipKind::Destroyer, 2, SURFACE),
    ],
    yardsticks: Yardsticks { mean_par_tenths: 444, notable_gap_tenths: 30, long_run_of_misses: 10 },
};

/// The name of a rule set, which is what a saved game or a link holds.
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
    VariantArray,
)]
#[serde(rename_all = "kebab-case")]
pub(crate) enum Rules {
    #[default]
    Plus,
    Classic,
}

struct RuleSet {
    /// The surface comes first.
    depths: &'static [Depth],
    blast: BlastShape,
    /// The longest ship comes first, and no kind comes twice.
    fleet: &'static [ShipClass],
    yardsticks: Yardsticks,
}

/// The cells that a shot strikes, at the depth of its aim.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum BlastShape {
    OneCell,
    ThreeByThree,
}

/// What is usual under a rule set, so that the coach and the opponents can remark on what is not.
#[derive(Clone, Copy)]
pub(crate) struct Yardsticks {
    /// The mean par of all fleets, in tenths of a shot. A test holds it against a sample.
    pub(crate) mean_par_tenths: usize,
    /// A fleet whose par is this far from the mean is well hidden, or poorly.
    pub(crate) notable_gap_tenths: usize,
    /// An opponent that has missed so many times in a row says so.
    pub(crate) long_run_of_misses: usize,
}

impl Rules {
    fn rule_set(self) -> &'static RuleSet {
        match self {
            Self::Plus => &PLUS,
            Self::Classic => &CLASSIC,
        }
    }

    pub(crate) fn depths(self) -> &'static [Depth] {
        self.rule_set().depths
    }

    pub(crate) fn has_subsea(self) -> bool {
        self.depths().contains(&Depth::Subsea)
    }

    /// The ships of a fleet, longest first.
    pub(crate) fn classes(self) -> &'static [ShipClass] {
        self.rule_set().fleet
    }

    pub(crate) fn class(self, kind: ShipKind) -> Option<ShipClass> {
        self.classes().iter().copied().find(|class| class.kind == kind)
    }

    pub(crate) fn yardsticks(self) -> Yardsticks {
        self.rule_set().yardsticks
    }

    pub(crate) fn blast_shape(self) -> BlastShape {
        self.rule_set().blast
    }

    /// How far around its aim a shot strikes.
    pub(crate) fn blast_radius(self) -> i8 {
        match self.blast_shape() {
            BlastShape::OneCell => 0,
            BlastShape::ThreeByThree => 1,
        }
    }

    /// The whole board in reading order, the surface first.
    pub(crate) fn cells(self) -> impl Iterator<Item = Cell> {
        self.depths().iter().flat_map(|depth| depth.cells())
    }

    /// The cells that a shot at `aim` strikes.
    pub(crate) fn blast_cells(self, aim: Cell) -> CellSet {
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
        assert_eq!(Rules::Plus.blast_cells(at("3,3,1")), struck);
    }

    #[test]
    fn a_blast_is_clipped_at_the_edge_and_never_wraps() {
        let blast = |aim| Rules::Plus.blast_cells(at(aim));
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
    fn every_fleet_is_listed_longest_first_and_fits_its_board() {
        for &rules in Rules::VARIANTS {
            assert_eq!(rules.depths().first(), Some(&Depth::Surface));
            assert!(rules.classes().is_sorted_by(|one, next| one.length >= next.length));
            for &class in rules.classes() {
                assert_eq!(rules.class(class.kind), Some(class), "{rules:?} has a kind twice");
                assert!(class.depths.iter().all(|depth| rules.depths().contains(depth)));
            }
        }
    }

    #[test]
    fn classic_has_one_depth_and_single_cell_shots() {
        assert_eq!(Rules::Classic.cells().count(), 100);
        assert_eq!(Rules::Classic.blast_cells(at("3,3,1")), cells("3,3,1"));
    }
}
