//! The parts of the lookahead that only the Sonar rules need.
//!
//! There even a miss splits the fleets, by its range. That makes too many groups to simulate, so a
//! large group is valued by a formula. It also makes a shot worth firing for what it tells.

use super::Berths;
use super::berths::Parts;
use super::census::Layout;
use crate::battleship::rules::{Cell, SIDE};
use crate::ordering::sort_by_key;

/// A position with at most this many fleets is simulated to the end, as a puzzle must be.
const SMALL_POSITION: usize = 200;
/// In a larger position, only a group with at most this many fleets is.
const SMALL_GROUP: usize = 24;

// These three were fitted by least squares to the shots that Admiral needs. `arena
// battleship-review --rules sonar` checks them: its mean luck should be close to zero.
const SHOTS_AT_LEAST: f32 = 0.95;
const SHOTS_PER_LOG_OF_FLEETS: f32 = 0.276;
const SHOTS_PER_INTACT_CELL: f32 = 0.184;

/// Aims are shortlisted by their results against this many fleets. More does not improve play.
const SAMPLE: usize = 128;
/// In the shortlist, hitting a ship or sinking it is worth this much information, in nats.
const WORTH_OF_A_HIT: f32 = 2.0;
const WORTH_OF_A_CELL: f32 = 0.5;
/// The multiples of this fraction never fall into a pattern.
const GOLDEN_RATIO: f64 = 0.618_033_988_75;

/// This stands for the range once nothing is afloat.
const NO_RANGE: u8 = SIDE;
const RANGES: usize = NO_RANGE as usize + 1;
/// A blast hits from 0 to 9 cells.
const HIT_COUNTS: usize = 10;

/// The size of the largest group to simulate, in a position with this many fleets.
pub(super) fn largest_group_to_simulate(fleets: usize) -> usize {
    if fleets <= SMALL_POSITION { fleets } else { SMALL_GROUP }
}

/// Estimates the mean shots that a group needs. All its layouts have as many intact cells.
pub(super) fn estimate_shots(layouts: &[Layout]) -> f32 {
    let mut weight = 0.0;
    let mut squares = 0.0;
    for layout in layouts {
        weight += layout.weight as f32;
        squares += layout.weight as f32 * layout.weight as f32;
    }
    // This many equally likely fleets would be as uncertain.
    let fleets = weight * weight / squares;
    let hulls = layouts.iter().take(1).flat_map(|layout| layout.hulls);
    let intact_cells: u32 = hulls.map(|hull| hull.intact().count_ones()).sum();
    SHOTS_AT_LEAST
        + SHOTS_PER_LOG_OF_FLEETS * fleets.ln()
        + SHOTS_PER_INTACT_CELL * intact_cells as f32
}

/// Works out the range that one aim would report.
pub(super) struct RangeFinder<'a> {
    berths: &'a Berths,
    struck: &'a [Parts],
    distances: &'a [u8],
}

impl<'a> RangeFinder<'a> {
    pub(super) fn new(berths: &'a Berths, aim: Cell) -> Self {
        Self { berths, struck: berths.struck_by(aim), distances: berths.distances_from(aim) }
    }

    pub(super) fn range(&self, layout: &Layout) -> u8 {
        let mut range = NO_RANGE;
        for hull in &layout.hulls {
            let cells = self.berths.all[hull.berth()].cells.as_slice();
            let mut left = hull.intact() & !self.struck[hull.berth()];
            while left != 0 {
                let distance = self.distances[cells[left.trailing_zeros() as usize].index()];
                range = if distance < range { distance } else { range };
                left &= left - 1;
            }
        }
        range
    }

    /// Adds what the shot would tell to what it would hit. It is 0 for a shot that does neither.
    fn promise(&self, sample: &[Layout]) -> f32 {
        let mut weight_by_result = [0.0; RANGES * HIT_COUNTS];
        let mut total = 0.0;
        let mut damage = 0.0;
        for layout in sample {
            let weight = layout.weight as f32;
            let mut cells_hit = 0;
            for hull in &layout.hulls {
                let hit = hull.intact() & self.struck[hull.berth()];
                if hit != 0 {
                    cells_hit += hit.count_ones() as usize;
                    damage +=
                        weight * WORTH_OF_A_HIT * if hit == hull.intact() { 2.0 } else { 1.0 };
                }
            }
            damage += weight * WORTH_OF_A_CELL * cells_hit as f32;
            weight_by_result[usize::from(self.range(layout)) * HIT_COUNTS + cells_hit] += weight;
            total += weight;
        }
        let shares = weight_by_result.iter().filter(|&&weight| weight > 0.0).map(|it| it / total);
        let information: f32 = shares.map(|share| -share * share.ln()).sum();
        information + damage / total
    }
}

/// Returns up to `most` of `aims`, the most promising first.
pub(super) fn shortlist(
    berths: &Berths,
    layouts: &[Layout],
    aims: &[Cell],
    most: usize,
) -> Vec<Cell> {
    let sample = sample_of(layouts);
    let thousandths = |aim| (1000.0 * RangeFinder::new(berths, aim).promise(&sample)) as i32;
    let mut scored: Vec<(Cell, i32)> = aims.iter().map(|&aim| (aim, thousandths(aim))).collect();
    scored.retain(|&(_, promise)| promise > 0);
    sort_by_key(&mut scored, |&(_, promise)| -promise);
    scored.into_iter().take(most).map(|(aim, _)| aim).collect()
}

/// Takes one layout from each of `SAMPLE` stretches of equal weight. It needs no random numbers, so
/// a position always gets the same aims.
fn sample_of(layouts: &[Layout]) -> Vec<Layout> {
    if layouts.len() <= SAMPLE {
        return layouts.to_vec();
    }
    let total: u64 = layouts.iter().map(|layout| u64::from(layout.weight)).sum();
    let stretch = total as f64 / SAMPLE as f64;
    let place = |taken: usize| (taken as f64 + (taken as f64 * GOLDEN_RATIO).fract()) * stretch;
    let mut sample = Vec::new();
    let mut next_place = 0;
    let mut passed = 0;
    for layout in layouts {
        passed += u64::from(layout.weight);
        while next_place < passed {
            sample.push(Layout { weight: 1, ..*layout });
            next_place = place(sample.len()) as u64;
        }
    }
    sample
}
