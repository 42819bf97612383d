//! The texts that the computer hashes for its seals. Players may have kept the hashes, so the texts
//! must never change.

use super::Notation;
use crate::battleship::game::BattleshipGame;
use crate::rps::game::{NextRound, RpsGame, Secret};
use crate::rps::rules::Weapon;
use crate::seal::{Nonce, Seal};

/// The computer's seal on its fleet, which opens when the battle ends.
pub(crate) fn fleet_seal(game: &BattleshipGame) -> Option<Seal> {
    let fleet = game.fleets().second.to_notation();
    let nonce = game.fleets().nonce?;
    let text = format!("Second Guess fleet: {fleet}. Nonce {nonce}");
    Some(if game.is_over() { Seal::open(text) } else { Seal::closed(text) })
}

/// The seals still kept, with their round numbers, newest first.
pub(crate) fn round_seals(game: &RpsGame) -> impl Iterator<Item = (usize, Seal)> + use<'_> {
    let (nonces, _) = game.secrets();
    let next = game.rounds().len() + 1;
    let text = |secret: &Secret| round_text(next, secret.choice.weapon, secret.nonce);
    let unplayed = match game.next_round() {
        NextRound::Sealed(secret) => Some(Seal::closed(text(secret))),
        NextRound::Abandoned(secret) => Some(Seal::open(text(secret))),
        NextRound::Nothing => None,
    };
    let unplayed = unplayed.map(|seal| (next, seal));
    let numbered_rounds = (1..next).zip(game.rounds());
    // Only the latest rounds keep their nonces, so the two are paired from the end.
    let played = numbered_rounds.rev().zip(nonces.iter().rev()).map(|((number, round), &nonce)| {
        (number, Seal::open(round_text(number, round.computer, nonce)))
    });
    unplayed.into_iter().chain(played)
}

fn round_text(number: usize, weapon: Weapon, nonce: Nonce) -> String {
    format!("Second Guess round {number}: {}. Nonce {nonce}", weapon.to_notation())
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::battleship::testing::{NONCE, battle_against_cadet};

    #[test]
    fn the_hash_is_what_sha256sum_prints_for_the_text() {
        let seal = Seal::open(round_text(1, Weapon::Paper, Nonce::parse(NONCE).unwrap()));
        assert_eq!(seal.text.unwrap(), format!("Second Guess round 1: Paper. Nonce {NONCE}"));
        assert_eq!(seal.hash, "d62897556de07b99fb5686aec482bc1decfff095095e766e6d726ac758a12c1e");
    }

    #[test]
    fn a_fleets_seal_opens_only_when_the_battle_ends() {
        let [closed, open] = ["", "2,2,1 9,9,0 2,5,1"]
            .map(|moves| fleet_seal(&battle_against_cadet(moves)).unwrap());
        assert_eq!((closed.text, closed.hash), (None, open.hash));
        assert_eq!(
            open.text.unwrap(),
            "Second Guess fleet: Carrier 1,1,1 horizontal; Submarine 2,1,1 horizontal. \
             Nonce 000102030405060708090a0b0c0d0e0f"
        );
    }
}
