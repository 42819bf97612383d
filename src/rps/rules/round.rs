//! Weapons, and what happens when two meet.

use rand::{Rng, RngExt};
use serde::{Deserialize, Serialize};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) enum Weapon {
    Rock,
    Paper,
    Scissors,
}

impl Weapon {
    /// Each weapon beats the one before it. `weapon as usize` is its index here.
    pub(crate) const ALL: [Self; 3] = [Self::Rock, Self::Paper, Self::Scissors];

    pub(crate) fn random(rng: &mut impl Rng) -> Self {
        Self::ALL[rng.random_range(0..Self::ALL.len())]
    }

    /// The weapon that beats this one.
    pub(crate) fn beaten_by(self) -> Self {
        match self {
            Self::Rock => Self::Paper,
            Self::Paper => Self::Scissors,
            Self::Scissors => Self::Rock,
        }
    }

    /// The weapon that this one beats.
    pub(crate) fn beats(self) -> Self {
        match self {
            Self::Rock => Self::Scissors,
            Self::Paper => Self::Rock,
            Self::Scissors => Self::Paper,
        }
    }

    /// Gives 0 for the same weapon, 1 if this beats `other`, and 2 if it loses.
    pub(crate) fn steps_from(self, other: Self) -> usize {
        (self as usize + 3 - other as usize) % 3
    }

    /// The key that chooses this weapon, in every language.
    pub(crate) fn letter(self) -> char {
        match self {
            Self::Rock => 'R',
            Self::Paper => 'P',
            Self::Scissors => 'S',
        }
    }

    pub(crate) fn from_letter(letter: char) -> Option<Self> {
        Self::ALL.into_iter().find(|weapon| weapon.letter() == letter)
    }
}

/// How a round or a game went for the player.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub(crate) enum Outcome {
    Win,
    Loss,
    Tie,
}

/// One weapon from each side. In a duel, `computer` is the other person's weapon.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Round {
    pub(crate) player: Weapon,
    pub(crate) computer: Weapon,
}

impl Round {
    pub(crate) fn outcome(self) -> Outcome {
        if self.player == self.computer {
            Outcome::Tie
        } else if self.player == self.computer.beaten_by() {
            Outcome::Win
        } else {
            Outcome::Loss
        }
    }
}

/// The player's input in a round: a weapon, or quitting.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Entry {
    Choose(Weapon),
    Quit,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct InvalidEntry(pub(crate) char);

impl Entry {
    pub(crate) fn from_key(key: char) -> Result<Self, InvalidEntry> {
        match key.to_ascii_uppercase() {
            'Q' => Ok(Self::Quit),
            letter => Weapon::from_letter(letter).map(Self::Choose).ok_or(InvalidEntry(key)),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::Outcome::*;
    use super::Weapon::*;
    use super::*;

    #[test]
    fn rock_beats_scissors_beat_paper_beats_rock_and_equals_tie() {
        let outcome = |player, computer| Round { player, computer }.outcome();
        for (winner, loser) in [(Rock, Scissors), (Scissors, Paper), (Paper, Rock)] {
            assert_eq!(outcome(winner, loser), Win);
            assert_eq!(outcome(loser, winner), Loss);
            assert_eq!(outcome(winner, winner), Tie);
        }
    }

    #[test]
    fn eight_letters_are_entries() {
        for (keys, entry) in [
            ("Rr", Entry::Choose(Rock)),
            ("Pp", Entry::Choose(Paper)),
            ("Ss", Entry::Choose(Scissors)),
            ("Qq", Entry::Quit),
        ] {
            assert!(keys.chars().all(|key| Entry::from_key(key) == Ok(entry)));
        }
    }

    #[test]
    fn every_other_character_is_invalid() {
        let valid = ('\0'..=char::MAX).filter(|&key| Entry::from_key(key).is_ok());
        assert_eq!(valid.collect::<String>(), "PQRSpqrs");
    }

    #[test]
    fn a_weapon_is_one_step_from_what_it_beats_and_two_from_what_beats_it() {
        for weapon in Weapon::ALL {
            assert_eq!(weapon.steps_from(weapon), 0);
            assert_eq!(weapon.beaten_by().steps_from(weapon), 1);
            assert_eq!(weapon.steps_from(weapon.beaten_by()), 2);
        }
    }
}
