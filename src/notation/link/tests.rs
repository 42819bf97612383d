//! Links keep their form, survive a chat, and name what is wrong with them.

use proptest::prelude::*;

use super::*;
use crate::battleship::game::{BattleDuel, DuelProgress, Setup, Shots};
use crate::battleship::rules::Rules;
use crate::battleship::testing::{at, every_fleet, fleet, hunt};
use crate::duels::Hidden;
use crate::duels::testing::{any_challenge, any_duel, person};
use crate::notation::duel::{pack_challenge, pack_duel};
use crate::people::{ChallengeId, Role};
use crate::rps::rules::Weapon::{Paper, Rock, Scissors};
use crate::testing::{rng, seeded};

const FLEET: &str = "Carrier 3,8,1 vertical; Submarine 8,3,0 horizontal";
const OLD_CHALLENGE: &str = "1de29e6d2eab76f";

fn challenge(hidden: Hidden) -> Challenge {
    Challenge { id: ChallengeId([10, 11, 12, 13]), host: person(1, "Mira"), hidden }
}

fn fleet_challenge(opener: Role) -> Challenge {
    challenge(Hidden::Fleet { fleet: fleet(FLEET), is_dealt: false, opener })
}

fn shots(aims: &str, hints: u8) -> Shots {
    Shots { aims: aims.split_whitespace().map(at).collect(), hints }
}

fn battle(progress: DuelProgress) -> Duel {
    let Duel::Battle(duel) = fleet_challenge(Role::Friend).taken_by(person(2, "李明")) else {
        panic!("not a battle")
    };
    Duel::Battle(BattleDuel { progress, ..duel })
}

fn link(duel: Duel) -> Link {
    Link::Duel(Box::new(duel), None)
}

fn golden() -> Vec<(&'static str, Link)> {
    let hunted = shots("1,1,1 4,8,1 7,8,1 8,4,0", 2);
    let own = shots("4,8,1 7,8,1 8,4,0", 0);
    let fought = battle(DuelProgress::Fought(hunted.clone(), fleet(FLEET), own));
    let throws = challenge(Hidden::Throws([Rock, Paper, Scissors, Rock, Rock]));
    let Duel::Rps(mut rounds) = throws.clone().taken_by(person(2, "")) else { panic!("no match") };
    for weapon in [Paper; 5] {
        rounds.play(weapon);
    }
    let old_hunt = hunt(Setup::FriendHunt, FLEET, "hint hint 4,8,1 7,8,1 8,4,0");
    let codes = include_str!("../../../tests/fixtures/links.txt").lines();
    let links = [
        Link::Fleet(fleet(FLEET)),
        Link::Hunt(old_hunt.into()),
        Link::Challenge(fleet_challenge(Role::Friend)),
        link(battle(DuelProgress::Hunted(hunted.clone()))),
        link(battle(DuelProgress::Replied(hunted, fleet(FLEET)))),
        link(fought.clone()),
        Link::Duel(Box::new(fought), Some(fleet_challenge(Role::Host))),
        Link::Challenge(throws),
        link(Duel::Rps(rounds)),
    ];
    codes.zip(links).collect()
}

#[test]
fn the_form_of_a_link_never_changes() {
    assert_eq!(golden().len(), 9);
    for (code, link) in golden() {
        assert_eq!((link.to_notation(), Link::read(code)), (code.into(), Ok(link)));
    }
}

#[test]
fn every_fleet_survives_its_version_1_link() {
    for link in every_fleet(Rules::Plus).map(Link::Fleet) {
        assert_eq!(Link::read(&link.to_notation()), Ok(link));
    }
}

#[test]
fn a_reply_with_twenty_shots_and_two_long_names_has_under_200_characters() {
    let aims = Shots { aims: vec![at("1,1,1"); 20], hints: 0 };
    let mut duel = battle(DuelProgress::Replied(aims, fleet(FLEET)));
    duel.pairing_mut().host = person(1, "María de los Ángeles");
    duel.pairing_mut().friend = person(2, "Jean-Christophe");
    assert!(format!("/c/{}", link(duel).to_notation()).len() < 200);
}

