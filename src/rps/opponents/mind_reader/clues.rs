//! Everything that might point to the player's next weapon. Most clues are useless against any one
//! player: the advisers find out which.

use super::lean::Lean;
use super::memory::{Context, Memory, Origin, Sequels};
use super::prior::PeoplePrior;

/// Runs of ever longer contexts. A longer one has the say if it has seen the situation, and a
/// shorter one fills in if not.
const LADDERS: [&[usize]; 3] = [
    &[place(0, 0), place(1, 0), place(2, 0), place(3, 0), place(4, 0)],
    &[place(0, 0), place(0, 1), place(0, 2), place(0, 3)],
    &[place(0, 0), place(1, 1), place(2, 2), place(3, 3)],
];
/// How much a rung of a ladder counts beside the next one up.
const LOWER_RUNG: f32 = 0.2;
/// The contexts simple enough that a player might keep such counts of the computer's weapons.
const COUNTABLE: [usize; 6] =
    [place(0, 0), place(1, 0), place(0, 1), place(1, 1), place(0, 2), place(2, 2)];

const fn place(players: usize, computers: usize) -> usize {
    Context(players, computers, Origin::Rock).place()
}

#[derive(Clone, Copy)]
pub(super) enum Kind {
    /// How far some count is from even. These suit a player who only tends to do something.
    Leans,
    /// Only which weapon leads some count. These suit a player who follows a rule.
    Hunches,
}

pub(super) struct Clues {
    /// The log-odds for people in general.
    pub(super) people: Lean,
    leans: Vec<Lean>,
    hunches: Vec<Lean>,
}

impl Clues {
    /// A clue has the same place in every round, so that it can earn a record.
    pub(super) fn gather(prior: &PeoplePrior, memory: &Memory, recalled: &[Sequels]) -> Self {
        let mut leans = Vec::new();
        for sequels in recalled {
            leans.extend_from_slice(&sequels.player);
            leans.extend_from_slice(&sequels.computer);
        }
        leans.extend_from_slice(memory.moods().as_flattened());
        for age in 0..Memory::DEPTH {
            let weapons = memory.latest().get(age).map(|round| [round.player, round.computer]);
            let lean = |weapon| Lean::only(weapon).centred();
            leans.extend_from_slice(&weapons.map_or([Lean::NONE; 2], |both| both.map(lean)));
        }

        let mut hunches = leans.clone();
        for context in COUNTABLE {
            let [ever, lately, _] = recalled[context].computer;
            hunches.extend_from_slice(&[ever.payoffs(), lately.payoffs()]);
        }
        for ladder in LADDERS {
            let (mut player, mut computer) = (Lean::NONE, Lean::NONE);
            for &context in ladder {
                player = player * LOWER_RUNG + recalled[context].player[0];
                computer = computer * LOWER_RUNG + recalled[context].computer[0];
                hunches.extend_from_slice(&[player, computer]);
            }
        }
        for hunch in &mut hunches {
            *hunch = hunch.leaders().centred();
        }
        Self { people: prior.forecast(memory.latest(), recalled), leans, hunches }
    }

    pub(super) fn of(&self, kind: Kind) -> &[Lean] {
        match kind {
            Kind::Leans => &self.leans,
            Kind::Hunches => &self.hunches,
        }
    }
}
