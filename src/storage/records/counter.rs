//! A counter as it is stored.

use std::collections::BTreeSet;

use serde::{Deserialize, Serialize};

use super::Spelt;
use crate::storage::counter::{Counter, Fingerprint};

#[derive(Serialize, Deserialize)]
pub(super) struct CounterRecord {
    bare: u32,
    found: Spelt<BTreeSet<Fingerprint>>,
    counted: Spelt<BTreeSet<Fingerprint>>,
}

impl CounterRecord {
    /// A count from before version 3.
    pub(super) fn bare(count: u32) -> Self {
        Self::of(&Counter { bare: count, ..Counter::default() })
    }

    pub(super) fn of(counter: &Counter) -> Self {
        Self {
            bare: counter.bare,
            found: Spelt(counter.found.clone()),
            counted: Spelt(counter.counted.clone()),
        }
    }

    pub(super) fn open(self) -> Counter {
        let found = &self.found.0 - &self.counted.0;
        Counter { bare: self.bare, found, counted: self.counted.0 }
    }
}
