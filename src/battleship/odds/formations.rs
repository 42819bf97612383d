//! Numbers the formations of a rule set with two ships. A *formation* is a fleet, together with
//! the others that turning or mirroring the board makes of it.

use std::sync::OnceLock;

use strum::VariantArray;

use super::Berths;
use crate::battleship::rules::{Fleet, Rules, Symmetry};

pub(crate) struct Formations {
    berths: &'static Berths,
    /// This has a row and a column for each berth. Two berths that make no fleet have `NONE`.
    numbers: Vec<u16>,
    /// For each formation, how many different fleets it has.
    pub(crate) sizes: Vec<u8>,
}

const NONE: u16 = u16::MAX;

impl Formations {
    /// A rule set with more than two ships has no formations.
    pub(crate) fn of(rules: Rules) -> &'static Self {
        const RULE_SETS: usize = Rules::VARIANTS.len();
        static TABLES: [OnceLock<Formations>; RULE_SETS] = [const { OnceLock::new() }; RULE_SETS];
        TABLES[rules as usize].get_or_init(|| Self::new(rules))
    }

    fn new(rules: Rules) -> Self {
        let berths = Berths::of(rules);
        let mut formations = Self { berths, numbers: Vec::new(), sizes: Vec::new() };
        let [first_class, second_class] = rules.classes() else { return formations };
        let count = berths.all.len();
        formations.numbers = vec![NONE; count * count];
        let images: Vec<Vec<usize>> =
            Symmetry::all().map(|symmetry| berths.images(symmetry)).collect();
        for first in berths.of_ship(first_class.kind) {
            for second in berths.of_ship(second_class.kind) {
                let overlaps =
                    berths.all[first].ship.cells().intersects(berths.all[second].ship.cells());
                if !overlaps && formations.numbers[first * count + second] == NONE {
                    formations.add(images.iter().map(|image| (image[first], image[second])));
                }
            }
        }
        formations
    }

    /// Numbers a new formation, given the berths of each of its fleets, perhaps more than once.
    fn add(&mut self, fleets: impl Iterator<Item = (usize, usize)>) {
        let count = self.berths.all.len();
        let number = self.sizes.len() as u16;
        let mut size = 0;
        for (first, second) in fleets {
            size += u8::from(self.numbers[first * count + second] == NONE);
            self.numbers[first * count + second] = number;
            self.numbers[second * count + first] = number;
        }
        self.sizes.push(size);
    }

    /// The formation that this berth makes with each other berth. The number is out of range for a
    /// pair that is no fleet.
    pub(super) fn with_berth(&self, berth: usize) -> &[u16] {
        let count = self.berths.all.len();
        self.numbers.get(berth * count..(berth + 1) * count).unwrap_or_default()
    }

    pub(crate) fn number(&self, fleet: &Fleet) -> Option<usize> {
        let [first, second] = fleet.ships() else { return None };
        let numbers = self.with_berth(self.berths.number(first)?);
        numbers.get(self.berths.number(second)?).map(|&number| number.into())
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::battleship::odds::survey::every_fleet;

    #[test]
    fn a_formation_has_just_the_images_of_one_fleet() {
        let formations = Formations::of(Rules::Plus);
        let mut sizes = vec![0; formations.sizes.len()];
        for fleet in every_fleet(Rules::Plus) {
            let number = formations.number(&fleet);
            sizes[number.unwrap()] += 1;
            for symmetry in Symmetry::all() {
                assert_eq!(formations.number(&symmetry.fleet(&fleet).unwrap()), number);
            }
        }
        assert_eq!(sizes, formations.sizes);
        assert!(sizes.iter().all(|&size| usize::from(size) <= Symmetry::COUNT));
        assert!(Formations::of(Rules::Classic).sizes.is_empty());
    }
}
