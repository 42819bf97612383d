//! A reload resumes exactly where the player was, and rolls nothing anew.

use strum::VariantArray;

use super::prelude::*;
use super::tab::Sendable;
use crate::app::pages::battle::BattleView;
use crate::app::pages::rounds::RoundsView;
use crate::battleship::opponents::BattleshipOpponent;
use crate::battleship::rules::{Draft, Orientation};
use crate::battleship::testing::at;
use crate::rps;
use crate::storage::{Login, Pace, Preferences, Theme};

/// What the page shows of its game.
#[derive(PartialEq)]
enum Shown {
    Rounds(Box<RoundsView>),
    Placing(Draft),
    Battle(Box<BattleView>),
}

fn shown(tab: &Tab) -> (Game, Shown) {
    let shown = match tab.page() {
        OpenPage::Rounds(_) => Shown::Rounds(Box::new(tab.rounds())),
        OpenPage::Placing(_) => Shown::Placing(tab.placing().draft),
        // A goal is announced once, so a reload does take that away.
        _ => Shown::Battle(BattleView { earned: Vec::new(), ..tab.battle() }.into()),
    };
    (tab.saved(), shown)
}

/// Takes one step, and reloads.
#[track_caller]
fn step(tab: &mut Tab, action: impl Sendable) {
    tab.send(action);
    assert_eq!(tab.refusal(), None);
    let game = shown(tab);
    let stored = tab.browser.backend.contents();
    assert!(shown(tab.reload()) == game);
    assert_eq!(tab.browser.backend.contents(), stored);
}

#[test]
fn at_every_round_against_every_opponent() {
    let mut tab = Browser::default().guest();
    for &rps_opponent in rps::opponents::RpsOpponent::VARIANTS {
        tab.choose(Choices { rps_opponent, ..Choices::default() });
        step(tab.go(RPS), NewGame::Start);
        "rpsrpsrrrrrrq".chars().for_each(|key| step(&mut tab, Rounds::Enter(key)));
    }
    assert_eq!(tab.profile().games_finished, 3);
}

#[test]
fn at_every_ship_shot_and_reply_under_all_rules() {
    let mut tab = Browser::default().guest();
    for &rules in Rules::OFFERED {
        tab.choose(Choices { rules, ..Choices::default() });
        step(tab.go(BATTLESHIP), NewGame::Start);
        step(&mut tab, Edit::Click(at("10,10,1")));
        tab.act(Edit::Hold(rules.classes()[0].kind));
        step(&mut tab, Edit::Turn);
        assert_eq!(tab.placing().draft.ships()[0].orientation(), Orientation::Vertical);
        step(&mut tab, Edit::Random);
        step(&mut tab, Placing::Finish);
        while !tab.game().is_over() {
            let aim = tab.next_hit();
            step(&mut tab, Battle::Fire(Pressed(aim)));
            step(&mut tab, AppMsg::Tick);
        }
    }
    assert_eq!(tab.profile().games_finished as usize, Rules::OFFERED.len());
}

#[test]
fn between_a_shot_and_its_reply_the_reply_stays_the_same() {
    for &battleship_opponent in BattleshipOpponent::VARIANTS {
        let mut tab = Browser::default().guest();
        tab.choose(Choices { battleship_opponent, ..Choices::default() }).start_battle();
        tab.send(Battle::Fire(Pressed(at("5,5,1"))));
        let mut reloaded = Browser::holding(tab.browser.backend.contents()).open(&tab.address());
        assert_eq!(reloaded.settle().shots(), [1, 1]);
        assert_eq!(reloaded.game(), tab.settle().game());
    }
}

#[test]
fn a_result_is_saved_before_it_is_heard() {
    let mut tab = Browser::default().guest();
    assert!(tab.play_rps("r").effects.borrow().cues.is_empty(), "sound is off at first");
    tab.set(AppMsg::Switch(LOUD)).effects.borrow_mut().cues.clear();
    fn hear(tab: &mut Tab, action: impl Sendable) -> Cue {
        tab.send(action);
        let (cue, stored) = tab.effects.borrow_mut().cues.pop().unwrap();
        assert_eq!(stored, tab.browser.backend.contents());
        cue
    }
    tab.go(RPS);
    let cues = ['r', 's', 'p'].map(|key| hear(&mut tab, Rounds::Enter(key)));
    assert_eq!(cues, [Cue::PointLost, Cue::Point, Cue::Tie]);
    let mut cues = Vec::new();
    tab.start_battle();
    while !tab.game().is_over() {
        let shot = Battle::Fire(Pressed(tab.next_hit()));
        cues.push(hear(&mut tab, shot));
        if tab.game().awaits_reply() {
            hear(&mut tab, AppMsg::Tick);
        }
    }
    assert!(
        cues.starts_with(&[Cue::Hit]) && cues.contains(&Cue::Sunk) && cues.ends_with(&[Cue::Win])
    );
}

#[test]
fn the_settings_stay() {
    let mut tab = Browser::default().guest();
    let theme = Theme::Dark;
    let pace = Pace::Instant;
    let switches = Switches { sound: true, voices: false, letter_keys: false };
    tab.set(Settings::SetTheme(theme)).set(AppMsg::Switch(switches)).set(Settings::SetPace(pace));
    let expected = Preferences { login: Login::LoggedOut, language: None, theme, switches, pace };
    assert_eq!(tab.log_out().reload().session().preferences(), &expected);
}
