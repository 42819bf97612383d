//! The rule sets: Battleship+, Sonar and Classic, and two more that only missions use.
//!
//! `Rules` is the enum that names a rule set, and `RuleSet` is the private table of values that its
//! methods read. Other code calls those methods instead of matching on the variant.
//!
//! "Adding a rule set" in `docs/extending.md` lists the steps for a new one.

use strum::VariantArray;

use super::{Cell, CellSet, Depth, ShipClass, ShipKind};

// The depths at which a class of ship is allowed to lie.
const EITHER_DEPTH: &[Depth] = &[Depth::Surface, Depth::Subsea];
const SURFACE_ONLY: &[Depth] = &[Depth::Surface];

/// Battleship+: two depths, and each shot strikes 3×3 cells at one depth. There are two ships, and
/// only the Submarine may lie in the subsea.
const PLUS: RuleSet = RuleSet {
    depths: &[Depth::Surface, Depth::Subsea],
    blast: BlastShape::ThreeByThree,
    tells_range: false,
    fleet: &[
        ShipClass { kind: ShipKind::Carrier, length: 4, depths: SURFACE_ONLY },
        ShipClass { kind: ShipKind::Submarine, length: 3, depths: EITHER_DEPTH },
    ],
    yardsticks: Yardsticks {
        mean_par_tenths: 93,    // 9.3 shots
        notable_gap_tenths: 15, // 1.5 shots
        long_run_of_misses: 5,
        waste_by_skill: [0.66, 0.17, 0.03],
    },
};

/// Sonar: Battleship+, in which each shot also tells how far away the nearest ship is.
const SONAR: RuleSet = RuleSet {
    tells_range: true,
    yardsticks: Yardsticks {
        mean_par_tenths: 55,   // 5.5 shots
        notable_gap_tenths: 7, // 0.7 shots
        long_run_of_misses: 4,
        waste_by_skill: [0.83, 0.28, 0.003],
    },
    ..PLUS
};

/// Classic Battleship: five ships on the surface, and each shot strikes one cell.
const CLASSIC: RuleSet = RuleSet {
    depths: &[Depth::Surface],
    blast: BlastShape::OneCell,
    tells_range: false,
    fleet: &[
        ShipClass { kind: ShipKind::Carrier, length: 5, depths: SURFACE_ONLY },
        ShipClass { kind: ShipKind::Battleship, length: 4, depths: SURFACE_ONLY },
        ShipClass { kind: ShipKind::Cruiser, length: 3, depths: SURFACE_ONLY },
        ShipClass { kind: ShipKind::Submarine, length: 3, depths: SURFACE_ONLY },
        ShipClass { kind: ShipKind::Destroyer, length: 2, depths: SURFACE_ONLY },
    ],
    yardsticks: Yardsticks {
        mean_par_tenths: 444,   // 44.4 shots
        notable_gap_tenths: 30, // 3.0 shots
        long_run_of_misses: 10,
        waste_by_skill: [0.37, 0.13, 0.002],
    },
};

/// Two long ships on the surface, and each shot strikes 3×3 cells.
const GIANTS: RuleSet = RuleSet {
    depths: &[Depth::Surface],
    fleet: &[
        ShipClass { kind: ShipKind::Carrier, length: 5, depths: SURFACE_ONLY },
        ShipClass { kind: ShipKind::Battleship, length: 4, depths: SURFACE_ONLY },
    ],
    yardsticks: Yardsticks { mean_par_tenths: 65, ..PLUS.yardsticks },
    ..PLUS
};

/// Two short ships on the surface. Each shot strikes one cell, and tells its range.
const MINNOWS: RuleSet = RuleSet {
    depths: &[Depth::Surface],
    blast: BlastShape::OneCell,
    tells_range: true,
    fleet: &[
        ShipClass { kind: ShipKind::Cruiser, length: 3, depths: SURFACE_ONLY },
        ShipClass { kind: ShipKind::Destroyer, length: 2, depths: SURFACE_ONLY },
    ],
    yardsticks: Yardsticks { mean_par_tenths: 95, ..SONAR.yardsticks },
};

/// Names a rule set. Saved games and links store this name.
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
    Sonar,
    Classic,
    Giants,
    Minnows,
}

/// The values that define one rule set.
struct RuleSet {
    /// The layers of the board, with the surface first.
    depths: &'static [Depth],
    blast: BlastShape,
    tells_range: bool,
    /// The longest ship comes first, and no kind comes twice.
    fleet: &'static [ShipClass],
    yardsticks: Yardsticks,
}

/// The shape of the blast: the cells that one shot strikes, centred on its aim and at the same
/// depth.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum BlastShape {
    OneCell,
    ThreeByThree,
}

/// Typical figures for a rule set. The coach and the opponents remark on results far from them.
#[derive(Clone, Copy)]
pub(crate) struct Yardsticks {
    /// The mean par (see `odds::par`) of all fleets, in tenths of a shot. A test compares it with
    /// the mean of a random sample.
    pub(crate) mean_par_tenths: usize,
    /// A fleet counts as well or poorly hidden if its par differs from the mean by at least this
    /// many tenths of a shot.
    pub(crate) notable_gap_tenths: usize,
    /// An opponent makes a remark after this many misses in a row.
    pub(crate) long_run_of_misses: usize,
    /// The share of a shot that a novice, a competent opponent and an expert waste, as `arena
    /// battleship-rating` prints it. These fix the rating's scale.
    pub(crate) waste_by_skill: [f32; 3],
}

impl Rules {
    /// The rule sets that a player can choose for a battle or a duel.
    pub(crate) const OFFERED: &[Self] = &[Self::Plus, Self::Sonar, Self::Classic];

    fn rule_set(self) -> &'static RuleSet {
        match self {
            Self::Plus => &PLUS,
            Self::Sonar => &SONAR,
            Self::Classic => &CLASSIC,
            Self::Giants => &GIANTS,
            Self::Minnows => &MINNOWS,
        }
    }

    pub(crate) fn depths(self) -> &'static [Depth] {
        self.rule_set().depths
    }

    pub(crate) fn has_subsea(self) -> bool {
        self.depths().contains(&Depth::Subsea)
    }

    /// Whether a shot reports a range, as `Ping` describes.
    pub(crate) fn tells_range(self) -> bool {
        self.rule_set().tells_range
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

    /// How many cells the blast extends on each side of the aim.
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
