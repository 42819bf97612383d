//! The two people in a duel, which is a game played by exchanging links. Each is identified by a
//! random id, and may have a name to display.

use rand::{Rng, RngExt};
use serde::{Deserialize, Serialize};

use crate::accounts::UserName;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct PersonId(pub(crate) [u8; 6]);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct ChallengeId(pub(crate) [u8; 4]);

impl PersonId {
    pub(crate) fn random(rng: &mut impl Rng) -> Self {
        Self(rng.random())
    }
}

impl ChallengeId {
    pub(crate) fn random(rng: &mut impl Rng) -> Self {
        Self(rng.random())
    }
}

/// Identifies a duel. One challenge can go to many friends, and each friend's game is a separate
/// duel.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct DuelId {
    pub(crate) challenge: ChallengeId,
    pub(crate) friend: PersonId,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Person {
    pub(crate) id: PersonId,
    pub(crate) name: Option<UserName>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub(crate) enum Role {
    /// The host sends the challenge.
    Host,
    /// The friend opens the challenge and plays it.
    Friend,
}

impl Role {
    pub(crate) const BOTH: [Self; 2] = [Self::Host, Self::Friend];

    pub(crate) fn other(self) -> Self {
        match self {
            Self::Host => Self::Friend,
            Self::Friend => Self::Host,
        }
    }
}

/// The two people in a duel, and the challenge that began it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Pairing {
    pub(crate) challenge: ChallengeId,
    pub(crate) host: Person,
    pub(crate) friend: Person,
}

impl Pairing {
    pub(crate) fn id(&self) -> DuelId {
        DuelId { challenge: self.challenge, friend: self.friend.id }
    }

    /// Returns the person on the other side from `role`.
    pub(crate) fn rival(&self, role: Role) -> &Person {
        self.person(role.other())
    }

    pub(crate) fn person(&self, role: Role) -> &Person {
        match role {
            Role::Host => &self.host,
            Role::Friend => &self.friend,
        }
    }
}
