//! Works out what a second-guesser would expect of the computer.
//!
//! Such a player keeps a few simple hunches, turns each one and two weapons on, and follows the one
//! that would have won most lately. A *mirror* does the same, against the computer's own weapons.
//! Its guess becomes a clue, from which the advisers learn whether the player thinks that way.

use std::ops::Range;

use super::clues::COUNTABLE;
use super::echoes::Echoes;
use super::lean::Lean;

/// At each rate of forgetting, every countable context gives a hunch for each side.
const COUNTS: usize = 2 * COUNTABLE.len();
/// These are the places of the simple hunches, in the order in which `simple_hunches` lists them.
const ECHOES: Range<usize> = 0..Echoes::HUNCHES;
const RECENT_COUNTS: Range<usize> = ECHOES.end..ECHOES.end + COUNTS;
const ALL_RECENT: Range<usize> = 0..RECENT_COUNTS.end;
const ALL: Range<usize> = 0..ALL_RECENT.end + COUNTS;
/// Each mirror's guess is listed after those hunches, so that the last mirror can choose among them.
const GUESSES: Range<usize> = ALL.end..ALL.end + 6;

/// For each mirror, the hunches that it chooses among and the decay factor of their scores.
const MIRRORS: [(Range<usize>, f32); 7] = [
    (ECHOES, 0.7),
    (ECHOES, 0.99),
    (RECENT_COUNTS, 0.8),
    (ALL_RECENT, 0.8),
    (ALL, 0.97),
    (ALL, 1.0),
    (GUESSES, 0.9),
];
/// How much trust a hunch loses for each win that it is behind the best.
const IMPATIENCE: f32 = 0.7;

pub(super) struct Mirrors {
    /// For each mirror and each of its hunches, what each way of turning that would have won lately.
    scores: [Vec<Lean>; MIRRORS.len()],
}

/// What the mirrors made of one round.
pub(super) struct Reflection {
    hunches: Vec<Lean>,
    /// For each mirror, the weapon that it expects of the computer, as firmly as its best hunches agree.
    pub(super) guesses: Vec<Lean>,
}

impl Mirrors {
    pub(super) fn new() -> Self {
        Self { scores: MIRRORS.map(|(hunches, _)| vec![Lean::NONE; hunches.len()]) }
    }

    pub(super) fn reflect(&self, mut hunches: Vec<Lean>) -> Reflection {
        debug_assert_eq!(hunches.len(), ALL.end);
        let mut guesses = Vec::new();
        for ((places, _), scores) in MIRRORS.into_iter().zip(&self.scores) {
            let guess = follow_best(&hunches[places], scores);
            hunches.push(guess.leaders().centred());
            guesses.push(guess);
        }
        Reflection { hunches, guesses }
    }

    pub(super) fn learn(&mut self, reflection: &Reflection, computer: Lean) {
        // A guess wins if it names the computer's weapon, and loses if it names the one that beats that.
        let winnings = computer - computer.turned(1);
        for ((places, decay), scores) in MIRRORS.into_iter().zip(&mut self.scores) {
            for (hunch, score) in reflection.hunches[places].iter().zip(scores) {
                *score = *score * decay + hunch.agreement(winnings);
            }
        }
    }
}

fn follow_best(hunches: &[Lean], scores: &[Lean]) -> Lean {
    let best = scores.iter().map(|score| score.highest()).fold(0.0, f32::max);
    let mut sum = Lean::NONE;
    let mut total_trust = 0.0;
    for (hunch, &score) in hunches.iter().zip(scores) {
        let near = (Lean::all(1.0) - (Lean::all(best) - score) * IMPATIENCE).positive();
        let trust = near.times(near);
        sum = sum + hunch.blended(trust);
        total_trust += trust.total();
    }
    // A hunch's three scores add up to 0, so one is at least that, and the best has full trust.
    sum * (1.0 / total_trust)
}
