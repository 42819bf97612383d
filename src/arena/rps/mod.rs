//! The arena's commands for Rock Paper Scissors.

mod protocol;
mod training;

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
    /// Plays Rock Paper Scissors as one opponent, over standard input and output.
    #[command(name = "rps", after_help = protocol::HELP)]
    Play {
        #[arg(long)]
        opponent: RpsOpponent,
    },
    /// Trains Mind Reader's neural network (its prior) on recorded games of human players.
    #[command(name = "rps-train", after_help = training::HELP)]
    Train {
        /// Where to write the weights.
        #[arg(long, value_name = "FILE")]
        out: PathBuf,
        /// Files of recorded games.
        #[arg(required = true)]
        games: Vec<PathBuf>,
    },
    /// Measures how well Mind Reader predicts recorded human players, by k-fold cross-validation.
    #[command(name = "rps-cross-validate", after_help = training::HELP)]
    CrossValidate {
        /// The file of recorded games to score.
        games: PathBuf,
        /// A file of extra games that are used for training but are not scored. It may be repeated.
        #[arg(long = "also", value_name = "FILE")]
        training_only_files: Vec<PathBuf>,
        /// How many folds to split the scored games into.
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
            Self::Train { out, games } => training::train(&games, &out, rng),
            Self::CrossValidate { games, training_only_files, folds } => {
                training::cross_validate(&games, &training_only_files, folds.into(), rng)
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
