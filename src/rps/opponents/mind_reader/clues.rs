//! The features ("clues") that might predict the player's next weapon. Most are useless against any
//! one player, and the advisers learn which ones matter.

use super::lean::Lean;
use super::memory::{Context, EVER, LATELY, Memory, NextWeapons, Origin};
use super::mirrors::{Mirrors, Reflection};
use super::prior::PeoplePrior;

/// Each chain lists contexts of increasing length. A longer context dominates if it has seen the
/// current situation, and otherwise a shorter one is the fallback.
const CHAINS: [&[usize]; 3] = [
    &[index(0, 0), index(1, 0), index(2, 0), index(3, 0), index(4, 0)],
    &[index(0, 0), index(0, 1), index(0, 2), index(0, 3)],
    &[index(0, 0), index(1, 1), index(2, 2), index(3, 3)],
];
/// The weight of a context in a chain, relative to the next longer one.
const SHORTER_CONTEXT: f32 = 0.2;
/// The contexts simple enough that a player might keep such counts of the computer's weapons.
pub(super) const COUNTABLE: [usize; 6] =
    [index(0, 0), index(1, 0), index(0, 1), index(1, 1), index(0, 2), index(2, 2)];

/// The index of the context that looks at `players` of the player's weapons and `computers` of the
/// computer's.
const fn index(players: usize, computers: usize) -> usize {
    Context::new(players, computers, Origin::Rock).index()
}

#[derive(Clone, Copy, Default)]
pub(super) enum ClueKind {
    /// A lean says how far some count is from even. Leans suit a player who only tends to do
    /// something.
    #[default]
    Leans,
    /// A hunch says only which weapon leads some count. Hunches suit a player who follows a rule.
    Hunches,
}

pub(super) struct Clues {
    /// The log-odds for people in general.
    pub(super) people: Lean,
    pub(super) reflection: Reflection,
    leans: Vec<Lean>,
    hunches: Vec<Lean>,
}

impl Clues {
    /// A clue has the same index in every round, so that the advisers can learn its worth.
    pub(super) fn gather(
        prior: &PeoplePrior,
        memory: &Memory,
        mirrors: &Mirrors,
        recalled: &[NextWeapons],
    ) -> Self {
        let mut leans = Vec::new();
        for next in recalled {
            leans.extend_from_slice(&next.player);
            leans.extend_from_slice(&next.computer);
        }
        leans.extend_from_slice(memory.trends().as_flattened());
        for age in 0..Memory::DEPTH {
            let both_sides = match memory.latest().get(age) {
                Some(round) => {
                    [round.player, round.computer].map(|weapon| Lean::only(weapon).centred())
                }
                None => [Lean::NONE; 2],
            };
            leans.extend_from_slice(&both_sides);
        }

        leans.extend(memory.echoes.hunches());
        let reflection = mirrors.reflect(simple_hunches(memory, recalled));
        leans.extend_from_slice(&reflection.guesses);

        let mut hunches = leans.clone();
        for context in COUNTABLE {
            let [ever, lately, _] = recalled[context].computer;
            hunches.extend_from_slice(&[ever.payoffs(), lately.payoffs()]);
        }
        for chain in CHAINS {
            let mut player = Lean::NONE;
            let mut computer = Lean::NONE;
            for &context in chain {
                player = player * SHORTER_CONTEXT + recalled[context].player[EVER];
                computer = computer * SHORTER_CONTEXT + recalled[context].computer[EVER];
                hunches.extend_from_slice(&[player, computer]);
            }
        }
        for hunch in &mut hunches {
            *hunch = hunch.leaders().centred();
        }
        Self { people: prior.forecast(memory.latest(), recalled), reflection, leans, hunches }
    }

    pub(super) fn of(&self, kind: ClueKind) -> &[Lean] {
        match kind {
            ClueKind::Leans => &self.leans,
            ClueKind::Hunches => &self.hunches,
        }
    }
}

/// The hunches that a second-guesser might keep: the echoes, the recent counts, and the counts of all time.
fn simple_hunches(memory: &Memory, recalled: &[NextWeapons]) -> Vec<Lean> {
    let mut hunches = memory.echoes.hunches();
    for rate in [LATELY, EVER] {
        for NextWeapons { player, computer } in COUNTABLE.map(|context| recalled[context]) {
            hunches.extend([player[rate], computer[rate]].map(|lean| lean.leaders().centred()));
        }
    }
    hunches
}
