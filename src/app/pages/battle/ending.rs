//! How a battle or a hunt ended, and what follows from it.

use crate::app::daily::DailyEnding;
use crate::app::duels::DuelEnding;
use crate::app::session::Session;
use crate::battleship::coach::{Decider, HuntScore};
use crate::battleship::game::{BattleshipGame, Setup};
use crate::battleship::rules::Seat;
use crate::duels::{Duel, DuelPhase};
use crate::notation::Link;

#[derive(Clone, PartialEq)]
pub(crate) struct Ending {
    pub(crate) winner: Seat,
    pub(crate) resigned: Option<Seat>,
    pub(crate) decider: Option<Decider>,
    pub(crate) score: Option<HuntScore>,
    pub(crate) shared: Option<Shared>,
}

/// What there is to send to other people.
#[derive(Clone, PartialEq)]
pub(crate) enum Shared {
    /// The result of a version 1 challenge.
    Link(Link),
    Duel(Box<DuelEnding>),
    Daily(DailyEnding),
}

impl Ending {
    /// The friend has come back to it with a reply to send, and has seen it staged already.
    pub(crate) fn is_revisited(&self) -> bool {
        matches!(&self.shared, Some(Shared::Duel(ending)) if ending.duel.phase() == DuelPhase::Replied)
    }

    pub(super) fn of(game: &BattleshipGame, session: &Session) -> Option<Self> {
        let (winner, score) = (game.battle().winner()?, HuntScore::of(game));
        let shared = match game.setup() {
            Setup::FriendHunt => Some(Shared::Link(Link::Hunt(Box::new(game.clone())))),
            Setup::Duel(..) => game.duel().map(|(role, duel)| {
                Shared::Duel(Box::new(DuelEnding::of(role, Duel::Battle(duel), session)))
            }),
            Setup::Daily { .. } => {
                score.and_then(|score| DailyEnding::of(game, score, session)).map(Shared::Daily)
            }
            Setup::Computer(_)
            | Setup::PassAndPlay(_)
            | Setup::Challenge(_)
            | Setup::Practice { .. } => None,
        };
        let resigned = game.battle().resigned();
        Some(Self { winner, resigned, decider: Decider::of(game), score, shared })
    }
}
