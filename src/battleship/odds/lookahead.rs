//! How many shots the rest of a game will take.
//!
//! After a given first shot, a simple shooter plays on against every fleet of the census at once.
//! Each shot splits the fleets by what it would report, and each group is played on in turn, so
//! the mean is exact and nothing is sampled. The simple shooter takes the most promising aim: the
//! one that hits and sinks the most ships, with a little extra for more cells.
//!
//! The loops here are plain because the page is compiled for size, which inlines few iterators.

use super::Berths;
use super::berths::{MOST_AIMS, PART_SETS, Parts};
use super::census::{Case, Hull};
use crate::battleship::rules::Cell;

/// Hitting a ship at all is worth this many of its cells, and sinking it as many again.
const HIT: u8 = 64;

/// How promising each of `Berths::aims` is.
type Promise = [i64; MOST_AIMS];

pub(super) struct Lookahead {
    berths: &'static Berths,
    census: Vec<Case>,
    /// By a ship's intact parts, then by the parts that a shot strikes.
    gains: [[u8; PART_SETS]; PART_SETS],
    /// Mean shots for groups met before, by fingerprint. A newer group may evict an older one.
    known: Vec<(u64, f32)>,
    /// Scratch space for `tally`, all zero between calls.
    weight_by_berth: Vec<i64>,
}

impl Lookahead {
    pub(super) fn new(berths: &'static Berths, census: Vec<Case>) -> Self {
        let mut gains = [[0; PART_SETS]; PART_SETS];
        for (intact, gains) in gains.iter_mut().enumerate() {
            for (struck, gain) in gains.iter_mut().enumerate() {
                let hit = intact & struck;
                if hit != 0 {
                    *gain = HIT * (1 + u8::from(hit == intact)) + hit.count_ones() as u8;
                }
            }
        }
        let known = vec![(0, 0.0); (census.len() * 32).min(1 << 15).next_power_of_two()];
        Self { berths, census, gains, known, weight_by_berth: vec![0; berths.all.len()] }
    }

    /// How many fleets fit the targeting board.
    pub(super) fn fleets(&self) -> usize {
        self.census.len()
    }

    /// Up to `most` aims that could hit, the most promising first.
    pub(super) fn candidates(&mut self, most: usize) -> Vec<Cell> {
        let mut promise = [0; MOST_AIMS];
        self.tally(&self.census.clone(), 1, &mut promise);
        let mut aims = Vec::new();
        while aims.len() < most {
            let best = most_promising(&promise);
            if std::mem::take(&mut promise[best]) == 0 {
                break;
            }
            aims.push(self.berths.aims[best]);
        }
        aims
    }

    /// The mean number of shots to finish, counting the first, which is at `aim`.
    pub(super) fn shots_from(&mut self, aim: Cell) -> f32 {
        let mut cases = self.census.clone();
        let weight = survey(&cases).1;
        let (hit, missed) = split(&mut cases, self.berths.struck_by(aim));
        1.0 + (self.after_hit(hit, aim) + self.play_on(missed, None)) / weight
    }

    /// The shots that the simple shooter takes for each case, weighted and summed. `inherited` is
    /// their tally, if the caller has it.
    fn play_on(&mut self, cases: &mut [Case], inherited: Option<&mut Promise>) -> f32 {
        let (fingerprint, weight) = survey(cases);
        if fingerprint == 0 {
            return 0.0;
        }
        let slot = (fingerprint >> 32) as usize & (self.known.len() - 1);
        if self.known[slot].0 == fingerprint {
            return self.known[slot].1 * weight;
        }

        let mut fresh;
        let promise = match inherited {
            Some(promise) => promise,
            None => {
                fresh = [0; MOST_AIMS];
                self.tally(cases, 1, &mut fresh);
                &mut fresh
            }
        };
        let aim = self.berths.aims[most_promising(promise)];
        let (hit, missed) = split(cases, self.berths.struck_by(aim));
        let mut shots = weight;
        if !missed.is_empty() {
            // A miss changes nothing about the fleets that it leaves, so their tally carries over.
            self.tally(hit, -1, promise);
            shots += self.play_on(missed, Some(promise));
        }
        shots += self.after_hit(hit, aim);
        self.known[slot] = (fingerprint, shots / weight);
        shots
    }

