//! Works out `HidingTable::Berths` for Battleship+, by multiplicative weights.
//!
//! In each round two shooters fire at every fleet: the greedy par algorithm, and one that knows the
//! current weights (`liking`) and looks ahead. Groups of berths that cost them more shots get more
//! weight in the next round. The weights oscillate around an equilibrium, so the result is their
//! average.

use std::io::Write;

use indicatif::ProgressIterator;

use super::Failure;
use crate::battleship::odds::par::greedy_aim;
use crate::battleship::odds::survey::{every_fleet, play_all};
use crate::battleship::odds::{Berths, Odds, Prior, Search};
use crate::battleship::opponents::hiding::{GROUPS, GROUPS_PER_ROW, group};
use crate::battleship::rules::{Cell, FleetBoard, Rules, TargetingBoard};

const ROUNDS: usize = 60;
const LEARNING_RATE: f32 = 0.1;
/// The weight of the greedy shooter's result. A larger one would hide better from that shooter, but
/// worse from a player who knows the table.
const GREEDY_SHARE: f32 = 0.45;
const EFFORT: usize = 24_000;
/// The smallest weight is above zero so that a player cannot rule out any berth.
const LEAST_LIKING: f32 = 2.0;
const MOST_LIKING: f32 = 250.0;

type ByGroup = [f32; GROUPS];

pub(super) fn train(output: &mut impl Write) -> Result<(), Failure> {
    let greedy = Games::by(&greedy_aim)?;
    let mut liking = [MOST_LIKING; GROUPS];
    let mut average = [0.0; GROUPS];
    for round in (0..ROUNDS).progress() {
        let against_greedy = greedy.gains(&liking);
        let against_knowing = Games::by_one_who_knows(&liking)?.gains(&liking);
        for group in 0..GROUPS {
            let gain = GREEDY_SHARE * against_greedy[group]
                + (1.0 - GREEDY_SHARE) * against_knowing[group];
            liking[group] *= (LEARNING_RATE * gain).exp();
        }
        rescale(&mut liking);
        // Later rounds are nearer the equilibrium, so they count for more.
        for (average, like) in average.iter_mut().zip(liking) {
            *average += like * round as f32;
        }
    }
    rescale(&mut average);
    let liking = average.map(f32::round);
    for row in liking.chunks(GROUPS_PER_ROW) {
        writeln!(output, "{}", row.iter().map(|like| format!("{like:4},")).collect::<String>())?;
    }
    let greedy = greedy.mean(&liking, None);
    let knowing = Games::by_one_who_knows(&liking)?.mean(&liking, None);
    Ok(writeln!(output, "greedy needs {greedy:.3} shots, and one who knows this {knowing:.3}")?)
}

fn rescale(liking: &mut ByGroup) {
    let (carrier, submarine) = liking.split_at_mut(GROUPS_PER_ROW);
    for ship in [carrier, submarine] {
        let most = ship.iter().copied().fold(0.0, f32::max);
        for like in ship {
            *like = (*like / most * MOST_LIKING).max(LEAST_LIKING);
        }
    }
}

/// One shooter's games against every fleet.
struct Games {
    games: Vec<Game>,
}

struct Game {
    /// The group of each ship of the fleet.
    groups: [usize; 2],
    shots: usize,
}

impl Games {
    fn by(shooter: &impl Fn(&TargetingBoard) -> Option<Cell>) -> Result<Self, Failure> {
        let mut games = Vec::new();
        play_all(every_fleet(Rules::Plus).map(FleetBoard::new).collect(), shooter, &mut |game| {
            let groups = [0, 1].map(|ship| group(&game.fleet().ships()[ship]));
            games.push(Game { groups, shots: game.targeting().shots().len() });
        })
        .ok_or("the shooter found no legal shot")?;
        Ok(Self { games })
    }

    fn by_one_who_knows(liking: &ByGroup) -> Result<Self, Failure> {
        let berths = Berths::of(Rules::Plus).all.iter();
        let by_berth: Vec<_> = berths.map(|berth| liking[group(&berth.ship)]).collect();
        let prior = Prior::new(Rules::Plus, &by_berth);
        Self::by(&|board| Search::new(board, &Odds::new(board, &prior), EFFORT).best_aim())
    }

    /// The mean shots when fleets are drawn by `liking`, or only those with a ship in one group.
    fn mean(&self, liking: &ByGroup, within: Option<usize>) -> f64 {
        let mut sum = 0.0;
        let mut total = 0.0;
        for Game { groups, shots } in &self.games {
            if within.is_none_or(|group| groups.contains(&group)) {
                let weight = f64::from(liking[groups[0]] * liking[groups[1]]);
                sum += weight * *shots as f64;
                total += weight;
            }
        }
        sum / total
    }

    /// The extra shots that each group costs.
    fn gains(&self, liking: &ByGroup) -> ByGroup {
        let mean = self.mean(liking, None);
        std::array::from_fn(|group| (self.mean(liking, Some(group)) - mean) as f32)
    }
}
