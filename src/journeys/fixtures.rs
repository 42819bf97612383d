//! What earlier versions wrote still opens, whole. The fixtures are never edited.

use super::prelude::*;
use crate::app::pages::history::{GameLists, Listing};
use crate::storage::testing::{
    V1, V2, V3, v2_features, v3_features, v3_sonar, v3_together, v3_voyage,
};
use crate::text::duels::rivalry;

/// Each of Mira's games as the history lists it, and each of those that she can resume.
#[track_caller]
fn assert_has_miras_games(tab: &mut Tab) {
    let GameLists { finished, unfinished, unreadable, .. } = tab.go("#/history").history();
    let line = |game: &Listing| {
        format!("{}: {:?}, {}", game.category.words(), game.outcome, game.progress.words())
    };
    let expected = [
        "Daily hunt: Some(Win), 5 shots",
        "Pass and play: None, Player 1 wins, 1 shot, Player 2 resigned",
        "Captain: Some(Loss), 2 shots, resigned",
        "Cadet: Some(Win), 4 shots, with hints",
        "Mind Reader: Some(Loss), 1–10",
        "Dice: Some(Loss), 2–0, quit early",
        "Tally: None, 3–1",
        "Daily hunt: Some(Win), 4 shots",
        "Admiral: None, 2 shots",
        "Friend’s challenge: None, 1 shot",
        "Mind Reader: None, 2–5",
    ];
    assert_eq!(finished.iter().chain(&unfinished).map(line).collect::<Vec<_>>(), expected);
    assert_eq!((unreadable, tab.session().unreadable()), (0, None));
    tab.browser.wait(DAY);
    let overview = tab.go("#/").games();
    assert_eq!((overview.unfinished.len(), overview.daily.streak), (3, 2));
    let sent = tab.go("#/friends").friends().sent;
    assert_eq!(Vec::from_iter(sent.iter().map(|it| it.link.to_notation())), ["1fa48099744d5e4"]);
    let (_, seal) = round_seals(&tab.go("#/rps").rps()).next().unwrap();
    assert_eq!(seal.hash, "d76af14f44fdb6db16b68e54656404cfd81fb6b868bfdc0d027620e0b933bfe1");
    let caption = "It expected Rock: it saw you play Rock 7 of the last 10 times.";
    assert_eq!(tab.computer().last_reason.unwrap().words(), caption);
    assert_eq!(tab.go("#/battleship").settle().shots(), [2, 2]);
}

#[track_caller]
fn assert_has_the_guests_games(tab: &mut Tab) {
    tab.play_as_guest();
    let placed = ["#/battleship", "#/challenge", "#/pass-and-play"].map(|address| {
        let placing = tab.go(address).placing();
        (placing.seat, placing.draft.ships().len())
    });
    assert_eq!(placed, [(Seat::First, 2), (Seat::First, 1), (Seat::Second, 0)]);
}

#[test]
fn every_versions_storage_opens_whole() {
    for version in [V1, V2, V3] {
        let mut tab = Browser::holding(version.storage()).open("#/");
        assert_eq!(
            (tab.name(), tab.session().preferences().switches.sound),
            (Some("Mira".into()), true)
        );
        assert_eq!(tab.profile().memory.rounds().len(), 3);
        assert_has_miras_games(&mut tab);
        assert_has_the_guests_games(tab.log_out());
    }
}

#[test]
fn duels_goals_puzzles_and_the_language_open_whole() {
    let mut tab = Browser::holding(v2_features()).open("#/");
    let games = tab.games();
    assert_eq!((games.ladder.earned.len(), games.your_move.len(), games.daily.streak), (3, 1, 0));
    assert_eq!(tab.session().preferences().language.as_deref(), Some("es"));
    assert!(tab.profile().puzzles.current.is_some());
    let friends = tab.go("#/friends").friends();
    let rivals = [friends.waiting, friends.rivals].concat();
    let answers: usize = friends.sent.iter().filter_map(|sent| sent.answers).sum();
    let duels: usize = rivals.iter().map(|rival| rival.duels).sum();
    assert_eq!((friends.sent.len(), duels - answers), (2, 2));
    assert!(rivals.iter().any(|it| rivalry(&it.person, it.record) == "You lead René 2–0."));
    assert_eq!(tab.go("#/history").history().unreadable, 0);
}

#[test]
fn a_version_1_challenge_is_known_as_ones_own() {
    let mut tab = Browser::holding(V1.storage()).open("#/friends");
    let code = tab.friends().sent[0].link.to_notation();
    assert!(tab.go(&format!("#/c/{code}")).notice().contains("your own challenge"));
}

