//! The daily hunt and its streak.

use super::prelude::*;
use crate::app::pages::battle::Shared;
use crate::battleship::odds::par::par;

fn daily(tab: &mut Tab) -> (bool, usize) {
    let daily = tab.go("#/").games().daily;
    (daily.is_done, daily.streak)
}

/// As the ending of a daily hunt has them.
fn par_and_streak(tab: &Tab) -> (usize, usize) {
    let Some(Shared::Daily { score, streak, .. }) = tab.battle().ending.unwrap().shared else {
        panic!("there is no daily result")
    };
    (score.par, streak)
}

#[test]
fn it_opens_at_once_with_the_days_fleet_and_keeps_par_until_the_end() {
    let mut tab = Browser::default().open("#/daily");
    assert_eq!(tab.address(), "#/game/daily-2026-12-25");
    let fleet = tab.target().fleet().clone();
    assert_eq!(fleet.write(), "Carrier 5,10,1 vertical; Submarine 4,8,0 horizontal");
    assert_eq!((tab.fire("1,1,1").shots(), tab.battle().ending.is_some()), ([1, 0], false));
    assert_eq!(tab.win().headline(), "Fleet sunk");
    assert_eq!(par_and_streak(&tab), (par(&fleet), 1));
}

#[test]
fn there_is_one_try_a_day_and_a_hint_is_not_forgotten() {
    let mut tab = Browser::default().open("#/daily");
    assert_eq!(tab.act(Battle::Hint).go("#/daily").game().hints(), 1);
    assert!(tab.act(Battle::Resign).go("#/daily").game().is_over());
    assert_eq!(daily(&mut tab), (true, 0));
}

#[test]
fn a_streak_stands_until_a_day_is_missed_or_given_up() {
    let mut tab = Browser::default().guest();
    assert_eq!(daily(&mut tab), (false, 0));
    for days in 1..=3 {
        assert_eq!(daily(tab.go("#/daily").win()), (true, days));
        tab.browser.wait(DAY);
        assert_eq!(daily(&mut tab), (false, days));
    }
    tab.browser.wait(DAY);
    assert_eq!(daily(&mut tab), (false, 0));
    assert_eq!(daily(tab.go("#/daily").win()), (true, 1));
    tab.browser.wait(DAY);
    assert_eq!(daily(tab.go("#/daily").act(Battle::Resign)), (true, 0));
    assert_eq!(par_and_streak(tab.go("#/game/daily-2026-12-26")).1, 2);
}

#[test]
fn a_hunt_that_runs_past_midnight_finishes_as_the_day_it_began() {
    let mut tab = Browser::default().open("#/daily");
    tab.fire("1,1,1").browser.wait(DAY / 2);
    assert_eq!(tab.reload().go("#/daily").address(), "#/game/daily-2026-12-25");
    assert_eq!(daily(tab.win()), (false, 1));
    assert_eq!(tab.go("#/daily").address(), "#/game/daily-2026-12-26");
    assert_eq!(daily(tab.win()), (true, 2));
}

#[test]
fn a_hunt_that_was_only_looked_at_gives_way_to_the_next_days() {
    let mut tab = Browser::default().open("#/daily");
    tab.browser.wait(DAY);
    assert_eq!(tab.go("#/daily").address(), "#/game/daily-2026-12-26");
    assert_eq!(tab.go("#/history").history().unfinished.len(), 1);
}

#[test]
fn a_day_played_on_another_device_fills_the_gap_in_a_streak() {
    let (mut tab, away) = (Browser::default().guest(), Browser::elsewhere());
    tab.go("#/daily").win().browser.wait(2 * DAY);
    assert_eq!(daily(tab.go("#/daily").win()), (true, 1));
    away.wait(DAY);
    assert_eq!(daily(tab.import(&away.open("#/daily").win().export())), (true, 3));
}

#[test]
fn a_day_begun_here_and_won_on_another_device_counts_as_won() {
    let mut home = Browser::default().guest();
    for _ in 0..3 {
        home.go("#/daily").win().browser.wait(DAY);
    }
    let mut away = Browser::holding(home.browser.backend.contents()).open("#/");
    away.browser.wait(3 * DAY);
    away.go("#/daily").fire("1,1,1").browser.wait(DAY);
    home.go("#/daily").win().browser.wait(DAY);
    assert_eq!(daily(home.go("#/daily").win()), (true, 5));
    let file = home.export();
    // Version 1 had no profile, so the hunts alone must tell.
    let games_alone = file.replace("\"profile\"", "\"ignored\"");
    for file in [games_alone, file] {
        assert_eq!(daily(away.import(&file)), (true, 5));
    }
    away.browser.wait(DAY);
    assert_eq!(daily(away.go("#/daily").win()), (true, 6));
}

#[test]
fn a_streak_outlasts_the_hunts_that_an_import_had_no_room_for() {
    let mut home = Browser::default().guest();
    for _ in 0..10 {
        home.go("#/daily").win().browser.wait(DAY);
    }
    let (mut small, mut third) = (Browser::elsewhere().guest(), Browser::elsewhere().guest());
    small.browser.backend.leave_room(home.browser.backend.bytes() / 2);
    assert!(small.import(&home.export()).notice().contains("no room for the oldest"));
    small.browser.backend.mend();
    third.import(&small.export());
    small.import(&Browser::default().guest().play_rps("rq").export());
    for mut tab in [small, third] {
        tab.browser.wait(10 * DAY);
        assert_eq!(daily(&mut tab), (false, 10));
    }
}
