//! Moves. Each is checked against storage, then made, then saved, and only then shown.

mod battle;
mod beginning;
mod placing;
mod rps;

pub(crate) use self::battle::BattleScreen;
pub(crate) use self::placing::PlacingScreen;
use super::{App, Field, Move, Refusal, Route, Screen, Step};
use crate::battleship::game::Mode;
use crate::storage::{Game, SavedGame};

impl App {
    pub(super) fn game_screen(&mut self, game: Game) -> Screen {
        match game {
            Game::Rps(game) => self.rps_screen(game),
            Game::Placing(placing) => Screen::Placing(PlacingScreen::new(placing)),
            Game::Battle(game) => Screen::Battle(self.battle_screen(*game).into()),
        }
    }

    pub(super) fn make_move(&mut self, action: Move) -> Result<(), Refusal> {
        if self.catch_up() {
            let stale = "This game moved on in another tab. It is up to date now: make your move.";
            return Err(Field::Move.refuse(stale));
        }
        // A quick player does not wait for the computer's beat, and loses no input to it.
        let is_early =
            matches!(&self.state.screen, Screen::Battle(screen) if screen.game.awaits_computer());
        self.reply();
        // Were a refusal to clear the notice, the status region would tell the last result again.
        let standing = self.state.notice.take();
        self.play(action).inspect_err(|_| self.state.notice = standing)?;
        if let Screen::Battle(screen) = &mut self.state.screen {
            screen.was_hurried = is_early;
        }
        Ok(())
    }

    fn play(&mut self, action: Move) -> Result<(), Refusal> {
        match action {
            _ if self.open_game.as_ref().is_none_or(|saved| saved.game.is_over()) => {}
            Move::Enter(key) => self.enter_key(key)?,
            Move::Place(placement) => self.place(placement)?,
            Move::FinishFleet => self.finish_fleet()?,
            Move::Fire(aim) => self.fire(aim)?,
            Move::FireTyped(typed) => self.fire_typed(&typed)?,
            Move::Hint => self.hint(),
            Move::DescribeBoard => self.describe_board(),
            Move::Resign => self.resign(),
            Move::NewGame => self.abandon(),
        }
        Ok(())
    }

    /// Shows another tab's moves in the open game, and says whether there were any.
    pub(super) fn catch_up(&mut self) -> bool {
        let Some(open) = &self.open_game else { return false };
        let stored = self.store.game(self.owner(), &open.id).ok().flatten();
        let is_stale = stored.is_none_or(|stored| stored.game != open.game);
        if is_stale {
            self.state.notice = None;
            self.load();
            if let Screen::Battle(battle) = &mut self.state.screen {
                battle.follows_another_tab = true;
            }
        }
        is_stale
    }

    /// Saves the open game as it now stands.
    fn save(&mut self, game: Game) {
        let Some(SavedGame { id, .. }) = self.open_game.take() else { return };
        let saved = SavedGame { id, played: self.device.now(), game };
        self.store.save_game(self.owner(), &saved);
        if saved.game.is_over() {
            self.count_finished(&saved);
        }
        self.open_game = Some(saved);
    }

    fn count_finished(&mut self, saved: &SavedGame) {
        self.read_profile();
        self.state.profile.count_finished(saved);
        if let Game::Battle(game) = &saved.game
            && let Mode::Daily(day) = game.mode()
        {
            self.state.profile.streak = Some((day, self.streak(day) as u16));
        }
        self.store.save_profile(self.owner(), &self.state.profile);
        if self.state.profile.games_finished == 1 {
            self.device.ask_to_keep_storage();
        }
    }

    /// Gives the game up for a new one. A game with no move in it leaves nothing to keep.
    fn abandon(&mut self) {
        let Some(saved) = self.open_game.clone() else { return };
        match &saved.game {
            Game::Rps(game) if !game.rounds().is_empty() => self.quit(),
            Game::Battle(game) if game.battle.aims().next().is_some() => self.resign(),
            _ => self.store.delete_game(self.owner(), &saved.id),
        }
        self.go(Route::beginning(saved.game.slot()), Step::Replace);
    }

    /// Two people who share a device see their own fleet only once they have asked to.
    pub(super) fn set_hidden(&mut self, is_hidden: bool) {
        match &mut self.state.screen {
            Screen::Placing(screen) if screen.placing.is_shared() => screen.is_hidden = is_hidden,
            Screen::Battle(screen) if screen.game.is_shared() => screen.is_hidden = is_hidden,
            _ => {}
        }
    }
}
