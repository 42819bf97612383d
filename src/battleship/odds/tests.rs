//! The counting, checked against brute force that knows only the rules.

use rand::seq::IteratorRandom;

use super::*;
use crate::battleship::opponents::{BattleshipOpponent, Gunner};
use crate::battleship::rules::{Fleet, FleetBoard, Rules};
use crate::battleship::testing::every_fleet;
use crate::notation::read_fleet;
use crate::testing::rng;

/// Whether `fleet` would have answered every shot as the targeting board has it.
fn fits(fleet: &Fleet, board: &TargetingBoard) -> bool {
    if fleet.cells() & board.struck() != board.hits() {
        return false;
    }
    let mut target = FleetBoard::new(fleet.clone());
    board.shots().iter().all(|shot| target.fire(shot.aim).is_ok()) && target.targeting() == board
}

fn weight(fleet: &Fleet, prior: &Prior) -> f64 {
    let number = |ship| Berths::of(fleet.rules()).number(ship).unwrap();
    let of_berths: f64 =
        fleet.ships().iter().map(|ship| f64::from(prior.weights[number(ship)])).product();
    let formation = Formations::of(fleet.rules()).number(fleet);
    let doublings = formation.and_then(|formation| prior.doublings.get(formation));
    of_berths * doublings.map_or(1.0, |&doublings| f64::from(doublings).exp2())
}

/// The weighted mean of `measure`.
fn mean(fleets: &[(Fleet, f64)], measure: impl Fn(&Fleet) -> usize) -> f32 {
    let sum: f64 = fleets.iter().map(|(fleet, weight)| measure(fleet) as f64 * weight).sum();
    (sum / fleets.iter().map(|(_, weight)| weight).sum::<f64>()) as f32
}

#[test]
fn every_rule_set_fits_the_packed_tables() {
    for &rules in Rules::OFFERED {
        assert!(Berths::of(rules).all.len() < 1 << census::BERTH_BITS, "{rules:?}");
        let longest = rules.classes()[0].length;
        assert!(u32::from(longest) <= berths::MOST_PARTS, "{rules:?}");
    }
}

#[test]
fn plus_odds_agree_with_brute_force() {
    let rng = &mut rng(1);
    let all: Vec<Fleet> = every_fleet(Rules::Plus).collect();
    for hider in [BattleshipOpponent::Cadet, BattleshipOpponent::Admiral].repeat(4) {
        let prior = hider.hider().odds(Rules::Plus);
        let mut fleets: Vec<_> = all.iter().map(|one| (one.clone(), weight(one, &prior))).collect();
        let mut target = FleetBoard::new(hider.hide(Rules::Plus, rng));
        while !target.targeting().is_cleared() {
            let board = target.targeting();
            fleets.retain(|(fleet, _)| fits(fleet, board));
            let odds = Odds::new(board, &prior);
            assert_eq!(odds.census.as_ref().unwrap().layouts.len(), fleets.len());

            let aim = board.legal_aims().choose(rng).unwrap();
            let new_cells = board.new_cells(aim);
            let hits = mean(&fleets, |fleet| fleet.cells().intersects(new_cells).into());
            let ShotOdds { of_hitting, of_sinking } = odds.of_shot(aim);
            assert!((of_hitting - hits).abs() < 1e-5);
            let sinks = |cells: CellSet| {
                cells.intersects(new_cells) && (cells - board.struck() - new_cells).is_empty()
            };
            let sunk =
                mean(&fleets, |fleet| fleet.ships().iter().any(|ship| sinks(ship.cells())).into());
            assert!((of_sinking - sunk).abs() < 1e-5);
            for cell in Rules::Plus.blast_cells(aim).iter() {
                let chance =
                    mean(&fleets, |fleet| (fleet.cells() & new_cells).contains(cell).into());
                assert!((odds.by_cell()[cell.index()] - chance).abs() < 1e-5);
            }
            target.fire(aim).unwrap();
        }
    }
}