#[test]
fn a_link_is_found_whatever_a_chat_or_mail_has_done_to_it() {
    let messages = [
        "CODE.",
        "(CODE).",
        "CODE%5D",
        " “CODE”\n",
        "<https://a.b/#/c/CODE>",
        "My code is CODE, beat 12 by 2026-12-31! Call 15551234567",
        "来玩吧https://a.b/#/c/CODE快点",
        "https://mail.example/?u=https%3A%2F%2Fa.b%2F%23%2Fc%2FCODE&id=3f9a77b2c4d18e05a",
        "https://a.b/?ref=1a2b3c4d5e6f7a8b9#/c/CODE?x=1",
        "[play](https://a.b/#/c/CODE) _now_",
    ];
    for (code, link) in golden() {
        for message in messages {
            for code in [code.to_owned(), code.to_uppercase()] {
                assert_eq!(Link::read(&message.replace("CODE", &code)).as_ref(), Ok(&link));
            }
        }
        if code.starts_with('2') {
            let wrapped = format!("> {}\r\n> {} and more", &code[..30], &code[30..]);
            assert_eq!(Link::read(&wrapped), Ok(link));
        }
    }
}

#[test]
fn each_kind_of_damage_is_named() {
    let (code, _) = golden()[4];
    let cases = [
        ("42".into(), LinkError::NoCode),
        ("hello, 1234567890123456".into(), LinkError::NoCode),
        ("#/c/".into(), LinkError::Cut),
        (format!("{} and a few more words to read", &code[..code.len() - 3]), LinkError::Cut),
        (format!("{}z{}", &code[..40], &code[41..]), LinkError::Altered),
        (OLD_CHALLENGE[..13].into(), LinkError::CutOrAltered),
        (code.replacen('2', "3", 1), LinkError::Newer),
        ("a".repeat(LONGEST_MESSAGE + 1), LinkError::TooLong),
        (format!("{code}\n").repeat(MOST_LINKS + 1), LinkError::TooMany),
    ];
    for (message, error) in cases {
        assert_eq!(Link::read(&message), Err(error), "{message}");
    }
}

#[test]
fn a_whole_link_that_breaks_the_rules_is_impossible() {
    let sunk = shots("4,8,1 7,8,1 8,4,0", 0);
    let fought = |own| battle(DuelProgress::Fought(sunk.clone(), fleet(FLEET), shots(own, 0)));
    let stranger = Challenge { host: person(3, ""), ..fleet_challenge(Role::Host) };
    let mut long_name = pack_challenge(&fleet_challenge(Role::Friend));
    long_name.splice(11..16, [33].into_iter().chain([b'a'; 33]));
    let bodies = [
        pack_duel(&battle(DuelProgress::Challenged)),
        pack_duel(&battle(DuelProgress::Hunted(shots("1,1,1 1,1,1", 0)))),
        pack_duel(&battle(DuelProgress::Hunted(shots("4,8,1 7,8,1 8,4,0 1,1,1", 0)))),
        pack_duel(&fought("1,1,1 4,8,1 7,8,1")),
        [pack_duel(&fought("1,1,1 4,8,1")), pack_challenge(&stranger)].concat(),
        long_name,
    ];
    assert!(Link::read(&link(fought("1,1,1 4,8,1")).to_notation()).is_ok());
    for body in bodies {
        assert_eq!(Link::read(&v2::code(&body)), Err(LinkError::Impossible), "{body:?}");
    }
}

proptest! {
    #![proptest_config(seeded(300))]

    #[test]
    fn any_link_reads_back_and_damage_is_refused(
        seed: u64, place: prop::sample::Index, other in "[0-9a-z]",
    ) {
        let rng = &mut rng(seed);
        let duels = any_duel(rng).into_iter().skip(1).map(link);
        let old = golden().into_iter().take(2).map(|(_, link)| link);
        for link in duels.chain(old).chain([Link::Challenge(any_challenge(rng))]) {
            let code = link.to_notation();
            let place = place.index(code.len());
            let head = &code[..place];
            let tail = &code[place + 1..];
            prop_assert_eq!(Link::read(&code), Ok(link));
            for damaged in [head.into(), [head, tail].concat(), [head, &other, tail].concat()] {
                prop_assert!(damaged == code || Link::read(&damaged).is_err(), "{}", damaged);
            }
        }
    }

    #[test]
    fn a_forged_body_is_refused_or_is_a_link_like_any_other(
        seed: u64, place: prop::sample::Index, byte: u8,
    ) {
        for duel in any_duel(&mut rng(seed)) {
            let mut body = pack_duel(&duel);
            *place.get_mut(&mut body) = byte;
            if let Ok(link) = Link::read(&v2::code(&body)) {
                prop_assert_eq!(Link::read(&link.to_notation()), Ok(link));
            }
        }
    }

    #[test]
    fn no_text_panics(text in "\\PC*|(#/c/)?[12][0-9a-f]{0,20}\\PC{0,9}") {
        prop_assert!(Link::read(&text).is_err());
    }
}
