//! Computes how many shots the rest of a game will take on average.
//!
//! After a given first shot, a greedy "simple shooter" is simulated against every layout of the
//! census at once. Each shot splits the layouts into groups by its result, and each group is
//! simulated in turn, so the mean is exact and nothing is sampled. The simple shooter takes the aim
//! with the highest score: hits and sinkings count most, and extra cells break ties. `ranging`
//! has what differs under the Sonar rules.
//!
//! This file uses plain loops because the wasm build is optimised for size, and inlines few
//! iterators.

use super::Berths;
use super::berths::{BLAST_BITS, PART_SETS, Parts};
use super::census::{BERTH_BITS, Census, Hull, Layout};
use super::ranging::{self, RangeFinder};
use crate::battleship::rules::{Cell, TargetingBoard};

/// The score for hitting a ship, and again for sinking it. Each cell that is hit adds 1.
const HIT_SCORE: u8 = 64;

const MEMO_SLOTS_PER_LAYOUT: usize = 32;
const MOST_MEMO_SLOTS: usize = 1 << 15;

/// The score of each of `Berths::aims`. It has 256 entries so that a `u8` index needs no bounds
/// check.
type AimScores = [i64; 256];
const NO_SCORES: AimScores = [0; 256];

/// These are the two signs that `tally` takes.
const ADD: i64 = 1;
const SUBTRACT: i64 = -1;

/// A cached result for a group of layouts that has been simulated before.
#[derive(Clone, Copy)]
struct Memo {
    fingerprint: u64,
    mean_shots: f32,
}

pub(super) struct Lookahead {
    berths: &'static Berths,
    layouts: Vec<Layout>,
    tells_range: bool,
    /// Whether one ship's odds depend on where the other lies, even after that one has sunk.
    ties_ships: bool,
    /// What a shot gains against one ship, by its intact parts and then by the parts struck.
    gains: [[u8; PART_SETS]; PART_SETS],
    /// A hash table indexed by fingerprint. On a collision the newer group replaces the older.
    memos: Vec<Memo>,
    /// This is scratch space for `tally`, and is all zero between calls.
    weight_by_berth: Vec<i64>,
}

impl Lookahead {
    pub(super) fn new(berths: &'static Berths, census: &Census) -> Self {
        let layouts = census.layouts.clone();
        let mut gains = [[0; PART_SETS]; PART_SETS];
        for (intact, gains) in gains.iter_mut().enumerate() {
            for (struck, gain) in gains.iter_mut().enumerate() {
                let hit = intact & struck;
                if hit != 0 {
                    let for_sinking = if hit == intact { HIT_SCORE } else { 0 };
                    *gain = HIT_SCORE + for_sinking + hit.count_ones() as u8;
                }
            }
        }
        let slots = (layouts.len() * MEMO_SLOTS_PER_LAYOUT).min(MOST_MEMO_SLOTS);
        let memos = vec![Memo { fingerprint: 0, mean_shots: 0.0 }; slots.next_power_of_two()];
        let tells_range = berths.rules.tells_range();
        Self {
            berths,
            layouts,
            tells_range,
            ties_ships: census.ties_ships,
            gains,
            memos,
            weight_by_berth: vec![0; berths.all.len()],
        }
    }

    /// How many fleets fit the targeting board.
    pub(super) fn fleets(&self) -> usize {
        self.layouts.len()
    }

    /// Returns up to `most` aims that could do some good, the highest score first.
    pub(super) fn candidates(&mut self, board: &TargetingBoard, most: usize) -> Vec<Cell> {
        if self.tells_range {
            let mut legal_aims = self.berths.aims.clone();
            legal_aims.retain(|&aim| board.check(aim).is_ok());
            return ranging::shortlist(self.berths, &self.layouts, &legal_aims, most);
        }
        let mut scores = NO_SCORES;
        self.tally(&self.layouts.clone(), ADD, &mut scores);
        let mut aims = Vec::new();
        while aims.len() < most {
            let best = self.highest_scoring(&scores);
            if scores[best] == 0 {
                break;
            }
            scores[best] = 0;
            aims.push(self.berths.aims[best]);
        }
        aims
    }

