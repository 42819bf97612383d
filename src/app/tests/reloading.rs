//! A reload resumes exactly where the player was, and rolls nothing anew.

use super::prelude::*;
use crate::battleship::opponents::BattleshipOpponent;
use crate::battleship::rules::Orientation;
use crate::battleship::testing::at;
use crate::rps;
use crate::storage::{Pace, Preferences, Session, Theme};

fn shown(tab: &Tab) -> Game {
    match tab.screen() {
        Screen::Rps(game) => Game::Rps(game.clone()),
        Screen::Placing(screen) => Game::Placing(screen.placing.clone()),
        _ => Game::Battle(tab.game().clone().into()),
    }
}

/// Takes one step, and reloads.
#[track_caller]
fn step(tab: &mut Tab, action: impl Into<Action>) {
    tab.app.dispatch(action.into());
    assert_eq!(tab.state().refusal, None);
    let (game, stored) = (shown(tab), tab.browser.backend.contents());
    assert_eq!((shown(tab.reload()), tab.browser.backend.contents()), (game, stored));
}

#[test]
fn at_every_round_against_every_opponent() {
    let mut tab = Browser::default().guest();
    for rps_opponent in rps::opponents::RpsOpponent::ALL {
        tab.choose(Choices { rps_opponent, ..Choices::default() });
        step(&mut tab, Action::Start(Slot::Rps));
        "rpsrpsrrrrrrq".chars().for_each(|key| step(&mut tab, Move::Enter(key)));
    }
    assert_eq!(tab.state().profile.games_finished, 3);
}

#[test]
fn at_every_ship_shot_and_reply_under_both_rules() {
    let mut tab = Browser::default().guest();
    for rules in Rules::ALL {
        tab.choose(Choices { rules, ..Choices::default() });
        step(&mut tab, Action::Start(Slot::Battleship));
        step(&mut tab, Placement::Click(at("10,10,1")));
        tab.act(Placement::Hold(rules.classes()[0].kind));
        step(&mut tab, Placement::Turn);
        assert_eq!(tab.placing().placing.draft.ships()[0].orientation(), Orientation::Vertical);
        step(&mut tab, Placement::Random);
        step(&mut tab, Move::FinishFleet);
        while !tab.game().is_over() {
            let aim = tab.next_hit();
            step(&mut tab, Move::Fire(aim));
            step(&mut tab, Action::Continue);
        }
    }
    assert_eq!(tab.state().profile.games_finished, 2);
}

#[test]
fn between_a_shot_and_its_reply_the_reply_stays_the_same() {
    for battleship_opponent in BattleshipOpponent::ALL {
        let mut tab = Browser::default().guest();
        tab.choose(Choices { battleship_opponent, ..Choices::default() }).start_battle();
        tab.app.dispatch(Move::Fire(at("5,5,1")).into());
        let mut reloaded = Browser::holding(tab.browser.backend.contents()).open(&tab.address());
        assert_eq!(reloaded.settle().shots(), [1, 1]);
        assert_eq!(reloaded.game(), tab.settle().game());
    }
}

#[test]
fn a_result_is_saved_before_it_is_heard() {
    let mut tab = Browser::default().guest();
    assert!(tab.play_rps("r").effects.borrow().cues.is_empty(), "sound is off at first");
    tab.act(Action::Set(Setting::Sound(true))).effects.borrow_mut().cues.clear();
    let hear = |tab: &mut Tab, action: Action| {
        tab.app.dispatch(action);
        let (cue, stored) = tab.effects.borrow_mut().cues.pop().unwrap();
        assert_eq!(stored, tab.browser.backend.contents());
        cue
    };
    let cues = ['r', 's', 'p'].map(|key| hear(&mut tab, Move::Enter(key).into()));
    assert_eq!(cues, [Cue::PointLost, Cue::Point, Cue::Miss]);
    let mut cues = Vec::new();
    tab.start_battle();
    while !tab.game().is_over() {
        let shot = Move::Fire(tab.next_hit());
        cues.push(hear(&mut tab, shot.into()));
        if tab.game().awaits_computer() {
            hear(&mut tab, Action::Continue);
        }
    }
    assert!(
        cues.starts_with(&[Cue::Hit]) && cues.contains(&Cue::Sunk) && cues.ends_with(&[Cue::Win])
    );
}

#[test]
fn the_settings_stay() {
    let mut tab = Browser::default().guest();
    let (theme, pace) = (Theme::Dark, Pace::Instant);
    for setting in [Setting::Theme(theme), Setting::Sound(true), Setting::Pace(pace)] {
        tab.act(Action::Set(setting));
    }
    let expected = Preferences { session: Session::LoggedOut, theme, has_sound: true, pace };
    assert_eq!(tab.act(AccountAction::LogOut).reload().state().preferences, expected);
}
