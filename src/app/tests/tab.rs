//! One tab: what a player does in it, and what they see.

use std::cell::RefCell;
use std::rc::Rc;

use super::browser::Effects;
use super::prelude::*;
use crate::battleship;
use crate::battleship::rules::Cell;
use crate::battleship::testing::at;
use crate::rps;

pub(super) const PASSWORD: &str = "Harbour#42";
pub(super) const BORN: &str = "1990-05-17";
/// Where `start_battle` puts the Carrier and the Submarine, both horizontal.
pub(super) const FLEET: [&str; 2] = ["1,1,1", "10,8,0"];

pub(super) struct Tab {
    pub(super) app: App,
    pub(super) effects: Rc<RefCell<Effects>>,
    pub(super) browser: Browser,
}

/// Shows the value of the screen, or fails the test if the tab is on another.
macro_rules! screen {
    ($name:ident, $screen:ident, $value:ty) => {
        #[track_caller]
        pub(super) fn $name(&self) -> &$value {
            let Screen::$screen(value) = self.screen() else { panic!("at {}", self.address()) };
            value
        }
    };
}

/// Looking.
impl Tab {
    screen!(overview, Games, Overview);
    screen!(rps, Rps, rps::game::RpsGame);
    screen!(placing, Placing, PlacingScreen);
    screen!(battle, Battle, BattleScreen);
    screen!(review, Review, ReviewScreen);
    screen!(history, History, History);
    screen!(missing, Missing, str);

    pub(super) fn state(&self) -> &State {
        self.app.state()
    }

    pub(super) fn screen(&self) -> &Screen {
        &self.state().screen
    }

    pub(super) fn game(&self) -> &battleship::game::BattleshipGame {
        &self.battle().game
    }

    pub(super) fn shots(&self) -> [usize; 2] {
        Seat::ALL.map(|seat| self.game().battle.shots_by(seat))
    }

    pub(super) fn address(&self) -> String {
        self.effects.borrow().addresses.last().unwrap().clone()
    }

    pub(super) fn name(&self) -> Option<String> {
        self.state().account().map(|account| account.name.to_string())
    }

    pub(super) fn owner(&self) -> Owner {
        self.app.owner()
    }

    pub(super) fn notice(&self) -> &str {
        self.state().notice.as_ref().map_or("", |notice| &notice.text)
    }

    #[track_caller]
    pub(super) fn assert_refused(&self, field: Field, words: &str) {
        let refusal = self.state().refusal.as_ref().expect("nothing was refused");
        assert!(refusal.field == field && refusal.message.contains(words), "{refusal:?}");
    }
}

/// Getting about, and accounts.
impl Tab {
    /// Does it, and waits for the hash or the computer's reply that follows.
    pub(super) fn act(&mut self, action: impl Into<Action>) -> &mut Self {
        self.app.dispatch(action.into());
        let is_awaited = matches!(self.screen(), Screen::Battle(on) if on.game.awaits_computer());
        if self.state().is_busy || is_awaited {
            self.app.dispatch(Action::Continue);
        }
        self
    }

    /// Waits for a review, or for the history's grades.
    pub(super) fn settle(&mut self) -> &mut Self {
        while self.app.delay().is_some() {
            self.app.dispatch(Action::Continue);
        }
        self
    }

    pub(super) fn go(&mut self, address: &str) -> &mut Self {
        self.effects.borrow_mut().addresses.push(address.into());
        self.app.dispatch(Action::Open(Route::parse(address)));
        self
    }

    /// A second tab at the same address.
    pub(super) fn twin(&self) -> Self {
        self.browser.open(&self.address())
    }

    pub(super) fn reload(&mut self) -> &mut Self {
        *self = self.twin();
        self
    }

    pub(super) fn register(&mut self, name: &str, password: &str, keeps: bool) -> &mut Self {
        let (name, birth_date, password) = (name.into(), BORN.into(), password.into());
        self.act(AccountAction::Register { name, birth_date, password, keeps_guest_games: keeps })
    }

    pub(super) fn log_in(&mut self, name: &str, password: &str) -> &mut Self {
        self.act(AccountAction::LogIn { name: name.into(), password: password.into() })
    }

    pub(super) fn lock(&mut self, name: &str) -> &mut Self {
        self.log_in(name, "wrong").log_in(name, "wrong").log_in(name, "wrong")
    }

    pub(super) fn unlock(&mut self, birth_date: &str) -> &mut Self {
        self.act(AccountAction::Unlock { birth_date: birth_date.into() })
    }

    pub(super) fn export(&mut self) -> String {
        self.act(Action::Export).effects.borrow().download.1.clone()
    }

    pub(super) fn import(&mut self, file: &str) -> &mut Self {
        self.act(Action::Import(Ok(file.into())))
    }
}

/// Playing.
impl Tab {
    pub(super) fn choose(&mut self, choices: Choices) -> &mut Self {
        let picks = [
            Pick::RpsOpponent(choices.rps_opponent),
            Pick::MatchLength(choices.goal),
            Pick::SeaOpponent(choices.battleship_opponent),
            Pick::Rules(choices.rules),
        ];
        picks.into_iter().fold(self, |tab, pick| tab.act(Action::Choose(pick)))
    }

    pub(super) fn start(&mut self, slot: Slot) -> &mut Self {
        self.go(&Route::beginning(slot).to_string()).act(Action::Start(slot))
    }

    pub(super) fn press(&mut self, keys: &str) -> &mut Self {
        keys.chars().fold(self, |tab, key| tab.act(Move::Enter(key)))
    }

    pub(super) fn play_rps(&mut self, keys: &str) -> &mut Self {
        self.start(Slot::Rps).press(keys)
    }

    pub(super) fn place(&mut self, positions: [&str; 2]) -> &mut Self {
        positions.into_iter().fold(self, |tab, position| tab.act(Placement::Typed(position.into())))
    }

    pub(super) fn start_battle(&mut self) -> &mut Self {
        self.start(Slot::Battleship).place(FLEET).act(Move::FinishFleet)
    }

    pub(super) fn fire(&mut self, position: &str) -> &mut Self {
        self.act(Move::Fire(at(position)))
    }

    /// The test peeks at the enemy's fleet.
    pub(super) fn next_hit(&self) -> Cell {
        let waters = self.battle().target();
        (waters.fleet().cells() - waters.targeting().hits()).iter().next().unwrap()
    }

    pub(super) fn win(&mut self) -> &mut Self {
        while !self.game().is_over() {
            self.act(Move::Fire(self.next_hit()));
        }
        assert_eq!(self.game().battle.winner(), Some(Seat::First));
        self
    }
}
