//! What follows when the player has played their part of a duel, in either game.

use super::{awaiting, entries, record_against, sending};
use crate::app::page::{Next, Update};
use crate::app::{HistoryStep, Route, Session, starting};
use crate::battleship::game::Purpose;
use crate::duels::{Duel, DuelGame, DuelPhase};
use crate::people::Role;
use crate::storage::{GameId, WinRecord};

#[derive(Clone, PartialEq)]
pub(crate) struct DuelEnding {
    /// The player's.
    pub(crate) role: Role,
    pub(crate) duel: Duel,
    /// Against this rival, over all the duels that are saved here.
    pub(crate) record: WinRecord,
    /// A challenge from this rival that is waiting to be played.
    pub(crate) offer: Option<GameId>,
}

#[derive(Clone)]
pub(crate) enum DuelMsg {
    /// The player's name, as it was typed.
    Sign(String),
    Answer,
    Rematch,
}

impl DuelEnding {
    pub(in crate::app) fn of(role: Role, duel: Duel, session: &Session) -> Self {
        let rival = duel.pairing().rival(role).id;
        let offer = awaiting(session).into_iter().rfind(|entry| {
            (entry.rival.id, entry.role, entry.game)
                == (rival, Role::Friend, duel.challenge().game())
        });
        let record = record_against(rival, &entries(session));
        Self { role, duel, record, offer: offer.map(|entry| entry.id) }
    }

    /// Whether the player has this duel's latest link to send.
    pub(crate) fn is_sender(&self) -> bool {
        self.duel.sender() == self.role
    }

    /// Whether the rematch is the next thing to do. A result that is the player's to send comes
    /// first, or the rival's score would never have it.
    pub(crate) fn leads_to_rematch(&self) -> bool {
        self.duel.phase() == DuelPhase::Decided && !self.is_sender()
    }

    /// A friend plays with no form, and so is asked for a name only afterwards.
    pub(crate) fn asks_for_name(&self) -> bool {
        self.role == Role::Friend && self.is_sender() && self.duel.phase() != DuelPhase::Replied
    }

    pub(in crate::app) fn update(&self, msg: DuelMsg, session: &mut Session) -> Update {
        let id = self.duel.pairing().id();
        let route = match (msg, self.duel.challenge().game(), self.duel.phase()) {
            (DuelMsg::Sign(name), ..) if self.asks_for_name() => {
                sending::sign(self.duel.clone(), &name, session)?;
                return Ok(Next::Refresh);
            }
            (DuelMsg::Answer, DuelGame::Battleship(rules), DuelPhase::Hunted)
                if self.is_sender() =>
            {
                starting::fleet_for_link(Purpose::Reply(id), rules, session)
            }
            (DuelMsg::Rematch, game, DuelPhase::Decided) => match (self.offer.clone(), game) {
                (Some(offer), _) => Route::Game(offer),
                (None, DuelGame::Rps) => Route::RematchThrows(id),
                (None, DuelGame::Battleship(rules)) => {
                    starting::fleet_for_link(Purpose::Rematch(id), rules, session)
                }
            },
            _ => return Ok(Next::Stay),
        };
        Ok(Next::Go(route, HistoryStep::Push))
    }
}
