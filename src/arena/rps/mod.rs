//! The arena's commands for Rock Paper Scissors.

mod people;
mod protocol;

use std::io;
use std::path::PathBuf;

use clap::ValueEnum;
use clap::builder::PossibleValue;
use rand::SeedableRng;
use rand::rngs::StdRng;
use strum::VariantArray;

use super::Failure;
use crate::notation::Notation;
use crate::rps::opponents::RpsOpponent;
use crate::text;

#[derive(clap::Subcommand)]
pub(super) enum Command {
    /// Plays Rock Paper Scissors against a referee.
    #[command(name = "rps", after_help = protocol::HELP)]
    Play {
        #[arg(long)]
        opponent: RpsOpponent,
    },
    /// Trains Mind Reader's prior on recorded people.
    #[command(name = "rps-train", after_help = people::HELP)]
    Train {
        /// Where to write the weights.
        #[arg(long, value_name = "FILE")]
        out: PathBuf,
        /// Files of recorded games.
        #[arg(required = true)]
        games: Vec<PathBuf>,
    },
    /// Scores Mind Reader on recorded people, each with a prior that was trained without them.
    #[command(name = "rps-cross-validate", after_help = people::HELP)]
    CrossValidate {
        /// The file of recorded games to score.
        games: PathBuf,
        /// A file of other people's games, to train on but not to score.
        #[arg(long, value_name = "FILE")]
        also: Vec<PathBuf>,
        /// How many groups to split the people into.
        #[arg(long, default_value_t = 5, value_parser = clap::value_parser!(u8).range(2..))]
        folds: u8,
    },
}

impl Command {
    pub(super) fn run(self, seed: u64) -> Result<(), Failure> {
        let rng = &mut StdRng::seed_from_u64(seed);
        match self {
            Self::Play { opponent } => {
                protocol::play(opponent, io::stdin().lock(), io::stdout().lock(), rng)
            }
            Self::Train { out, games } => people::train(&games, &out, rng),
            Self::CrossValidate { games, also, folds } => {
                people::cross_validate(&games, &also, folds.into(), rng)
            }
        }
    }
}

impl ValueEnum for RpsOpponent {
    fn value_variants<'a>() -> &'a [Self] {
        Self::VARIANTS
    }

    fn to_possible_value(&self) -> Option<PossibleValue> {
        Some(PossibleValue::new(self.to_notation()).help(text::rps::playing_style(*self)))
    }
}
