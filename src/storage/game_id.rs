//! The id of a saved game.

use std::fmt;
use std::iter::once;

use rand::{Rng, RngExt};
use strum::VariantArray;

use crate::battleship::game::{Daily, DailyKind, LinkPurpose};
use crate::battleship::rules::{Fleet, Rules};
use crate::calendar::Day;
use crate::mission_name::MissionName;
use crate::notation::{Link, Notation};
use crate::people::{ChallengeId, DuelId};

const DAILY: &str = "daily-";
const HUNT: &str = "hunt-";
const DUEL: &str = "duel-";
const LONGEST_ID: usize = 40;
/// Copies of a game that were played differently are `a`, `a_2` and so on, up to this number.
const MOST_COPIES: usize = 9;

/// The last part of a game's key and of its URL.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct GameId(String);

impl GameId {
    pub(crate) fn fresh(rng: &mut impl Rng) -> Self {
        Self(hex::encode(rng.random::<[u8; 6]>()))
    }

    /// There is one id for each daily hunt, which limits the player to one try at it.
    pub(crate) fn daily(Daily { kind, day }: Daily) -> Self {
        Self(format!("{}{day}", daily_prefix(kind)))
    }

    /// The id is derived from the fleet, so opening the link again finds the same hunt.
    pub(crate) fn hunt(fleet: &Fleet) -> Self {
        Self(format!("{HUNT}{}", Link::Fleet(fleet.clone()).to_notation()))
    }

    /// A new try at a mission takes the place of the last.
    pub(crate) fn mission(name: MissionName) -> Self {
        Self(format!("mission-{}", name.0))
    }

    /// A new mind test takes the place of the last.
    pub(crate) fn mind_test() -> Self {
        Self("mind-test".into())
    }

    pub(crate) fn challenge(id: ChallengeId) -> Self {
        Self(format!("challenge-{}", hex::encode(id.0)))
    }

    /// All the links of a duel give the same id, so the duel is never saved twice.
    pub(crate) fn duel(id: DuelId) -> Self {
        Self(format!("{DUEL}{}", id.to_notation()))
    }

    /// Each purpose has its own id, so placing a fleet for one link does not overwrite another's
    /// draft.
    pub(crate) fn fleet_for_link(purpose: LinkPurpose, rules: Rules) -> Self {
        Self(match purpose {
            LinkPurpose::Challenge => format!("fleet-{}", rules.to_notation()),
            LinkPurpose::Reply(duel) => format!("reply-{}", duel.to_notation()),
            LinkPurpose::Rematch(duel) => format!("rematch-{}", duel.to_notation()),
        })
    }

    /// The daily hunt, if this is its own id and not that of a copy.
    pub(crate) fn as_daily(&self) -> Option<Daily> {
        let read = |&kind: &DailyKind| {
            Some(kind.on(Day::parse(self.0.strip_prefix(daily_prefix(kind))?)?))
        };
        DailyKind::VARIANTS.iter().find_map(read).filter(|&daily| Self::daily(daily) == *self)
    }

    /// The link's code, if this is the hunt of a version 1 link and not a copy of it.
    pub(crate) fn as_hunt(&self) -> Option<&str> {
        self.0.strip_prefix(HUNT).filter(|code| !code.contains('_'))
    }

    /// Whether the game has this id in every browser. The others are random hex digits.
    pub(super) fn is_fixed(&self) -> bool {
        self.0.contains('-')
    }

    pub(crate) fn is_daily(&self) -> bool {
        self.0.starts_with(DAILY)
    }

    pub(crate) fn is_duel(&self) -> bool {
        self.0.starts_with(DUEL)
    }

    pub(crate) fn is_duel_of(&self, challenge: ChallengeId) -> bool {
        self.0.strip_prefix(DUEL).is_some_and(|rest| rest.starts_with(&hex::encode(challenge.0)))
    }

    pub(crate) fn parse(text: &str) -> Option<Self> {
        let is_plain = |c: char| c.is_ascii_alphanumeric() || c == '-' || c == '_';
        let is_id = (1..=LONGEST_ID).contains(&text.len()) && text.chars().all(is_plain);
        is_id.then(|| Self(text.into()))
    }

    /// The id of the game that this is a diverged copy of, or else its own.
    pub(crate) fn original(&self) -> Self {
        Self::parse(self.without_copy_number()).unwrap_or_else(|| self.clone())
    }

    /// The ids that diverged copies of this game may have, its own first: `a`, `a_2` … `a_9`.
    pub(crate) fn copies(&self) -> impl Iterator<Item = Self> {
        let original = self.without_copy_number();
        let numbered = (2..=MOST_COPIES).map(move |number| format!("{original}_{number}"));
        let all = once(original.to_string()).chain(numbered).filter_map(|id| Self::parse(&id));
        once(self.clone()).chain(all.filter(move |id| id != self))
    }

    fn without_copy_number(&self) -> &str {
        self.0.split('_').next().unwrap_or_default()
    }
}

fn daily_prefix(kind: DailyKind) -> &'static str {
    match kind {
        DailyKind::Sonar => "daily-sonar-",
        DailyKind::Plain => DAILY,
    }
}

impl fmt::Display for GameId {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.0)
    }
}
