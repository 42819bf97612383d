//! Puzzles are checked against firing at every fleet, and against the opponents.

use std::collections::BTreeSet;

use super::setter::{MOST_RINGS, casual_aim};
use super::*;
use crate::battleship::coach::hint;
use crate::battleship::odds::survey::every_fleet;
use crate::battleship::opponents::{BattleshipOpponent, Gunner};
use crate::battleship::rules::{Cell, Fleet, FleetBoard, Rules, ShotError, TargetingBoard};
use crate::battleship::testing::{at, cells, fleet};
use crate::testing::rng;

fn puzzle(current: &OpenPuzzle) -> Puzzle {
    Puzzle::of(current.position.targeting()).unwrap()
}

fn puzzles_at(level: u8, count: usize) -> Vec<Puzzle> {
    puzzles_under(Rules::Plus, level, count)
}

fn puzzles_under(rules: Rules, level: u8, count: usize) -> Vec<Puzzle> {
    let rng = &mut rng(level.into());
    (0..count).map(|_| puzzle(&from_engine(rules, level, rng))).collect()
}

fn casual_hunt(rules: Rules, seed: u64) -> FleetBoard {
    let rng = &mut rng(seed);
    let mut hunt = FleetBoard::new(Fleet::random(rules, rng));
    while let Some(aim) = casual_aim(hunt.targeting(), rng) {
        hunt.fire(aim).unwrap();
    }
    hunt
}

/// Every legal fleet that gives these reports when it is really fired at. Only the rules are used.
fn fitting(board: &TargetingBoard, fleets: &[Fleet]) -> Vec<FleetBoard> {
    let is_hit_alike = |fleet: &&Fleet| fleet.cells() & board.struck() == board.hits();
    let replay = |fleet: &Fleet| {
        OpenPuzzle::replay(fleet.clone(), board.shots().iter().map(|shot| shot.aim))
    };
    let replayed = fleets.iter().filter(is_hit_alike).filter_map(replay);
    replayed.filter(|target| target.targeting() == board).collect()
}

fn succeeds(question: Question, target: &FleetBoard, aim: Cell) -> bool {
    let mut target = target.clone();
    target.fire(aim).unwrap();
    let shot = target.targeting().shots().last().unwrap();
    if question == Question::Sink { !shot.sunk.is_empty() } else { shot.is_hit() }
}

#[test]
fn every_answer_is_what_firing_at_every_fitting_fleet_shows() {
    check_against_every_fleet(Rules::Plus);
    check_against_every_fleet(Rules::Sonar);
}

#[test]
fn a_sonar_puzzle_has_few_enough_rings_to_read() {
    for puzzle in (1..=5).flat_map(|level| puzzles_under(Rules::Sonar, level, 10)) {
        assert!((1..=MOST_RINGS).contains(&puzzle.board().pings().len()));
    }
}

fn check_against_every_fleet(rules: Rules) {
    let all: Vec<Fleet> = every_fleet(rules).collect();
    let own = (0..60).filter_map(|seed| from_mistake(&casual_hunt(rules, seed), None));
    let generated = (1..=5).flat_map(|level| puzzles_under(rules, level, 20));
    for puzzle in generated.chain(own.map(|open| puzzle(&open))) {
        let board = puzzle.board();
        let targets = fitting(board, &all);
        let count =
            |aim| targets.iter().filter(|target| succeeds(puzzle.goal(), target, aim)).count();
        let counts: Vec<_> = board.legal_aims().map(|aim| (aim, count(aim))).collect();
        let most = counts.iter().map(|&(_, count)| count).max().unwrap();
        assert_eq!(puzzle.fleets(), targets.len());
        assert!((1..=6).contains(&puzzle.answers().len()));
        for (aim, count) in counts {
            let share = count as f64 / most as f64;
            assert!(share >= 0.95 || share <= 0.85, "{aim:?} is neither right nor clearly worse");
            assert_eq!(puzzle.answers().contains(aim), share >= 0.95);
        }
        assert!(puzzle.answers().contains(hint(board, None).unwrap().aim));
    }
}

