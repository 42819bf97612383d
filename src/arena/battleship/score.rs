//! Works out a shooter's exact mean over all the fleets of a rule set with two ships.

use std::io::Write;

use indicatif::ProgressBar;

use super::{Failure, Player};
use crate::battleship::odds::survey::{every_fleet, play_all};
use crate::battleship::opponents::{BattleshipOpponent, Gunner};
use crate::battleship::rules::{Cell, FleetBoard, Rules};
use crate::text::Wording;

/// Counts the fleets by the shots that they took. Every shot strikes a new cell, which limits them.
type FleetsByShots = [usize; Cell::COUNT + 1];

pub(super) fn exactly(
    &Player { rules, opponent }: &Player,
    against: Option<BattleshipOpponent>,
    seed: u64,
    output: &mut impl Write,
) -> Result<(), Failure> {
    let counts = survey(rules, opponent, seed)?;
    let fleets: usize = counts.iter().sum();
    let total: usize = counts.iter().enumerate().map(|(shots, fleets)| shots * fleets).sum();
    let worst = counts.iter().rposition(|&fleets| fleets > 0).unwrap_or(0);
    let name = opponent.words();
    let mean = total as f64 / fleets as f64;
    writeln!(
        output,
        "{name}: mean {mean:.4} shots, worst {worst}, {total} in all over {fleets} fleets"
    )?;
    if let Some(rival) = against {
        let per_cent = 100.0 * chance_to_win(&counts, &survey(rules, rival, seed)?);
        writeln!(output, "{name} beats {} in {per_cent:.1}% of games", rival.words())?;
    }
    Ok(())
}

fn survey(rules: Rules, opponent: BattleshipOpponent, seed: u64) -> Result<FleetsByShots, Failure> {
    let gunner = Gunner::new(opponent, rules, &[], seed);
    let games: Vec<_> = every_fleet(rules).map(FleetBoard::new).collect();
    if games.is_empty() {
        return Err(format!("{} has too many fleets to list", rules.words()).into());
    }
    let mut counts = [0; Cell::COUNT + 1];
    let progress = ProgressBar::new(games.len() as u64);
    play_all(games, &|board| gunner.aim(board), &mut |game| {
        counts[game.targeting().shots().len()] += 1;
        progress.inc(1);
    })
    .ok_or("the opponent found no legal shot")?;
    progress.finish_and_clear();
    Ok(counts)
}

/// Whoever fires first wins on equal shots, so each side gets half of those games.
fn chance_to_win(own: &FleetsByShots, rivals: &FleetsByShots) -> f64 {
    let mut wins = 0.0;
    for (shots, &fleets) in own.iter().enumerate() {
        let slower: usize = rivals[shots + 1..].iter().sum();
        wins += fleets as f64 * (slower as f64 + rivals[shots] as f64 / 2.0);
    }
    wins / (own.iter().sum::<usize>() * rivals.iter().sum::<usize>()) as f64
}
