//! Who plays.

use strum::{EnumDiscriminants, VariantArray};

use crate::battleship::opponents::BattleshipOpponent;
use crate::battleship::rules::{Rules, Seat};
use crate::calendar::Day;

/// Always matched with no wildcard, so that the compiler lists what a new setup must decide.
#[derive(Clone, Debug, PartialEq, Eq, EnumDiscriminants)]
#[strum_discriminants(name(SetupKind), derive(PartialOrd, Ord, VariantArray))]
pub(crate) enum Setup {
    Computer(BattleshipOpponent),
    PassAndPlay,
    /// The player hides a fleet to send as a link, and no shot is fired here.
    Challenge,
    /// The player hunts a fleet that came as a link.
    FriendHunt,
    Daily(Day),
    /// Another try at part of a finished game, which counts for nothing.
    Practice {
        hider: Option<BattleshipOpponent>,
    },
}

/// Who chooses a seat's shots.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Controller {
    Player,
    Opponent(BattleshipOpponent),
    /// One of two people who share the device.
    Neighbour,
    Nobody,
}

impl Setup {
    pub(crate) fn controller(&self, seat: Seat) -> Controller {
        let (first, second) = match *self {
            Self::Computer(opponent) => (Controller::Player, Controller::Opponent(opponent)),
            Self::PassAndPlay => (Controller::Neighbour, Controller::Neighbour),
            Self::Challenge => (Controller::Nobody, Controller::Nobody),
            Self::FriendHunt | Self::Daily(_) | Self::Practice { .. } => {
                (Controller::Player, Controller::Nobody)
            }
        };
        match seat {
            Seat::First => first,
            Seat::Second => second,
        }
    }

    /// The opponent that hid what `seat` fires at, unless a person or the calendar did.
    pub(crate) fn hider(&self, seat: Seat) -> Option<BattleshipOpponent> {
        match *self {
            Self::Computer(opponent) => (seat == Seat::First).then_some(opponent),
            Self::Practice { hider } => hider,
            Self::PassAndPlay | Self::Challenge | Self::FriendHunt | Self::Daily(_) => None,
        }
    }

    /// The computer that fires back, if one does.
    pub(crate) fn opponent(&self) -> Option<BattleshipOpponent> {
        match self.controller(Seat::Second) {
            Controller::Opponent(opponent) => Some(opponent),
            Controller::Player | Controller::Neighbour | Controller::Nobody => None,
        }
    }

    /// The player fires at a fleet that is there already, and nobody fires back.
    pub(crate) fn is_hunt(&self) -> bool {
        Seat::ALL.map(|seat| self.controller(seat)) == [Controller::Player, Controller::Nobody]
    }

    /// Two people keep their fleets from each other on one device.
    pub(crate) fn is_shared(&self) -> bool {
        self.controller(Seat::Second) == Controller::Neighbour
    }

    pub(crate) fn has_par(&self) -> bool {
        match self {
            Self::FriendHunt | Self::Daily(_) => true,
            Self::Computer(_) | Self::PassAndPlay | Self::Challenge | Self::Practice { .. } => {
                false
            }
        }
    }

    /// Whether the history lists it.
    pub(crate) fn counts(&self) -> bool {
        match self {
            Self::Computer(_) | Self::PassAndPlay | Self::FriendHunt | Self::Daily(_) => true,
            Self::Challenge | Self::Practice { .. } => false,
        }
    }

    pub(crate) fn allows(&self, rules: Rules) -> bool {
        match self {
            Self::Computer(_) | Self::PassAndPlay | Self::Practice { .. } => true,
            Self::Challenge | Self::FriendHunt | Self::Daily(_) => rules == Rules::Plus,
        }
    }
}