    /// The mean number of shots to finish, counting the first, which is at `aim`.
    pub(super) fn shots_from(&mut self, aim: Cell) -> f32 {
        let mut layouts = self.layouts.clone();
        let weight = Digest::of(&layouts, self.ties_ships).weight;
        if self.tells_range {
            return 1.0 + self.after_ping(&mut layouts, aim) / weight;
        }
        let (hit, missed) = split_by_hit(&mut layouts, self.berths.struck_by(aim));
        1.0 + (self.after_hit(hit, aim) + self.play_on(missed, None)) / weight
    }

    /// Returns the weighted sum, over the layouts, of the shots that the simple shooter needs.
    /// `inherited` has the aims' scores for these layouts, if the caller has already computed them.
    fn play_on(&mut self, layouts: &mut [Layout], inherited: Option<&mut AimScores>) -> f32 {
        let Digest { fingerprint, weight } = Digest::of(layouts, self.ties_ships);
        if fingerprint == Digest::NOTHING_AFLOAT {
            return 0.0;
        }
        if self.tells_range && layouts.len() > ranging::largest_group_to_simulate(self.fleets()) {
            return ranging::estimate_shots(layouts) * weight;
        }
        let slot = (fingerprint >> 32) as usize & (self.memos.len() - 1);
        if self.memos[slot].fingerprint == fingerprint {
            return self.memos[slot].mean_shots * weight;
        }

        let mut tallied;
        let scores = match inherited {
            Some(scores) => scores,
            None => {
                tallied = NO_SCORES;
                self.tally(layouts, ADD, &mut tallied);
                &mut tallied
            }
        };
        let aim = self.berths.aims[self.highest_scoring(scores)];
        let mut shots = weight;
        if self.tells_range {
            shots += self.after_ping(layouts, aim);
        } else {
            let (hit, missed) = split_by_hit(layouts, self.berths.struck_by(aim));
            if !missed.is_empty() {
                // A miss leaves the remaining layouts unchanged, so their scores can be reused.
                self.tally(hit, SUBTRACT, scores);
                shots += self.play_on(missed, Some(scores));
            }
            shots += self.after_hit(hit, aim);
        }
        self.memos[slot] = Memo { fingerprint, mean_shots: shots / weight };
        shots
    }

    /// Groups the layouts by the shot's range, and then goes on as `after_hit` does.
    fn after_ping(&mut self, mut layouts: &mut [Layout], aim: Cell) -> f32 {
        let finder = RangeFinder::new(self.berths, aim);
        for layout in layouts.iter_mut() {
            layout.report = finder.range(layout).into();
        }
        let mut shots = 0.0;
        while let Some(&Layout { report, .. }) = layouts.first() {
            let (alike, others) = partition(layouts, |layout| layout.report == report);
            shots += self.after_hit(alike, aim);
            layouts = others;
        }
        shots
    }

    /// Applies the hit to every layout, groups the layouts by the shot's result, and simulates each
    /// group. Returns the weighted sum of the shots.
    fn after_hit(&mut self, mut layouts: &mut [Layout], aim: Cell) -> f32 {
        let berths = self.berths.all.as_slice();
        let struck = self.berths.struck_by(aim);
        for layout in layouts.iter_mut() {
            // A report packs the cells hit, and then for each ship the berth in which it sank.
            layout.report = 0;
            let mut shift = BLAST_BITS;
            for hull in &mut layout.hulls {
                let hit = struck[hull.berth()] & hull.intact();
                if hit != 0 {
                    layout.report |= u32::from(berths[hull.berth()].blast_bits[hit as usize]);
                    hull.lose(hit);
                    if hull.intact() == 0 {
                        layout.report |= (hull.berth() as u32 + 1) << shift;
                        *hull = Hull::SUNK;
                    }
                }
                shift += BERTH_BITS;
            }
        }

        let mut shots = 0.0;
        while let Some(&Layout { report, .. }) = layouts.first() {
            let (alike, others) = partition(layouts, |layout| layout.report == report);
            shots += self.play_on(alike, None);
            layouts = others;
        }
        shots
    }

