//! Games won, lost and tied against one rival.

use crate::rps::rules::Outcome;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct WinRecord {
    pub(crate) won: u32,
    pub(crate) lost: u32,
    pub(crate) tied: u32,
}

impl WinRecord {
    pub(crate) fn count(&mut self, outcome: Outcome) {
        let count = match outcome {
            Outcome::Win => &mut self.won,
            Outcome::Loss => &mut self.lost,
            Outcome::Tie => &mut self.tied,
        };
        *count = count.saturating_add(1);
    }
}
