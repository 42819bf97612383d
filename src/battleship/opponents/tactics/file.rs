//! The layout of a file of tactics.
//!
//! The hiding table comes first, as one byte of doublings for each formation. Each search follows:
//!
//! | Bytes | Meaning |
//! |---|---|
//! | 1 | Its share of the mixture |
//! | `LONGEST_OPENING` | Its opening, by `Cell::index`, padded with 255 |
//! | A quarter for each formation | How its doublings differ from those of the table before it |
//!
//! Most formations do not differ, so a search adds only some 350 bytes to the download.

use std::slice::ChunksExact;

use super::{SearchNumber, SearchPlan};
use crate::battleship::odds::Formations;
use crate::battleship::rules::{Cell, Rules};

const HEAD: usize = 1 + Tactics::LONGEST_OPENING;
const CHANGE_BITS: usize = 2;
const CHANGES_IN_A_BYTE: usize = 4;
const ONE_MORE: u8 = 0b01;
const ONE_FEWER: u8 = 0b10;

pub(crate) struct Tactics<'a> {
    pub(super) rules: Rules,
    /// For each formation, how many times its odds are doubled.
    pub(crate) hiding: &'a [u8],
    searches: ChunksExact<'a, u8>,
}

impl<'a> Tactics<'a> {
    pub(crate) const LONGEST_OPENING: usize = 8;

    pub(crate) fn read(rules: Rules, file: &'a [u8]) -> Option<Self> {
        let formations = Formations::of(rules).sizes.len();
        let (hiding, searches) = file.split_at_checked(formations)?;
        let searches = searches.chunks_exact(HEAD + formations.div_ceil(CHANGES_IN_A_BYTE));
        Some(Self { rules, hiding, searches })
    }

    /// No formation's doublings may differ by more than one from those of the table before.
    #[cfg(any(test, not(target_arch = "wasm32")))]
    pub(crate) fn write(hiding: &[u8], searches: &[(u8, SearchPlan)]) -> Vec<u8> {
        use std::cmp::Ordering;

        let mut file = hiding.to_vec();
        let mut before = hiding;
        for (share, SearchPlan { opening, doublings }) in searches {
            file.push(*share);
            let aim = |shot| opening.get(shot).map_or(u8::MAX, |aim: &Cell| aim.index() as u8);
            file.extend((0..Self::LONGEST_OPENING).map(aim));
            let mut changes = vec![0; hiding.len().div_ceil(CHANGES_IN_A_BYTE)];
            for (formation, (new, old)) in doublings.iter().zip(before).enumerate() {
                let change = match new.cmp(old) {
                    Ordering::Greater => ONE_MORE,
                    Ordering::Less => ONE_FEWER,
                    Ordering::Equal => 0,
                };
                changes[formation / CHANGES_IN_A_BYTE] |=
                    change << (formation % CHANGES_IN_A_BYTE * CHANGE_BITS);
            }
            file.extend(changes);
            before = doublings;
        }
        file
    }

    pub(crate) fn shares(&self) -> impl Iterator<Item = (SearchNumber, u8)> {
        (0..).map(SearchNumber).zip(self.searches.clone().map(|search| search[0]))
    }

    pub(crate) fn plan(&self, SearchNumber(number): SearchNumber) -> Option<SearchPlan> {
        let aims = &self.searches.clone().nth(number.into())?[1..HEAD];
        let opening = aims.iter().map_while(|&index| Cell::from_index(index.into())).collect();
        let mut doublings = self.hiding.to_vec();
        for search in self.searches.clone().take(usize::from(number) + 1) {
            apply(&search[HEAD..], &mut doublings);
        }
        Some(SearchPlan { opening, doublings })
    }
}

fn apply(changes: &[u8], doublings: &mut [u8]) {
    for (place, &byte) in changes.iter().enumerate() {
        let mut formation = place * CHANGES_IN_A_BYTE;
        let mut rest = byte;
        while rest != 0 {
            if rest & ONE_MORE != 0 {
                doublings[formation] += 1;
            }
            if rest & ONE_FEWER != 0 {
                doublings[formation] -= 1;
            }
            rest >>= CHANGE_BITS;
            formation += 1;
        }
    }
}
