//! The computer's side. An opponent is told of finished rounds only, and has chosen before the
//! player is asked.

pub(crate) mod mind_reader;
mod reason;
mod tally;

use rand::Rng;

use self::mind_reader::MindReader;
pub(crate) use self::reason::{Deed, Reason, Step};
use crate::rps::rules::{Round, Score, Weapon};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum RpsOpponent {
    #[default]
    Tally,
    Dice,
    MindReader,
}

impl RpsOpponent {
    pub(crate) const ALL: [Self; 3] = [Self::Tally, Self::Dice, Self::MindReader];

    /// Whether the player's weapons have any effect on its own.
    pub(crate) fn studies_player(self) -> bool {
        match self {
            Self::Tally | Self::MindReader => true,
            Self::Dice => false,
        }
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Choice {
    pub(crate) weapon: Weapon,
    /// What it went by, shown to the player after the reveal.
    pub(crate) reason: Option<Reason>,
}

/// An opponent in the middle of a game.
pub(crate) enum Mind {
    Tally(Score),
    Dice,
    Reader(Box<MindReader>),
}

impl Mind {
    /// `earlier` is the player's recent games, oldest first, and `rounds` this game so far.
    pub(crate) fn new(opponent: RpsOpponent, earlier: &[Vec<Round>], rounds: &[Round]) -> Self {
        let mut mind = match opponent {
            RpsOpponent::Tally => Self::Tally(Score::default()),
            RpsOpponent::Dice => Self::Dice,
            RpsOpponent::MindReader => {
                return Self::Reader(Box::new(MindReader::new(earlier, rounds)));
            }
        };
        rounds.iter().for_each(|&round| mind.observe(round));
        mind
    }

    pub(crate) fn observe(&mut self, round: Round) {
        match self {
            Self::Tally(score) => score.count(round),
            Self::Dice => {}
            Self::Reader(reader) => reader.observe(round),
        }
    }

    pub(crate) fn choose(&self, rng: &mut impl Rng) -> Choice {
        let weapon = match self {
            Self::Tally(score) => tally::choose(score, rng),
            Self::Dice => Weapon::random(rng),
            Self::Reader(reader) => return reader.choose(rng),
        };
        Choice { weapon, reason: None }
    }
}
