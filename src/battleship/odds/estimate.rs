//! The chance of each berth when there are too many fleets to list.
//!
//! The ships must share out the open hits between them, and that is counted exactly. They must
//! also keep out of each other's way in unstruck water, and that is only estimated.

use super::berths::{Fit, Fits};
use super::{Berths, Prior};
use crate::battleship::rules::Cell;

/// A rough count is never sure enough to rule a berth out.
const LEAST_ROOM: f32 = 0.01;

pub(super) fn by_berth(berths: &Berths, fits: &Fits, prior: &Prior) -> Vec<f32> {
    let (fits, open_hits) = (&fits.by_ship, fits.open_hits);
    let mut weights: Vec<f32> = prior.weights.iter().map(|&weight| weight as f32).collect();
    let rough = share_out_hits(fits, open_hits, &weights);

    // How much each ship wants each cell, and in a last row all of them: undamaged, then damaged.
    let mut wanted = vec![[[0.0; Cell::COUNT]; 2]; fits.len() + 1];
    for (ship, berths_left) in fits.iter().enumerate() {
        for fit in berths_left {
            let state = usize::from(fit.explains != 0);
            for cell in &berths.all[fit.berth].cells {
                wanted[ship][state][cell.index()] += rough[fit.berth];
                wanted[fits.len()][state][cell.index()] += rough[fit.berth];
            }
        }
    }
    let by_any = &wanted[fits.len()];
    for (own, fits) in wanted.iter().zip(fits) {
        for fit in fits {
            // An undamaged ship could be met at any cell. A damaged one reaches out from its hits,
            // so if it is met at all, it is met at its likeliest cell.
            let (mut crowding, mut room) = (1.0, 1.0_f32);
            for cell in &berths.all[fit.berth].cells {
                crowding *= 1.0 + by_any[0][cell.index()] - own[0][cell.index()];
                room = room.min(1.0 - by_any[1][cell.index()] + own[1][cell.index()]);
            }
            // Sharing out the hits has already kept damaged ships apart.
            let room = if fit.explains == 0 { room.max(LEAST_ROOM) } else { 1.0 };
            weights[fit.berth] *= room / crowding;
        }
    }
    share_out_hits(fits, open_hits, &weights)
}

/// The chance of each berth if ships could cross each other anywhere but on a hit.
fn share_out_hits(fits: &[Vec<Fit>], open_hits: u32, weights: &[f32]) -> Vec<f32> {
    let all = open_hits as usize;
    // For each ship, the sets of hits that it could explain, each with the weight of its berths.
    let mut claims: Vec<Vec<(usize, f32)>> = Vec::new();
    let mut by_hits = vec![0.0; all + 1];
    for fits in fits {
        for fit in fits {
            by_hits[fit.explains as usize] += weights[fit.berth];
        }
        let take = |hits: usize| (hits, std::mem::take(&mut by_hits[hits]));
        claims.push((0..=all).map(take).filter(|claim| claim.1 > 0.0).collect());
    }

    // `before[ship][hits]`: the weight of the ways for the earlier ships to explain just those
    // hits.
    let mut before = vec![vec![0.0; all + 1]; fits.len() + 1];
    before[0][0] = 1.0;
    for (ship, claims) in claims.iter().enumerate() {
        for hits in 0..all + 1 {
            let ways = before[ship][hits];
            if ways > 0.0 {
                for &(claim, weight) in claims.iter().filter(|claim| claim.0 & hits == 0) {
                    before[ship + 1][hits | claim] += ways * weight;
                }
            }
        }
    }

    // `after[hits]`: the weight of the ways for the later ships to explain all the other hits.
    let mut chances = vec![0.0; weights.len()];
    let total: f32 = before[fits.len()][all];
    let mut after = vec![0.0; all + 1];
    after[all] = 1.0;
    for (ship, claims) in claims.iter().enumerate().rev() {
        let (mut with_this_ship, mut support) = (vec![0.0; all + 1], vec![0.0; all + 1]);
        for (hits, &ways) in before[ship].iter().enumerate().filter(|ways| *ways.1 > 0.0) {
            for &(claim, weight) in claims.iter().filter(|claim| claim.0 & hits == 0) {
                with_this_ship[hits] += weight * after[hits | claim];
                support[claim] += ways * after[hits | claim];
            }
        }
        for fit in fits[ship].iter().filter(|_| total > 0.0) {
            chances[fit.berth] = weights[fit.berth] * support[fit.explains as usize] / total;
        }
        after = with_this_ship;
    }
    chances
}
