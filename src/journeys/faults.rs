//! Every operation that writes more than once, with each fault at each of its writes.

use super::prelude::*;
use crate::accounts::Account;
use crate::storage::testing::Contents;

/// What an operation left behind when something went wrong part way.
struct Aftermath {
    fault: Fault,
    /// The first four fields describe the tab that did the operation, straight afterwards.
    account: Option<Account>,
    refusal: Option<Refusal>,
    has_unsaved: bool,
    /// The games for which an import said that it had no room.
    left_in_file: usize,
    /// A new tab, on storage that works again.
    tab: Tab,
    /// What the operation leaves when nothing goes wrong.
    intended: Contents,
}

/// Does `operation` in copies of `tab`, once for each fault at each write. Whenever a tab stays
/// open and says that it has not saved, it must save everything once it can.
fn at_every_write(tab: &Tab, operation: impl Fn(&mut Tab), check: impl Fn(Aftermath)) {
    let copy = || Browser::holding(tab.browser.backend.contents()).open(&tab.address());
    let mut smooth = copy();
    let before = smooth.browser.backend.changes();
    operation(&mut smooth);
    let writes = smooth.browser.backend.changes() - before;
    assert!(writes > 1);
    for fault in [Fault::Hiccup, Fault::Full, Fault::TabClosed] {
        for write in 0..writes {
            println!("{fault:?} at write {write} of {writes}");
            let mut tab = copy();
            let intended = smooth.browser.backend.contents();
            tab.browser.backend.fail_after(write, fault);
            operation(&mut tab);
            tab.browser.backend.mend();
            let account = tab.session().account().cloned();
            let refusal = tab.refusal();
            let has_unsaved = tab.session().has_unsaved();
            let left = tab.browser.backend.contents();
            let left_in_file = left_in_file(&tab);
            if fault != Fault::TabClosed && refusal.is_none() && left_in_file == 0 {
                assert_eq!(left != intended, has_unsaved);
                assert_eq!(tab.act(AppMsg::Sync).browser.backend.contents(), intended);
            }
            let tab = Browser::holding(left).open("#/");
            assert_eq!(tab.session().unreadable(), None);
            check(Aftermath { fault, account, refusal, has_unsaved, left_in_file, tab, intended });
        }
    }
}

fn left_in_file(tab: &Tab) -> usize {
    match tab.session().feedback().notice {
        Some(Numbered {
            message:
                Notice::ImportedAccount { left_in_file, .. }
                | Notice::ImportedGames { left_in_file, .. },
            ..
        }) => left_in_file,
        _ => 0,
    }
}

fn with_three_games(mut tab: Tab) -> Tab {
    tab.play_rps("rq").play_rps("pq").browser.wait(1);
    tab.play_rps("s").go("#/settings");
    tab
}

fn count(tab: &Tab, owner: Owner) -> usize {
    tab.browser.games(owner).len()
}

#[test]
fn starting_a_game_leaves_it_to_be_resumed_or_leaves_nothing() {
    let mut tab = Browser::default().guest();
    tab.go("#/rps");
    let start = |tab: &mut Tab| _ = tab.act(NewGame::Start);
    at_every_write(&tab, start, |Aftermath { mut tab, .. }| {
        assert_eq!(count(tab.play_rps("r"), Owner::Guest), 1);
    });
}

#[test]
fn finishing_a_game_never_scores_it_twice() {
    let mut tab = Browser::default().guest();
    let hunt = tab.go("#/daily").address();
    at_every_write(
        &tab,
        |tab| _ = tab.win(),
        |Aftermath { mut tab, .. }| {
            assert_eq!(tab.go(&hunt).win().go("#/").games().daily.streak, 1);
            assert_eq!(tab.go("#/history").history().total, 1);
            tab.browser.wait(DAY);
            assert_eq!(tab.go("#/daily").win().go("#/").games().daily.streak, 2);
        },
    );
}

#[test]
fn giving_up_for_a_new_game_keeps_the_old_one() {
    let mut tab = Browser::default().guest();
    tab.play_rps("rp");
    at_every_write(
        &tab,
        |tab| _ = tab.act(Rounds::NewGame),
        |Aftermath { tab, .. }| {
            assert_eq!(count(&tab, Owner::Guest), 1);
        },
    );
}

#[test]
fn starting_a_practice_keeps_the_game_and_one_practice_at_most() {
    let mut tab = Browser::default().guest();
    let review = tab.go("#/daily").win().address() + "/review";
    tab.go(&review).act(Review::Retry(0)).go(&review);
    at_every_write(
        &tab,
        |tab| _ = tab.act(Review::Retry(1)),
        |Aftermath { mut tab, .. }| {
            assert_eq!(count(tab.go(&review).act(Review::Retry(1)), Owner::Guest), 2);
        },
    );
}

