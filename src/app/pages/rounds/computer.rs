//! Rounds against an opponent, which seals each weapon before the player is asked.

use super::{Msg, OtherSide, RoundsView, cue, entry};
use crate::app::device::HistoryStep;
use crate::app::learners::Remembered;
use crate::app::open_game::{OpenGame, refuse_outdated};
use crate::app::page::{Next, Update};
use crate::app::presence::{Presence, RoundRemark};
use crate::app::session::Session;
use crate::app::starting;
use crate::app::what_next::WhatNext;
use crate::rps::coach::Habits;
use crate::rps::game::{RpsGame, Secret};
use crate::rps::opponents::{Mind, Reason, RpsOpponent};
use crate::rps::rules::{Entry, MatchLength, Outcome, Weapon};

pub(crate) struct ComputerMatch {
    pub(super) game: OpenGame<RpsGame>,
    /// The opponent's state is kept, since it takes too long to rebuild for each round.
    mind: Mind,
    asks_before_quitting: bool,
}

#[derive(Clone, PartialEq)]
pub(crate) struct ComputerView {
    pub(crate) opponent: RpsOpponent,
    pub(crate) length: MatchLength,
    pub(crate) last_reason: Option<Reason>,
    pub(crate) presence: Presence<RoundRemark>,
    /// The winner's best weapon, and the rounds that it took.
    pub(crate) deciding_weapon: Option<(Weapon, usize)>,
    /// This is `None` while the game goes on.
    pub(crate) what_next: Option<WhatNext<RpsOpponent>>,
}

impl ComputerMatch {
    pub(super) fn open(game: OpenGame<RpsGame>, session: &Session) -> Self {
        let mind = Mind::new(game.opponent(), &session.profile().memory.rounds(), game.rounds());
        Self { game, mind, asks_before_quitting: false }
    }

    pub(super) fn view(&self, session: &Session) -> RoundsView {
        let game = &self.game;
        let remembered = Remembered::of(session).games;
        let opponent = game.opponent();
        let outcome = game.outcome();
        let reason = game.last_reason();
        let is_silent = !session.preferences().switches.voices || game.was_quit_early();
        let against = OtherSide::Computer(ComputerView {
            opponent,
            length: game.length(),
            last_reason: reason.cloned(),
            presence: Presence::in_rounds(opponent, game.rounds(), reason, outcome, remembered)
                .silenced_if(is_silent),
            deciding_weapon: game.deciding_weapon(),
            what_next: outcome.map(|outcome| what_next(game, outcome)),
        });
        RoundsView {
            outcome,
            was_quit_early: game.was_quit_early(),
            asks_before_quitting: self.asks_before_quitting,
            earned: game.earned(),
            ..RoundsView::new(game.id(), against, game.rounds(), *game.score())
        }
    }

    pub(super) fn update(&mut self, msg: Msg, session: &mut Session) -> Update {
        self.asks_before_quitting = false;
        if let Msg::Rematch = msg {
            return Ok(self.play_again(self.game.opponent(), session));
        }
        if let Msg::PlayAgainst(opponent) = msg {
            session.change_profile(|profile| profile.choices.rps_opponent = opponent);
            return Ok(self.play_again(opponent, session));
        }
        if self.game.is_outdated(session) {
            return Ok(refuse_outdated(session));
        }
        if self.game.outcome().is_some() {
            return Ok(Next::Stay);
        }
        match msg {
            Msg::Enter(key) => match entry(key)? {
                Entry::Choose(weapon) => self.play(weapon, session),
                Entry::Quit if self.game.is_lost_by_quitting() => self.asks_before_quitting = true,
                Entry::Quit => self.quit(session),
            },
            Msg::Quit => self.quit(session),
            Msg::NewGame => return Ok(self.game.start_anew(session)),
            Msg::KeepPlaying | Msg::Rematch | Msg::PlayAgainst(_) | Msg::Duel(_) => {}
        }
        Ok(Next::Stay)
    }

    fn play_again(&self, opponent: RpsOpponent, session: &mut Session) -> Next {
        let game = starting::rps(opponent, self.game.length(), session);
        starting::begin(game, HistoryStep::Push, session)
    }

    fn play(&mut self, weapon: Weapon, session: &mut Session) {
        let mut game = self.game.clone();
        game.play(weapon, |round| {
            self.mind.observe(round);
            Secret::choose(&self.mind, &mut session.rng)
        });
        self.game.save(game, session);
        session.sound(cue(self.game.outcome(), self.game.rounds()));
    }

    fn quit(&mut self, session: &mut Session) {
        let mut game = self.game.clone();
        game.quit();
        self.game.save(game, session);
    }
}

fn what_next(game: &RpsGame, outcome: Outcome) -> WhatNext<RpsOpponent> {
    match outcome {
        Outcome::Win => WhatNext::after_beating(game.opponent()),
        Outcome::Loss if Habits::of(game.rounds(), Some(game.opponent())).has_any() => {
            WhatNext::Review
        }
        Outcome::Loss | Outcome::Tie => WhatNext::Rematch,
    }
}
