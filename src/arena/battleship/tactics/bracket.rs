//! Measures how near a file of tactics is to the best play.
//!
//! The best shooter's worst fleet costs as many shots as the best hiding table costs its best
//! shooter. That number is at most X. It is at least Y, unless some shooter beats all those tried.

use std::io::Write;

use indicatif::ProgressIterator;

use super::hide_and_seek::{chances_of, costs_of, counter_search};
use crate::arena::Failure;
use crate::arena::battleship::costs::{Survey, mix};
use crate::battleship::odds::par::greedy_aim;
use crate::battleship::opponents::{BattleshipOpponent, Gunner, Tactics};
use crate::battleship::rules::Rules;

pub(in crate::arena::battleship) fn write_built_in_bracket(
    rules: Rules,
    output: &mut impl Write,
) -> Result<(), Failure> {
    write_bracket(rules, &Tactics::of(rules).ok_or("these rules have no tactics")?, output)
}

pub(super) fn write_bracket(
    rules: Rules,
    tactics: &Tactics,
    output: &mut impl Write,
) -> Result<(), Failure> {
    let survey = Survey::new(rules)?;
    let mut searches = Vec::new();
    let mut shares = Vec::new();
    for (search, share) in Vec::from_iter(tactics.shares()).into_iter().progress() {
        searches.push(costs_of(&survey, tactics.plan(search).ok_or("a search is missing")?)?);
        shares.push(f64::from(share));
    }
    let unwary = Gunner::new(BattleshipOpponent::Admiral, rules, &[], 0);
    let unwary = survey.costs(&|board| unwary.aim(board))?;
    let mixture = mix(&searches, &shares);
    let random = survey.random_chances();
    writeln!(output, "{:32}{:>14}{:>14}", "Admiral", "worst fleet", "all fleets")?;
    for (name, costs) in [("wary", &mixture), ("assuming a random fleet", &unwary)] {
        writeln!(output, "  {name:30}{:14.3}{:14.3}", costs.worst(), costs.mean(&random))?;
    }

    let hiding = chances_of(tactics.hiding, &random);
    let best_search = searches.iter().map(|costs| costs.mean(&hiding)).fold(f64::MAX, f64::min);
    let shooters = [
        ("greedy", survey.costs(&greedy_aim)?.mean(&hiding)),
        ("assuming a random fleet", unwary.mean(&hiding)),
        ("knowing the table", counter_search(&survey, tactics.hiding.to_vec())?.1.mean(&hiding)),
        ("the best search of the mixture", best_search),
    ];
    writeln!(output, "Shooters at Admiral's fleets")?;
    for (name, shots) in shooters {
        writeln!(output, "  {name:30}{shots:14.3}")?;
    }
    let most = mixture.worst();
    let least = shooters.iter().map(|&(_, shots)| shots).fold(f64::MAX, f64::min);
    Ok(writeln!(output, "X = {most:.3}, Y = {least:.3}, X - Y = {:.3}", most - least)?)
}
