//! Finds positions that make puzzles.

use rand::{Rng, RngExt};

use super::agreement::coach_agrees;
use super::level::Difficulty;
use super::{OpenPuzzle, Puzzle};
use crate::battleship::odds::FleetCount;
use crate::battleship::opponents::{BattleshipOpponent, Gunner, Hider};
use crate::battleship::rules::{Cell, Fleet, FleetBoard, Rules, TargetingBoard};

/// After this many hunts with no puzzle, one more right answer is allowed, which limits the wait.
const HUNTS_BEFORE_EASING: usize = 25;
/// A hunt is abandoned after this many attempts at a shot.
const MOST_SHOTS: usize = 80;
/// A board with more rings than this is too crowded to read.
pub(super) const MOST_RINGS: usize = 6;
/// A ship that has been hit seldom has more possible placements than this. If the level needs more,
/// shots that would hit the last ship are skipped, so that the hunt can still yield a puzzle.
const MOST_WAYS_ONCE_HIT: usize = 3;
/// `casual_aim` picks this many random aims, and takes the one that strikes the most new cells.
/// That leaves gaps of many shapes.
const RANDOM_AIMS_TRIED: usize = 4;
/// The chance that `casual_aim` goes after a ship that it has hit, or that a ring has shown.
const FOLLOW_UP_CHANCE: f64 = 0.8;

/// Simulates hunts until one reaches a position that is a puzzle of this level. The rules must have
/// two depths and two ships.
pub(crate) fn from_engine(rules: Rules, level: u8, rng: &mut impl Rng) -> OpenPuzzle {
    let mut difficulty = Difficulty::of(level);
    loop {
        if let Some(position) =
            (0..HUNTS_BEFORE_EASING).find_map(|_| hunt_for(rules, &difficulty, rng))
        {
            return OpenPuzzle::new(position, None);
        }
        difficulty.most_answers += 1;
    }
}

fn hunt_for(rules: Rules, difficulty: &Difficulty, rng: &mut impl Rng) -> Option<FleetBoard> {
    let mut target = FleetBoard::new(Fleet::random(rules, rng));
    let must_stay_hidden = *difficulty.fleets.start() > MOST_WAYS_ONCE_HIT;
    for _ in 0..MOST_SHOTS {
        let aim = casual_aim(target.targeting(), rng)?;
        let would_hit = target.targeting().new_cells(aim).intersects(target.fleet().cells());
        if would_hit && must_stay_hidden && !target.targeting().sunk().is_empty() {
            continue;
        }
        target.fire(aim).ok()?;
        let board = target.targeting();
        if board.pings().len() > MOST_RINGS {
            return None;
        }
        // With both ships afloat the order of shots seldom matters, and counting takes longest.
        if board.sunk().is_empty() {
            continue;
        }
        let fleets = FleetCount::of(board)?.fleets();
        if fleets < *difficulty.fleets.start() {
            return None;
        }
        if difficulty.fleets.contains(&fleets)
            && let Some(puzzle) = Puzzle::of(board)
            && puzzle.answers().len() <= difficulty.most_answers
            && coach_agrees(&puzzle, None)
        {
            return Some(target);
        }
    }
    None
}

/// Finds the last puzzle in this hunt that its shooter got wrong. The coach must agree both with
/// and without what is known of the `hider`, so that allowing for how it hides is never a mistake.
pub(crate) fn from_mistake(hunt: &FleetBoard, hider: Option<Hider>) -> Option<OpenPuzzle> {
    let shots = hunt.targeting().shots();
    let first_hit = shots.iter().position(|shot| shot.is_hit())?;
    let is_mistake = |&number: &usize| {
        Puzzle::of(&hunt.targeting().after(number)).is_some_and(|puzzle| {
            !puzzle.answers().contains(shots[number].aim)
                && coach_agrees(&puzzle, None)
                && coach_agrees(&puzzle, hider)
        })
    };
    let number = (first_hit + 1..shots.len()).rev().find(is_mistake)?;
    let aims = shots[..number].iter().map(|shot| shot.aim);
    Some(OpenPuzzle::new(OpenPuzzle::replay(hunt.fleet().clone(), aims)?, Some(shots[number].aim)))
}

/// Aims as a casual player might. Returns `None` once the fleet is sunk.
pub(super) fn casual_aim(board: &TargetingBoard, rng: &mut impl Rng) -> Option<Cell> {
    if board.is_cleared() {
        return None;
    }
    let has_a_lead = !board.open_hits().is_empty() || !board.open_pings().is_empty();
    let follows_up = has_a_lead && rng.random_bool(FOLLOW_UP_CHANCE);
    let captain = Gunner::new(BattleshipOpponent::Captain, board.rules(), &[], rng.random());
    let random_aims =
        (0..RANDOM_AIMS_TRIED).filter_map(|_| Cell::from_index(rng.random_range(0..Cell::COUNT)));
    let widest_reaching = random_aims.max_by_key(|&aim| board.new_cells(aim).len());
    match widest_reaching {
        Some(aim) if !follows_up && board.check(aim).is_ok() => Some(aim),
        _ => captain.aim(board),
    }
}
