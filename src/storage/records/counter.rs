//! A counter as it is stored.

use std::collections::BTreeSet;

use serde::{Deserialize, Serialize};
use serde_with::serde_as;

use super::AsText;
use crate::ordering::CollectByInsertion;
use crate::storage::counter::{Counter, Fingerprint};

#[serde_as]
#[derive(Serialize, Deserialize)]
#[serde(untagged)]
pub(super) enum CounterRecord {
    /// Counts from before version 3 are plain numbers.
    Bare(u32),
    Named {
        bare: u32,
        #[serde_as(as = "AsText")]
        found: BTreeSet<Fingerprint>,
        #[serde_as(as = "AsText")]
        counted: BTreeSet<Fingerprint>,
    },
}

impl CounterRecord {
    pub(super) fn of(counter: &Counter) -> Self {
        let Counter { bare, found, counted } = counter.clone();
        Self::Named { bare, found, counted }
    }

    pub(super) fn open(self) -> Counter {
        match self {
            Self::Bare(bare) => Counter { bare, ..Counter::default() },
            Self::Named { bare, found, counted } => {
                let found = found.difference(&counted).copied().collect_by_insertion();
                Counter { bare, found, counted }
            }
        }
    }
}
