//! What the games screen says. It reads a few keys only, however long the history is.

use super::App;
use crate::battleship::rules::Seat;
use crate::calendar::Day;
use crate::storage::{Game, GameId, Slot};

const GAMES_BEFORE_REMINDER: u32 = 20;

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Overview {
    unfinished: Vec<(Slot, GameId)>,
    pub(crate) daily: Daily,
}

impl Overview {
    pub(crate) fn unfinished(&self, slot: Slot) -> Option<&GameId> {
        self.unfinished.iter().find(|(held, _)| *held == slot).map(|(_, id)| id)
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Daily {
    pub(crate) is_done: bool,
    pub(crate) streak: usize,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Advice {
    NearlyFull,
    MakeBackup,
}

impl App {
    pub(super) fn overview(&mut self) -> Overview {
        self.check_room();
        let profile = &self.state.profile;
        let is_due = profile.games_finished >= GAMES_BEFORE_REMINDER && !profile.knows_of_backups;
        if is_due && self.state.advice.is_none() {
            self.state.advice = Some(Advice::MakeBackup);
            self.change_profile(|profile| profile.knows_of_backups = true);
        }

        let today = self.device.today();
        let is_done = self.daily_winner(today).is_some();
        // Until today's hunt is over, yesterday's streak still stands.
        let last = if is_done { Some(today) } else { today.before() };
        let unfinished = |slot| Some((slot, self.unfinished(slot)?.id));
        Overview {
            unfinished: Slot::ALL.into_iter().filter_map(unfinished).collect(),
            daily: Daily { is_done, streak: last.map_or(0, |day| self.streak(day)) },
        }
    }

    pub(super) fn check_room(&mut self) {
        let other = self.state.advice.filter(|&advice| advice != Advice::NearlyFull);
        self.state.advice = self.store.is_nearly_full().then_some(Advice::NearlyFull).or(other);
    }

    /// Days in a row on which the fleet was sunk, up to and including `last`.
    pub(super) fn streak(&self, last: Day) -> usize {
        let mut streak = 0;
        for day in std::iter::successors(Some(last), |day| day.before()) {
            match self.state.profile.streak {
                Some((counted, length)) if counted == day => return streak + usize::from(length),
                _ if self.daily_winner(day) == Some(Seat::First) => streak += 1,
                _ => break,
            }
        }
        streak
    }

    fn daily_winner(&self, day: Day) -> Option<Seat> {
        match self.store.game(self.owner(), &GameId::daily(day)).ok()??.game {
            Game::Battle(game) => game.battle.winner(),
            _ => None,
        }
    }
}