#[test]
fn classic_estimates_are_close_to_a_sample_of_the_fleets_that_fit() {
    let rng = &mut rng(2);
    let prior = Prior::uniform(Rules::Classic);
    let sample: Vec<_> = (0..300_000).map(|_| Fleet::random(Rules::Classic, rng)).collect();
    let mut worst_errors = Vec::new();
    let mut with_hits = 0;
    for seed in 0..12 {
        let mut target = FleetBoard::new(Fleet::random(Rules::Classic, rng));
        let gunner = Gunner::new(BattleshipOpponent::Captain, Rules::Classic, &[], seed);
        let mut fleets: Vec<_> = sample.iter().map(|fleet| (fleet, fleet.cells())).collect();
        loop {
            target.fire(gunner.aim(target.targeting()).unwrap()).unwrap();
            let board = target.targeting();
            fleets.retain(|&(_, cells)| cells & board.struck() == board.hits());
            if fleets.len() < 5000 || !board.sunk().is_empty() {
                break;
            }
            let estimate = Odds::new(board, &prior).by_cell();
            let mut counts = [0.0; Cell::COUNT];
            let has_sunk = |fleet: &Fleet| {
                fleet.ships().iter().any(|ship| (ship.cells() - board.hits()).is_empty())
            };
            let fitting: Vec<_> =
                fleets.iter().take(20_000).filter(|(fleet, _)| !has_sunk(fleet)).collect();
            for cell in fitting.iter().flat_map(|&&(_, cells)| (cells - board.hits()).iter()) {
                counts[cell.index()] += 1.0 / fitting.len() as f32;
            }
            let errors =
                estimate.iter().zip(counts).map(|(estimate, count)| (estimate - count).abs());
            worst_errors.push(errors.fold(0.0, f32::max));
            with_hits += usize::from(board.hits().len() > 1);
        }
    }
    let compared = worst_errors.len();
    assert!(worst_errors.iter().all(|&error| error < 0.05), "{worst_errors:?}");
    assert!(worst_errors.iter().sum::<f32>() < 0.02 * compared as f32, "{worst_errors:?}");
    assert!(compared > 50 && with_hits > 3, "{compared} positions, {with_hits} with two hits");
}

#[test]
fn playing_out_gives_the_mean_of_real_games_by_the_same_shooter() {
    let prior = BattleshipOpponent::Admiral.hider().odds(Rules::Plus);
    let most_promising =
        |board: &TargetingBoard| Search::new(board, &Odds::new(board, &prior), 0).best_aim();
    let board = &TargetingBoard::new(Rules::Plus);
    let Search::Exact(mut playoff) = Search::new(board, &Odds::new(board, &prior), 0) else {
        panic!("Battleship+ is always exact")
    };
    let mut fleets = Vec::new();
    let games = every_fleet(Rules::Plus).map(FleetBoard::new).collect();
    crate::battleship::odds::survey::play_all(games, &most_promising, &mut |game| {
        fleets.push((weight(game.fleet(), &prior), game.targeting().shots().len() as f64));
    })
    .unwrap();
    let shots: f64 = fleets.iter().map(|(weight, shots)| weight * shots).sum();
    let real = shots / fleets.iter().map(|(weight, _)| weight).sum::<f64>();
    let imagined = playoff.play(most_promising(board).unwrap());
    assert!((f64::from(imagined) - real).abs() < 1e-3, "{imagined} against {real}");
}

#[test]
fn the_classic_search_keeps_to_the_colour_that_it_has_begun() {
    let fleet = "Carrier 1,1 horizontal; Battleship 2,1 horizontal; Cruiser 3,1 horizontal; \
                 Submarine 10,1 horizontal; Destroyer 10,9 horizontal";
    let mut target = FleetBoard::new(read_fleet(Rules::Classic, fleet).unwrap());
    let odds = |board: &TargetingBoard| Odds::new(board, &Prior::uniform(Rules::Classic));
    assert_eq!(shortest_diagonals(target.targeting(), &odds(target.targeting())).len(), 100);
    target.fire(crate::battleship::testing::at("5,6,1")).unwrap();
    let colour = |cell: Cell| (cell.row() + cell.column()) % 2;
    for _ in 0..8 {
        let aim = Appeal::new(target.targeting(), &odds(target.targeting())).best_aim().unwrap();
        assert_eq!(colour(aim), 1);
        if !target.fleet().cells().contains(aim) {
            target.fire(aim).unwrap();
        }
    }
    assert!(target.targeting().shots().len() > 4);
}
