//! A long history. These count bytes and reads; time is for the benchmarks.

use super::duels::{ending, fight, host, link, stranger};
use super::prelude::*;
use crate::storage::Backup;
use crate::storage::testing::{against_rock, saved};

/// The keys read to start up, to resume each game, and to make a move in each.
fn reads(browser: &Browser) -> Vec<usize> {
    let mut counts = vec![browser.backend.reads()];
    let mut tab = browser.open("#/");
    let steps: [fn(&mut Tab) -> &mut Tab; 5] = [
        |tab| tab,
        |tab| tab.play_rps("r"),
        |tab| tab.press("pq"),
        |tab| tab.start_battle().reload(),
        |tab| tab.fire("5,5,1"),
    ];
    for step in steps {
        counts.push(step(&mut tab).browser.backend.reads());
    }
    counts.windows(2).map(|pair| pair[1] - pair[0]).collect()
}

/// Games of 30 rounds, and battles fought to the end at random: a third of them Classic.
fn play_typical_games(tab: &mut Tab) {
    for rules in [Rules::Plus, Rules::Plus, Rules::Classic] {
        tab.play_rps(&"rpsrp".repeat(6)).press("q");
        tab.choose(Choices { rules, ..Choices::default() });
        tab.start(BATTLESHIP).act(Edit::Random).act(Placing::Finish);
        while !tab.game().is_over() {
            let aims: Vec<_> = tab.target().targeting().legal_aims().collect();
            tab.act(Battle::Fire(Pressed(aims[tab.shots()[0] * 37 % aims.len()])));
        }
    }
    tab.choose(Choices::default());
}

#[test]
fn a_thousand_typical_games_fit_in_2_mb_and_make_no_step_read_more() {
    let mut tab = Browser::default().member("mira");
    let new_account = Browser::holding(tab.browser.backend.contents());
    play_typical_games(&mut tab);
    let mut store = tab.browser.backend.store();
    let typical = tab.browser.games(tab.owner());
    for (number, copy) in (typical.len()..1000).zip(typical.iter().cycle()) {
        let copy = saved(&format!("{number:012}"), copy.played.0, copy.game.clone());
        store.save_game(tab.owner(), &copy);
    }
    assert_eq!(tab.go("#/history").history().total, 1000);
    println!("1,000 games take {} bytes", tab.browser.backend.bytes());
    assert!(tab.browser.backend.bytes() < 2_000_000);
    // Each has a latest game of each kind to look at.
    play_typical_games(&mut new_account.open("#/"));
    assert_eq!(reads(&tab.browser), reads(&new_account));
}

#[test]
fn a_long_streak_makes_no_step_read_more() {
    let after_days = |days| {
        let mut tab = Browser::default().guest();
        for _ in 0..days {
            tab.go("#/daily").win().browser.wait(DAY);
        }
        assert_eq!(tab.go("#/").games().daily.streak, days);
        reads(&tab.browser)
    };
    assert_eq!(after_days(8), after_days(1));
}

#[test]
fn a_game_of_10_000_rounds_resumes_and_takes_four_bytes_a_round() {
    let mut tab = Browser::default().guest();
    let long = saved("long", 1, against_rock(&"RPSR".repeat(2500)));
    tab.browser.backend.store().save_game(Owner::Guest, &long);
    assert_eq!(tab.go("#/game/long").press("r").reload().rps().rounds().len(), 10_001);
    assert!(tab.browser.backend.bytes() < 42_000, "{}", tab.browser.backend.bytes());
}

/// Blocked storage is the same store on a map in memory, whose operations cannot be counted.
#[test]
fn the_work_of_importing_and_pruning_grows_as_the_games_do() {
    let work = |count: u64| {
        let games = (0..count).map(|number| {
            saved(&number.to_string(), number, against_rock(["RQ", "R"][number as usize % 2]))
        });
        let file = Backup { account: None, profile: None, games: games.collect() }.to_notation();
        let mut blocked = Browser::blocking_storage().guest();
        // Every read searches the writes that are waiting, so none of these may wait.
        assert!(!blocked.import(&file).session().has_unsaved());
        assert_eq!(blocked.settings().games.prunable as u64, count / 4);

        let mut tab = Browser::default().guest();
        let operations = |tab: &Tab| tab.browser.backend.reads() + tab.browser.backend.changes();
        let imported = operations(tab.import(&file));
        let pruned = operations(tab.set(Settings::Prune)) - imported;
        assert_eq!(tab.browser.games(Owner::Guest).len() as u64, count - count / 4);
        [imported, pruned]
    };
    for (few, many) in work(1000).into_iter().zip(work(10_000)) {
        assert!(many <= 10 * few, "{few} operations became {many}");
    }
}

#[test]
fn a_keystroke_in_a_name_reads_as_much_with_2000_duels_as_with_20() {
    let reads_with = |duels: usize| {
        let (_, challenge) = host();
        let mut tab = stranger(2);
        let duel = fight(tab.go(&challenge), 0).saved();
        let mut store = tab.browser.backend.store();
        for number in 1..duels {
            store.save_game(Owner::Guest, &saved(&format!("duel-{number}"), 0, duel.clone()));
        }
        let before = tab.reload().browser.backend.reads();
        for name in ["An", "Ana"] {
            tab.act(DuelMsg::Sign(name.into())).act(AppMsg::RememberName(name.into()));
        }
        let reads = tab.browser.backend.reads() - before;
        assert_eq!(link(&tab), link(&tab.twin()), "the page is behind storage");
        assert_eq!(ending(&tab).duel.pairing().friend.words(), "Ana");
        reads
    };
    assert_eq!(reads_with(2000), reads_with(20));
}
