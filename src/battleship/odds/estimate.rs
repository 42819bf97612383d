//! Estimates the chance of each berth when there are too many fleets to list.
//!
//! Each open hit must belong to exactly one ship, and that constraint is counted exactly. The ships
//! must also not overlap on unstruck cells, and that constraint is only approximated.

use super::berths::{Fit, Fits};
use super::{Berths, Prior};
use crate::battleship::rules::Cell;

/// The lower limit on a berth's chance of being free, so that an approximation never rules it out.
const LEAST_ROOM: f32 = 0.01;

/// For each cell, the chance that an undamaged ship lies on it, and that a damaged one does.
#[derive(Clone)]
struct Occupancy {
    undamaged: [f32; Cell::COUNT],
    damaged: [f32; Cell::COUNT],
}

impl Occupancy {
    const NONE: Self = Self { undamaged: [0.0; Cell::COUNT], damaged: [0.0; Cell::COUNT] };

    fn add(&mut self, berths: &Berths, fit: &Fit, chance: f32) {
        let chances = if fit.explains == 0 { &mut self.undamaged } else { &mut self.damaged };
        for cell in &berths.all[fit.berth].cells {
            chances[cell.index()] += chance;
        }
    }
}

pub(super) fn by_berth(berths: &Berths, fits: &Fits, prior: &Prior) -> Vec<f32> {
    let mut weights: Vec<f32> = prior.weights.iter().map(|&weight| weight as f32).collect();
    let rough_chances = share_out_hits(fits, &weights);

    let mut of_fleet = Occupancy::NONE;
    let mut of_ships = vec![Occupancy::NONE; fits.by_ship.len()];
    for (of_ship, ship_fits) in of_ships.iter_mut().zip(&fits.by_ship) {
        for fit in ship_fits {
            of_ship.add(berths, fit, rough_chances[fit.berth]);
            of_fleet.add(berths, fit, rough_chances[fit.berth]);
        }
    }

    // A berth loses weight where the other ships are likely to be.
    for (of_ship, ship_fits) in of_ships.iter().zip(&fits.by_ship) {
        for fit in ship_fits {
            // An undamaged ship could overlap this berth at any cell. A damaged ship extends from
            // its hits, so its chance of overlapping is that of its likeliest cell.
            let mut crowding = 1.0;
            let mut room = 1.0_f32;
            for cell in &berths.all[fit.berth].cells {
                let cell = cell.index();
                crowding *= 1.0 + of_fleet.undamaged[cell] - of_ship.undamaged[cell];
                room = room.min(1.0 - of_fleet.damaged[cell] + of_ship.damaged[cell]);
            }
            // `share_out_hits` has already kept damaged ships from overlapping.
            let room = if fit.explains == 0 { room.max(LEAST_ROOM) } else { 1.0 };
            weights[fit.berth] *= room / crowding;
        }
    }
    share_out_hits(fits, &weights)
}

/// A set of open hits that one ship could explain, with the weight of the berths that explain just
/// those. A set of hits has one bit for each, and so is also an index.
#[derive(Clone, Copy)]
struct Claim {
    hits: usize,
    weight: f32,
}

/// The chance of each berth if ships could cross each other anywhere but on a hit.
fn share_out_hits(fits: &Fits, weights: &[f32]) -> Vec<f32> {
    let all_hits = fits.open_hits as usize;
    let sets_of_hits = all_hits + 1;
    let ships = fits.by_ship.len();
    let claims: Vec<Vec<Claim>> =
        fits.by_ship.iter().map(|ship_fits| claims_of(ship_fits, weights, sets_of_hits)).collect();

    // `before[ship][hits]` weighs the ways for the earlier ships to explain just those hits.
    let mut before = vec![vec![0.0; sets_of_hits]; ships + 1];
    before[0][0] = 1.0;
    for (ship, claims) in claims.iter().enumerate() {
        for hits in 0..sets_of_hits {
            let ways = before[ship][hits];
            if ways > 0.0 {
                for claim in claims.iter().filter(|claim| claim.hits & hits == 0) {
                    before[ship + 1][hits | claim.hits] += ways * claim.weight;
                }
            }
        }
    }

    let mut chances = vec![0.0; weights.len()];
    let total: f32 = before[ships][all_hits];
    if total <= 0.0 {
        return chances;
    }

    // `after[hits]` weighs the ways for the later ships to explain all the other hits.
    let mut after = vec![0.0; sets_of_hits];
    after[all_hits] = 1.0;
    for (ship, claims) in claims.iter().enumerate().rev() {
        let mut with_this_ship = vec![0.0; sets_of_hits];
        // `others[hits]` weighs the ways for the other ships to leave just those hits to this one.
        let mut others = vec![0.0; sets_of_hits];
        for (hits, &ways) in before[ship].iter().enumerate() {
            if ways > 0.0 {
                for claim in claims.iter().filter(|claim| claim.hits & hits == 0) {
                    with_this_ship[hits] += claim.weight * after[hits | claim.hits];
                    others[claim.hits] += ways * after[hits | claim.hits];
                }
            }
        }
        for fit in &fits.by_ship[ship] {
            chances[fit.berth] = weights[fit.berth] * others[fit.explains as usize] / total;
        }
        after = with_this_ship;
    }
    chances
}

fn claims_of(ship_fits: &[Fit], weights: &[f32], sets_of_hits: usize) -> Vec<Claim> {
    let mut weight_by_hits = vec![0.0; sets_of_hits];
    for fit in ship_fits {
        weight_by_hits[fit.explains as usize] += weights[fit.berth];
    }
    let claims =
        weight_by_hits.into_iter().enumerate().map(|(hits, weight)| Claim { hits, weight });
    claims.filter(|claim| claim.weight > 0.0).collect()
}
