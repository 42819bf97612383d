//! Rounds against an opponent, which seals each weapon before the player is asked.

use super::{MachineView, MindTestView, Msg, OtherSide, RoundsView, read_entry, sound_cue};
use crate::app::device::HistoryStep;
use crate::app::learners::Remembered;
use crate::app::open_game::{OpenGame, refuse_outdated};
use crate::app::page::{Next, Update};
use crate::app::presence::{Mood, Presence, RoundRemark};
use crate::app::route::Route;
use crate::app::session::Session;
use crate::app::starting;
use crate::app::voyage::MissionEnding;
use crate::app::what_next::WhatNext;
use crate::rps::coach::{Habits, MindTestResult};
use crate::rps::game::{RpsGame, RpsSetup, Secret};
use crate::rps::opponents::{Mind, Reason, RpsOpponent};
use crate::rps::rules::{Entry, MatchLength, Outcome, Weapon};
use crate::storage::GameKind;
use crate::voyage::{Mission, Report};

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
    /// The winner's best weapon, and the number of rounds that it won.
    pub(crate) deciding_weapon: Option<(Weapon, usize)>,
    /// This is `None` while the game goes on.
    pub(crate) what_next: Option<WhatNext<RpsOpponent>>,
}

impl ComputerMatch {
    pub(super) fn open(game: OpenGame<RpsGame>, session: &Session) -> Self {
        let mind = game.setup().mind(&session.profile().memory.rounds(), game.rounds());
        Self { game, mind, asks_before_quitting: false }
    }

    pub(super) fn view(&self, session: &Session) -> RoundsView {
        let game = &self.game;
        let against = other_side(game, session);
        RoundsView {
            outcome: game.outcome(),
            was_quit_early: game.was_quit_early(),
            asks_before_quitting: self.asks_before_quitting,
            earned: game.earned(),
            ..RoundsView::new(game.id(), against, game.rounds(), *game.score())
        }
    }

    pub(super) fn update(&mut self, msg: Msg, session: &mut Session) -> Update {
        self.asks_before_quitting = false;
        if let Msg::Rematch = msg {
            return Ok(self.play_again(None, session));
        }
        if let Msg::PlayAgainst(opponent) = msg {
            session.change_profile(|profile| profile.choices.rps_opponent = opponent);
            return Ok(self.play_again(Some(opponent), session));
        }
        if self.game.is_outdated(session) {
            return Ok(refuse_outdated(session));
        }
        if self.game.outcome().is_some() {
            return Ok(Next::Stay);
        }
        match msg {
            Msg::Enter(key) => match read_entry(key)? {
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

    /// Only a match can be played again against a `new_opponent`.
    fn play_again(&self, new_opponent: Option<RpsOpponent>, session: &mut Session) -> Next {
        let setup = self.game.setup();
        if let &RpsSetup::Match(opponent, length) = setup {
            let game = starting::rps(new_opponent.unwrap_or(opponent), length, session);
            return starting::begin(game, HistoryStep::Push, session);
        }
        if let Some(mission) = Mission::of_rounds(setup) {
            return starting::try_again(mission, session);
        }
        if session.unfinished(GameKind::MindTest).is_none() {
            starting::new_mind_test(session);
        }
        Next::Go(Route::MindTest, HistoryStep::Replace)
    }

    fn play(&mut self, weapon: Weapon, session: &mut Session) {
        let mut game = self.game.clone();
        game.play(weapon, |round| {
            self.mind.observe(round);
            Secret::choose(&self.mind, &mut session.rng)
        });
        self.game.save(game, session);
        // The mind test and a mission are no win or loss.
        let outcome = self.game.setup().opponent().and(self.game.outcome());
        session.sound(sound_cue(outcome, self.game.rounds()));
    }

    fn quit(&mut self, session: &mut Session) {
        let mut game = self.game.clone();
        game.quit();
        self.game.save(game, session);
    }
}

fn other_side(game: &RpsGame, session: &Session) -> OtherSide {
    match game.setup() {
        &RpsSetup::Match(opponent, length) => {
            OtherSide::Computer(ComputerView::of(game, opponent, length, session))
        }
        // Its reasons and remarks are left out. They would tell a random player of habits.
        RpsSetup::MindTest => OtherSide::MindTest(MindTestView {
            mood: Mood::after_round(game.rounds().last().copied()),
            result: MindTestResult::of(game),
            fewest_guessed: session.profile().fewest_guessed,
        }),
        RpsSetup::Mission { name, machine, rounds } => OtherSide::Machine(MachineView {
            mission: Mission::of(*name),
            rounds_left: rounds.saturating_sub(game.rounds().len()),
            ending: Report::of_rounds(game)
                .map(|report| (MissionEnding::new(report, session), machine.clone())),
        }),
    }
}

impl ComputerView {
    fn of(game: &RpsGame, opponent: RpsOpponent, length: MatchLength, session: &Session) -> Self {
        let games_remembered = Remembered::of(session).games;
        let outcome = game.outcome();
        let reason = game.last_reason();
        let is_silent = !session.preferences().switches.voices || game.was_quit_early();
        let presence =
            Presence::in_rounds(opponent, game.rounds(), reason, outcome, games_remembered);
        Self {
            opponent,
            length,
            last_reason: reason.cloned(),
            presence: presence.silenced_if(is_silent),
            deciding_weapon: game.deciding_weapon(),
            what_next: outcome.map(|outcome| what_next(game, opponent, outcome)),
        }
    }
}

fn what_next(game: &RpsGame, opponent: RpsOpponent, outcome: Outcome) -> WhatNext<RpsOpponent> {
    match outcome {
        Outcome::Win => WhatNext::after_beating(opponent),
        Outcome::Loss if Habits::of(game.rounds(), Some(opponent)).has_any() => WhatNext::Review,
        Outcome::Loss | Outcome::Tie => WhatNext::Rematch,
    }
}
