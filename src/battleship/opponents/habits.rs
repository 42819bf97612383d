//! Learns where a player hides ships.
//!
//! A habit is a way to sort berths into groups, such as by distance from the edge. It is used only
//! if it would have predicted the player's fleets, one after another, better than the habits before
//! it in `HABITS`. So a player who hides at random is rarely taken to have a habit.

use crate::battleship::odds::Berths;
use crate::battleship::rules::{Depth, Orientation, Rules, SIDE, Ship};

/// Each habit is given a ship and its berth's number, and returns its group. Broad ones come first.
const HABITS: [fn(&Ship, usize) -> usize; 6] = [
    |ship, _| ship.lines_from_edge().beside,
    |ship, _| ship.lines_from_edge().beyond,
    |ship, _| usize::from(ship.start().depth() == Depth::Subsea),
    |ship, _| usize::from(ship.orientation() == Orientation::Vertical),
    |ship, _| quarter(ship),
    |_, berth| berth,
];

/// The decay factors per game for a short memory and a long one.
const FADING: [f32; 2] = [0.6, 0.95];
/// A pseudo-count: the estimate starts as if this many ships had been seen with no habit.
const PSEUDO_COUNT: f32 = 1.0;
/// The lower limit on a habit's odds, so that a new habit is noticed as quickly as a first one.
const LEAST_ODDS: f32 = 0.01;
/// The upper limit on a habit's odds, so that a habit which the player drops is soon forgotten.
const MOST_ODDS: f32 = 1000.0;
/// The odds at which an opponent acts on a habit.
const CONVINCING_ODDS: f32 = 5.0;

/// The quarter of the board in which the middle of a ship lies, from 0 to 3.
fn quarter(ship: &Ship) -> usize {
    let middle = ship.cells().iter().nth(ship.cells().len() / 2).unwrap_or(ship.start());
    usize::from(middle.row() > SIDE / 2) * 2 + usize::from(middle.column() > SIDE / 2)
}

/// `fleets` holds the berths of each earlier fleet, oldest first. `usual` is how much each berth is
/// liked by a player with no habit. Gives how many times more this player likes each, or `None` if
/// they show no habit.
pub(super) fn learn(rules: Rules, fleets: &[Vec<usize>], usual: &[f32]) -> Option<Vec<f32>> {
    let berths = &Berths::of(rules).all;
    let mut liking = usual.to_vec();
    let mut has_found_habit = false;
    for habit in HABITS {
        let groups: Vec<usize> =
            berths.iter().enumerate().map(|(number, berth)| habit(&berth.ship, number)).collect();
        let expected = ships_expected(rules, &liking, &groups);
        let [short, long] =
            FADING.map(|fading| FadingCounts::of(fleets, &groups, &expected, fading));
        let memory = if short.odds > long.odds { short } else { long };
        if memory.odds > CONVINCING_ODDS {
            has_found_habit = true;
            for (like, &group) in liking.iter_mut().zip(&groups) {
                *like *= memory.preference(group);
            }
        }
    }
    has_found_habit.then(|| liking.iter().zip(usual).map(|(like, usual)| like / usual).collect())
}

/// Returns, for each group, the share of a fleet's ships that `liking` puts there.
fn ships_expected(rules: Rules, liking: &[f32], groups: &[usize]) -> Vec<f32> {
    let mut shares = vec![0.0; groups.len()];
    for class in rules.classes() {
        let berths = Berths::of(rules).of_ship(class.kind);
        let total = liking[berths.clone()].iter().sum::<f32>() * rules.classes().len() as f32;
        for berth in berths {
            shares[groups[berth]] += liking[berth] / total;
        }
    }
    shares
}

/// Exponentially decaying counts of the ships in each group of one habit.
struct FadingCounts<'a> {
    expected: &'a [f32],
    seen: Vec<f32>,
    total: f32,
    /// These are the odds that the counts predict this player better than `expected` does.
    odds: f32,
}

impl<'a> FadingCounts<'a> {
    fn of(fleets: &[Vec<usize>], groups: &[usize], expected: &'a [f32], fading: f32) -> Self {
        let mut memory =
            Self { expected, seen: vec![0.0; expected.len()], total: 0.0, odds: LEAST_ODDS };
        // Giving each fleet more weight than the one before is equivalent to decaying the older
        // counts.
        let mut weight = 1.0;
        for fleet in fleets {
            weight /= fading;
            memory.total *= fading;
            for &berth in fleet {
                memory.odds *= memory.preference_at(groups[berth], weight);
                memory.seen[groups[berth]] += weight;
                memory.total += 1.0;
            }
            memory.odds = memory.odds.clamp(LEAST_ODDS, MOST_ODDS);
        }
        for seen in &mut memory.seen {
            *seen /= weight;
        }
        memory
    }

    /// How many times more often than expected the player picks this group.
    fn preference(&self, group: usize) -> f32 {
        self.preference_at(group, 1.0)
    }

    /// `weight` is what the latest fleet counts for in `seen`.
    fn preference_at(&self, group: usize, weight: f32) -> f32 {
        (self.seen[group] / weight / self.expected[group] + PSEUDO_COUNT)
            / (self.total + PSEUDO_COUNT)
    }
}
