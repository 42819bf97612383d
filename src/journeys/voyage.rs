//! Missions through their pages: stars, reloads, chapters, backups and what they leave alone.

use super::prelude::*;
use crate::app::pages::rounds::OtherSide;
use crate::notation::write_position;
use crate::testing::rng;
use crate::voyage::tests::Player;
use crate::voyage::{Mission, StarResult};

fn ending(tab: &Tab) -> Option<MissionEnding> {
    match tab.page() {
        OpenPage::Battle(_) => tab.battle().ending?.mission,
        OpenPage::Placing(_) => None,
        _ => match tab.rounds().against {
            OtherSide::Machine(machine) => Some(machine.ending?.0),
            _ => panic!("at {}", tab.address()),
        },
    }
}

/// Plays the open mission as one who knows its idea, with a reload before every third move.
fn play(tab: &mut Tab, mission: &Mission) -> MissionEnding {
    let rng = &mut rng(1);
    let mut moves = 0;
    while ending(tab).is_none() {
        if moves % 3 == 2 {
            tab.reload();
        }
        moves += 1;
        match tab.page() {
            OpenPage::Placing(_) => {
                let shown = tab.placing().briefing.unwrap().first_shots;
                for ship in Player::Knowing.hide(mission, &shown, rng).ships() {
                    tab.act(Edit::Point(ship.orientation()))
                        .act(Edit::Place(typed(&write_position(Rules::Plus, ship.start()))));
                }
                tab.act(Placing::Finish).send(AppMsg::Tick).reload().act(Battle::SkipToEnd);
            }
            OpenPage::Battle(_) => {
                let wrecks = tab.battle().briefing.unwrap().wrecks;
                let aim = Player::Knowing.aim(mission, tab.target().targeting(), &wrecks, rng);
                tab.act(Battle::Fire(Pressed(aim)));
            }
            _ => {
                let weapon = Player::Knowing.throw(mission, tab.rps().rounds(), rng);
                tab.act(Rounds::Enter(weapon.letter()));
            }
        }
    }
    ending(tab).unwrap()
}

fn stars(tab: &mut Tab) -> Vec<usize> {
    let progress = tab.go("#/voyage").voyage().progress;
    Mission::all().map(|mission| progress.stars(mission)).collect()
}

#[test]
fn each_mission_leads_to_the_next_and_none_counts_anywhere_else() {
    let mut tab = Browser::default().open("#/voyage");
    let mut next = tab.voyage().progress.suggestion();
    let mut earned = Vec::new();
    for mission in Mission::all() {
        assert_eq!(next, Some(mission));
        let ending = play(tab.go(&Route::Mission(mission).to_string()), mission);
        assert!(ending.is_finished() && self::ending(tab.reload()) == Some(ending.clone()));
        if matches!(tab.page(), OpenPage::Battle(_)) && tab.battle().facts.has_review {
            let review = Route::review(tab.id()).to_string();
            assert!(tab.go(&review).settle().review().replay.summary.is_some());
        }
        earned.push(ending.report.stars_earned());
        next = ending.next;
    }
    assert_eq!(stars(&mut tab), earned);
    let profile = tab.profile();
    assert_eq!(
        (&profile.ladder, &profile.memory, profile.games_finished),
        (&Default::default(), &Default::default(), 0)
    );
    assert_eq!(tab.go("#/history").history().total, 0);
    assert_eq!(stars(Browser::elsewhere().guest().import(&tab.export())), earned);
}

#[test]
fn a_mission_of_a_closed_chapter_leads_to_the_chart() {
    let mut tab = Browser::default().open("#/voyage/7");
    assert_eq!(tab.address(), "#/voyage");
    assert!(tab.notice().contains("Mission 7 is not open yet"));
    for address in ["#/voyage/0", "#/voyage/25", "#/challenge/giants"] {
        assert!(matches!(tab.go(address).page(), OpenPage::Missing(_)));
    }
}

#[test]
fn a_second_try_is_drawn_afresh_and_never_lowers_the_stars() {
    let mut tab = Browser::default().open("#/voyage/1");
    assert_eq!(play(&mut tab, Mission::numbered(1).unwrap()).report.stars_earned(), 3);
    let first = tab.game();
    let second = tab.act(Battle::Rematch).game();
    assert!(!second.is_begun() && second.fleets().second != first.fleets().second);
    assert_eq!(tab.go("#/voyage/2").press("r").go("#/voyage/1").game(), second);
    assert!(!ending(tab.act(Battle::Resign)).unwrap().is_finished());
    assert_eq!(stars(&mut tab)[0], 3);
    assert_eq!(tab.go("#/voyage/2").rounds().rounds_played, 1);
}

#[test]
fn a_missed_star_names_the_shot_and_a_hint_costs_both_skill_stars() {
    use StarResult::{Earned, LostToHint, MissedAtShot};
    let mut tab = Browser::default().open("#/voyage/1");
    tab.fire("1,1,1").fire("5,5,0").win();
    assert_eq!(ending(&tab).unwrap().report.results, [Earned, MissedAtShot(1), MissedAtShot(2)]);
    tab.act(Battle::Rematch).act(Battle::Hint).win();
    assert_eq!(ending(&tab).unwrap().report.results, [Earned, LostToHint, LostToHint]);
}

#[test]
fn the_fleet_gets_away_when_the_shots_run_out() {
    let mut tab = Browser::default().open("#/voyage/5");
    for left in (1..=tab.battle().shots_left.unwrap()).rev() {
        assert_eq!(tab.battle().shots_left, Some(left));
        let aim = tab.target().targeting().legal_aims().last().unwrap();
        tab.act(Battle::Fire(Pressed(aim)));
    }
    assert_eq!((tab.reload().headline(), stars(&mut tab)[4]), ("The fleet got away".into(), 0));
}

#[test]
fn stars_merge_into_an_account_and_from_a_backup() {
    let mut here = Browser::default().open("#/voyage/1");
    here.act(Battle::Hint).win();
    play(here.go("#/voyage/2"), Mission::numbered(2).unwrap());
    let mut there = Browser::elsewhere().open("#/voyage/1");
    play(&mut there, Mission::numbered(1).unwrap());
    there.go("#/voyage/2").press("r");
    assert_eq!(stars(here.import(&there.export()))[..3], [3, 3, 0]);
    assert_eq!(stars(here.register("mira", PASSWORD, true))[..3], [3, 3, 0]);
}

#[test]
fn an_old_backup_leaves_a_new_try_alone() {
    let mut tab = Browser::default().open("#/voyage/4");
    let backup = tab.act(Edit::Random).act(Placing::Finish).settle().export();
    tab.browser.wait(DAY);
    let placing = tab.go("#/voyage/4").act(Edit::Random).saved();
    assert_eq!(tab.import(&backup).go("#/voyage/4").saved(), placing);
}

#[test]
fn a_later_try_from_elsewhere_takes_the_place_of_a_finished_one() {
    let mut here = Browser::default().open("#/voyage/2");
    play(&mut here, Mission::numbered(2).unwrap());
    let mut there = Browser::elsewhere().open("#/voyage/2");
    there.browser.wait(DAY);
    assert_eq!(here.import(&there.press("rr").export()).go("#/voyage/2").rounds().rounds_played, 2);
}

#[test]
fn an_import_leaves_one_mind_test() {
    let mut here = Browser::default().open("#/random");
    let backup = Browser::elsewhere().open("#/random").press("rp").export();
    assert_eq!(here.press("sss").import(&backup).go("#/random").rounds().rounds_played, 3);
    assert_eq!(here.browser.games(here.owner()).len(), 1);
}
