//! What Mind Reader can tell the player that it went by.
//!
//! A choice has hundreds of causes, and most cannot be put in a sentence. So a reason is given only
//! when one plain cause both shows in the rounds and moved the forecast.

use super::MindReader;
use super::clues::Clues;
use super::memory::{Context, Origin};
use crate::rps::opponents::{Deed, Reason, Step};
use crate::rps::rules::{Round, Weapon};

/// The contexts that a sentence can describe, the simpler first.
const TELLABLE: [Context; 7] = [
    Context(0, 0, Origin::Rock),
    Context(1, 0, Origin::Player),
    Context(0, 1, Origin::Computer),
    Context(1, 1, Origin::Player),
    Context(1, 0, Origin::Rock),
    Context(2, 0, Origin::Rock),
    Context(3, 0, Origin::Rock),
];
/// A habit is worth a line when its sightings outnumber its exceptions by this many.
const PLAIN_LEAD: usize = 3;
/// The odds from which people can be said to tend toward a weapon.
const TENDENCY: f32 = 0.45;

impl MindReader {
    pub(super) fn reason(&self, played: Weapon) -> Option<Reason> {
        let expected = played.beaten_by().beaten_by();
        if self.vote_result.odds.of(expected) < self.vote_result.odds.highest() {
            return None;
        }
        self.habit_behind(expected).or_else(|| self.people_behind(expected))
    }

    fn habit_behind(&self, expected: Weapon) -> Option<Reason> {
        let (mut plainest, mut to_beat, mut plain) = (None, 0, Vec::new());
        for context in TELLABLE {
            let (hits, times) = self.memory.sightings(context, expected);
            let lead = hits.saturating_sub(times - hits);
            if lead >= PLAIN_LEAD {
                plain.push(context);
                if lead > to_beat {
                    (plainest, to_beat) = (Some((context, hits, times)), lead);
                }
            }
        }
        let (context, hits, times) = plainest.filter(|_| self.was_swayed(&plain, expected))?;
        let deed = deed(context, self.memory.latest(), expected);
        Some(Reason::Habit { expected, deed, done: hits, seen: times })
    }

    /// Whether it would have been less sure without these contexts. They are hidden together, since
    /// one habit shows in several and any one of them stands in for the rest.
    fn was_swayed(&self, contexts: &[Context], expected: Weapon) -> bool {
        let mut recalled = self.memory.recall();
        for context in contexts {
            recalled[context.place()].player = Default::default();
        }
        let without = self.vote.hold(&Clues::gather(&self.prior, &self.memory, &recalled));
        without.odds.of(expected) < self.vote_result.odds.of(expected)
    }

    fn people_behind(&self, expected: Weapon) -> Option<Reason> {
        let tendency = self.clues.people.softmax().of(expected);
        (self.vote_result.people_share > 0.5 && tendency >= TENDENCY)
            .then_some(Reason::People { expected })
    }
}

/// What playing `weapon` now would be, as this context sees it.
fn deed(Context(players, computers, origin): Context, latest: &[Round], weapon: Weapon) -> Deed {
    let Some(last) = latest.first().filter(|_| players + computers > 0) else {
        return Deed::Play;
    };
    match origin {
        Origin::Rock => {
            Deed::Follow(latest.iter().take(players).rev().map(|round| round.player).collect())
        }
        Origin::Computer => Deed::AnswerComputer(Step::between(last.computer, weapon)),
        Origin::Player => Deed::AnswerSelf {
            step: Step::between(last.player, weapon),
            after: (computers > 0).then(|| last.outcome()),
        },
    }
}
