//! Opening a page only reads. A few addresses start something, and they are all listed here.

use strum::{IntoDiscriminant, VariantArray};

use super::prelude::*;
use crate::app::RouteKind;
use crate::storage::testing::{Contents, V1, V2, V3, v2_features, v3_features};

/// Each of these begins a game or sets a puzzle.
const STARTING: [&str; 20] = [
    "#/random",
    "#/voyage/1",
    "#/voyage/2",
    "#/voyage/4",
    "#/quick/battle",
    "#/quick/classic",
    "#/quick/match",
    "#/daily",
    "#/daily/2026-12-20",
    "#/game/daily-2026-12-20",
    "#/sonar",
    "#/sonar/2026-12-20",
    "#/game/daily-sonar-2026-12-20",
    "#/challenge/sonar",
    "#/game/hunt-1de29e6d2eab76f",
    "#/c/1de29e6d2eab76f",
    "#/challenge",
    "#/challenge/classic",
    "#/game/fleet-plus",
    "#/puzzles",
];

/// This one starts something only after a battle with a mistake in it. `ways_on` tests it.
const PUZZLE_FROM_A_BATTLE: &str = "#/game/a/puzzle";

const READING: [&str; 24] = [
    "#/voyage",
    "#/voyage/24",
    "#/",
    "#/login",
    "#/register",
    "#/unlock/52656ec3a9",
    "#/recover",
    "#/recovery-code",
    "#/rps",
    "#/battleship",
    "#/pass-and-play",
    "#/challenge/rps",
    "#/challenge/rps/9aee10f1-da52ccaa40ed",
    "#/friends",
    "#/calendar",
    "#/calendar/2026-11-20",
    "#/sonar/calendar",
    "#/progress",
    "#/history",
    "#/history/2",
    "#/settings",
    "#/game/nothing",
    "#/c/1806965cbf4fb16b32e3d74",
    "#/nowhere",
];

/// Every saved game has these too.
fn addresses_of(id: &impl std::fmt::Display) -> [String; 5] {
    ["", "/seal", "/review", "/review/2/1", "/review/1/try/1"]
        .map(|rest| format!("#/game/{id}{rest}"))
}

fn changes_on_opening(contents: &Contents, address: &str) -> usize {
    let browser = Browser::holding(contents.clone());
    browser.open(address);
    browser.backend.changes()
}

#[test]
fn every_kind_of_address_is_in_one_of_the_lists() {
    let listed =
        STARTING.into_iter().chain(READING).chain([PUZZLE_FROM_A_BATTLE]).map(String::from);
    let kinds: Vec<RouteKind> =
        listed.chain(addresses_of(&"a")).map(|it| Route::parse(&it).discriminant()).collect();
    for kind in RouteKind::VARIANTS {
        assert!(kinds.contains(kind), "{kind:?}");
    }
}

#[test]
fn a_starting_address_writes_once_and_then_finds_what_it_started() {
    let guest = Browser::default().guest().browser.backend.contents();
    for address in STARTING {
        let browser = Browser::holding(guest.clone());
        let started = browser.open(address).address();
        let changes = browser.backend.changes();
        assert!(changes > 0, "{address}");
        assert_eq!(browser.open(address).address(), started);
        assert_eq!(browser.backend.changes(), changes, "{address}");
    }
}

#[test]
fn every_other_address_writes_nothing() {
    let logged_out = Browser::with_account().backend.contents();
    let versions = [V1.storage(), V2.storage(), V3.storage(), v2_features(), v3_features()];
    for contents in versions.into_iter().chain([logged_out, Contents::new()]) {
        let tab = Browser::holding(contents.clone()).open("#/nowhere");
        let games = tab.browser.games(tab.owner());
        let of_games = games.iter().flat_map(|saved| addresses_of(&saved.id));
        for address in READING.map(String::from).into_iter().chain(of_games) {
            assert_eq!(changes_on_opening(&contents, &address), 0, "{address}");
        }
    }
}

#[test]
fn the_games_screen_writes_nothing_later_either_once_it_has_caught_up() {
    let mut tab = Browser::holding(V1.storage()).open("#/");
    let changes = tab.settle().browser.backend.changes();
    assert_eq!(tab.reload().settle().browser.backend.changes(), changes);
}
