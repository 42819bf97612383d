//! The command line of the `arena` program.
//!
//! A *referee* is another program, such as those in `bench/`, that starts `arena`, exchanges moves
//! with it over standard input and output, and keeps the score.

mod battleship;
mod rps;

use std::process::ExitCode;

use clap::{Parser, Subcommand};

/// An error to print on standard error.
type Failure = Box<dyn std::error::Error>;

/// Runs the computer opponents of Second Guess outside the browser, to measure and train them.
#[derive(Parser)]
#[command(name = "arena", version)]
struct Arguments {
    #[command(subcommand)]
    command: Command,
    /// The same seed and input give the same moves.
    #[arg(long, global = true, default_value_t = 1)]
    seed: u64,
}

#[derive(Subcommand)]
enum Command {
    #[command(flatten)]
    Rps(rps::Command),
    #[command(flatten)]
    Battleship(battleship::Command),
}

/// Runs the `arena` program.
pub fn run() -> ExitCode {
    let Arguments { command, seed } = Arguments::parse();
    let result = match command {
        Command::Rps(command) => command.run(seed),
        Command::Battleship(command) => command.run(seed),
    };
    match result {
        Ok(()) => ExitCode::SUCCESS,
        Err(failure) => {
            eprintln!("arena: {failure}");
            ExitCode::FAILURE
        }
    }
}
