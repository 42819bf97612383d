//! A merge loses nothing and doubles nothing, in any order and however often it is repeated.

use std::collections::{BTreeMap, BTreeSet};

use proptest::prelude::*;
use rand::RngExt;
use rand::rngs::StdRng;
use rand::seq::SliceRandom;

use super::prelude::*;
use crate::calendar::Day;
use crate::goals::{Goal, Opponent};
use crate::rps::rules::Outcome;
use crate::storage::RatedGames;
use crate::storage::testing::{V2, v2_features};
use crate::storage::{OpponentMemory, WinRecord};
use crate::testing::{rng, seeded};

/// Another device, which starts from this backup at the same time of day.
fn restored(file: &str, number: u64, seconds: u64) -> Tab {
    let browser = Browser::device(number);
    browser.wait(seconds);
    let mut tab = browser.guest();
    tab.import(file);
    tab
}

/// The records against the computer, after checking that both screens show the same.
fn records(tab: &mut Tab) -> BTreeMap<Opponent, WinRecord> {
    let on_games_screen = tab.go("#/").games().ladder.records();
    let in_history = tab.go("#/history").history().records.into_iter();
    let in_history = in_history.filter_map(|(against, record)| match against {
        crate::app::pages::history::RecordCategory::Computer(opponent) => Some((opponent, record)),
        crate::app::pages::history::RecordCategory::Other(_) => None,
    });
    assert_eq!(on_games_screen, in_history.collect());
    on_games_screen
}

fn won_and_lost(tab: &mut Tab) -> (u32, u32) {
    let records = records(tab);
    (records.values().map(|it| it.won).sum(), records.values().map(|it| it.lost).sum())
}

#[test]
fn the_guests_puzzles_add_to_the_accounts() {
    let mut tab = Browser::default().member("mira");
    tab.solve().solve().log_out().play_as_guest().solve().solve().solve();
    let file = tab.export();
    tab.log_in("mira", PASSWORD).set(Settings::AdoptGuestGames);
    assert_eq!(tab.notice(), "Moved the guest’s progress to your account.");
    assert_eq!(tab.go("#/").games().puzzles_solved, 5);
    assert_eq!(tab.import(&file).set(Settings::AdoptGuestGames).go("#/").games().puzzles_solved, 5);
}

#[test]
fn an_import_that_brings_progress_and_no_game_says_so() {
    let mut home = Browser::default().guest();
    let mut away = restored(&home.play_rps("rq").export(), 1, 0);
    let file = away.solve().export();
    assert!(home.import(&file).notice().starts_with("Imported progress for the guest"));
    assert!(home.import(&file).notice().starts_with("Nothing new"));
}

#[test]
fn one_days_hunt_won_on_two_devices_is_one_win() {
    let mut home = Browser::default().open("#/daily");
    let mut away = Browser::elsewhere().open("#/daily");
    home.win().import(&away.fire("1,1,1").win().export());
    assert_eq!(home.go("#/history").records(), ["Daily hunt 1 0 0"]);
    assert_eq!(home.history().total, 2);
}

#[test]
fn forgetting_outlasts_an_older_backup_but_spares_later_games() {
    let mut tab = Browser::default().guest();
    let older = tab.start_battle().win().play_rps("rq").export();
    let remembered = |tab: &mut Tab| {
        let Remembered { games, fleets } = tab.go("#/settings").settings().remembered;
        (games, fleets)
    };
    tab.set(Settings::Forget(Learner::Admiral));
    assert_eq!(remembered(tab.import(&older)), (1, 0));
    let newer = tab.start_battle().win().export();
    assert_eq!(remembered(tab.import(&older)), (1, 1));
    assert_eq!(remembered(restored(&older, 1, 0).import(&newer)), (1, 1));
}

#[test]
fn what_the_guest_had_forgotten_is_not_forgotten_of_the_account() {
    let mut tab = Browser::default().member("mira");
    tab.start_battle().win().log_out().browser.wait(60);
    tab.play_as_guest().play_rps("rq").set(Settings::Forget(Learner::Admiral));
    tab.log_in("mira", PASSWORD).set(Settings::AdoptGuestGames);
    assert_eq!(tab.settings().remembered.fleets, 1);
}

