//! A way to hide and a mixture of searches, which `arena battleship-tactics` has played against each
//! other until neither could gain much.
//!
//! One search, however good, is slow to find some fleets. In the mixture, each search favours the
//! fleets that those before it were slow to find, so that no fleet escapes them all.
//!
//! Saved battles name these tables and searches, and are graded by them. So a file that has been
//! released must stay as it is, and new tactics need a new `HidingTable`.

mod file;
#[cfg(test)]
mod tests;

use rand::{Rng, RngExt};

pub(crate) use self::file::Tactics;
use crate::battleship::odds::{Formations, Prior};
use crate::battleship::rules::{Cell, Fleet, Rules};

/// With this much evidence that a player hides carelessly, no search of the mixture is drawn.
/// Evidence is counted in doublings of the odds.
const CONCLUSIVE: f32 = 16.0;
/// One fleet adds no more evidence than this, so that a few decoys cannot lull an opponent.
const MOST_FROM_ONE_FLEET: f32 = 2.0;

/// Names one search of the mixture for a rule set. Saved games store it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, serde::Serialize, serde::Deserialize)]
pub(crate) struct SearchNumber(pub(crate) u8);

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct SearchPlan {
    /// These aims are fired until one hits. Choosing them takes too long to do during a game.
    pub(crate) opening: Vec<Cell>,
    /// For each formation, how many times the search doubles its odds.
    pub(crate) doublings: Vec<u8>,
}

impl Tactics<'static> {
    /// Classic has too many fleets to work out tactics for.
    pub(crate) fn of(rules: Rules) -> Option<Self> {
        let file: &[u8] = match rules {
            Rules::Plus => include_bytes!("plus.bin"),
            Rules::Sonar => include_bytes!("sonar.bin"),
            Rules::Classic | Rules::Giants | Rules::Minnows => return None,
        };
        Self::read(rules, file)
    }
}

impl Tactics<'_> {
    pub(super) fn hiding_odds(&self) -> Prior {
        Prior::by_formation(self.rules, self.hiding.to_vec())
    }

    /// Draws a search by its share. The more carelessly the player has hidden their `earlier`
    /// fleets, the likelier it is to draw none, since the best answer is then to assume a random fleet.
    pub(super) fn draw_search(
        &self,
        earlier: &[Fleet],
        rng: &mut impl Rng,
    ) -> Option<SearchNumber> {
        if rng.random::<f32>() * CONCLUSIVE < self.evidence_of_carelessness(earlier) {
            return None;
        }
        let total: u32 = self.shares().map(|(_, share)| u32::from(share)).sum();
        let mut ticket = rng.random_range(0..total.max(1));
        for (search, share) in self.shares() {
            match ticket.checked_sub(share.into()) {
                Some(rest) => ticket = rest,
                None => return Some(search),
            }
        }
        None
    }

    /// How much better random placing explains these fleets than the hiding table does.
    fn evidence_of_carelessness(&self, earlier: &[Fleet]) -> f32 {
        let formations = Formations::of(self.rules);
        let mut fleets = 0.0;
        let mut weight = 0.0;
        for (&size, &doublings) in formations.sizes.iter().zip(self.hiding) {
            fleets += f32::from(size);
            weight += f32::from(size) * (1 << doublings) as f32;
        }
        let doublings_of_mean = (weight / fleets).log2();

        let mut evidence: f32 = 0.0;
        let under_these_rules = earlier.iter().filter(|fleet| fleet.rules() == self.rules);
        for formation in under_these_rules.filter_map(|fleet| formations.number(fleet)) {
            let rarity = doublings_of_mean - f32::from(self.hiding[formation]);
            evidence = (evidence + rarity.min(MOST_FROM_ONE_FLEET)).clamp(0.0, CONCLUSIVE);
        }
        evidence
    }
}
