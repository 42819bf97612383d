//! Challenges and results as short codes, which travel in an address's fragment.
//!
//! Codes are out in the world, so their form can never change. `docs/formats.md` spells it out.

use std::iter::repeat_n;

use sha2::{Digest, Sha256};

use super::fleet::{pack_fleet, unpack_fleet};
use crate::battleship::game::{BattleshipGame, Fleets, Move, Setup};
use crate::battleship::rules::{Cell, Fleet, Rules, Seat};

const VERSION: char = '1';
const CHECK_BYTES: usize = 4;

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Link {
    Challenge(Fleet),
    /// A finished hunt of such a fleet.
    Result(Box<BattleshipGame>),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum LinkError {
    Damaged,
    Newer,
}

impl Link {
    pub(crate) fn write(&self) -> String {
        let body = match self {
            Self::Challenge(fleet) => pack_fleet(fleet),
            Self::Result(hunt) => {
                let mut body = pack_fleet(hunt.battle().quarry().fleet());
                body.push(hunt.hints().min(255) as u8);
                body.extend(hunt.aims().map(|aim| aim.index() as u8));
                body
            }
        };
        let check = check(&body);
        format!("{VERSION}{}{}", hex::encode(&check), hex::encode(mask(&body, &check)))
    }

    /// Reads a code, alone or in its address, whatever punctuation a chat has put around it.
    pub(crate) fn read(text: &str) -> Result<Self, LinkError> {
        let is_stray = |c: char| !c.is_ascii_alphanumeric();
        let text = text.split_once("#/c/").map_or(text, |(_, code)| code);
        let code = text.trim_start_matches(is_stray).split(is_stray).next().unwrap_or_default();
        match code.strip_prefix(VERSION) {
            Some(digits) => Self::from_digits(digits).ok_or(LinkError::Damaged),
            None if code.starts_with(|c: char| c.is_ascii_digit() && c > VERSION) => {
                Err(LinkError::Newer)
            }
            None => Err(LinkError::Damaged),
        }
    }

    fn from_digits(digits: &str) -> Option<Self> {
        let bytes = hex::decode(digits).ok()?;
        let (claimed, masked) = bytes.split_at_checked(CHECK_BYTES)?;
        let body = Some(mask(masked, claimed)).filter(|body| check(body) == claimed)?;
        let (fleet, hunt) = body.split_at_checked(3)?;
        let fleet = unpack_fleet(Rules::Plus, fleet)?;
        let Some((&hints, aims)) = hunt.split_first() else {
            return Some(Self::Challenge(fleet));
        };
        let shots = aims.iter().map(|&aim| Cell::from_index(aim.into()).map(Move::Fire));
        let moves: Vec<Move> =
            repeat_n(Some(Move::Hint), hints.into()).chain(shots).collect::<Option<_>>()?;
        let mut hunt = BattleshipGame::replay(Setup::FriendHunt, Fleets::hunted(fleet), moves)?;
        // A result that ends with ships afloat was given up.
        if !hunt.is_over() {
            hunt.play(Move::Resign(Seat::First)).ok()?;
        }
        Some(Self::Result(Box::new(hunt)))
    }
}

fn check(body: &[u8]) -> Vec<u8> {
    Sha256::digest([b"Second Guess link 1 ", body].concat())[..CHECK_BYTES].to_vec()
}

/// Hides the body from a glance, and no more: the key travels with it. It is its own inverse.
fn mask(body: &[u8], check: &[u8]) -> Vec<u8> {
    body.iter().zip(Sha256::digest(check).iter().cycle()).map(|(byte, key)| byte ^ key).collect()
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;
    use crate::battleship::testing::{every_plus_fleet, fleet, hunt};
    use crate::notation::Notation;
    use crate::testing::{rng, seeded};

    const FLEET: &str = "Carrier 3,8,1 vertical; Submarine 8,3,0 horizontal";
    const CHALLENGE: &str = "1de29e6d2eab76f";
    const RESULT: &str = "1806965cbf4fb16b32e3d74";

    #[test]
    fn the_form_of_a_link_never_changes() {
        let hunt = hunt(Setup::FriendHunt, FLEET, "hint hint 4,8,1 7,8,1 8,4,0");
        let links =
            [(CHALLENGE, Link::Challenge(fleet(FLEET))), (RESULT, Link::Result(hunt.into()))];
        for (code, link) in links {
            assert_eq!(link.write(), code);
            assert_eq!(Link::read(code), Ok(link));
        }
    }

    #[test]
    fn every_fleet_survives_its_link() {
        for link in every_plus_fleet().map(Link::Challenge) {
            assert_eq!(Link::read(&link.write()), Ok(link));
        }
    }

    #[test]
    fn what_a_chat_puts_around_a_link_does_not_matter() {
        let around =
            [("", "."), ("(", ")."), ("", "%5D"), (" “", "”\n"), ("<https://a.b/#/c/", ">")];
        for (before, after) in around {
            assert_eq!(Link::read(&format!("{before}{CHALLENGE}{after}")), Link::read(CHALLENGE));
        }
    }

    #[test]
    fn a_newer_link_is_told_from_a_damaged_one() {
        assert_eq!(Link::read(&CHALLENGE.replacen('1', "2", 1)), Err(LinkError::Newer));
        assert_eq!(Link::read(&CHALLENGE.replacen('1', "0", 1)), Err(LinkError::Damaged));
    }

    proptest! {
        #![proptest_config(seeded(500))]

        #[test]
        fn a_result_survives_its_link_and_damage_is_refused(
            seed: u64, shots in 0..60usize, place: prop::sample::Index, other in "[0-9a-z]",
        ) {
            let rng = &mut rng(seed);
            let fleet = Fleet::random(Rules::Plus, rng);
            let mut hunt = hunt(Setup::FriendHunt, &fleet.write(), "");
            for _ in 0..shots {
                let aim = Cell::from_index(rand::RngExt::random_range(rng, 0..Cell::COUNT));
                hunt.play(Move::Fire(aim.unwrap())).ok();
            }
            hunt.play(Move::Resign(Seat::First)).ok();
            for link in [Link::Challenge(fleet), Link::Result(hunt.into())] {
                let code = link.write();
                let place = place.index(code.len());
                let (head, tail) = (&code[..place], &code[place + 1..]);
                prop_assert_eq!(Link::read(&code), Ok(link));
                for damaged in [head.into(), [head, tail].concat(), [head, &other, tail].concat()] {
                    prop_assert!(damaged == code || Link::read(&damaged).is_err(), "{}", damaged);
                }
            }
        }

        #[test]
        fn no_text_panics(text in "\\PC*|1[0-9a-f]{0,20}") {
            prop_assert!(Link::read(&text).is_err());
        }
    }
}
