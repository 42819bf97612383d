//! What earlier versions wrote still opens, whole. The fixtures are never edited.

use super::prelude::*;
use crate::storage::testing::v1;

/// Each of Mira's games as the history lists it, and each of those that she can resume.
#[track_caller]
fn assert_has_miras_games(tab: &mut Tab) {
    let History { finished, unfinished, unreadable, .. } = tab.go("#/history").history().clone();
    let line = |game: &Listing| format!("{}: {:?}, {}", game.rival, game.outcome, game.detail);
    let expected = [
        "Daily hunt: Some(Win), 5 shots",
        "Pass and play: None, Player 1 wins, 1 shot, resigned",
        "Captain: Some(Loss), 2 shots, resigned",
        "Cadet: Some(Win), 4 shots, with hints",
        "Mind Reader: Some(Loss), 1–10",
        "Dice: Some(Loss), 2–0, quit early",
        "Tally: Some(Win), 3–1",
        "Daily hunt: Some(Win), 4 shots",
        "Admiral: None, 2 shots",
        "Friend’s challenge: None, 1 shot",
        "Mind Reader: None, 2–5",
    ];
    assert_eq!(finished.iter().chain(&unfinished).map(line).collect::<Vec<_>>(), expected);
    assert_eq!((unreadable, tab.state().trouble), (0, None));
    tab.browser.wait(DAY);
    let overview = tab.go("#/").overview();
    let resumable = Slot::ALL.into_iter().filter(|&slot| overview.unfinished(slot).is_some());
    assert_eq!((resumable.count(), overview.daily.streak), (5, 2));
    let (_, seal) = tab.go("#/rps").rps().seals().next().unwrap();
    assert_eq!(seal.hash, "d76af14f44fdb6db16b68e54656404cfd81fb6b868bfdc0d027620e0b933bfe1");
    assert_eq!(tab.go("#/battleship").settle().shots(), [2, 2]);
}

#[track_caller]
fn assert_has_the_guests_games(tab: &mut Tab) {
    tab.act(AccountAction::PlayAsGuest);
    let placed = ["#/battleship", "#/challenge", "#/pass-and-play"].map(|address| {
        let placing = &tab.go(address).placing().placing;
        (placing.seat(), placing.draft.ships().len())
    });
    assert_eq!(placed, [(Seat::First, 2), (Seat::First, 1), (Seat::Second, 0)]);
}

#[test]
fn version_1_storage_opens_whole() {
    let mut tab = Browser::holding(v1::storage()).open("#/");
    assert_eq!((tab.name().unwrap().as_str(), tab.state().preferences.has_sound), ("Mira", true));
    assert_eq!(tab.state().profile.lessons.rounds.len(), 3);
    assert_has_miras_games(&mut tab);
    assert_has_the_guests_games(tab.act(AccountAction::LogOut));
}

#[test]
fn version_1_passwords_locks_dates_and_recovery_codes_work() {
    let mut tab = Browser::holding(v1::storage()).open("#/");
    assert!(tab.act(AccountAction::LogOut).log_in("mira", PASSWORD).name().is_some());
    let (name, code) = ("mira".into(), "N60G-MYJE-RZGK-Y0JA-7MJ1".into());
    tab.act(AccountAction::LogOut);
    tab.act(AccountAction::Recover { name, code, password: "Lantern!77".into() });
    assert!(tab.notice().starts_with("Your password is reset"));
    tab.log_in("RENÉ", "Överraskning¿7").unlock(BORN);
    tab.assert_refused(Field::BirthDate, "Wait 30 seconds");
    tab.browser.wait(30);
    assert_eq!(tab.unlock(BORN).log_in("RENÉ", "Överraskning¿7").name().unwrap(), "René");
}

#[test]
fn version_1_backups_import_whole_and_log_in() {
    let mut tab = Browser::default().open("#/");
    assert_has_miras_games(tab.import(v1::BACKUP).log_in("mira", PASSWORD));
    assert_has_the_guests_games(tab.import(v1::GUEST_BACKUP).act(AccountAction::LogOut));
}