#[test]
fn logging_in_costs_one_try_at_most() {
    let tab = Browser::with_account().open("#/");
    at_every_write(
        &tab,
        |tab| _ = tab.log_in("mira", PASSWORD),
        |Aftermath { tab, account, .. }| {
            let name = &account.expect("the login goes on in memory").name;
            let account = tab.browser.backend.store().account(name).unwrap().unwrap();
            assert!(account.lockout.tries_left() >= 2);
        },
    );
}

#[test]
fn registering_with_a_guests_games_loses_none_of_them() {
    let mut tab = with_three_games(Browser::default().guest());
    let games = tab.go("#/register").browser.games(Owner::Guest);
    let register = |tab: &mut Tab| _ = tab.register("mira", PASSWORD, true);
    at_every_write(&tab, register, |Aftermath { tab, account, refusal, has_unsaved, .. }| {
        let account = account.expect("the login goes on in memory");
        let mut kept = tab.browser.games(Owner::Guest);
        assert!(kept.is_empty() || refusal.is_some() || has_unsaved);
        if tab.browser.backend.store().account(&account.name).unwrap().is_some() {
            kept.extend(tab.browser.games(Owner::Member(account.id)));
        }
        assert!(games.iter().all(|game| kept.contains(game)));
    });
}

#[test]
fn deleting_an_account_leaves_no_game_or_login_without_it() {
    let tab = with_three_games(Browser::default().member("mira"));
    let delete = |tab: &mut Tab| _ = tab.set(AccountMsg::Delete);
    at_every_write(&tab, delete, |Aftermath { mut tab, intended, .. }| {
        if tab.name().is_some() || tab.log_in("mira", PASSWORD).name().is_some() {
            tab.set(AccountMsg::Delete);
        }
        assert_eq!(tab.browser.backend.contents(), intended);
    });
}

#[test]
fn pruning_deletes_only_what_it_said_it_would() {
    let mut tab = with_three_games(Browser::default().guest());
    tab.go("#/rps").press("q").play_rps("rq").play_rps("pq").go("#/settings");
    at_every_write(
        &tab,
        |tab| _ = tab.set(Settings::Prune),
        |Aftermath { tab, intended, .. }| {
            let left = tab.browser.backend.contents();
            assert!(intended.iter().all(|(key, text)| left.get(key) == Some(text)));
        },
    );
}

/// A refused import changes nothing. One that stops part way has the account and the newest games,
/// says how many it left, and is finished by a second go.
fn check_import(tab: &Tab, backup: &str, owner: Owner) {
    let before = tab.browser.backend.contents();
    let games_before = tab.browser.games(owner);
    at_every_write(
        tab,
        |tab| _ = tab.import(backup),
        |aftermath| {
            let Aftermath { fault, refusal, left_in_file, mut tab, intended, .. } = aftermath;
            let left = tab.browser.backend.contents();
            let games = Browser::holding(intended).games(owner);
            let here = tab.browser.games(owner);
            let new = games.iter().filter(|game| !games_before.contains(game));
            let missing: Vec<_> = new.skip_while(|game| here.contains(game)).collect();
            assert!(missing.iter().all(|game| !here.contains(game)), "an older game came first");
            match refusal {
                _ if fault == Fault::TabClosed => {}
                Some(refusal) => {
                    assert!(refusal.cause.words().ends_with("Nothing was imported."));
                    assert_eq!(left, before);
                }
                None => assert_eq!(missing.len(), left_in_file),
            }
            let has_account =
                |contents: &Contents| contents.contains_key("second-guess:account:mira");
            assert!(has_account(&left) || left == before);
            assert_eq!(tab.import(backup).browser.games(owner), games);
            assert!(has_account(&tab.browser.backend.contents()));
        },
    );
}

#[test]
fn importing_a_new_account_brings_it_before_its_newest_games() {
    let mut home = with_three_games(Browser::default().member("mira"));
    check_import(&Browser::elsewhere().open("#/"), &home.export(), home.owner());
}

#[test]
fn importing_longer_copies_and_new_games_brings_the_newest_first() {
    let mut home = with_three_games(Browser::default().member("mira"));
    let behind = Browser::holding(home.browser.backend.contents()).open("#/settings");
    home.start_battle().browser.wait(1);
    check_import(&behind, &home.go("#/rps").press("ssq").export(), home.owner());
}
