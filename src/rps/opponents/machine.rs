//! A machine keeps to a secret rule, which the player of a mission has to work out.

use serde::{Deserialize, Serialize};

use super::Step;
use crate::rps::rules::{Outcome, Round, Score, Weapon};

/// A saved mission stores its machine, so renaming a variant or a field would change the format.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub(crate) enum Machine {
    /// It plays these weapons over and over.
    Loop(Vec<Weapon>),
    /// It takes `step` from the weapon that the player chose `delay` rounds before.
    Echo { delay: usize, step: Step },
    /// It keeps its weapon until that has lost `losses` times, and then takes `step` from it.
    Stubborn { losses: usize, step: Step },
    /// It takes this step from the player's favourite. While there is none, it keeps its weapon.
    Counter(Step),
    /// It takes `step` from the player's last weapon, and goes one weapon further after every
    /// `losses` rounds that it has lost.
    SecondGuesser { losses: usize, step: Step },
}

impl Machine {
    /// Returns `None` in the first rounds, where the rule has nothing to go by.
    pub(crate) fn weapon_after(&self, rounds: &[Round]) -> Option<Weapon> {
        let score = Score::of(rounds);
        Some(match *self {
            Self::Loop(ref weapons) => weapons[rounds.len().checked_rem(weapons.len())?],
            Self::Echo { delay, step } => {
                step.taken_from(rounds.get(rounds.len().checked_sub(delay)?)?.player)
            }
            Self::Stubborn { losses, step } => {
                let last = rounds.last()?;
                let gives_up = last.outcome() == Outcome::Win && score.wins.is_multiple_of(losses);
                if gives_up { step.taken_from(last.computer) } else { last.computer }
            }
            Self::Counter(step) => match score.favourite() {
                Some(favourite) => step.taken_from(favourite),
                None => rounds.last()?.computer,
            },
            Self::SecondGuesser { losses, step } => {
                let first_thought = step.taken_from(rounds.last()?.player);
                let rethinks = score.wins.checked_div(losses)?;
                (0..rethinks).fold(first_thought, |weapon, _| weapon.beaten_by())
            }
        })
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::rps::rules::Weapon::{Paper, Rock};

    /// The machine's weapons against these letters. It plays Rock where it has no rule.
    fn answers(machine: Machine, letters: &str) -> String {
        let mut rounds = Vec::new();
        for player in letters.chars().filter_map(Weapon::from_letter) {
            rounds.push(Round { player, computer: machine.weapon_after(&rounds).unwrap_or(Rock) });
        }
        rounds.iter().map(|round| round.computer.letter()).collect()
    }

    #[test]
    fn each_machine_keeps_to_the_rule_that_the_player_is_told() {
        let step = Step::ToWhatBeatsIt;
        assert_eq!(answers(Machine::Loop(vec![Paper, Rock, Rock]), "SSSSS"), "PRRPR");
        assert_eq!(answers(Machine::Echo { delay: 2, step }, "SPRRR"), "RRRSP");
        assert_eq!(answers(Machine::Stubborn { losses: 2, step }, "PSPPSSR"), "RRRPPPS");
        assert_eq!(answers(Machine::Counter(step), "RSSPP"), "RPPRR");
        let second_guesser = Machine::SecondGuesser { losses: 2, step: Step::Same };
        assert_eq!(answers(second_guesser, "PSSPP"), "RPRRS");
    }

    #[test]
    fn a_damaged_rule_has_no_weapon() {
        let step = Step::Same;
        let broken = [Machine::Echo { delay: 0, step }, Machine::SecondGuesser { losses: 0, step }];
        for machine in broken.into_iter().chain([Machine::Loop(Vec::new())]) {
            assert_eq!(machine.weapon_after(&[Round { player: Rock, computer: Rock }]), None);
        }
    }
}
