//! Shots, replies and hints, in every mode.

use crate::app::refusal::Blame;
use crate::app::{App, Cue, Field, Refusal, Screen};
use crate::battleship;
use crate::battleship::coach::{Hint, hint};
use crate::battleship::game::Mode;
use crate::battleship::odds::par::par;
use crate::battleship::rules::{Cell, FleetBoard, Seat, TargetingBoard};
use crate::storage::{Game, Pace};

/// The tab in which the shot was fired gets this long to reply first.
const FOLLOWER_MILLISECONDS: u32 = 2000;

#[derive(Clone)]
pub(crate) struct BattleScreen {
    pub(crate) game: battleship::game::BattleshipGame,
    pub(crate) hint: Option<Hint>,
    /// The device is on its way to the other player.
    pub(crate) is_hidden: bool,
    /// Of a hunt that is over. Any sooner, it would be a clue.
    pub(crate) par: Option<usize>,
    /// Of a daily hunt that is over.
    pub(crate) streak: usize,
    /// The latest shot came before the reply to the one before, which has thus not been told.
    pub(crate) was_hurried: bool,
    pub(super) follows_another_tab: bool,
}

impl BattleScreen {
    /// Whose side of the battle the screen shows.
    pub(crate) fn viewer(&self) -> Seat {
        let battle = &self.game.battle;
        let shared = battle.turn().or(battle.winner());
        shared.filter(|_| self.game.mode() == Mode::PassAndPlay).unwrap_or(Seat::First)
    }

    /// The waters that the viewer fires at.
    pub(crate) fn target(&self) -> &FleetBoard {
        self.game.battle.facing(self.viewer())
    }

    fn targeting(&self) -> &TargetingBoard {
        self.target().targeting()
    }

    pub(in crate::app) fn reply_delay(&self, pace: Pace) -> Option<u32> {
        let lag = if self.follows_another_tab { FOLLOWER_MILLISECONDS } else { 0 };
        self.game.awaits_computer().then_some(pace.milliseconds() + lag)
    }
}

impl App {
    pub(super) fn battle_screen(&self, game: battleship::game::BattleshipGame) -> BattleScreen {
        let is_scored = game.is_over() && game.is_scored();
        BattleScreen {
            hint: None,
            is_hidden: game.is_shared(),
            par: is_scored.then(|| par(game.battle.quarry().fleet())),
            streak: match game.mode() {
                Mode::Daily(day) if is_scored => self.streak(day),
                _ => 0,
            },
            was_hurried: false,
            follows_another_tab: false,
            game,
        }
    }

    /// The battle on the screen, unless a hand-over hides it.
    fn battle(&self) -> Option<&BattleScreen> {
        match &self.state.screen {
            Screen::Battle(screen) if !screen.is_hidden => Some(screen),
            _ => None,
        }
    }

    /// Saves the battle, and then shows it.
    fn advance(&mut self, game: battleship::game::BattleshipGame) {
        self.save(Game::Battle(game.clone().into()));
        self.state.screen = Screen::Battle(self.battle_screen(game).into());
    }

    fn report_shot(&mut self, game: battleship::game::BattleshipGame, seat: Seat) {
        let cue = cue(&game, seat);
        self.advance(game);
        self.sound(cue);
    }

    pub(super) fn fire_typed(&mut self, typed: &str) -> Result<(), Refusal> {
        let Some(screen) = self.battle() else { return Ok(()) };
        self.fire(screen.targeting().rules().read_position(typed).blame(Field::Target)?)
    }

    pub(super) fn fire(&mut self, aim: Cell) -> Result<(), Refusal> {
        let Some(screen) = self.battle() else { return Ok(()) };
        let (mut game, seat) = (screen.game.clone(), screen.viewer());
        game.battle.fire(aim).blame(Field::Target)?;
        self.state.entries += 1;
        self.report_shot(game, seat);
        Ok(())
    }

    /// The computer's beat is over, unless another tab has replied already.
    pub(in crate::app) fn continue_battle(&mut self) {
        if !self.catch_up() {
            self.reply();
        }
    }

    pub(super) fn reply(&mut self) {
        let Some(screen) = self.battle().filter(|screen| screen.game.awaits_computer()) else {
            return;
        };
        let mut game = screen.game.clone();
        game.reply(self.state.profile.lessons.fleets(game.battle.rules()));
        self.report_shot(game, Seat::Second);
    }

    pub(super) fn resign(&mut self) {
        let Some(screen) = self.battle() else { return };
        let mut game = screen.game.clone();
        game.battle.resign(screen.viewer());
        self.advance(game);
    }

    pub(super) fn hint(&mut self) {
        // A hint stands until the next shot, and asking again counts for nothing.
        if let Screen::Battle(screen) = &mut self.state.screen
            && screen.hint.is_none()
            && !screen.is_hidden
        {
            screen.hint = hint(screen.targeting(), screen.game.hider(screen.viewer()));
            screen.game.hints = screen.game.hints.saturating_add(1);
            let game = Game::Battle(screen.game.clone().into());
            self.save(game);
        }
        let Some(screen) = self.battle() else { return };
        let Some(Hint { aim, chance, .. }) = screen.hint else { return };
        let position = screen.targeting().rules().write_position(aim);
        self.tell(format!("Hint: fire at {position}. It has a {chance}% chance of a hit."));
    }

    pub(super) fn describe_board(&mut self) {
        if let Some(screen) = self.battle() {
            self.tell(screen.targeting().summary());
        }
    }
}

/// For the shot that `seat` has just fired.
fn cue(game: &battleship::game::BattleshipGame, seat: Seat) -> Cue {
    match game.battle.last_shot(seat) {
        _ if game.is_over() && seat == Seat::Second && game.mode() != Mode::PassAndPlay => {
            Cue::Loss
        }
        _ if game.is_over() => Cue::Win,
        Some(shot) if !shot.sunk.is_empty() => Cue::Sunk,
        Some(shot) if shot.is_hit() => Cue::Hit,
        _ => Cue::Miss,
    }
}
