//! The daily hunt and its streak.

use super::prelude::*;
use crate::app::daily::{DailyEnding, DayStatus};
use crate::app::pages::battle::ToSend;
use crate::battleship::odds::par::par;

/// Says whether today's plain hunt is done, and gives the streak on the games screen.
fn daily(tab: &mut Tab) -> (bool, usize) {
    let calendar = tab.go("#/calendar").calendar();
    let today = calendar.days.iter().find(|entry| entry.day == calendar.today).unwrap();
    (today.status.unwrap().is_done(), tab.go("#/").games().daily.streak)
}

fn ending(tab: &Tab) -> DailyEnding {
    let Some(ToSend::Daily(ending)) = tab.battle().ending.unwrap().to_send else {
        panic!("there is no daily result")
    };
    ending
}

fn par_and_streak(tab: &Tab) -> (usize, usize) {
    (ending(tab).score.par, ending(tab).streak.length())
}

#[test]
fn it_opens_at_once_with_the_days_fleet_and_keeps_par_until_the_end() {
    let mut tab = Browser::default().open("#/daily");
    assert_eq!(tab.address(), "#/game/daily-2026-12-25");
    let fleet = tab.target().fleet().clone();
    assert_eq!(fleet.to_notation(), "Carrier 5,10,1 vertical; Submarine 4,8,0 horizontal");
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
    tab.go("#/sonar").act(Battle::Resign);
    assert_eq!(daily(tab.go("#/daily").act(Battle::Resign)), (true, 0));
    assert_eq!(par_and_streak(tab.go("#/game/daily-2026-12-26")).1, 0);
}

#[test]
fn a_hunt_that_runs_past_midnight_finishes_as_the_day_it_began() {
    let mut tab = Browser::default().open("#/daily");
    tab.fire("1,1,1").browser.wait(DAY / 2);
    assert_eq!(tab.reload().address(), "#/game/daily-2026-12-25");
    assert_eq!(daily(tab.win()), (false, 1));
    assert_eq!(tab.go("#/daily").address(), "#/game/daily-2026-12-26");
    assert_eq!(daily(tab.win()), (true, 2));
}

#[test]
fn an_unfinished_hunt_does_not_stand_in_the_way_of_todays() {
    let mut tab = Browser::default().open("#/daily");
    tab.fire("1,1,1").browser.wait(7 * DAY);
    assert_eq!(tab.go("#/daily").address(), "#/game/daily-2027-01-01");
    assert_eq!(tab.go("#/daily/2026-12-25").shots(), [1, 0]);
    let listed = tab.win().go("#/history").history().finished[0].day;
    assert_eq!(listed.unwrap().to_string(), "2026-12-25");
}

#[test]
fn a_past_day_opens_and_is_in_the_spread_but_in_no_streak() {
    let mut tab = Browser::default().open("#/daily");
    tab.browser.wait(DAY);
    tab.go("#/daily").win();
    // The first was looked at on its day, but not begun.
    for address in ["#/daily/2026-12-25", "#/game/daily-2026-12-24"] {
        assert!(ending(tab.go(address).win()).is_late);
    }
    let DailyEnding { streak, spread, .. } = ending(&tab);
    assert_eq!((streak.length(), streak.longest, spread.iter().sum()), (1, 1, 3));
    let days = tab.go("#/calendar").calendar().days;
    let standings: Vec<_> =
        days[22..27].iter().map(|day| day.status.map(DayStatus::is_done)).collect();
    assert_eq!(standings, [Some(false), Some(true), Some(true), Some(true), None]);
    assert_eq!(tab.calendar().latest_playable_day(), Some(days[22].day));
}

#[test]
fn the_longest_streak_outlasts_a_missed_day() {
    let mut tab = Browser::default().guest();
    for days in [1, 1, 2, 0] {
        tab.go("#/daily").win().browser.wait(days * DAY);
    }
    assert_eq!((ending(&tab).streak.length(), ending(&tab).streak.longest), (1, 3));
}

#[test]
fn tomorrows_link_opens_and_counts_but_a_later_one_is_refused() {
    let mut tab = Browser::default().open("#/daily/2026-12-27");
    assert!(tab.missing().contains("not out yet") && tab.browser.backend.contents().is_empty());
    tab.go("#/daily/2026-12-26).").win().go("#/daily").win().browser.wait(DAY);
    assert_eq!(daily(&mut tab), (true, 2));
}

#[test]
fn the_address_of_a_hunt_begins_it_in_another_browser() {
    let mut tab = Browser::default().open("#/daily");
    let other = Browser::elsewhere().open(&tab.fire("1,1,1").address());
    assert_eq!((other.shots(), other.game().fleets()), ([0, 0], tab.game().fleets()));
}

#[test]
fn a_screen_left_open_overnight_catches_up() {
    let mut ended = Browser::default().open("#/daily");
    assert_eq!(ended.win().battle().next_daily, Some(12 * 60));
    let [mut games, mut calendar, mut early] =
        ["#/", "#/calendar", "#/daily/2026-12-27"].map(|address| ended.browser.open(address));
    ended.browser.wait(DAY / 2);
    assert_eq!(ended.send(AppMsg::Minute).battle().next_daily, None);
    assert_eq!(games.send(AppMsg::Minute).games().daily.today, DayStatus::Open);
    assert_eq!(calendar.send(AppMsg::Minute).calendar().today.to_string(), "2026-12-26");
    assert_eq!(early.send(AppMsg::Minute).shots(), [0, 0]);
}

#[test]
fn an_untouched_hunt_left_overnight_turns_into_the_new_days() {
    let mut tab = Browser::default().open("#/daily");
    tab.browser.wait(DAY);
    assert_eq!(tab.send(AppMsg::Minute).address(), "#/game/daily-2026-12-26");
}

