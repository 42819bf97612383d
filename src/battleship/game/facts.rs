//! The properties of a `Setup`: who controls each seat, and which features the game has. They
//! include no fleet and no shot, so it is safe to give them to the UI.

use super::{Daily, DuelPart, LinkPurpose, SetupKind, Table};
use crate::accounts::UserName;
use crate::battleship::opponents::BattleshipOpponent;
use crate::battleship::rules::{Rules, Seat};
use crate::mission_name::MissionName;
use crate::people::Person;

/// `Setup::facts` makes these.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct SetupFacts {
    pub(crate) kind: SetupKind,
    pub(crate) seating: Seating,
    /// This seat fires first.
    pub(crate) opener: Seat,
    pub(crate) daily: Option<Daily>,
    pub(crate) mission: Option<MissionName>,
    /// The computer hid the second fleet, and has a seal on it.
    pub(crate) is_sealed: bool,
    /// The history lists the game.
    pub(crate) is_in_history: bool,
    pub(crate) has_review: bool,
    /// Whether a rematch with the same setup can be started on this device.
    pub(crate) has_rematch: bool,
    /// The opponent that placed the second seat's fleet. It is `None` if a person placed it, and in
    /// a daily hunt.
    pub(super) second_fleets_hider: Option<BattleshipOpponent>,
    pub(super) shot_limit: Option<usize>,
    /// In a mission that is taken over, someone else fired this many of the first shots.
    pub(crate) inherited_shots: usize,
    /// This is `None` if every rule set is allowed.
    pub(super) required_rules: Option<Rules>,
}

/// Who takes part in a game.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Seating {
    AgainstComputer(BattleshipOpponent),
    /// Two people take turns on one device (pass and play).
    SharedDevice(Table),
    /// The player hunts a fleet, and nobody fires back.
    Alone,
    /// The player hides a fleet, and a raider hunts it.
    Raided,
    Duel {
        rival: Person,
        part: DuelPart,
    },
    /// The player only hides a fleet, and nobody fires.
    ForLink(LinkPurpose),
}

/// Who chooses a seat's shots.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Controller {
    Player,
    Opponent(BattleshipOpponent),
    /// One of the two people in pass and play.
    Neighbour,
    /// The other person in a duel, whose shots came in a link.
    Rival,
    Raider,
    Nobody,
}

impl SetupFacts {
    /// Returns the default facts, which `Setup::facts` then overrides.
    pub(super) fn usual(kind: SetupKind, seating: Seating) -> Self {
        Self {
            kind,
            seating,
            opener: Seat::First,
            daily: None,
            mission: None,
            is_sealed: false,
            shot_limit: None,
            inherited_shots: 0,
            is_in_history: true,
            has_review: true,
            has_rematch: false,
            second_fleets_hider: None,
            required_rules: None,
        }
    }

    pub(crate) fn controller(&self, seat: Seat) -> Controller {
        use Controller::{Neighbour, Nobody, Opponent, Player, Raider, Rival};
        let [first, second] = match self.seating {
            Seating::AgainstComputer(opponent) => [Player, Opponent(opponent)],
            Seating::SharedDevice(_) => [Neighbour, Neighbour],
            Seating::Alone => [Player, Nobody],
            Seating::Raided => [Raider, Nobody],
            Seating::Duel { part, .. } => match part {
                DuelPart::Hunt | DuelPart::OwnHuntReplay => [Player, Nobody],
                DuelPart::RivalsHuntReplay => [Rival, Nobody],
                DuelPart::Battle | DuelPart::BattleReplay => [Player, Rival],
            },
            Seating::ForLink(_) => [Nobody, Nobody],
        };
        match seat {
            Seat::First => first,
            Seat::Second => second,
        }
    }

    pub(super) fn fires(&self, seat: Seat) -> bool {
        self.controller(seat) != Controller::Nobody
    }

    /// Gives the computer that fires back, if one does.
    pub(crate) fn opponent(&self) -> Option<BattleshipOpponent> {
        let Seating::AgainstComputer(opponent) = self.seating else { return None };
        Some(opponent)
    }

    pub(crate) fn table(&self) -> Option<&Table> {
        let Seating::SharedDevice(table) = &self.seating else { return None };
        Some(table)
    }

    /// Gives the name that someone at a shared device gave for their seat.
    pub(crate) fn neighbours_name(&self, seat: Seat) -> Option<&UserName> {
        self.table()?.names[seat as usize].as_ref()
    }

    /// Returns the opponent that placed the fleet at which `shooter` fires. It is `None` if a
    /// person placed it, and in a daily hunt.
    pub(super) fn hider(&self, shooter: Seat) -> Option<BattleshipOpponent> {
        match shooter {
            Seat::First => self.second_fleets_hider,
            Seat::Second => None,
        }
    }

    /// In a hunt one side fires at a fleet that is there already, and nobody fires back.
    pub(crate) fn is_hunt(&self) -> bool {
        self.fires(Seat::First) && !self.fires(Seat::Second)
    }

    pub(crate) fn is_shared(&self) -> bool {
        matches!(self.seating, Seating::SharedDevice(_))
    }

    /// Whether someone else hunts the player's own fleet.
    pub(crate) fn is_player_hunted(&self) -> bool {
        matches!(self.controller(Seat::First), Controller::Rival | Controller::Raider)
    }

    /// In a replay every move came in a link or is a raider's, so the player can only watch.
    pub(crate) fn is_replay(&self) -> bool {
        match self.seating {
            Seating::Duel { part, .. } => part.is_replay(),
            Seating::Raided => true,
            Seating::AgainstComputer(_)
            | Seating::SharedDevice(_)
            | Seating::Alone
            | Seating::ForLink(_) => false,
        }
    }

    pub(crate) fn has_par(&self) -> bool {
        self.is_hunt() && self.is_in_history
    }

    pub(super) fn allows(&self, rules: Rules) -> bool {
        self.required_rules.is_none_or(|required| required == rules)
    }
}