#[test]
fn counts_from_version_2_merge_by_the_higher_and_later_games_add_up() {
    let with_bare_counts = |number, won: u32, solved: u32| {
        let mut contents = v2_features();
        let profile = contents.get_mut("second-guess:profile:guest").unwrap();
        *profile = profile.replace(r#"["cadet",1,0]"#, &format!(r#"["cadet",{won},0]"#));
        *profile = profile.replace(r#""solved":0"#, &format!(r#""solved":{solved}"#));
        let browser = Browser::device(number).with_contents(contents);
        browser.wait(3 * DAY);
        browser.open("#/")
    };
    let mut home = with_bare_counts(1, 7, 2);
    let mut away = with_bare_counts(2, 4, 5);
    home.start_battle().win();
    away.start_battle().win().start_battle().win().solve();
    let files = [home.export(), away.export()];
    for tab in [&mut home, &mut away] {
        files.iter().for_each(|file| _ = tab.import(file));
        assert_eq!(won_and_lost(tab), (7 + 1 + 2, 0));
        assert_eq!(tab.go("#/").games().puzzles_solved, 5 + 1);
    }
}

#[test]
fn an_old_backup_imported_twice_changes_nothing() {
    let mut tab = Browser::default().open("#/");
    tab.import(V2.backup).log_in("mira", PASSWORD).go("#/");
    let stored = tab.browser.backend.contents();
    assert!(tab.import(V2.backup).notice().starts_with("Nothing new"));
    assert_eq!(tab.browser.backend.contents(), stored);
}

/// What really happened, on all the devices together.
#[derive(Default)]
struct Truth {
    won: u32,
    lost: u32,
    /// Each puzzle is known by its position, since two devices can be set the same one.
    puzzles: BTreeSet<String>,
    daily_wins: BTreeSet<Day>,
    seconds: u64,
}

/// Does a few things at random on one device.
fn live(tab: &mut Tab, truth: &mut Truth, rng: &mut StdRng) {
    for _ in 0..rng.random_range(0..7) {
        truth.seconds += [1, 60, DAY / 2][rng.random_range(0..3)];
        tab.browser.set_clock(truth.seconds);
        match rng.random_range(0..9) {
            0 | 1 => {
                tab.start_battle().win();
                truth.won += 1;
            }
            2 => {
                tab.start_battle().act(Battle::Resign);
                truth.lost += 1;
            }
            3 => {
                assert_eq!(
                    tab.go("#/quick/match").press("rq").rounds().outcome,
                    Some(Outcome::Loss)
                );
                truth.lost += 1;
            }
            4 | 5 => {
                let puzzle = tab.solve().profile().puzzles.current.clone().unwrap();
                truth.puzzles.insert(format!("{:?}", puzzle.position));
            }
            6 => {
                if !tab.go("#/daily").game().is_over() && rng.random() {
                    tab.fire("1,1,1");
                }
                truth.daily_wins.extend(tab.win().id().original().as_daily().map(|it| it.day));
            }
            7 => _ = tab.set(Settings::Prune),
            _ => _ = tab.set(Settings::Forget(Learner::Admiral)),
        }
    }
}

/// All that a merge must get right, whatever its order.
#[derive(Debug, PartialEq)]
struct Progress {
    records: BTreeMap<Opponent, WinRecord>,
    goals: BTreeSet<Goal>,
    daily_wins: BTreeSet<Day>,
    rated: RatedGames,
    puzzles: (u8, u32),
    memory: OpponentMemory,
}

fn progress(tab: &mut Tab) -> Progress {
    let records = records(tab);
    let profile = tab.profile();
    Progress {
        records,
        goals: profile.ladder.earned.clone(),
        daily_wins: profile.ladder.daily_wins.clone(),
        rated: profile.ladder.rated.clone(),
        puzzles: tab.standing(),
        memory: profile.memory.clone(),
    }
}

proptest! {
    #![proptest_config(seeded(60))]

    #[test]
    fn any_two_histories_merge_into_what_really_happened(seed: u64) {
        let rng = &mut rng(seed);
        let mut truth = Truth::default();
        let mut home = Browser::default().guest();
        live(&mut home, &mut truth, rng);
        let mut files = vec![home.export()];
        let mut away = restored(&files[0], 1, truth.seconds);
        for _ in 0..2 {
            live(&mut home, &mut truth, rng);
            live(&mut away, &mut truth, rng);
            files.extend([home.export(), away.export()]);
            if rng.random_ratio(1, 3) {
                away.import(&home.export());
            }
        }

        let mut outcomes = Vec::new();
        for mut tab in [home, away, Browser::device(2).guest()] {
            files.shuffle(rng);
            for file in &files {
                prop_assert_eq!(tab.import(file).refusal(), None);
                if rng.random_ratio(1, 4) {
                    tab.set(Settings::Prune);
                }
            }
            let merged = progress(&mut tab);
            prop_assert_eq!(won_and_lost(&mut tab), (truth.won, truth.lost));
            prop_assert_eq!(merged.puzzles.1 as usize, truth.puzzles.len());
            prop_assert_eq!(&merged.daily_wins, &truth.daily_wins);
            let daily = tab.history().records.into_iter().find(|(it, _)| it.words() == "Daily hunt");
            prop_assert_eq!(daily.map_or(0, |(_, it)| it.won as usize), truth.daily_wins.len());

            files.iter().for_each(|file| _ = tab.import(file));
            prop_assert_eq!(&progress(&mut tab), &merged);
            let stored = tab.browser.backend.contents();
            files.iter().for_each(|file| _ = tab.import(file));
            prop_assert_eq!(tab.browser.backend.contents(), stored);
            outcomes.push(merged);
        }
        prop_assert_eq!(&outcomes[0], &outcomes[1]);
        prop_assert_eq!(&outcomes[0], &outcomes[2]);
    }
}
