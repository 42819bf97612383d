//! A counter as it is stored.

use std::collections::BTreeSet;

use serde::{Deserialize, Serialize};
use serde_with::serde_as;

use super::AsText;
use crate::storage::counter::{Counter, Fingerprint};

#[serde_as]
#[derive(Serialize, Deserialize)]
pub(super) struct CounterRecord {
    bare: u32,
    #[serde_as(as = "AsText")]
    found: BTreeSet<Fingerprint>,
    #[serde_as(as = "AsText")]
    counted: BTreeSet<Fingerprint>,
}

impl CounterRecord {
    /// A count from before version 3.
    pub(super) fn bare(count: u32) -> Self {
        Self::of(&Counter { bare: count, ..Counter::default() })
    }

    pub(super) fn of(counter: &Counter) -> Self {
        Self { bare: counter.bare, found: counter.found.clone(), counted: counter.counted.clone() }
    }

    pub(super) fn open(self) -> Counter {
        let found = self.found.difference(&self.counted).copied().collect();
        Counter { bare: self.bare, found, counted: self.counted }
    }
}
