//! What an import does with two copies of one game.

use proptest::prelude::*;

use crate::storage::merge::MergeError;
use crate::storage::testing::{SPOILERS, TestBackend, against_rock, any_game, saved};
use crate::storage::{Backup, Game, GameKind, Owner};
use crate::testing::{rng, seeded};

/// Each game is its id and its letters, such as `a RPQ`.
fn backup(games: &[&str]) -> Backup {
    let game = |(played, game): (u64, &&str)| {
        let (id, letters) = game.split_once(' ').unwrap();
        saved(id, played, against_rock(letters))
    };
    Backup { account: None, profile: None, games: (0..).zip(games).map(game).collect() }
}

fn holding(games: &[&str]) -> TestBackend {
    let backend = TestBackend::default();
    backend.store().import(&backup(games)).unwrap();
    backend
}

fn listed(backend: &TestBackend) -> Vec<String> {
    let mut lines = Vec::new();
    for saved in backend.store().library(Owner::Guest).games {
        let Game::Rps(game) = &saved.game else { panic!() };
        let letters: String = game.rounds().iter().map(|round| round.player.letter()).collect();
        lines.push(format!(
            "{} {letters}{}",
            saved.id,
            if saved.game.is_over() { "Q" } else { "" }
        ));
    }
    lines.sort();
    lines
}

#[test]
fn an_import_with_nothing_new_writes_nothing() {
    let backend = holding(&["a RP", "b SQ"]);
    let changes = backend.changes();
    assert_eq!(backend.store().import(&backup(&["a R", "b SQ"])).unwrap().games, 0);
    assert_eq!(backend.changes(), changes);
}

#[test]
fn the_longer_copy_wins_and_copies_that_diverge_are_both_kept() {
    let cases: [(&[&str], &[&str], &[&str]); 9] = [
        (&["a RP"], &["b RP"], &["a RP", "b RP"]),
        (&["a RP"], &["a RPS"], &["a RPS"]),
        (&["a RPS"], &["a RP"], &["a RPS"]),
        (&["a RP"], &["a RPQ"], &["a RPQ"]),
        (&["a RPQ"], &["a RP"], &["a RPQ"]),
        (&["a RP"], &["a RS"], &["a RP", "a_2 RS"]),
        (&["a RPQ"], &["a RPSQ"], &["a RPQ", "a_2 RPSQ"]),
        (&["a RP", "a_2 RS"], &["a RSS"], &["a RP", "a_2 RSS"]),
        // Two devices that have each imported the other's copy.
        (&["a RP", "a_2 RS"], &["a RS", "a_2 RPP"], &["a RPP", "a_2 RS"]),
    ];
    for (here, incoming, expected) in cases {
        let backend = holding(here);
        backend.store().import(&backup(incoming)).unwrap();
        assert_eq!(listed(&backend), expected);
        let stored = backend.contents();
        assert_eq!(backend.store().import(&backup(incoming)), Ok(Default::default()));
        assert_eq!(backend.contents(), stored);
    }
}

#[test]
fn a_tenth_copy_is_refused_and_takes_the_whole_import_back() {
    let copies = ["a RR", "a RP", "a RS", "a PR", "a PP", "a PS", "a SR", "a SP", "a SSR"];
    let backend = holding(&copies);
    let stored = backend.contents();
    let refusal = backend.store().import(&backup(&["b R", "a RRR", "a RRRR", "a SSP"]));
    assert!(matches!(refusal, Err(MergeError::TooManyCopies(_))));
    assert_eq!(backend.contents(), stored);
}

#[test]
fn a_copy_of_an_unreadable_game_goes_beside_it() {
    // A damaged game's successor has its id. A newer version still needs its own.
    for ((spoil, _), copy) in SPOILERS.into_iter().zip(["a RP", "a_2 RP"]) {
        let backend = holding(&["a RP"]);
        let (key, text) = backend.edit("guest:a", spoil);
        backend.store().import(&backup(&["a RP"])).unwrap();
        assert_eq!((listed(&backend), &backend.contents()[&key]), (vec![copy.into()], &text));
    }
}

#[test]
fn an_imported_game_is_the_one_to_resume_unless_another_is_under_way() {
    for (here, resumed) in [("a RQ", "b"), ("a R", "a")] {
        let mut store = holding(&[here]).store();
        store.import(&backup(&["b P", "c PQ"])).unwrap();
        let profile = store.profile(Owner::Guest).unwrap();
        let game = store.unfinished(Owner::Guest, &profile, GameKind::Rps).unwrap();
        assert_eq!(game.id.to_string(), resumed);
    }
}

#[test]
fn nothing_is_imported_past_a_write_that_is_waiting_for_room() {
    let backend = holding(&["a R"]);
    let mut store = backend.store();
    backend.leave_room(0);
    store.save_game(Owner::Guest, &saved("a", 0, against_rock("RP")));
    backend.mend();
    assert_eq!(store.import(&backup(&["a RPS"])), Err(MergeError::Full));
}

proptest! {
    #![proptest_config(seeded(200))]

    #[test]
    fn a_finished_game_outlasts_its_own_past_and_stands_beside_any_other(
        seed: u64, earlier: prop::sample::Index, is_first: bool,
    ) {
        let rng = &mut rng(seed);
        let states = any_game(rng);
        let other = any_game(rng).pop().unwrap();
        let last = states.last().unwrap();
        prop_assume!(last.is_over() && other.is_over() && !last.continues(&other));
        let mut copies = [earlier.get(&states), last];
        copies.rotate_left(is_first.into());
        let mut store = TestBackend::default().store();
        for game in copies.into_iter().chain([&other]) {
            let games = vec![saved("a", 0, game.clone())];
            store.import(&Backup { account: None, profile: None, games }).unwrap();
        }
        let kept = store.library(Owner::Guest).games;
        prop_assert_eq!(kept.len(), 2);
        prop_assert!(kept.contains(&saved("a", 0, last.clone())));
    }
}
