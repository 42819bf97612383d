//! Tally beats the weapon that the player has chosen most in this game.

use rand::Rng;

use super::Expectation;
use crate::rps::rules::{Score, Weapon};

pub(super) fn expectation(score: &Score) -> Expectation {
    match score.favourite() {
        Some(favourite) => Expectation::Weapon(favourite),
        None => Expectation::Nothing,
    }
}

pub(super) fn choose(score: &Score, rng: &mut impl Rng) -> Weapon {
    match score.favourite() {
        Some(favourite) => favourite.beaten_by(),
        None => Weapon::random(rng),
    }
}

#[cfg(test)]
mod tests {
    use crate::notation::read_rounds;
    use crate::rps::opponents::{Mind, RpsOpponent};
    use crate::testing::rng;

    /// How often Rock, Paper and Scissors come up in 3,000 tries.
    fn replies(letters: &str) -> [usize; 3] {
        let earlier = [read_rounds("SSSSSSSS", "SSSSSSSS").unwrap()];
        let rounds = read_rounds(letters, letters).unwrap();
        let mind = Mind::new(RpsOpponent::default(), &earlier, &rounds);
        let mut counts = [0; 3];
        let rng = &mut rng(1);
        for _ in 0..3000 {
            counts[mind.choose(rng).weapon as usize] += 1;
        }
        counts
    }

    #[test]
    fn the_default_opponent_beats_the_strict_favourite_of_this_game() {
        assert_eq!(replies("PPPRS"), [0, 0, 3000]);
        assert_eq!(replies("R"), [0, 3000, 0]);
        assert_eq!(replies("SSRRS"), [3000, 0, 0]);
    }

    #[test]
    fn without_a_strict_favourite_every_weapon_is_as_likely() {
        for letters in ["RRRPPPS", "", "RPS"] {
            assert!(replies(letters).iter().all(|count| (900..1100).contains(count)));
        }
    }
}
