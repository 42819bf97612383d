//! The two people who share a device in pass and play.

use crate::accounts::UserName;
use crate::battleship::rules::Seat;

/// Each array has the first seat's entry first.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct Table {
    pub(crate) names: [Option<UserName>; 2],
    /// The battles that each has won, in the run of rematches before this one.
    pub(crate) wins: [u32; 2],
}

impl Table {
    pub(crate) fn after_win_by(mut self, winner: Seat) -> Self {
        let wins = &mut self.wins[winner as usize];
        *wins = wins.saturating_add(1);
        self
    }
}
