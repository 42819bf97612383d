//! Shares a mixture out among searches, so that the worst formation costs as little as it can.

use super::hide_and_seek::{normalised, tilted};
use crate::arena::battleship::costs::{Costs, mix};

const STEPS: usize = 20_000;
/// By the last step, a formation counts e times as much for each fiftieth of a shot that it costs.
const SHARPNESS: f64 = 50.0;

/// Each step weighs the formations in favour of the worst, and moves the shares toward the searches
/// that do well against those. The largest share is 255.
pub(super) fn balance(searches: &[Costs]) -> Vec<u8> {
    let mut shares = vec![1.0; searches.len()];
    for step in 1..=STEPS {
        let sharpness = 1.0 + SHARPNESS * step as f64 / STEPS as f64;
        let mixed = mix(searches, &shares);
        let worst_ones = tilted(&vec![1.0; mixed.0.len()], &mixed, sharpness);
        // A larger step would overshoot.
        let rate = 1.0 / sharpness;
        let moved =
            |(share, costs): (&f64, &Costs)| share * (-rate * costs.mean(&worst_ones)).exp();
        shares = normalised(shares.iter().zip(searches).map(moved).collect());
    }
    let largest = shares.iter().copied().fold(0.0, f64::max);
    shares.iter().map(|share| (share / largest * f64::from(u8::MAX)).round() as u8).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_shares_even_out_the_worst_formations_and_drop_a_poor_search() {
        let searches = [[1.0, 4.0], [3.0, 3.0], [2.0, 1.0]].map(|costs| Costs(costs.into()));
        let shares: Vec<f64> = balance(&searches).into_iter().map(f64::from).collect();
        // A quarter of the first and three quarters of the last cost 1.75 either way.
        assert_eq!(shares[1], 0.0);
        assert!(mix(&searches, &shares).worst() < 1.78, "{shares:?}");
    }
}
