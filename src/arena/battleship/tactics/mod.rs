//! Works out Admiral's hiding table and its mixture of searches, by playing hider against shooter.
//!
//! In each round the shooter answers the hider's odds as well as it can, and the hider then moves
//! toward the formations that cost that shooter most. This is the method of multiplicative weights.
//! Neither side settles, but the average of each comes close to the best play.

mod bracket;
mod hide_and_seek;
mod shares;

use std::fs;
use std::io::Write;
use std::path::Path;

use indicatif::ProgressIterator;

use self::bracket::write_bracket;
pub(super) use self::bracket::write_built_in_bracket;
use self::hide_and_seek::{HideAndSeek, counter_search, doublings_for, normalised, tilted};
use super::Failure;
use super::costs::{Survey, mix};
use crate::battleship::odds::par::greedy_aim;
use crate::battleship::opponents::Tactics;
use crate::battleship::rules::Rules;

pub(super) const RULES: &[Rules] = &[Rules::Plus, Rules::Sonar];

/// While the hiding table is sought, the learning rate has halved after this many rounds.
const ROUNDS_TO_HALF_RATE: f64 = 12.0;
/// Few players know the table, so the hider gives this much heed to the greedy shooter, who does not.
const GREEDY_SHARE: f64 = 0.12;

/// A learning rate is how much the hider's log-odds of a formation grow for each shot that it costs.
struct Schedule {
    hiding_rounds: usize,
    first_hiding_rate: f64,
    searches: usize,
    search_rate: f64,
}

impl Schedule {
    /// Fleets differ less in Sonar, so it takes larger steps, and fewer.
    fn of(rules: Rules) -> Self {
        if rules.tells_range() {
            Self { hiding_rounds: 60, first_hiding_rate: 0.8, searches: 20, search_rate: 0.3 }
        } else {
            Self { hiding_rounds: 150, first_hiding_rate: 0.3, searches: 56, search_rate: 0.12 }
        }
    }
}

pub(super) fn train(rules: Rules, out: &Path, output: &mut impl Write) -> Result<(), Failure> {
    let survey = Survey::new(rules)?;
    let schedule = Schedule::of(rules);
    let hiding = find_hiding(&survey, &schedule)?;

    // The searches begin at the hiding table, so they need no rounds to get near the best play.
    let mut players = HideAndSeek::new(&survey, hiding.clone());
    let rounds =
        (0..schedule.searches).progress().map(|_| players.play_round(schedule.search_rate));
    let (plans, costs): (Vec<_>, Vec<_>) = rounds.collect::<Result<_, _>>()?;
    let searches: Vec<_> = shares::balance(&costs).into_iter().zip(plans).collect();

    let file = Tactics::write(&hiding, &searches);
    fs::write(out, &file).map_err(|cause| format!("{}: {cause}", out.display()))?;
    write_bracket(rules, &Tactics::read(rules, &file).ok_or("the file is cut short")?, output)
}

/// The hider's steps grow smaller, and the table is the average of where they lead.
fn find_hiding(survey: &Survey, schedule: &Schedule) -> Result<Vec<u8>, Failure> {
    let random = survey.random_chances();
    let greedy = survey.costs(&greedy_aim)?;
    let mut chances = random.clone();
    let mut sums = vec![0.0; random.len()];
    for round in (0..schedule.hiding_rounds).progress() {
        let (_, knowing) = counter_search(survey, doublings_for(&chances, &random))?;
        let costs = mix(&[knowing, greedy.clone()], &[1.0 - GREEDY_SHARE, GREEDY_SHARE]);
        let rate = schedule.first_hiding_rate / (1.0 + round as f64 / ROUNDS_TO_HALF_RATE);
        chances = tilted(&chances, &costs, rate);
        // The first rounds are far from the best play.
        if round >= schedule.hiding_rounds / 3 {
            sums.iter_mut().zip(&chances).for_each(|(sum, chance)| *sum += chance);
        }
    }
    Ok(doublings_for(&normalised(sums), &random))
}
