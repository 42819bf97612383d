//! The computer's side. An opponent is told of finished rounds only, and has chosen before the
//! player is asked.

mod tally;

use rand::Rng;

use super::{Round, Score, Weapon};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) enum Opponent {
    #[default]
    Tally,
    Dice,
}

impl Opponent {
    pub(crate) const ALL: [Self; 2] = [Self::Tally, Self::Dice];

    pub(crate) fn name(self) -> &'static str {
        match self {
            Self::Tally => "Tally",
            Self::Dice => "Dice",
        }
    }

    /// Its name in saved games and on the arena's command line, which can never change.
    pub(crate) fn id(self) -> &'static str {
        match self {
            Self::Tally => "tally",
            Self::Dice => "dice",
        }
    }

    pub(crate) fn style(self) -> &'static str {
        match self {
            Self::Tally => "Counts your weapons and plays what beats your favourite.",
            Self::Dice => "Plays at random. It cannot read you, and you cannot read it.",
        }
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Choice {
    pub(crate) weapon: Weapon,
    /// One sentence on what it went by, shown to the player after the reveal.
    pub(crate) reason: Option<String>,
}

/// An opponent in the middle of a game.
pub(crate) enum Mind {
    Tally(Score),
    Dice,
}

impl Mind {
    /// `earlier` is the player's recent games, oldest first, and `rounds` this game so far.
    pub(crate) fn new(opponent: Opponent, _earlier: &[Vec<Round>], rounds: &[Round]) -> Self {
        let mut mind = match opponent {
            Opponent::Tally => Self::Tally(Score::default()),
            Opponent::Dice => Self::Dice,
        };
        rounds.iter().for_each(|&round| mind.observe(round));
        mind
    }

    pub(crate) fn observe(&mut self, round: Round) {
        match self {
            Self::Tally(score) => score.count(round),
            Self::Dice => {}
        }
    }

    pub(crate) fn choose(&self, rng: &mut impl Rng) -> Choice {
        let weapon = match self {
            Self::Tally(score) => tally::choose(score, rng),
            Self::Dice => Weapon::random(rng),
        };
        Choice { weapon, reason: None }
    }
}
