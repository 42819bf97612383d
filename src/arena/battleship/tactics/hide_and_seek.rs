//! The rounds between a hider who keeps moving and a shooter who keeps answering.

use crate::arena::Failure;
use crate::arena::battleship::costs::{Costs, Survey};
use crate::battleship::odds::{MOST_DOUBLINGS, Odds, Prior, Search};
use crate::battleship::opponents::{BattleshipOpponent, Gunner, SearchPlan, Tactics};
use crate::battleship::rules::{Cell, CellSet, Rules, Shot, TargetingBoard};

/// A formation that is as likely as at random has this many doublings.
const DOUBLINGS_AT_RANDOM: f64 = 6.0;
/// This share of fleets is taken to be random, so that no formation is ever ruled out.
const RANDOM_SHARE: f64 = 0.02;
/// A search keeps the doublings of the one before until they are this far out. Fewer changes make a
/// smaller file.
const TOLERANCE: f64 = 0.8;
/// This is enough to look ahead from every candidate, even before the first shot.
const OPENING_EFFORT: usize = 350_000;

pub(super) struct HideAndSeek<'a> {
    survey: &'a Survey,
    random: Vec<f64>,
    /// The hider's chance of each formation.
    chances: Vec<f64>,
    /// These are the doublings of the latest search.
    doublings: Vec<u8>,
}

impl<'a> HideAndSeek<'a> {
    pub(super) fn new(survey: &'a Survey, doublings: Vec<u8>) -> Self {
        let random = survey.random_chances();
        Self { survey, chances: chances_of(&doublings, &random), random, doublings }
    }

    /// Returns the shooter's search, and what each formation cost it.
    pub(super) fn play_round(
        &mut self,
        learning_rate: f64,
    ) -> Result<(SearchPlan, Costs), Failure> {
        for (doublings, exact) in
            self.doublings.iter_mut().zip(exact_doublings(&self.chances, &self.random))
        {
            let gap = exact - f64::from(*doublings);
            if gap.abs() > TOLERANCE {
                *doublings = doublings.saturating_add_signed(gap.signum() as i8);
            }
        }
        let (plan, costs) = counter_search(self.survey, self.doublings.clone())?;
        self.chances = tilted(&self.chances, &costs, learning_rate);
        Ok((plan, costs))
    }
}

/// Plays Admiral, knowing these odds, against every fleet.
pub(super) fn counter_search(
    survey: &Survey,
    doublings: Vec<u8>,
) -> Result<(SearchPlan, Costs), Failure> {
    let plan = SearchPlan { opening: opening(survey.rules, &doublings), doublings };
    let costs = costs_of(survey, plan.clone())?;
    Ok((plan, costs))
}

pub(super) fn costs_of(survey: &Survey, plan: SearchPlan) -> Result<Costs, Failure> {
    let gunner = Gunner::following(Some(plan), BattleshipOpponent::Admiral, survey.rules, &[], 0);
    survey.costs(&|board| gunner.aim(board))
}

/// Finds the best aims for as long as each misses. With ranges, even a miss decides the next aim.
fn opening(rules: Rules, doublings: &[u8]) -> Vec<Cell> {
    let prior = Prior::by_formation(rules, doublings.to_vec());
    let mut board = TargetingBoard::new(rules);
    let next_aim = |_| {
        let aim = Search::new(&board, &Odds::new(&board, &prior), OPENING_EFFORT).best_aim()?;
        board.record(Shot { aim, hits: CellSet::EMPTY, sunk: Vec::new(), range: None });
        Some(aim)
    };
    let length = if rules.tells_range() { 1 } else { Tactics::LONGEST_OPENING };
    (0..length).map_while(next_aim).collect()
}

/// Multiplies the odds of each formation by e to the power of `rate` times its cost.
pub(super) fn tilted(chances: &[f64], costs: &Costs, rate: f64) -> Vec<f64> {
    let worst = costs.worst();
    let tilt = |(chance, shots): (&f64, &f64)| chance * (rate * (shots - worst)).exp();
    normalised(chances.iter().zip(&costs.0).map(tilt).collect())
}

pub(super) fn chances_of(doublings: &[u8], random: &[f64]) -> Vec<f64> {
    let weight = |(&doublings, chance): (&u8, &f64)| f64::from(doublings).exp2() * chance;
    normalised(doublings.iter().zip(random).map(weight).collect())
}

pub(super) fn doublings_for(chances: &[f64], random: &[f64]) -> Vec<u8> {
    exact_doublings(chances, random).map(|exact| exact.round() as u8).collect()
}

fn exact_doublings(chances: &[f64], random: &[f64]) -> impl Iterator<Item = f64> {
    chances.iter().zip(random).map(|(chance, at_random)| {
        let ratio = (1.0 - RANDOM_SHARE) * chance / at_random + RANDOM_SHARE;
        (DOUBLINGS_AT_RANDOM + ratio.log2()).min(MOST_DOUBLINGS.into())
    })
}

pub(super) fn normalised(weights: Vec<f64>) -> Vec<f64> {
    let total: f64 = weights.iter().sum();
    weights.into_iter().map(|weight| weight / total).collect()
}