#[test]
fn a_version_1_game_is_converted_by_its_next_move_and_no_sooner() {
    let mut tab = Browser::holding(V1.storage()).open("#/history");
    assert_eq!(tab.go(RPS).browser.backend.contents(), V1.storage());
    let caption = "It expected Paper: it saw you follow the order Rock, Paper, Scissors after a \
                   loss 8 of the last 10 times.";
    assert_eq!(tab.press("r").reload().computer().last_reason.unwrap().words(), caption);
    let stored = tab.browser.backend.contents();
    let converted: Vec<_> = stored.values().filter(|text| text.contains("\"version\":3")).collect();
    assert!(matches!(converted[..], [game] if !game.contains("expected Paper")), "{converted:?}");
}

#[test]
fn version_1_passwords_locks_dates_and_recovery_codes_work() {
    let mut tab = Browser::holding(V1.storage()).open("#/");
    assert!(tab.log_out().log_in("mira", PASSWORD).name().is_some());
    tab.log_out().recover("N60G-MYJE-RZGK-Y0JA-7MJ1", "Lantern!77");
    assert!(tab.notice().starts_with("Your password is reset"));
    tab.log_in("RENÉ", "Överraskning¿7").unlock(BORN);
    tab.assert_refused(Field::BirthDate, "Wait 30 seconds");
    tab.browser.wait(30);
    assert_eq!(tab.unlock(BORN).log_in("RENÉ", "Överraskning¿7").name().unwrap(), "René");
}

#[test]
fn every_versions_backups_import_whole_and_log_in() {
    for version in [V1, V2, V3] {
        let mut tab = Browser::default().open("#/");
        assert_has_miras_games(tab.import(version.backup).log_in("mira", PASSWORD));
        assert_has_the_guests_games(tab.import(version.guest_backup).log_out());
    }
}

#[test]
fn dealt_fleets_counters_and_a_damaged_games_successor_open_whole() {
    let mut tab = Browser::holding(v3_features()).open("#/");
    tab.browser.wait(3 * DAY);
    let games = tab.reload().games();
    assert_eq!((games.puzzles_solved, games.daily.streak, games.your_move.len()), (1, 1, 2));
    let records = ["Tally 0 1 0", "Cadet 1 0 0", "Admiral 0 6 0"];
    assert_eq!(tab.go("#/history").records()[..3], records);
    assert_eq!((tab.history().unreadable, tab.session().unreadable()), (0, None));
    assert_eq!(tab.go("#/settings").settings().remembered.fleets, 5);
    assert!(tab.go("#/game/duel-ac8b55b5-34eb522a0053").game().fleets().dealt.first);
    assert!(matches!(tab.go("#/challenge/classic").saved(), Game::Placing(it) if it.is_dealt()));
}

#[test]
fn sonar_games_and_their_rating_open_whole() {
    let mut tab = Browser::holding(v3_sonar()).open("#/progress");
    let progress = tab.settle().progress();
    assert_eq!(progress.ratings[0].course, [848, 824]);
    assert_eq!(progress.bests.fewest_shots, [(Rules::Sonar, 3)]);
    assert_eq!(tab.go("#/battleship").game().rules(), Rules::Sonar);
    assert!(tab.go("#/sonar/2026-12-25").game().is_won());
    assert_eq!(tab.go("#/history").history().unreadable, 0);
}

#[test]
fn fleets_from_before_version_3_count_as_placed() {
    for contents in [V1.storage(), V2.storage(), v2_features()] {
        let tab = Browser::holding(contents).open("#/");
        for saved in tab.browser.games(tab.owner()) {
            if let Game::Battle(game) = saved.game {
                assert_eq!(game.fleets().dealt, Default::default());
            }
        }
    }
}

#[test]
fn stars_the_mind_test_and_every_kind_of_mission_open_whole() {
    let mut tab = Browser::holding(v3_voyage()).open("#/random");
    assert_eq!(Some(tab.rounds().score.losses), tab.profile().fewest_guessed);
    assert_eq!(tab.profile().voyage.entries().count(), 13);
    assert_eq!(tab.go("#/voyage/24").rounds().rounds_played, 2);
    assert_eq!(tab.go("#/voyage/22").placing().draft.ships().len(), 1);
    assert!(tab.go("#/game/mission-sweeper").battle().ending.is_some());
    assert_eq!(tab.go("#/voyage/13").battle().shots_left, Some(28));
    assert_eq!(tab.go("#/voyage/16").game().rules(), Rules::Minnows);
    assert!(!tab.go("#/voyage/17").game().fleets().sea.islands.is_empty());
    assert_eq!(tab.go("#/voyage/21").battle().briefing.unwrap().wrecks.len(), 3);
    assert_eq!(tab.go("#/history").history().unreadable, 0);
}

#[test]
fn an_unsent_link_a_running_score_and_admirals_search_open_whole() {
    let mut tab = Browser::holding(v3_together()).open("#/");
    assert_eq!(tab.games().unsent[0].rival.words(), "Mira");
    assert_eq!(tab.go("#/pass-and-play").battle().facts.table().unwrap().wins, [0, 1]);
    let game = tab.go("#/battleship").game();
    assert!(game.fleets().search.is_some());
    assert_eq!(game.hider(Seat::First), game.facts().opponent().map(|it| it.hider()));
}
