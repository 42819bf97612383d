//! Routes, and where each leads.

use proptest::prelude::*;

use super::prelude::*;
use crate::accounts::UserName;
use crate::battleship::game::DailyKind::{Plain, Sonar};
use crate::calendar::Day;
use crate::duels::DuelGame;
use crate::people::{ChallengeId, DuelId, PersonId};
use crate::storage::GameId;
use crate::storage::testing::mangled;
use crate::testing::{rng, seeded};

fn golden() -> [(&'static str, Route); 35] {
    let id = || GameId::parse("daily-2026-12-25").unwrap();
    let day = Day::parse("2026-12-20");
    let duel = DuelId { challenge: ChallengeId([10, 11, 12, 13]), friend: PersonId([2; 6]) };
    [
        ("#/", Route::Home),
        ("#/login", Route::LogIn),
        ("#/register", Route::Register),
        ("#/unlock/52656ec3a9", Route::Unlock(UserName::parse("René").unwrap())),
        ("#/recover", Route::Recover),
        ("#/rps", Route::Rps),
        ("#/battleship", Route::Battleship),
        ("#/pass-and-play", Route::PassAndPlay),
        ("#/challenge", Route::CHALLENGE),
        ("#/challenge/classic", Route::Challenge(DuelGame::Battleship(Rules::Classic))),
        ("#/challenge/rps", Route::Challenge(DuelGame::Rps)),
        ("#/challenge/rps/0a0b0c0d-020202020202", Route::RematchThrows(duel)),
        ("#/friends", Route::Friends),
        ("#/calendar", Route::Calendar(Plain, None)),
        ("#/calendar/2026-12-20", Route::Calendar(Plain, day)),
        ("#/daily/2026-12-20", Route::Daily(Plain, day)),
        ("#/daily", Route::Daily(Plain, None)),
        ("#/sonar", Route::Daily(Sonar, None)),
        ("#/sonar/2026-12-20", Route::Daily(Sonar, day)),
        ("#/sonar/calendar", Route::Calendar(Sonar, None)),
        ("#/sonar/calendar/2026-12-20", Route::Calendar(Sonar, day)),
        ("#/challenge/sonar", Route::Challenge(DuelGame::Battleship(Rules::Sonar))),
        ("#/progress", Route::Progress),
        ("#/c/1de29e6d2eab76f", Route::Link("1de29e6d2eab76f".into())),
        ("#/game/daily-2026-12-25", Route::Game(id())),
        ("#/game/daily-2026-12-25/seal", Route::Seal(id())),
        ("#/game/daily-2026-12-25/review", Route::review(id())),
        ("#/game/daily-2026-12-25/review/1/2", Route::Review(id(), Seat::First, 1)),
        ("#/game/daily-2026-12-25/review/2/1", Route::Review(id(), Seat::Second, 0)),
        ("#/game/daily-2026-12-25/review/1/try/2", Route::Trial(id(), Seat::First, 1)),
        ("#/game/daily-2026-12-25/puzzle", Route::PuzzleFrom(id())),
        ("#/recovery-code", Route::RecoveryCode),
        ("#/history", Route::History(0)),
        ("#/history/2", Route::History(1)),
        ("#/settings", Route::Settings),
    ]
}

#[test]
fn addresses_never_change() {
    for (address, route) in golden() {
        assert_eq!((route.to_string().as_str(), Route::parse(address)), (address, route));
    }
}

#[test]
fn a_slash_more_or_less_does_not_matter() {
    assert_eq!(["", "#"].map(Route::parse), [Route::Home, Route::Home]);
    assert_eq!(["#rps", "#/rps/"].map(Route::parse), [Route::Rps, Route::Rps]);
}

#[test]
fn what_a_chat_does_to_an_address_does_not_matter() {
    let day = "2026-12-20";
    for address in [
        "#/daily/DAY).",
        "#%2Fdaily%2FDAY",
        "#/daily/DAY%20wow",
        "#/daily/DAY?x=1",
        "#/daily/DAY快",
        "#/daily/DAY's",
        "#/daily/DAY.Try",
    ] {
        assert_eq!(
            Route::parse(&address.replace("DAY", day)),
            Route::Daily(Plain, Day::parse(day))
        );
    }
}

#[test]
fn a_daily_link_that_was_cut_short_names_no_day() {
    let whole = "#/daily/2026-12-20";
    for length in "#/daily/2".len()..whole.len() {
        assert_eq!(Route::parse(&whole[..length]), Route::Unknown, "{}", &whole[..length]);
    }
}

#[test]
fn any_other_address_says_that_it_has_no_page() {
    let mut tab = Browser::default().open("#/");
    let long = format!("game/{}", "a".repeat(41));
    for path in ["x", "history/0", "game", "game/a:b", "game/a/review/3/1", "unlock/ff", &long] {
        assert_eq!(tab.go(&format!("#/{path}")).missing(), "There is no page at this address.");
    }
}

#[test]
fn a_member_is_led_past_the_ways_in() {
    let mut tab = Browser::default().member("mira");
    for address in ["#/login", "#/register", "#/recover", "#/unlock/6d697261"] {
        assert_eq!(tab.go(address).address(), "#/");
    }
}

#[test]
fn back_from_a_game_skips_the_screen_that_started_it() {
    let mut tab = Browser::default().guest();
    let first = tab.start(RPS).press("q").address();
    let second = tab.act(Rounds::Rematch).address();
    assert_eq!(tab.effects.borrow().addresses, ["#/", &first, &second]);
}

#[test]
fn an_unfinished_game_has_no_review_to_give_it_away() {
    let mut tab = Browser::default().guest();
    for game in [tab.play_rps("r").address(), tab.start_battle().fire("5,5,1").address()] {
        assert_eq!(tab.go(&format!("{game}/review")).address(), game);
        assert!(matches!(tab.go(&format!("{game}/seal")).page(), OpenPage::Seals(_)));
    }
}

proptest! {
    #![proptest_config(seeded(40))]

    #[test]
    fn any_address_shows_a_screen_that_a_reload_returns_to(seed: u64, noise in "\\PC*") {
        let mut tab = Browser::default().guest();
        let rng = &mut rng(seed);
        tab.go("#/daily").act(Battle::Resign);
        let near = golden().map(|(address, _)| String::from_utf8_lossy(&mangled(address, rng)).into());
        for address in near.into_iter().chain([noise]) {
            let route = tab.go(&address).app.route().clone();
            prop_assert_eq!(Route::parse(&route.to_string()), route.clone());
            prop_assert_eq!(tab.reload().app.route(), &route);
        }
    }
}