#[test]
fn better_shooters_solve_more_and_captain_solves_fewer_as_they_grow_harder() {
    const EACH: usize = 200;
    let solved_at = |level| {
        let puzzles = puzzles_at(level, EACH);
        [BattleshipOpponent::Cadet, BattleshipOpponent::Captain, BattleshipOpponent::Admiral].map(
            |shooter| {
                let aim = |puzzle: &Puzzle, seed| {
                    Gunner::new(shooter, Rules::Plus, &[], seed).aim(puzzle.board()).unwrap()
                };
                puzzles
                    .iter()
                    .zip(0..)
                    .filter(|&(puzzle, seed)| puzzle.answers().contains(aim(puzzle, seed)))
                    .count()
            },
        )
    };
    let solved = [1, 2, 3, 4, 5].map(solved_at);
    println!("Of {EACH} at each level, Cadet, Captain and Admiral solve {solved:?}");
    assert!(solved.iter().all(|[cadet, captain, admiral]| cadet < captain && captain < admiral));
    assert!(solved.is_sorted_by(|easier, harder| easier[1] > harder[1]));
}

#[test]
fn the_engine_seldom_repeats_itself() {
    let struck = |puzzle: &Puzzle| puzzle.board().struck().iter().collect::<Vec<_>>();
    assert_eq!(puzzles_at(1, 200).iter().map(struck).collect::<BTreeSet<_>>().len(), 200);
}

#[test]
fn a_mistake_is_a_position_of_the_hunt_with_the_wrong_shot_that_was_fired_there() {
    for (rules, hider) in [
        (Rules::Plus, None),
        (Rules::Plus, Some(BattleshipOpponent::Admiral.hider())),
        (Rules::Classic, None),
    ] {
        let mut found = 0;
        for hunt in (0..60).map(|seed| casual_hunt(rules, seed)) {
            let Some(current) = from_mistake(&hunt, hider) else { continue };
            let puzzle = puzzle(&current);
            let number = current.position.targeting().shots().len();
            let fired = hunt.targeting().shots()[number].aim;
            assert_eq!(
                (puzzle.board(), current.mistake),
                (&hunt.targeting().after(number), Some(fired))
            );
            assert!(!puzzle.mark(fired).unwrap().is_right());
            assert!(puzzle.answers().contains(hint(puzzle.board(), hider).unwrap().aim));
            found += 1;
        }
        println!("{rules:?}, hidden by {hider:?}: {found} of 60 casual hunts give a puzzle");
        assert!(found >= 10);
    }
}

#[test]
fn a_hunt_that_follows_every_hint_has_no_mistake() {
    for seed in 0..4 {
        let casual = casual_hunt(Rules::Plus, seed);
        let until_a_sinking =
            casual.targeting().shots().split_inclusive(|shot| !shot.sunk.is_empty());
        let aims = until_a_sinking.take(1).flatten().map(|shot| shot.aim);
        let mut hunt = OpenPuzzle::replay(casual.fleet().clone(), aims).unwrap();
        let before = from_mistake(&hunt, None);
        while let Some(hint) = hint(hunt.targeting(), None) {
            hunt.fire(hint.aim).unwrap();
        }
        assert_eq!(from_mistake(&hunt, None), before);
    }
}

#[test]
fn every_shot_that_is_sure_to_sink_is_right_and_a_refused_one_is_no_answer() {
    let ships = fleet("Carrier 5,3,1 horizontal; Submarine 1,1,0 horizontal");
    let position = OpenPuzzle::replay(ships, ["2,2,0", "5,3,1"].map(at)).unwrap();
    let puzzle = Puzzle::of(position.targeting()).unwrap();
    assert_eq!(puzzle.answers(), cells("4,5,1 5,5,1 6,5,1 4,6,1 5,6,1 6,6,1"));
    assert!(puzzle.answers().iter().all(|aim| puzzle.mark(aim).unwrap().is_right()));
    assert!(!puzzle.mark(at("5,7,1")).unwrap().is_right());
    assert_eq!(puzzle.mark(at("5,3,1")), Err(ShotError::NothingNew));
}

#[test]
fn a_position_with_too_many_fleets_or_none_is_no_puzzle() {
    for &rules in Rules::OFFERED {
        assert_eq!(Puzzle::of(&TargetingBoard::new(rules)), None);
        assert_eq!(Puzzle::of(casual_hunt(rules, 1).targeting()), None);
    }
}

#[test]
fn three_steps_make_a_level_and_the_climb_has_two_ends() {
    let climb = |steps| (0..steps).fold(Rank::default(), |rank, _| rank.up());
    let standing = |rank: Rank| (rank.level(), rank.steps_into_level());
    assert_eq!([2, 3, 14, 99].map(climb).map(standing), [(1, 2), (2, 0), (5, 2), (5, 3)]);
    assert_eq!([0, 3].map(|steps| standing(climb(steps).down())), [(1, 0), (1, 2)]);
    assert_eq!([15, 16].map(Rank::new), [Some(climb(99)), None]);
}
