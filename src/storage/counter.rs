//! A counter that stores the set of events that it has counted. Two copies can be merged in any
//! order and any number of times, and no event is lost or counted twice.

use std::collections::BTreeSet;

use sha2::{Digest, Sha256};

use crate::notation::Notation;
use crate::ordering::CollectByInsertion;

/// A short hash that identifies a finished game or a solved puzzle. It is the same on every device.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct Fingerprint([u8; 6]);

impl Fingerprint {
    pub(super) fn of(description: &str) -> Self {
        let digest = Sha256::digest(description);
        Self(std::array::from_fn(|place| digest[place]))
    }
}

impl Notation for Fingerprint {
    fn to_notation(&self) -> String {
        hex::encode(self.0)
    }

    fn read(text: &str) -> Option<Self> {
        hex::FromHex::from_hex(text).ok().map(Self)
    }
}

impl Notation for BTreeSet<Fingerprint> {
    fn to_notation(&self) -> String {
        self.iter().map(Fingerprint::to_notation).collect::<Vec<_>>().join(" ")
    }

    fn read(text: &str) -> Option<Self> {
        let fingerprints: Vec<_> =
            text.split_terminator(' ').map(Fingerprint::read).collect::<Option<_>>()?;
        Some(fingerprints.into_iter().collect_by_insertion())
    }
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(super) struct Counter {
    /// A plain number from before format version 3, with no list of the events in it.
    pub(super) bare: u32,
    /// Events that were found later among the saved games, so `bare` may include them.
    pub(super) found: BTreeSet<Fingerprint>,
    /// Events that were counted as they happened, so `bare` does not include them.
    pub(super) counted: BTreeSet<Fingerprint>,
}

impl Counter {
    pub(super) fn total(&self) -> u32 {
        let earlier = self.bare.max(self.found.len() as u32);
        earlier.saturating_add(self.counted.len() as u32)
    }

    /// Counts something that has just happened.
    pub(super) fn count(&mut self, event: Fingerprint) {
        if !self.found.contains(&event) {
            self.counted.insert(event);
        }
    }

    /// Ensures that the total includes an event that happened earlier.
    pub(super) fn include(&mut self, event: Fingerprint) {
        if !self.counted.contains(&event) {
            self.found.insert(event);
        }
    }

    pub(super) fn merge(&mut self, other: &Self) {
        // Two bare counts may have counted the same things, so they cannot be added.
        self.bare = self.bare.max(other.bare);
        self.counted.extend(&other.counted);
        self.found.extend(&other.found);
        self.found.retain(|event| !self.counted.contains(event));
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn counter(bare: u32, found: &str, counted: &str) -> Counter {
        let mut counter = Counter { bare, ..Counter::default() };
        for event in found.split_whitespace() {
            counter.include(Fingerprint::of(event));
        }
        for event in counted.split_whitespace() {
            counter.count(Fingerprint::of(event));
        }
        counter
    }

    #[test]
    fn bare_counts_merge_by_the_higher_and_later_progress_adds_up() {
        for (one, other, total) in [
            (counter(3, "", ""), counter(2, "", ""), 3),
            (counter(3, "", "a b"), counter(2, "", "b c"), 6),
            // One copy had pruned two of the three games that both had counted.
            (counter(3, "x", "a"), counter(3, "x y z", ""), 4),
            // The saved games show that the bare counts were of different games.
            (counter(2, "w x", ""), counter(2, "y z", ""), 4),
            // A profile that was lost has found a game that its backup had counted.
            (counter(0, "a", ""), counter(5, "", "a"), 6),
        ] {
            for (mut first, second) in [(one.clone(), &other), (other.clone(), &one)] {
                first.merge(second);
                first.merge(second);
                assert_eq!(first.total(), total, "{one:?} and {other:?}");
            }
        }
    }
}
