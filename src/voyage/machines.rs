//! Draws the secret rule of a machine.

use rand::{Rng, RngExt};

use crate::rps::opponents::{Machine, Step};
use crate::rps::rules::Weapon;

/// The player is told the kind, and has to find the rest of the rule.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum MachineKind {
    Loop,
    Echo,
    LateEcho,
    Stubborn,
    Counter,
    SecondGuesser,
}

impl MachineKind {
    pub(super) fn draw(self, rng: &mut impl Rng) -> Machine {
        // A machine that loses to what it answers would fall to one weapon, played over and over.
        let answer = if rng.random() { Step::Same } else { Step::ToWhatBeatsIt };
        let change = if rng.random() { Step::ToWhatItBeats } else { Step::ToWhatBeatsIt };
        let few = rng.random_range(2..=3);
        match self {
            Self::Loop => Machine::Loop(draw_loop(rng)),
            Self::Echo => Machine::Echo { delay: 1, step: answer },
            Self::LateEcho => Machine::Echo { delay: few, step: answer },
            Self::Stubborn => Machine::Stubborn { losses: few, step: change },
            Self::Counter => Machine::Counter(answer),
            Self::SecondGuesser => Machine::SecondGuesser { losses: few, step: answer },
        }
    }
}

/// Draws a loop of four weapons, in which each weapon comes at least once.
fn draw_loop(rng: &mut impl Rng) -> Vec<Weapon> {
    loop {
        let weapons: Vec<Weapon> = (0..4).map(|_| Weapon::random(rng)).collect();
        if Weapon::ALL.iter().all(|weapon| weapons.contains(weapon)) {
            return weapons;
        }
    }
}
