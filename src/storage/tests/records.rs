//! What is saved is what is loaded, and nothing else is loaded.

use proptest::prelude::*;
use strum::VariantArray;

use crate::accounts::{AccountId, UserName};
use crate::calendar::Timestamp;
use crate::storage::testing::{
    Contents, TestBackend, V1, V2, V3, against_rock, any_game, mangled, saved, v2_features,
    v3_features, v3_sonar, v3_together, v3_voyage,
};
use crate::storage::{Game, GameId, Owner, Pace, SavedGame, Store, Theme, Unreadable};
use crate::testing::{rng, seeded};

/// Loads the record under `key`, and saves it to `copy`.
fn carry(key: &str, store: &Store, copy: &mut Store) -> Result<(), Unreadable> {
    let owner = |text| AccountId::parse(text).map_or(Owner::Guest, Owner::Member);
    match key.split(':').skip(1).collect::<Vec<_>>()[..] {
        ["preferences"] => copy.save_preferences(&store.preferences()?),
        ["account", name] => {
            copy.save_account(&store.account(&UserName::parse(name).unwrap())?.unwrap());
        }
        ["profile", whose] => copy.save_profile(owner(whose), &store.profile(owner(whose))?),
        ["game", whose, id] => {
            let game = store.game(owner(whose), &GameId::parse(id).unwrap())?;
            copy.save_game(owner(whose), &game.unwrap());
        }
        _ => panic!("an unknown key: {key}"),
    }
    Ok(())
}

fn converted(contents: &Contents) -> Contents {
    let store = TestBackend::holding(contents.clone()).store();
    let copy = TestBackend::default();
    for key in contents.keys() {
        carry(key, &store, &mut copy.store()).unwrap();
    }
    copy.contents()
}

#[test]
fn every_record_of_every_version_is_written_as_in_the_current_fixtures() {
    for version in [V1, V2, V3] {
        assert_eq!(converted(&version.storage()), V3.storage());
    }
    assert_eq!(converted(&v3_records()), v3_records());
    assert_eq!(converted(&v3_sonar()), v3_sonar());
    assert_eq!(converted(&v3_voyage()), v3_voyage());
    assert_eq!(converted(&v3_together()), v3_together());
    assert_eq!(converted(&v2_features()).len(), v2_features().len());
}

