//! A game of Rock Paper Scissors, and its final score.

use crate::app::open_game::{OpenGame, refuse_outdated};
use crate::app::page::{Next, Page, Update};
use crate::app::presence::{Presence, RoundRemark};
use crate::app::{Cause, Cue, Field, HistoryStep, Remembered, Session, starting};
use crate::rps::game::{RpsGame, Secret};
use crate::rps::opponents::{Mind, Reason, RpsOpponent};
use crate::rps::rules::{Entry, MatchLength, Outcome, Round, Score, Weapon};
use crate::storage::GameId;

const ROUNDS_SHOWN: usize = 12;

pub(crate) struct RoundsPage {
    game: OpenGame<RpsGame>,
    /// It takes too long to rebuild for each round.
    mind: Mind,
}

#[derive(Clone)]
pub(crate) enum Msg {
    /// A key, or the key that a button stands for.
    Enter(char),
    NewGame,
    Rematch,
}

#[derive(PartialEq)]
pub(crate) struct RoundsView {
    pub(crate) id: GameId,
    pub(crate) opponent: RpsOpponent,
    pub(crate) length: MatchLength,
    pub(crate) score: Score,
    pub(crate) rounds_played: usize,
    /// The oldest first.
    pub(crate) latest_rounds: Vec<Round>,
    pub(crate) last_reason: Option<Reason>,
    pub(crate) presence: Presence<RoundRemark>,
    pub(crate) outcome: Option<Outcome>,
    pub(crate) was_quit_early: bool,
    /// The winner's best weapon, and the rounds that it took.
    pub(crate) decider: Option<(Weapon, usize)>,
}

impl RoundsPage {
    pub(in crate::app) fn open(game: OpenGame<RpsGame>, session: &Session) -> Self {
        let mind = Mind::new(game.opponent(), &session.profile().memory.rounds, game.rounds());
        Self { game, mind }
    }

    fn play(&mut self, weapon: Weapon, session: &mut Session) {
        let mut game = self.game.clone();
        game.play(weapon, |round| {
            self.mind.observe(round);
            Secret::choose(&self.mind, &mut session.rng)
        });
        self.game.save(game, session);
        session.sound(cue(&self.game));
    }

    fn quit(&mut self, session: &mut Session) {
        let mut game = self.game.clone();
        game.quit();
        self.game.save(game, session);
    }
}

impl Page for RoundsPage {
    type Msg = Msg;
    type View = RoundsView;

    fn view(&self, session: &Session) -> RoundsView {
        let (game, rounds) = (&self.game, self.game.rounds());
        let remembered = Remembered::of(session).games;
        let presence = Presence::in_rounds(
            game.opponent(),
            rounds,
            game.last_reason(),
            game.outcome(),
            remembered,
        );
        RoundsView {
            id: game.id().clone(),
            opponent: game.opponent(),
            length: game.length(),
            score: *game.score(),
            rounds_played: rounds.len(),
            latest_rounds: rounds[rounds.len().saturating_sub(ROUNDS_SHOWN)..].to_vec(),
            last_reason: game.last_reason().cloned(),
            presence: presence
                .silenced_if(!session.preferences().switches.voices || game.was_quit_early()),
            decider: game.decider(),
            outcome: game.outcome(),
            was_quit_early: game.was_quit_early(),
        }
    }

    fn update(&mut self, msg: Msg, session: &mut Session) -> Update {
        match msg {
            Msg::Rematch => {
                let game = starting::rps(self.game.opponent(), self.game.length(), session);
                return Ok(starting::begin(game, HistoryStep::Push, session));
            }
            _ if self.game.is_outdated(session) => return Ok(refuse_outdated(session)),
            _ if self.game.outcome().is_some() => {}
            Msg::Enter(key) => {
                match Entry::from_key(key).map_err(Field::Move.blame(Cause::Entry))? {
                    Entry::Choose(weapon) => self.play(weapon, session),
                    Entry::Quit => self.quit(session),
                }
            }
            Msg::NewGame => {
                if self.game.rounds().is_empty() {
                    self.game.delete(session);
                } else {
                    self.quit(session);
                }
                return Ok(self.game.start_anew());
            }
        }
        Ok(Next::Stay)
    }

    fn sync(&mut self, session: &mut Session) -> Next {
        self.game.sync(session)
    }
}

fn cue(game: &RpsGame) -> Cue {
    match (game.outcome(), game.rounds().last().map(|round| round.outcome())) {
        (Some(Outcome::Win), _) => Cue::Win,
        (Some(_), _) => Cue::Loss,
        (None, Some(Outcome::Win)) => Cue::Point,
        (None, Some(Outcome::Loss)) => Cue::PointLost,
        (None, _) => Cue::Tie,
    }
}
