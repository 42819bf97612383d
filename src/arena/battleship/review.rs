//! The coach's verdicts on games that an opponent plays.

use std::io::Write;

use indicatif::ProgressIterator;
use rand::{Rng, RngExt};
use strum::VariantArray;

use super::{Failure, Player, one_of};
use crate::battleship::coach::{HidingNote, Hundredths, ONE_SHOT, Review, Verdict, judge_hiding};
use crate::battleship::odds::par::play_out;
use crate::battleship::opponents::{BattleshipOpponent, Gunner};
use crate::battleship::rules::TargetingBoard;
use crate::notation::write_position;
use crate::text::{self, Wording};

#[derive(clap::Args)]
pub(in crate::arena) struct Options {
    /// Who hides the fleets.
    #[arg(long, default_value = "cadet", value_parser = one_of(BattleshipOpponent::VARIANTS))]
    hider: BattleshipOpponent,
    /// How many games.
    #[arg(long, default_value_t = 100, value_parser = clap::value_parser!(u32).range(2..))]
    games: u32,
    /// Also print the verdict on every shot.
    #[arg(long)]
    verdicts: bool,
}

/// One game's figures, before its summary rounds them for display.
struct Figures {
    accuracy: u8,
    expected: Hundredths,
    lost_to_aim: Hundredths,
    lost_to_luck: Hundredths,
}

impl Figures {
    fn of(review: &Review) -> Option<Self> {
        let verdicts = review.verdicts();
        Some(Self {
            accuracy: review.summary()?.accuracy,
            expected: verdicts.first()?.remaining,
            lost_to_aim: verdicts.iter().map(|verdict| verdict.cost).sum(),
            lost_to_luck: verdicts.iter().map(|verdict| -verdict.luck).sum(),
        })
    }
}

pub(super) fn games(
    player: &Player,
    options: &Options,
    rng: &mut impl Rng,
    output: &mut impl Write,
) -> Result<(), Failure> {
    let mut all_figures = Vec::new();
    for _ in (0..options.games).progress() {
        let gunner = Gunner::new(player.opponent, player.rules, &[], rng.random());
        let game = play_out(options.hider.hide(player.rules, rng), &|board| gunner.aim(board));
        let review = Review::whole(&game, Some(options.hider.hider()));
        if options.verdicts {
            writeln!(output, "{}", game.fleet().to_notation())?;
            write_verdicts(game.targeting(), review.verdicts(), output)?;
            let note = HidingNote::Placed(judge_hiding(game.fleet()));
            writeln!(output, "{}\n", note.words())?;
        }
        all_figures.extend(Figures::of(&review));
    }
    let mut write_mean = |name: &str, figure: fn(&Figures) -> f64| {
        let (mean, error) = mean_and_error(&all_figures.iter().map(figure).collect::<Vec<_>>());
        writeln!(output, "{name:<14}{mean:7.2} ± {error:.2}")
    };
    write_mean("accuracy", |game| game.accuracy.into())?;
    write_mean("best play", |game| shots(game.expected))?;
    write_mean("lost to aim", |game| shots(game.lost_to_aim))?;
    Ok(write_mean("lost to luck", |game| shots(game.lost_to_luck))?)
}

fn write_verdicts(
    game: &TargetingBoard,
    verdicts: &[Verdict],
    output: &mut impl Write,
) -> Result<(), Failure> {
    for (shot, verdict) in game.shots().iter().zip(verdicts) {
        writeln!(
            output,
            "{:>7}  hit {} sank {}  {:<10}  cost {:.2}  luck {:+.2}  {}",
            write_position(game.rules(), shot.aim),
            shot.hits.len(),
            shot.sunk.len(),
            verdict.grade.words(),
            shots(verdict.cost),
            shots(verdict.luck),
            text::coach::reason(game.rules(), verdict)
        )?;
    }
    Ok(())
}

fn shots(hundredths: Hundredths) -> f64 {
    f64::from(hundredths) / f64::from(ONE_SHOT)
}

fn mean_and_error(values: &[f64]) -> (f64, f64) {
    let count = values.len() as f64;
    let mean = values.iter().sum::<f64>() / count;
    let variance = values.iter().map(|value| (value - mean).powi(2)).sum::<f64>() / (count - 1.0);
    (mean, (variance / count).sqrt())
}
