//! The ending of the player's part in a duel, in either game, and the actions that it offers.

use super::{awaiting, listings, record_against, sending};
use crate::app::device::HistoryStep;
use crate::app::feedback::Refusal;
use crate::app::page::Next;
use crate::app::route::Route;
use crate::app::session::Session;
use crate::app::starting;
use crate::battleship::game::LinkPurpose;
use crate::duels::{Duel, DuelGame, DuelPhase};
use crate::people::Role;
use crate::storage::{Game, GameId, WinRecord};

#[derive(Clone, PartialEq)]
pub(crate) struct DuelEnding {
    /// The side that the player has in the duel.
    pub(crate) role: Role,
    pub(crate) duel: Duel,
    /// The player's wins, losses and ties against this rival, over all the duels that are saved
    /// here.
    pub(crate) record: WinRecord,
    /// A challenge from this rival that is waiting to be played.
    pub(crate) offer: Option<GameId>,
}

#[derive(Clone)]
pub(crate) enum DuelMsg {
    /// The player has typed this as their name.
    Sign(String),
    Answer,
    Rematch,
}

/// What a page must do after its ending has handled a message.
pub(in crate::app) enum DuelUpdate {
    /// The game has been saved again, under the player's new name. Nothing else has changed, so a
    /// keystroke need not read the other duels.
    Signed(Box<Game>),
    Then(Next),
}

impl DuelEnding {
    pub(in crate::app) fn of(role: Role, duel: Duel, session: &Session) -> Self {
        let rival = duel.pairing().rival(role).id;
        let game = duel.challenge().game();
        let offer = awaiting(session).into_iter().rfind(|other| {
            other.rival.id == rival && other.role == Role::Friend && other.game == game
        });
        let record = record_against(rival, &listings(session));
        Self { role, duel, record, offer: offer.map(|listing| listing.id) }
    }

    /// Whether the player has this duel's latest link to send.
    pub(crate) fn is_sender(&self) -> bool {
        self.duel.sender() == self.role
    }

    /// Whether a rematch is the main action to offer. If the player still has the result to send,
    /// sending comes first, or the rival would never see it.
    pub(crate) fn leads_to_rematch(&self) -> bool {
        self.duel.phase() == DuelPhase::Decided && !self.is_sender()
    }

    /// A friend starts to play without filling in a form, and so is asked for a name afterwards.
    pub(crate) fn asks_for_name(&self) -> bool {
        self.role == Role::Friend && self.is_sender() && self.duel.phase() != DuelPhase::Replied
    }

    pub(in crate::app) fn update(
        &mut self,
        msg: DuelMsg,
        session: &mut Session,
    ) -> Result<DuelUpdate, Refusal> {
        let route = match msg {
            DuelMsg::Sign(name) if self.asks_for_name() => {
                let signed = sending::sign(&mut self.duel, &name, session)?;
                return Ok(signed
                    .map(Box::new)
                    .map_or(DuelUpdate::Then(Next::Stay), DuelUpdate::Signed));
            }
            DuelMsg::Sign(_) => None,
            DuelMsg::Answer => self.start_answer(session),
            DuelMsg::Rematch => self.start_rematch(session),
        };
        Ok(DuelUpdate::Then(route.map_or(Next::Stay, |route| Next::Go(route, HistoryStep::Push))))
    }

    fn start_answer(&self, session: &mut Session) -> Option<Route> {
        let DuelGame::Battleship(rules) = self.duel.challenge().game() else { return None };
        if self.duel.phase() != DuelPhase::Hunted || !self.is_sender() {
            return None;
        }
        let purpose = LinkPurpose::Reply(self.duel.pairing().id());
        Some(Route::Game(starting::fleet_for_link(purpose, rules, session)))
    }

    /// If the rival has already sent a challenge, that is the rematch.
    fn start_rematch(&self, session: &mut Session) -> Option<Route> {
        if self.duel.phase() != DuelPhase::Decided {
            return None;
        }
        if let Some(offer) = &self.offer {
            return Some(Route::Game(offer.clone()));
        }
        let id = self.duel.pairing().id();
        Some(match self.duel.challenge().game() {
            DuelGame::Rps => Route::RematchThrows(id),
            DuelGame::Battleship(rules) => {
                Route::Game(starting::fleet_for_link(LinkPurpose::Rematch(id), rules, session))
            }
        })
    }
}