/// Of the records with version 3's features, those that it wrote and that were not then damaged.
fn v3_records() -> Contents {
    let mut contents = v3_features();
    contents.retain(|key, text| {
        text.starts_with(r#"{"version":3"#) && !key.ends_with("game:guest:daily-2026-12-28")
    });
    contents
}

fn every_record() -> impl Iterator<Item = (String, String)> {
    [V1.storage(), V2.storage(), v2_features(), V3.storage(), v3_records(), v3_sonar(), v3_voyage()]
        .into_iter()
        .flatten()
}

#[test]
fn every_caption_of_version_1_reads_as_the_facts_that_it_told() {
    let (key, text) = V1.storage().into_iter().find(|(_, text)| text.contains("RPSRR\"")).unwrap();
    let id = GameId::parse(key.rsplit(':').next().unwrap()).unwrap();
    let owner = Owner::Member(AccountId::parse(key.split(':').nth(2).unwrap()).unwrap());
    let read = |caption: &str| {
        let text = text.replace("\"last_reason\":null", &format!("\"last_reason\":{caption:?}"));
        let saved = TestBackend::holding([(key.clone(), text)].into()).store().game(owner, &id);
        let Game::Rps(game) = saved.unwrap().unwrap().game else { panic!("not rounds") };
        game.last_reason().cloned()
    };
    for (caption, reason) in include_str!("../../../tests/fixtures/v1/captions.txt")
        .lines()
        .map(|line| line.split_once(" => ").unwrap())
    {
        assert_eq!(format!("{:?}", read(caption).unwrap()), reason);
    }
    assert_eq!(read("It expected nothing of the kind."), None);
}

#[test]
fn the_settings_that_no_fixture_has_keep_their_spelling_too() {
    let themes =
        Theme::VARIANTS.iter().copied().map(|theme| serde_plain::to_string(&theme).unwrap());
    assert_eq!(Vec::from_iter(themes), ["system", "light", "dark"]);
    let paces = Pace::VARIANTS.iter().copied().map(|pace| serde_plain::to_string(&pace).unwrap());
    assert_eq!(Vec::from_iter(paces), ["instant", "brisk", "relaxed"]);
}

#[test]
fn a_games_order_is_written_only_where_it_is_not_its_time() {
    let backend = TestBackend::default();
    for (order, fields) in [(5, r#""played":5,"game""#), (9, r#""played":5,"order":9,"game""#)] {
        let game = SavedGame { order: Timestamp(order), ..saved("a", 5, against_rock("R")) };
        backend.store().save_game(Owner::Guest, &game);
        assert!(backend.contents()["second-guess:game:guest:a"].contains(fields));
        assert_eq!(backend.store().game(Owner::Guest, &game.id), Ok(Some(game)));
    }
}

#[test]
fn only_a_higher_version_is_newer() {
    for (key, text) in every_record() {
        for (version, cause) in [("4", Unreadable::Newer), ("0", Unreadable::Damaged)] {
            let (_, fields) = text.split_once(',').unwrap();
            let text = format!("{{\"version\":{version},{fields}");
            let store = TestBackend::holding([(key.clone(), text)].into()).store();
            assert_eq!(
                carry(&key, &store, &mut TestBackend::default().store()),
                Err(cause),
                "{key}"
            );
        }
    }
}

#[test]
fn a_record_that_could_not_have_been_written_is_damaged() {
    let edits = [
        // In the record that holds the first text, the second becomes the third.
        (r#""player":"RPSRR""#, "RPSRR", "RPSR"),
        (r#""player":"RPSRR""#, r#""first_to":0"#, r#""first_to":4"#),
        (r#""player":"RPSRR""#, r#""sealed_weapon":null"#, r#""sealed_weapon":"Rock""#),
        (r#""player":"RPSRR""#, r#""id":""#, r#""id":"other-"#),
        (r#""day":"2026-12-25""#, r#""shots":""#, r#""shots":"5,5,0 5,5,0 "#),
        (r#""day":"2026-12-25""#, r#""resigned":0"#, r#""resigned":1"#),
        (r#""day":"2026-12-25""#, r#""resigned":0"#, r#""resigned":3"#),
        (r#""day":"2026-12-25""#, "Carrier 5,10,1", "Carrier 8,10,1"),
        (r#""day":"2026-12-25""#, r#""daily""#, r#""computer""#),
        ("challenge-linked", r#""shots":"""#, r#""shots":"1,1,1""#),
        (r#""streak":"2026"#, r#""accuracies":["#, r#""accuracies":["a 101","#),
        (r#""rounds":"RPSRR "#, "RPSRR", "RPSR"),
        (r#""rounds":"RPSRR "#, "until-quit", "first-to-4"),
        (r#"{"daily":"2026-12-25"}"#, r#""moves":""#, r#""moves":"resign-1 "#),
        (r#"{"daily":"2026-12-25"}"#, r#"{"daily":"2026-12-25"}"#, r#"{"computer":"cadet"}"#),
        (r#""setup":"challenge""#, r#""challenge""#, r#""friend-hunt""#),
        (r#""setup":"challenge""#, r#""draft":"Carrier 4,4"#, r#""draft":"Carrier 4,9"#),
        (r#""sent":"1"#, r#""sent":"1"#, r#""sent":"10"#),
        (r#""rules":"plus","first_fleet":"Carrier"#, r#""plus""#, r#""classic""#),
        (r#""counted":"a03f"#, r#""counted":"a03f"#, r#""counted":"a0"#),
        (r#""daily_wins":[["#, r#""daily_wins":["#, r#""daily_wins":[["2020-01-01",65535],"#),
        (r#""name":"Mira""#, "m=19456", "m=99999"),
        (r#""name":"Mira""#, "Mira", "Noor"),
    ];
    for (mark, from, to) in edits {
        let (key, text) = every_record().find(|(_, text)| text.contains(mark)).unwrap();
        let store =
            TestBackend::holding([(key.clone(), text.replacen(from, to, 1))].into()).store();
        let read = carry(&key, &store, &mut TestBackend::default().store());
        assert_eq!(read, Err(Unreadable::Damaged), "{to}");
    }
}

proptest! {
    #![proptest_config(seeded(150))]

    #[test]
    fn any_game_ends_and_saving_then_loading_any_prefix_of_it_changes_nothing(seed: u64) {
        let mut store = TestBackend::default().store();
        let states = any_game(&mut rng(seed));
        for (number, game) in states.iter().enumerate() {
            let saved = saved("a", seed, game.clone());
            store.save_game(Owner::Guest, &saved);
            prop_assert_eq!(store.game(Owner::Guest, &saved.id), Ok(Some(saved)));
            prop_assert!(game.continues(&states[number / 2]));
            prop_assert!(!game.is_over() || number + 1 == states.len());
        }
    }

    #[test]
    fn a_mangled_record_is_refused_or_is_one_that_survives_saving(seed: u64) {
        let rng = &mut rng(seed);
        for (key, text) in every_record() {
            let text = String::from_utf8_lossy(&mangled(&text, rng)).into();
            let once = TestBackend::default();
            let twice = TestBackend::default();
            let store = TestBackend::holding([(key.clone(), text)].into()).store();
            if carry(&key, &store, &mut once.store()).is_ok() {
                prop_assert_eq!(carry(&key, &once.store(), &mut twice.store()), Ok(()));
                prop_assert_eq!(once.contents(), twice.contents());
            }
        }
    }
}
