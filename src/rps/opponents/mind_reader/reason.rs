//! The line that tells the player what Mind Reader went by.
//!
//! A choice has hundreds of causes, and most cannot be put in a sentence. So a line is given only
//! when one plain cause both shows in the rounds and moved the forecast.

use super::MindReader;
use super::clues::Clues;
use super::memory::{Origin, View};
use crate::rps::{Outcome, Round, Weapon};

pub(super) const AT_RANDOM: &str = "Its recent guesses had gone badly, so it played at random.";

/// The views that a sentence can describe, the simpler first.
const TELLABLE: [View; 7] = [
    View(0, 0, Origin::Rock),
    View(1, 0, Origin::Player),
    View(0, 1, Origin::Computer),
    View(1, 1, Origin::Player),
    View(1, 0, Origin::Rock),
    View(2, 0, Origin::Rock),
    View(3, 0, Origin::Rock),
];
/// A habit is worth a line when its sightings outnumber its exceptions by this many.
const PLAIN_LEAD: usize = 3;
/// The odds from which people can be said to tend toward a weapon.
const TENDENCY: f32 = 0.45;

impl MindReader {
    pub(super) fn reason(&self, played: Weapon) -> Option<String> {
        let expected = played.beaten_by().beaten_by();
        if self.verdict.odds.of(expected) < self.verdict.odds.highest() {
            return None;
        }
        self.habit_behind(expected).or_else(|| self.people_behind(expected))
    }

    fn habit_behind(&self, expected: Weapon) -> Option<String> {
        let (mut plainest, mut to_beat, mut plain) = (None, 0, Vec::new());
        for view in TELLABLE {
            let (hits, times) = self.memory.sightings(view, expected);
            let lead = hits.saturating_sub(times - hits);
            if lead >= PLAIN_LEAD {
                plain.push(view);
                if lead > to_beat {
                    (plainest, to_beat) = (Some((view, hits, times)), lead);
                }
            }
        }
        let (view, hits, times) = plainest.filter(|_| self.was_swayed(&plain, expected))?;
        let deed = deed(view, self.memory.latest(), expected);
        let hits = if hits == times { "each".to_owned() } else { hits.to_string() };
        Some(format!("It expected {expected}: it saw you {deed} {hits} of the last {times} times."))
    }

    /// Whether it would have been less sure without these views. They are hidden together, since
    /// one habit shows in several and any one of them stands in for the rest.
    fn was_swayed(&self, views: &[View], expected: Weapon) -> bool {
        let mut recalled = self.memory.recall();
        for view in views {
            recalled[view.place()].player = Default::default();
        }
        let without = self.vote.hold(&Clues::gather(&self.prior, &self.memory, &recalled));
        without.odds.of(expected) < self.verdict.odds.of(expected)
    }

    fn people_behind(&self, expected: Weapon) -> Option<String> {
        let tendency = self.clues.people.softmax().of(expected);
        (self.verdict.people_share > 0.5 && tendency >= TENDENCY)
            .then(|| format!("It expected {expected}: people tend to play that at such a point."))
    }
}

/// What playing `weapon` now would be, as this view sees it.
fn deed(View(players, computers, origin): View, latest: &[Round], weapon: Weapon) -> String {
    let Some(last) = latest.first().filter(|_| players + computers > 0) else {
        return format!("play {weapon}");
    };
    match origin {
        Origin::Rock => {
            let names: Vec<_> =
                latest.iter().take(players).rev().map(|round| round.player.name()).collect();
            format!("follow {} with {weapon}", names.join(", "))
        }
        Origin::Computer => {
            let answer = ["copy", "play what beats", "play what loses to"];
            format!("{} its last weapon", answer[weapon.steps_from(last.computer)])
        }
        Origin::Player => {
            let step = [
                "keep your weapon",
                "follow the order Rock, Paper, Scissors",
                "follow the order Rock, Scissors, Paper",
            ];
            let when = match last.outcome() {
                _ if computers == 0 => "",
                Outcome::Win => " after a win",
                Outcome::Loss => " after a loss",
                Outcome::Tie => " after a tie",
            };
            format!("{}{when}", step[weapon.steps_from(last.player)])
        }
    }
}