    /// Damages every case, and plays on in groups that the shooter could tell apart.
    fn after_hit(&mut self, mut cases: &mut [Case], aim: Cell) -> f32 {
        let (berths, struck) = (self.berths.all.as_slice(), self.berths.struck_by(aim));
        for case in cases.iter_mut() {
            case.report = 0;
            // Nine bits for the cells hit, then ten for each berth revealed by a sinking.
            let mut shift = 9;
            for hull in &mut case.hulls {
                let hit = struck[hull.berth()] & hull.intact();
                if hit != 0 {
                    case.report |= u32::from(berths[hull.berth()].marks[hit as usize]);
                    hull.0 -= u16::from(hit);
                    if hull.intact() == 0 {
                        case.report |= (hull.berth() as u32 + 1) << shift;
                        *hull = Hull::SUNK;
                    }
                }
                shift += 10;
            }
        }

        let mut shots = 0.0;
        while let Some(&Case { report, .. }) = cases.first() {
            let (alike, others) = partition(cases, |case| case.report == report);
            shots += self.play_on(alike, None);
            cases = others;
        }
        shots
    }

    /// Adds what each aim would gain against `cases`, or with a `sign` of -1 takes it away.
    fn tally(&mut self, cases: &[Case], sign: i64, promise: &mut Promise) {
        let (berths, weights) = (self.berths.all.as_slice(), self.weight_by_berth.as_mut_slice());
        // Many cases share a berth, so weights are pooled first and spread over the aims once.
        for case in cases {
            weights[case.hulls[0].berth()] +=
                i64::from(case.weight) * i64::from(case.hulls[0].0 != 0);
            weights[case.hulls[1].berth()] +=
                i64::from(case.weight) * i64::from(case.hulls[1].0 != 0);
        }
        for case in cases {
            for hull in &case.hulls {
                let weight = sign * weights[hull.berth()];
                if weight != 0 && hull.0 != 0 {
                    weights[hull.berth()] = 0;
                    let gains = &self.gains[hull.intact() as usize];
                    for &(aim, parts) in &berths[hull.berth()].exposure {
                        promise[aim as usize % MOST_AIMS] +=
                            weight * i64::from(gains[parts as usize % PART_SETS]);
                    }
                }
            }
        }
    }
}

/// The first of the best.
fn most_promising(promise: &Promise) -> usize {
    let (mut best, mut most, mut aim) = (0, 0, 0);
    while aim < MOST_AIMS {
        if promise[aim] > most {
            (best, most) = (aim, promise[aim]);
        }
        aim += 1;
    }
    best
}

/// A fingerprint that ignores order and is zero when nothing is afloat, and the total weight.
fn survey(cases: &[Case]) -> (u64, f32) {
    const ODD: u64 = 0x9e37_79b9_7f4a_7c15;
    let (mut fingerprint, mut weight) = (0_u64, 0);
    for case in cases {
        let mixed =
            (u64::from(case.hulls[0].0) << 16 | u64::from(case.hulls[1].0)).wrapping_mul(ODD);
        fingerprint = fingerprint.wrapping_add((mixed ^ mixed >> 29).wrapping_mul(mixed));
        weight += u64::from(case.weight);
    }
    (fingerprint, weight as f32)
}

/// The cases that a shot hits, and those that it misses.
fn split<'a>(cases: &'a mut [Case], struck: &[Parts]) -> (&'a mut [Case], &'a mut [Case]) {
    partition(cases, |case| case.is_hit(struck))
}

#[inline(always)]
fn partition(cases: &mut [Case], belongs: impl Fn(&Case) -> bool) -> (&mut [Case], &mut [Case]) {
    let (mut found, mut next) = (0, 0);
    while next < cases.len() {
        if belongs(&cases[next]) {
            (cases[found], cases[next]) = (cases[next], cases[found]);
            found += 1;
        }
        next += 1;
    }
    cases.split_at_mut(found)
}
