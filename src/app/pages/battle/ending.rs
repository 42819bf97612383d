//! How a battle or a hunt ended, and what follows from it. It is worked out once, as the game ends
//! or is opened.

use std::rc::Rc;

use crate::app::daily::{self, DailyEnding};
use crate::app::duels::DuelEnding;
use crate::app::session::Session;
use crate::app::voyage::MissionEnding;
use crate::app::what_next::WhatNext;
use crate::battleship::coach::{Decider, HuntScore, has_clear_mistake};
use crate::battleship::game::{BattleshipGame, Controller, SetupFacts, SetupKind};
use crate::battleship::opponents::BattleshipOpponent;
use crate::battleship::rules::Seat;
use crate::duels::{Duel, DuelPhase};
use crate::notation::Link;
use crate::voyage::Report;

/// Only a finished game has an ending, so the fleets and shots in its links are secret no longer.
#[derive(Clone, PartialEq)]
pub(crate) struct Ending {
    pub(crate) winner: Seat,
    pub(crate) resigned: Option<Seat>,
    /// Whether the viewer is on the winning side.
    pub(crate) is_victory: bool,
    /// The player beat the computer with hints, and so earns no goal.
    pub(crate) forfeits_goals: bool,
    pub(crate) decider: Option<Decider>,
    pub(crate) score: Option<HuntScore>,
    pub(crate) to_send: Option<ToSend>,
    pub(crate) mission: Option<MissionEnding>,
    /// This is `None` for a game that has no rematch on this device.
    pub(crate) what_next: Option<WhatNext<BattleshipOpponent>>,
}

/// What there is to send to other people.
#[derive(Clone, PartialEq)]
pub(crate) enum ToSend {
    /// This link has the result of a version 1 challenge.
    Link(Rc<Link>),
    Duel(Box<DuelEnding>),
    Daily(DailyEnding),
}

impl Ending {
    /// Gives `None` while the game goes on.
    pub(super) fn of(game: &BattleshipGame, session: &Session) -> Option<Self> {
        let winner = game.battle().winner()?;
        let is_victory = is_victory(game.facts(), winner);
        let score = score(game, session);
        Some(Self {
            winner,
            resigned: game.battle().resigned(),
            is_victory,
            forfeits_goals: is_victory && game.hints() > 0 && game.facts().opponent().is_some(),
            decider: Decider::of(game),
            score,
            to_send: ToSend::of(game, score, session),
            mission: Report::of_battle(game).map(|report| MissionEnding::new(report, session)),
            what_next: game.facts().has_rematch.then(|| what_next(game, is_victory)),
        })
    }

    pub(crate) fn loser(&self) -> Seat {
        self.winner.other()
    }

    /// A friend who comes back with a reply to send has seen this ending already.
    pub(crate) fn is_revisited(&self) -> bool {
        let Some(ToSend::Duel(ending)) = &self.to_send else { return false };
        ending.duel.phase() == DuelPhase::Replied
    }

    /// Whether to animate this seat's last shot. Only the shot that ended the game is animated.
    pub(crate) fn animates_shot_by(&self, shooter: Seat) -> bool {
        shooter == self.winner && self.resigned.is_none() && !self.is_revisited()
    }
}

impl ToSend {
    fn of(game: &BattleshipGame, score: Option<HuntScore>, session: &Session) -> Option<Self> {
        match game.facts().kind {
            SetupKind::FriendHunt => Some(Self::Link(Rc::new(Link::Hunt(Box::new(game.clone()))))),
            SetupKind::Duel => {
                let (role, duel) = game.duel()?;
                Some(Self::Duel(Box::new(DuelEnding::of(role, Duel::Battle(duel), session))))
            }
            SetupKind::Daily => DailyEnding::of(game, score?, session).map(Self::Daily),
            SetupKind::Computer
            | SetupKind::PassAndPlay
            | SetupKind::Challenge
            | SetupKind::Practice
            | SetupKind::Mission => None,
        }
    }
}

fn what_next(game: &BattleshipGame, is_victory: bool) -> WhatNext<BattleshipOpponent> {
    let Some(opponent) = game.facts().opponent() else { return WhatNext::Rematch };
    if is_victory {
        return WhatNext::after_beating(opponent);
    }
    let was_played_out = game.battle().resigned().is_none();
    if was_played_out
        && has_clear_mistake(game.battle().enemy_board().targeting(), game.hider(Seat::First))
    {
        WhatNext::Review
    } else {
        WhatNext::Rematch
    }
}

pub(super) fn is_victory(facts: &SetupFacts, winner: Seat) -> bool {
    match facts.controller(winner) {
        Controller::Player | Controller::Neighbour => true,
        Controller::Opponent(_) | Controller::Rival | Controller::Raider => false,
        // The hunter resigned, or ran out of shots.
        Controller::Nobody => facts.is_player_hunted(),
    }
}

/// Computing par simulates a whole game, so the profile's cached par is used if there is one.
fn score(game: &BattleshipGame, session: &Session) -> Option<HuntScore> {
    let known_par = game.facts().daily.and_then(|it| daily::kept_par(it, session.profile()));
    match known_par {
        Some(par) => Some(HuntScore::with_par(game, par.into())),
        None => HuntScore::of(game),
    }
}
