//! Whole games for the tests.

use rand::rngs::StdRng;

use crate::rps::opponents::{Mind, RpsOpponent};
use crate::rps::rules::{Round, Weapon};

/// A game against a `player` who chooses from the rounds so far.
pub(super) fn play(
    opponent: RpsOpponent,
    earlier: &[Vec<Round>],
    length: usize,
    rng: &mut StdRng,
    mut player: impl FnMut(&[Round], &mut StdRng) -> Weapon,
) -> Vec<Round> {
    let mut mind = Mind::new(opponent, earlier, &[]);
    let mut rounds = Vec::new();
    for _ in 0..length {
        let round = Round { computer: mind.choose(rng).weapon, player: player(&rounds, rng) };
        mind.observe(round);
        rounds.push(round);
    }
    rounds
}
