//! Trains and cross-validates Mind Reader's prior on files of recorded human games.

use std::fs;
use std::io::{self, Write};
use std::path::{Path, PathBuf};

use indicatif::ProgressIterator;
use rand::Rng;

use crate::arena::Failure;
use crate::notation::read_rounds;
use crate::rps::opponents::mind_reader::{MindReader, PeoplePrior};
use crate::rps::rules::{Outcome, Round};

pub(super) const HELP: &str = "\
Each line of a file is one person's game: their weapons as a string of R, P and S, then a space,
then their opponent's weapons. For example, \"RPS SPP\" is a game of three rounds.";

/// Scores are given for this many rounds from the start of each game, as by `bench/rps people`.
const HORIZONS: [usize; 3] = [30, 100, 300];

type Game = Vec<Round>;

pub(super) fn train(files: &[PathBuf], out: &Path, rng: &mut impl Rng) -> Result<(), Failure> {
    let prior = PeoplePrior::train(&read_all(files)?, rng);
    Ok(fs::write(out, prior.to_bytes()).map_err(|error| format!("{}: {error}", out.display()))?)
}

pub(super) fn cross_validate(
    file: &Path,
    training_only_files: &[PathBuf],
    folds: usize,
    rng: &mut impl Rng,
) -> Result<(), Failure> {
    let games = read(file)?;
    let training_only = read_all(training_only_files)?;
    if games.len() < folds {
        return Err(format!("{}: {folds} folds need at least {folds} games", file.display()).into());
    }
    let mut replays = Vec::new();
    for fold in (0..folds).progress() {
        let held_out: Vec<&Game> = games.iter().skip(fold).step_by(folds).collect();
        let prior =
            PeoplePrior::train(&training_games(&held_out, games.iter().chain(&training_only)), rng);
        replays.extend(held_out.iter().map(|game| replay(&prior, game, rng)));
    }
    let mut output = io::stdout().lock();
    writeln!(output, "Net wins per 100 rounds against {} unseen players", games.len())?;
    for horizon in HORIZONS {
        let (mean, error) = score(&replays, horizon);
        writeln!(output, "first_{horizon:<4}{mean:8.2} +- {error:.2}")?;
    }
    Ok(())
}

/// Leaves out the games that are held out. It compares the games themselves, so that a game which
/// is listed twice is never both trained on and scored.
fn training_games<'a>(held_out: &[&Game], games: impl Iterator<Item = &'a Game>) -> Vec<Game> {
    games.filter(|game| !held_out.contains(game)).cloned().collect()
}

/// Returns Mind Reader's result in each round, had it played instead of the recorded opponent: 1
/// for a win, 0 for a tie and -1 for a loss.
fn replay(prior: &PeoplePrior, game: &[Round], rng: &mut impl Rng) -> Vec<f64> {
    let mut reader = MindReader::with_prior(prior.clone());
    let winnings = |&round: &Round| {
        let computer = reader.choose(rng).weapon;
        reader.observe(round);
        match (Round { computer, ..round }).outcome() {
            Outcome::Loss => 1.0,
            Outcome::Tie => 0.0,
            Outcome::Win => -1.0,
        }
    };
    game.iter().map(winnings).collect()
}

/// Net wins per 100 rounds, and its standard error across people.
fn score(replays: &[Vec<f64>], horizon: usize) -> (f64, f64) {
    let starts = || replays.iter().map(|replay| &replay[..horizon.min(replay.len())]);
    let people = replays.len() as f64;
    let rounds = starts().flatten().count() as f64;
    let mean = starts().flatten().sum::<f64>() / rounds;
    let gap = |start: &[f64]| start.iter().map(|won| won - mean).sum::<f64>();
    let squares: f64 = starts().map(|start| gap(start).powi(2)).sum();
    (100.0 * mean, 100.0 * (squares * people / (people - 1.0)).sqrt() / rounds)
}

fn read_all(files: &[PathBuf]) -> Result<Vec<Game>, Failure> {
    Ok(files.iter().map(|file| read(file)).collect::<Result<Vec<_>, _>>()?.concat())
}

fn read(file: &Path) -> Result<Vec<Game>, Failure> {
    let name = file.display();
    let text = fs::read_to_string(file).map_err(|error| format!("{name}: {error}"))?;
    if text.trim().is_empty() {
        return Err(format!("{name}: there are no games in this file").into());
    }
    let game = |(line, number): (&str, usize)| {
        let words = line.trim().split_once(' ');
        words.and_then(|(person, faced)| read_rounds(person, faced)).ok_or_else(|| {
            format!("{name}:{number}: expected two equally long words of R, P and S").into()
        })
    };
    text.trim_end().lines().zip(1..).map(game).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_held_out_game_is_not_trained_on_even_if_listed_twice() {
        let games = ["RR", "PP", "RR"].map(|word| read_rounds(word, "SS").unwrap());
        assert_eq!(training_games(&[&games[0]], games.iter()), [games[1].clone()]);
    }

    #[test]
    fn the_score_counts_only_the_rounds_within_the_horizon() {
        let replays = [vec![1.0, 1.0, -1.0], vec![1.0, -1.0, -1.0]];
        assert_eq!(score(&replays, 1), (100.0, 0.0));
        assert_eq!(score(&replays, 2), (50.0, 50.0));
    }
}
