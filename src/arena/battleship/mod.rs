//! The arena's Battleship commands.

mod costs;
mod hiding;
mod protocol;
mod rating;
mod review;
mod score;
mod tactics;

use std::io::{self, Write};
use std::path::PathBuf;

use clap::builder::{PossibleValuesParser, TypedValueParser};
use rand::SeedableRng;
use rand::rngs::StdRng;
use strum::VariantArray;

use super::Failure;
use crate::battleship::opponents::BattleshipOpponent;
use crate::battleship::rules::Rules;
use crate::notation::Notation;

#[derive(clap::Subcommand)]
pub(super) enum Command {
    /// Plays Battleship as one opponent, firing at fleets that the calling program holds.
    ///
    /// Prints each shot as `row,column,depth`, then reads one line such as
    /// {"hits":[[3,4,1]],"sunk":[{"ship":"Submarine","cells":[[3,2,1],[3,3,1],[3,4,1]]}],"over":false}.
    /// Under the Sonar rules, the line also has a "range" while a ship is afloat.
    /// After "over":true the next game begins. The end of the input ends the run.
    Battleship {
        #[command(flatten)]
        player: Player,
        #[command(flatten)]
        adapting: Adapting,
    },
    /// Computes an opponent's exact mean number of shots over all 42,736 fleets of Battleship+ or Sonar.
    BattleshipScore {
        #[command(flatten)]
        player: Player,
        /// Also say how often it beats this opponent, taking turns to fire first.
        #[arg(long, value_parser = one_of(BattleshipOpponent::VARIANTS))]
        against: Option<BattleshipOpponent>,
        /// Search as against a fleet that a player placed, and also print the worst fleet's mean.
        #[arg(long)]
        wary: bool,
    },
    /// Prints fleets as an opponent hides them, one on each line, as JSON.
    BattleshipFleets {
        #[command(flatten)]
        player: Player,
        /// How many fleets.
        #[arg(long, default_value_t = 1000)]
        count: usize,
    },
    /// Works out Admiral's hiding table and its mixture of searches, and writes them. Takes minutes.
    BattleshipTactics {
        /// Battleship+ or Sonar.
        #[arg(long, default_value = "plus", value_parser = one_of(tactics::RULES))]
        rules: Rules,
        /// To build the file in, replace its namesake in src/battleship/opponents/tactics.
        #[arg(long)]
        out: PathBuf,
    },
    /// Prints the most that any fleet costs a wary Admiral, and the least that its own fleets cost any shooter tried.
    BattleshipBracket {
        /// Battleship+ or Sonar.
        #[arg(long, default_value = "plus", value_parser = one_of(tactics::RULES))]
        rules: Rules,
    },
    /// Computes the table of berths by which Admiral hid in versions 1 and 2, and prints it. Takes minutes.
    BattleshipHiding,
    /// Rates five shooters, from Cadet to Admiral, and checks that skill moves the rating and luck does not.
    BattleshipRating {
        /// Battleship+, Sonar or Classic.
        #[arg(long, default_value = "plus", value_parser = one_of(Rules::OFFERED))]
        rules: Rules,
        /// How many games each shooter plays.
        #[arg(long, default_value_t = 200, value_parser = clap::value_parser!(u16).range(10..))]
        games: u16,
    },
    /// Has the coach review an opponent's games, and prints the means of its figures.
    BattleshipReview {
        #[command(flatten)]
        player: Player,
        #[command(flatten)]
        options: review::Options,
    },
}

#[derive(clap::Args)]
pub(super) struct Player {
    /// Battleship+, Sonar or Classic.
    #[arg(long, default_value = "plus", value_parser = one_of(Rules::OFFERED))]
    rules: Rules,
    /// Who plays.
    #[arg(long, value_parser = one_of(BattleshipOpponent::VARIANTS))]
    opponent: BattleshipOpponent,
}

#[derive(clap::Args)]
pub(super) struct Adapting {
    /// Treat all the games as one player's, and learn from the fleets sunk.
    #[arg(long)]
    learn: bool,
    /// Search as against a fleet that a player placed. Without this, it assumes random fleets.
    #[arg(long)]
    wary: bool,
}

fn one_of<T: Notation + Clone + Send + Sync + 'static>(
    all: &[T],
) -> impl TypedValueParser<Value = T> {
    let named = |name: String| T::read(&name).ok_or("unknown name");
    PossibleValuesParser::new(all.iter().map(T::to_notation)).try_map(named)
}

impl Command {
    pub(super) fn run(self, seed: u64) -> Result<(), Failure> {
        let rng = &mut StdRng::seed_from_u64(seed);
        let output = &mut io::stdout().lock();
        match self {
            Self::Battleship { player, adapting } => protocol::play(&player, adapting, rng, output),
            Self::BattleshipScore { player, against, wary } => {
                score::exactly(&player, against, wary, seed, output)
            }
            Self::BattleshipTactics { rules, out } => tactics::train(rules, &out, output),
            Self::BattleshipBracket { rules } => tactics::write_built_in_bracket(rules, output),
            Self::BattleshipFleets { player, count } => {
                for _ in 0..count {
                    let fleet = player.opponent.hide(player.rules, rng);
                    writeln!(output, "{}", protocol::write_fleet(&fleet)?)?;
                }
                Ok(())
            }
            Self::BattleshipRating { rules, games } => {
                rating::check(rules, games.into(), rng, output)
            }
            Self::BattleshipHiding => hiding::train(output),
            Self::BattleshipReview { player, options } => {
                review::games(&player, &options, rng, output)
            }
        }
    }
}
