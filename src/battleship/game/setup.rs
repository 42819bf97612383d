//! Who plays.

use strum::EnumDiscriminants;

use super::BattleDuel;
use crate::accounts::UserName;
use crate::battleship::opponents::BattleshipOpponent;
use crate::battleship::rules::{Rules, Seat};
use crate::calendar::Day;
use crate::people::{DuelId, Role};

/// Always matched with no wildcard, so that the compiler lists what a new setup must decide.
#[derive(Clone, Debug, PartialEq, Eq, EnumDiscriminants)]
#[strum_discriminants(name(SetupKind), derive(PartialOrd, Ord))]
pub(crate) enum Setup {
    Computer(BattleshipOpponent),
    /// With each seat's name, if it was given.
    PassAndPlay([Option<UserName>; 2]),
    /// The player hides a fleet to send as a link, and no shot is fired here.
    Challenge(Purpose),
    /// The player hunts a fleet that came in a version 1 link.
    FriendHunt,
    /// The player's role, and the duel as it stood when this game began.
    Duel(Role, Box<BattleDuel>),
    Daily {
        day: Day,
        /// It was begun after its day, and so is in no streak.
        is_late: bool,
    },
    /// Another try at part of a finished game, which counts for nothing.
    Practice {
        hider: Option<BattleshipOpponent>,
        /// Its first shots were an opponent's or a rival's.
        is_taken_over: bool,
    },
}

/// What a fleet for a link is hidden for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Purpose {
    Challenge,
    Reply(DuelId),
    Rematch(DuelId),
}

/// Whose shots a seat fires.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Controller {
    Player,
    Opponent(BattleshipOpponent),
    /// One of two people who share the device.
    Neighbour,
    /// The other side of a duel, whose shots came in a link.
    Rival,
    Nobody,
}

impl Setup {
    pub(crate) fn controller(&self, seat: Seat) -> Controller {
        let (first, second) = match *self {
            Self::Computer(opponent) => (Controller::Player, Controller::Opponent(opponent)),
            Self::PassAndPlay(_) => (Controller::Neighbour, Controller::Neighbour),
            Self::Challenge(_) => (Controller::Nobody, Controller::Nobody),
            Self::FriendHunt | Self::Daily { .. } | Self::Practice { .. } => {
                (Controller::Player, Controller::Nobody)
            }
            Self::Duel(viewer, ref duel) => {
                return match duel.role_in(seat, viewer) {
                    Some(role) if role == viewer => Controller::Player,
                    Some(_) => Controller::Rival,
                    None => Controller::Nobody,
                };
            }
        };
        match seat {
            Seat::First => first,
            Seat::Second => second,
        }
    }

    /// The player's role and the duel, if this is one.
    pub(crate) fn duel(&self) -> Option<(Role, &BattleDuel)> {
        let Self::Duel(viewer, duel) = self else { return None };
        Some((*viewer, duel))
    }

    /// Who fires first.
    pub(crate) fn opener(&self) -> Seat {
        let second =
            self.duel().filter(|(it, duel)| duel.role_in(Seat::Second, *it) == Some(duel.opener));
        second.map_or(Seat::First, |_| Seat::Second)
    }

    /// The opponent that hid what `seat` fires at, unless a person or the calendar did.
    pub(crate) fn hider(&self, seat: Seat) -> Option<BattleshipOpponent> {
        match *self {
            Self::Computer(opponent) => (seat == Seat::First).then_some(opponent),
            Self::Practice { hider, .. } => hider,
            Self::PassAndPlay(_)
            | Self::Challenge(_)
            | Self::FriendHunt
            | Self::Duel(..)
            | Self::Daily { .. } => None,
        }
    }

    /// The computer that fires back, if one does.
    pub(crate) fn opponent(&self) -> Option<BattleshipOpponent> {
        let Controller::Opponent(opponent) = self.controller(Seat::Second) else { return None };
        Some(opponent)
    }

    /// One side fires at a fleet that is there already, and nobody fires back.
    pub(crate) fn is_hunt(&self) -> bool {
        Seat::ALL.map(|seat| self.controller(seat) == Controller::Nobody) == [false, true]
    }

    /// Two people keep their fleets from each other on one device.
    pub(crate) fn is_shared(&self) -> bool {
        self.controller(Seat::Second) == Controller::Neighbour
    }

    /// Whether another game of the same setup can be begun here and now.
    pub(crate) fn can_be_replayed(&self) -> bool {
        self.opponent().is_some() || self.is_shared()
    }

    /// A review speaks to one shooter, and would blame them for shots that they had taken over.
    pub(crate) fn has_review(&self) -> bool {
        !matches!(self, Self::Practice { is_taken_over: true, .. })
    }

    pub(crate) fn has_par(&self) -> bool {
        self.is_hunt() && self.counts()
    }

    /// Whether the history lists it.
    pub(crate) fn counts(&self) -> bool {
        match self {
            Self::Computer(_)
            | Self::PassAndPlay(_)
            | Self::FriendHunt
            | Self::Duel(..)
            | Self::Daily { .. } => true,
            Self::Challenge(_) | Self::Practice { .. } => false,
        }
    }

    pub(crate) fn allows(&self, rules: Rules) -> bool {
        match self {
            Self::Computer(_)
            | Self::PassAndPlay(_)
            | Self::Challenge(_)
            | Self::Practice { .. } => true,
            Self::FriendHunt | Self::Daily { .. } => rules == Rules::Plus,
            Self::Duel(_, duel) => rules == duel.fleet.rules(),
        }
    }
}
