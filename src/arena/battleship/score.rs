//! Works out a shooter's exact mean over all the fleets of a rule set with two ships.

use std::io::Write;

use indicatif::ProgressIterator;

use super::costs::{Costs, Survey, mix};
use super::{Failure, Player};
use crate::battleship::opponents::{BattleshipOpponent, Gunner, SearchPlan};
use crate::battleship::rules::{Cell, Rules};
use crate::text::Wording;

/// Counts the fleets by the shots that they took. Every shot strikes a new cell, which limits them.
type FleetsByShots = [usize; Cell::COUNT + 1];

/// Each fleet is counted once for each share of each search.
struct Totals {
    counts: FleetsByShots,
    costs: Costs,
}

pub(super) fn exactly(
    &Player { rules, opponent }: &Player,
    against: Option<BattleshipOpponent>,
    is_wary: bool,
    seed: u64,
    output: &mut impl Write,
) -> Result<(), Failure> {
    let survey = Survey::new(rules)?;
    let score_of = |opponent| score(&survey, opponent, &searches(opponent, rules, is_wary), seed);
    let Totals { counts, costs } = score_of(opponent)?;
    let games: usize = counts.iter().sum();
    let total: usize = counts.iter().enumerate().map(|(shots, games)| shots * games).sum();
    let worst = counts.iter().rposition(|&games| games > 0).unwrap_or(0);
    let name = opponent.words();
    let mean = total as f64 / games as f64;
    let fleets = survey.fleets();
    // A mixture's total is that of an average pass over the fleets.
    let total = total * fleets / games;
    writeln!(
        output,
        "{name}: mean {mean:.4} shots, worst {worst}, {total} in all over {fleets} fleets"
    )?;
    if is_wary {
        writeln!(output, "No fleet costs it more than {:.3} shots on average", costs.worst())?;
    }
    if let Some(rival) = against {
        let per_cent = 100.0 * chance_to_win(&counts, &score_of(rival)?.counts);
        writeln!(output, "{name} beats {} in {per_cent:.1}% of games", rival.words())?;
    }
    Ok(())
}

/// Lists the searches that the opponent draws from, with their shares.
fn searches(
    opponent: BattleshipOpponent,
    rules: Rules,
    is_wary: bool,
) -> Vec<(u8, Option<SearchPlan>)> {
    match opponent.tactics(rules) {
        Some(tactics) if is_wary => {
            let drawn = tactics.shares().filter(|&(_, share)| share > 0);
            drawn.map(|(search, share)| (share, tactics.plan(search))).collect()
        }
        _ => vec![(1, None)],
    }
}

fn score(
    survey: &Survey,
    opponent: BattleshipOpponent,
    searches: &[(u8, Option<SearchPlan>)],
    seed: u64,
) -> Result<Totals, Failure> {
    let mut counts = [0; Cell::COUNT + 1];
    let mut costs = Vec::new();
    let mut shares = Vec::new();
    for (share, plan) in searches.iter().progress() {
        let gunner = Gunner::following(plan.clone(), opponent, survey.rules, &[], seed);
        let count = &mut |shots: usize| counts[shots] += usize::from(*share);
        costs.push(survey.watch(&|board| gunner.aim(board), count)?);
        shares.push(f64::from(*share));
    }
    Ok(Totals { counts, costs: mix(&costs, &shares) })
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