    /// Adds to `scores` what each aim would gain against `layouts`, or subtracts it.
    fn tally(&mut self, layouts: &[Layout], sign: i64, scores: &mut AimScores) {
        let berths = self.berths.all.as_slice();
        let weights = self.weight_by_berth.as_mut_slice();
        // Many layouts share a berth, so weights are pooled first and spread over the aims once.
        for layout in layouts {
            let [first, second] = layout.hulls;
            weights[first.berth()] += i64::from(layout.weight) * i64::from(first.is_afloat());
            weights[second.berth()] += i64::from(layout.weight) * i64::from(second.is_afloat());
        }
        for layout in layouts {
            for hull in &layout.hulls {
                let weight = sign * weights[hull.berth()];
                if weight != 0 && hull.is_afloat() {
                    weights[hull.berth()] = 0;
                    let gains = &self.gains[hull.intact() as usize];
                    for &(aim, parts) in &berths[hull.berth()].reached_by {
                        // The remainder changes nothing, but spares a bounds check.
                        let gain = gains[parts as usize % PART_SETS];
                        scores[aim as usize] += weight * i64::from(gain);
                    }
                }
            }
        }
    }

    /// Returns the index in `Berths::aims` of the first of the best aims.
    fn highest_scoring(&self, scores: &AimScores) -> usize {
        let aims = self.berths.aims.len().min(scores.len());
        let mut best = 0;
        let mut most = 0;
        let mut aim = 0;
        while aim < aims {
            if scores[aim] > most {
                best = aim;
                most = scores[aim];
            }
            aim += 1;
        }
        best
    }
}

/// What one pass over a group of layouts finds.
struct Digest {
    /// The fingerprint does not depend on the order of the layouts.
    fingerprint: u64,
    weight: f32,
}

impl Digest {
    const NOTHING_AFLOAT: u64 = 0;

    /// Groups with the same hulls play out alike, unless the prior `ties_ships`: then the wreck that
    /// is no longer in a layout still shows in its weight.
    fn of(layouts: &[Layout], ties_ships: bool) -> Self {
        const MIXER: u64 = 0x9e37_79b9_7f4a_7c15;
        let mut fingerprint = Self::NOTHING_AFLOAT;
        let mut weight = 0;
        for layout in layouts {
            let [first, second] = layout.hulls;
            let both = u64::from(first.bits) << u16::BITS | u64::from(second.bits);
            let telling_weight = if ties_ships && both != 0 { layout.weight } else { 0 };
            let mixed = (u64::from(telling_weight) << u32::BITS | both).wrapping_mul(MIXER);
            fingerprint = fingerprint.wrapping_add((mixed ^ mixed >> 29).wrapping_mul(mixed));
            weight += u64::from(layout.weight);
        }
        Self { fingerprint, weight: weight as f32 }
    }
}

/// Returns the layouts that a shot hits, and those that it misses.
fn split_by_hit<'a>(
    layouts: &'a mut [Layout],
    struck: &[Parts],
) -> (&'a mut [Layout], &'a mut [Layout]) {
    partition(layouts, |layout| layout.is_hit(struck))
}

/// Moves the layouts for which `belongs` is true to the front. Returns that part and the remainder.
#[inline(always)]
fn partition(
    layouts: &mut [Layout],
    belongs: impl Fn(&Layout) -> bool,
) -> (&mut [Layout], &mut [Layout]) {
    let mut found = 0;
    let mut next = 0;
    while next < layouts.len() {
        let layout = layouts[next];
        if belongs(&layout) {
            layouts[next] = layouts[found];
            layouts[found] = layout;
            found += 1;
        }
        next += 1;
    }
    layouts.split_at_mut(found)
}
