//! Finds a reason for Mind Reader's choice that can be shown to the player.
//!
//! A choice has hundreds of causes, and most cannot be put in a sentence. So a reason is given only
//! when one simple cause both shows in the rounds and moved the forecast.

use super::MindReader;
use super::clues::Clues;
use super::memory::{Context, Origin, Sightings};
use crate::rps::opponents::{Reason, Step, Tendency};
use crate::rps::rules::{Round, Weapon};

/// The contexts that a sentence can describe, the simpler first.
const DESCRIBABLE: [Context; 7] = [
    Context::new(0, 0, Origin::Rock),
    Context::new(1, 0, Origin::Player),
    Context::new(0, 1, Origin::Computer),
    Context::new(1, 1, Origin::Player),
    Context::new(1, 0, Origin::Rock),
    Context::new(2, 0, Origin::Rock),
    Context::new(3, 0, Origin::Rock),
];
/// A habit is reported if the player followed it at least this many more times than not.
const MIN_LEAD: usize = 3;
/// The smallest chance at which people in general are said to tend toward a weapon.
const MIN_PEOPLE_CHANCE: f32 = 0.45;

impl MindReader {
    pub(super) fn reason(&self, played: Weapon) -> Option<Reason> {
        let expected = played.beats();
        if self.vote_result.odds.of(expected) < self.vote_result.odds.highest() {
            return None;
        }
        self.habit_behind(expected).or_else(|| self.people_behind(expected))
    }

    fn habit_behind(&self, expected: Weapon) -> Option<Reason> {
        let mut clear_contexts = Vec::new();
        let mut clearest: Option<(Context, Sightings)> = None;
        for context in DESCRIBABLE {
            let sightings = self.memory.sightings(context, expected);
            if sightings.lead() < MIN_LEAD {
                continue;
            }
            clear_contexts.push(context);
            if clearest.is_none_or(|(_, best)| sightings.lead() > best.lead()) {
                clearest = Some((context, sightings));
            }
        }
        let (context, Sightings { done, seen }) = clearest?;
        if !self.was_swayed(&clear_contexts, expected) {
            return None;
        }
        let tendency = tendency(context, self.memory.latest(), expected);
        Some(Reason::Habit { expected, tendency, done, seen })
    }

    /// Whether Mind Reader would have been less sure without these contexts. They are hidden
    /// together, since one habit shows in several and any one of them could replace the others.
    fn was_swayed(&self, contexts: &[Context], expected: Weapon) -> bool {
        let mut recalled = self.memory.recall();
        for context in contexts {
            recalled[context.index()].player = Default::default();
        }
        let without =
            self.vote.hold(&Clues::gather(&self.prior, &self.memory, &self.mirrors, &recalled));
        without.odds.of(expected) < self.vote_result.odds.of(expected)
    }

    fn people_behind(&self, expected: Weapon) -> Option<Reason> {
        let tendency = self.clues.people.softmax().of(expected);
        let is_majority = self.vote_result.people_share > 0.5;
        (is_majority && tendency >= MIN_PEOPLE_CHANCE).then_some(Reason::People { expected })
    }
}

/// Describes playing `weapon` now as a `Tendency`, in the terms of this context.
fn tendency(context: Context, latest: &[Round], weapon: Weapon) -> Tendency {
    let Context { players, computers, origin } = context;
    let Some(last) = latest.first() else { return Tendency::Play };
    if players == 0 && computers == 0 {
        return Tendency::Play;
    }
    match origin {
        Origin::Rock => {
            Tendency::Follow(latest.iter().take(players).rev().map(|round| round.player).collect())
        }
        Origin::Computer => Tendency::AnswerComputer(Step::between(last.computer, weapon)),
        Origin::Player => Tendency::AnswerSelf {
            step: Step::between(last.player, weapon),
            after: (computers > 0).then(|| last.outcome()),
        },
    }
}
