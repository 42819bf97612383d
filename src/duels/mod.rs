//! Challenges and duels, in either game. A duel is played by exchanging links, and
//! `docs/architecture.md` lists its steps.

#[cfg(test)]
pub(crate) mod testing;
#[cfg(test)]
mod tests;

use crate::battleship::game::{BattleDuel, DuelProgress};
use crate::battleship::rules::{Fleet, Rules};
use crate::people::{ChallengeId, Pairing, Person, Role};
use crate::rps::duel::{RpsDuel, Throws};
use crate::rps::rules::Outcome;

/// The game that a challenge or a duel is played in.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum DuelGame {
    Battleship(Rules),
    Rps,
}

/// What a host sends. Each friend who takes it begins a duel.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Challenge {
    pub(crate) id: ChallengeId,
    pub(crate) host: Person,
    pub(crate) hidden: Hidden,
}

/// What the host has chosen for the friend to play against.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Hidden {
    /// The `opener` fires first.
    Fleet {
        fleet: Fleet,
        is_dealt: bool,
        opener: Role,
    },
    Throws(Throws),
}

impl Challenge {
    pub(crate) fn game(&self) -> DuelGame {
        match &self.hidden {
            Hidden::Fleet { fleet, .. } => DuelGame::Battleship(fleet.rules()),
            Hidden::Throws(_) => DuelGame::Rps,
        }
    }

    /// Compares two challenges, ignoring `is_dealt`, because version 2 of the app drops that flag
    /// from links.
    pub(crate) fn is_same_as(&self, other: &Self) -> bool {
        self.without_dealt_flag() == other.without_dealt_flag()
    }

    fn without_dealt_flag(&self) -> Self {
        let mut challenge = self.clone();
        if let Hidden::Fleet { is_dealt, .. } = &mut challenge.hidden {
            *is_dealt = false;
        }
        challenge
    }

    pub(crate) fn taken_by(self, friend: Person) -> Duel {
        let pairing = Pairing { challenge: self.id, host: self.host, friend };
        match self.hidden {
            Hidden::Fleet { fleet, is_dealt, opener } => Duel::Battle(BattleDuel {
                pairing,
                opener,
                fleet,
                progress: DuelProgress::Challenged,
                is_hosts_fleet_dealt: is_dealt,
                is_friends_fleet_dealt: false,
            }),
            Hidden::Throws(throws) => Duel::Rps(RpsDuel::new(pairing, throws)),
        }
    }
}

/// The whole state of one friend's game against one challenge. Both sides hold the same value.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Duel {
    Battle(BattleDuel),
    Rps(RpsDuel),
}

/// How far a duel has come. Each phase after the first has a link to send.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum DuelPhase {
    /// The friend has yet to finish playing against the challenge.
    Challenged,
    /// The friend has hunted the host's fleet.
    Hunted,
    /// The friend has also hidden a fleet, for the host to fire at.
    Replied,
    /// The duel is over.
    Decided,
}

impl Duel {
    pub(crate) fn pairing(&self) -> &Pairing {
        match self {
            Self::Battle(duel) => &duel.pairing,
            Self::Rps(duel) => &duel.pairing,
        }
    }

    pub(crate) fn pairing_mut(&mut self) -> &mut Pairing {
        match self {
            Self::Battle(duel) => &mut duel.pairing,
            Self::Rps(duel) => &mut duel.pairing,
        }
    }

    pub(crate) fn challenge(&self) -> Challenge {
        let hidden = match self {
            Self::Battle(duel) => Hidden::Fleet {
                fleet: duel.fleet.clone(),
                is_dealt: duel.is_hosts_fleet_dealt,
                opener: duel.opener,
            },
            Self::Rps(duel) => Hidden::Throws(duel.throws()),
        };
        Challenge { id: self.pairing().challenge, host: self.pairing().host.clone(), hidden }
    }

    pub(crate) fn phase(&self) -> DuelPhase {
        match self {
            Self::Battle(duel) => match duel.progress {
                DuelProgress::Challenged => DuelPhase::Challenged,
                DuelProgress::Hunted(_) => DuelPhase::Hunted,
                DuelProgress::Replied(..) => DuelPhase::Replied,
                DuelProgress::Fought(..) => DuelPhase::Decided,
            },
            Self::Rps(duel) if duel.is_over() => DuelPhase::Decided,
            Self::Rps(_) => DuelPhase::Challenged,
        }
    }

    /// Whether this state should replace `known`, the one that `viewer` has saved. A host keeps the
    /// first hunt that they receive. Otherwise a friend could hunt again, knowing the fleet.
    pub(crate) fn follows(&self, known: &Self, viewer: Role) -> bool {
        let is_same_hunt = match (self, known, viewer) {
            (Self::Battle(duel), Self::Battle(known), Role::Host) => {
                duel.shots(Role::Friend) == known.shots(Role::Friend)
            }
            _ => true,
        };
        self.phase() > known.phase()
            && self.challenge().is_same_as(&known.challenge())
            && is_same_hunt
    }

    /// Who moved last, and so has this duel's link to send.
    pub(crate) fn sender(&self) -> Role {
        match (self, self.phase()) {
            (_, DuelPhase::Challenged) | (Self::Battle(_), DuelPhase::Decided) => Role::Host,
            (_, DuelPhase::Hunted | DuelPhase::Replied | DuelPhase::Decided) => Role::Friend,
        }
    }

    pub(crate) fn outcome(&self, viewer: Role) -> Option<Outcome> {
        match self {
            Self::Battle(_) if self.phase() != DuelPhase::Decided => None,
            Self::Battle(duel) => {
                let has_host_won = duel.game(Role::Host)?.is_won();
                let winner = if has_host_won { Role::Host } else { Role::Friend };
                Some(if viewer == winner { Outcome::Win } else { Outcome::Loss })
            }
            Self::Rps(duel) => duel.outcome(viewer),
        }
    }

    /// Who fires first in the rematch that `challenger` hosts: whoever did not this time.
    pub(crate) fn next_opener(&self, challenger: Role) -> Role {
        match self {
            Self::Battle(duel) if duel.opener != challenger => Role::Host,
            Self::Battle(_) | Self::Rps(_) => Role::Friend,
        }
    }
}
