//! Works out a shooter's exact mean over all Battleship+ fleets.

use std::io::Write;

use indicatif::ProgressBar;

use super::Failure;
use crate::battleship::odds::survey::{every_plus_fleet, play_all};
use crate::battleship::opponents::{BattleshipOpponent, Gunner};
use crate::battleship::rules::{FleetBoard, Rules};
use crate::text::Wording;

pub(super) fn exactly(
    opponent: BattleshipOpponent,
    seed: u64,
    output: &mut impl Write,
) -> Result<(), Failure> {
    let gunner = Gunner::new(opponent, Rules::Plus, &[], seed);
    let games: Vec<_> = every_plus_fleet().map(FleetBoard::new).collect();
    let fleets = games.len();
    let mut total = 0;
    let mut worst = 0;
    let progress = ProgressBar::new(fleets as u64);
    play_all(games, &|board| gunner.aim(board), &mut |game| {
        total += game.targeting().shots().len();
        worst = worst.max(game.targeting().shots().len());
        progress.inc(1);
    })
    .ok_or("the opponent found no legal shot")?;
    progress.finish_and_clear();
    let name = opponent.words();
    let mean = total as f64 / fleets as f64;
    Ok(writeln!(
        output,
        "{name}: mean {mean:.4} shots, worst {worst}, {total} in all over {fleets} fleets"
    )?)
}