#[test]
fn two_tabs_with_untouched_hunts_come_to_rest() {
    let mut past = Browser::default().open("#/daily/2026-12-20");
    let mut today = past.browser.open("#/daily");
    let stored = past.send(AppMsg::Sync).browser.backend.contents();
    assert_eq!(today.send(AppMsg::Sync).browser.backend.contents(), stored);
    assert_eq!(today.browser.games(Owner::Guest).len(), 2);
}

#[test]
fn the_shared_result_has_squares_and_par_but_no_position() {
    let mut tab = Browser::default().open("#/daily");
    for aim in ["1,1,1", "6,10,1", "8,10,1", "4,9,0"] {
        tab.fire(aim);
    }
    let report = crate::text::daily::report(&ending(&tab), Some("ADDRESS".into()));
    let score = ending(&tab).score.words();
    assert_eq!(report, format!("Second Guess daily hunt 2026-12-25\n{score}\n🟦🟨🟥🟥\nADDRESS"));
}

#[test]
fn a_hunt_that_was_only_looked_at_gives_way_to_the_next_days() {
    let mut tab = Browser::default().open("#/daily");
    tab.browser.wait(DAY);
    assert_eq!(tab.go("#/daily").address(), "#/game/daily-2026-12-26");
    assert_eq!(tab.go("#/history").history().unfinished.len(), 0);
}

#[test]
fn a_day_played_on_another_device_fills_the_gap_in_a_streak() {
    let mut tab = Browser::default().guest();
    let away = Browser::elsewhere();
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
    let mut small = Browser::elsewhere().guest();
    let mut third = Browser::elsewhere().guest();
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

#[test]
fn a_restored_tab_with_an_untouched_hunt_opens_todays() {
    for has_hint in [false, true] {
        let mut tab = Browser::default().open("#/daily");
        if has_hint {
            tab.act(Battle::Hint);
        }
        let mut other = tab.twin();
        tab.browser.wait(DAY);
        assert_eq!(tab.reload().address(), "#/game/daily-2026-12-26");
        assert_eq!(other.twin().address(), "#/game/daily-2026-12-26");
        assert_eq!(other.send(AppMsg::Sync).address(), "#/game/daily-2026-12-26");
    }
}

#[test]
fn a_device_that_wakes_up_next_day_does_not_fire_at_yesterdays_fleet() {
    let mut tab = Browser::default().open("#/daily");
    tab.browser.wait(DAY);
    assert_eq!(tab.fire("1,1,1").address(), "#/game/daily-2026-12-26");
    assert_eq!(tab.shots(), [0, 0]);
}

#[test]
fn a_hunt_says_when_it_is_not_todays() {
    let mut tab = Browser::default().guest();
    for (day, is_other) in [("2026-12-24", true), ("2026-12-25", false), ("2026-12-26", true)] {
        let other_day = tab.go(&format!("#/daily/{day}")).battle().other_day;
        assert_eq!(other_day.map(|it| it.to_string()), is_other.then(|| day.to_owned()));
    }
}

#[test]
fn a_day_counts_only_if_a_shot_was_fired_on_it() {
    let mut tab = Browser::default().guest();
    for _ in 0..3 {
        tab.go("#/daily").act(Battle::Hint).browser.wait(DAY);
    }
    for day in 25..28 {
        assert_eq!(tab.go(&format!("#/daily/2026-12-{day}")).game().hints(), 1);
        assert!(ending(tab.win()).is_late);
    }
    assert_eq!(daily(tab.go("#/daily").win()), (true, 1));
}

#[test]
fn a_result_left_open_loses_its_streak_with_the_games_screen() {
    let mut tab = Browser::default().open("#/daily");
    tab.win().browser.wait(DAY);
    tab.go("#/daily").win().browser.wait(DAY);
    assert_eq!(ending(tab.send(AppMsg::Minute)).streak.length(), 2);
    tab.browser.wait(DAY);
    let result = ending(tab.send(AppMsg::Minute));
    assert_eq!((result.streak.length(), result.streak.longest), (0, 2));
    assert!(!crate::text::daily::report(&result, None).contains("Streak"));
}

#[test]
fn with_tomorrows_hunt_won_every_screen_has_the_same_streak() {
    let mut tab = Browser::default().open("#/daily");
    tab.win().browser.wait(DAY);
    tab.go("#/daily").win().go("#/daily/2026-12-27").win();
    for day in 25..28 {
        let result = ending(tab.go(&format!("#/daily/2026-12-{day}")));
        assert_eq!((result.streak.length(), result.streak.longest), (3, 3));
        assert!(crate::text::daily::report(&result, None).contains("Streak: 3 days"));
    }
    assert_eq!(daily(&mut tab), (true, 3));
}

#[test]
fn a_shared_result_opens_its_hunt_when_it_is_pasted() {
    let mut sender = Browser::default().open("#/daily/2026-12-20");
    let result = ending(sender.win());
    let address = "https://example.org/play/#/daily/2026-12-20";
    for message in [
        crate::text::daily::report(&result, Some(address.into())),
        crate::text::daily::report(&result, None),
        format!("Room #4: {address}'s hard"),
    ] {
        let mut tab = Browser::elsewhere().guest();
        assert_eq!(tab.act(Games::OpenLink(message)).address(), "#/game/daily-2026-12-20");
    }
    let mut tab = Browser::elsewhere().guest();
    tab.act(Games::OpenLink("see you on 2026-12-20".into()));
    assert_eq!(tab.refusal().unwrap().field, Field::Link);
}
