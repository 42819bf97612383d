//! Tests the opponents' strength and fairness. The bounds on exact figures are tight; those on
//! samples leave room for about three standard errors.

use strum::VariantArray;

use super::*;
use crate::battleship::odds::Formations;
use crate::battleship::odds::par::{greedy_aim, play_out};
use crate::battleship::odds::survey::{every_fleet, play_all};
use crate::battleship::rules::{Cell, CellSet, FleetBoard, TargetingBoard};
use crate::battleship::testing::fleet;
use crate::testing::rng;

fn shots(opponent: BattleshipOpponent, earlier: &[Fleet], fleet: &Fleet, seed: usize) -> usize {
    let gunner = Gunner::new(opponent, fleet.rules(), earlier, seed as u64);
    let game = play_out(fleet.clone(), &|board| gunner.aim(board));
    assert!(game.targeting().is_cleared(), "{opponent:?} gave up or broke a rule");
    game.targeting().shots().len()
}

fn mean(games: usize, shots: impl FnMut(usize) -> usize) -> f64 {
    (0..games).map(shots).sum::<usize>() as f64 / games as f64
}

fn mean_over(fleets: Vec<Fleet>, shooter: &impl Fn(&TargetingBoard) -> Option<Cell>) -> f64 {
    let count = fleets.len();
    let mut total = 0;
    let games = fleets.into_iter().map(FleetBoard::new).collect();
    play_all(games, shooter, &mut |game| total += game.targeting().shots().len()).unwrap();
    total as f64 / count as f64
}

fn fleets(hider: BattleshipOpponent, rules: Rules, count: usize) -> Vec<Fleet> {
    let prior = hider.hider().odds(rules);
    let rng = &mut rng(1);
    let draw =
        |_| if hider.hider().hides_at_random() { hider.hide(rules, rng) } else { prior.draw(rng) };
    (0..count).map(draw).collect()
}

#[test]
fn admiral_needs_under_9_19_shots_over_all_plus_fleets() {
    let gunner = Gunner::new(BattleshipOpponent::Admiral, Rules::Plus, &[], 5);
    let mean = mean_over(every_fleet(Rules::Plus).collect(), &|board| gunner.aim(board));
    assert!(mean < 9.19, "{mean}");
}

#[test]
fn each_opponent_plays_at_its_level() {
    for (rules, opponent, games, level) in [
        (Rules::Plus, BattleshipOpponent::Cadet, 300, 34.0..38.0),
        (Rules::Plus, BattleshipOpponent::Captain, 300, 11.3..12.8),
        (Rules::Classic, BattleshipOpponent::Cadet, 100, 94.0..97.0),
        (Rules::Classic, BattleshipOpponent::Captain, 300, 48.5..51.5),
        (Rules::Classic, BattleshipOpponent::Admiral, 80, 41.0..46.0),
    ] {
        let fleets = fleets(BattleshipOpponent::Cadet, rules, games);
        let mean = mean(games, |game| shots(opponent, &[], &fleets[game], game));
        assert!(level.contains(&mean), "{opponent:?} in {rules:?}: {mean}");
    }
}

#[test]
fn every_opponent_sinks_every_opponents_fleet_under_every_rule_set() {
    let rng = &mut rng(1);
    for &rules in Rules::OFFERED {
        for &hider in BattleshipOpponent::VARIANTS {
            let fleet = hider.hide(rules, rng);
            for &shooter in BattleshipOpponent::VARIANTS {
                assert!(shots(shooter, &[], &fleet, 1) > 0);
            }
        }
    }
}

#[test]
fn only_an_opponent_that_learns_goes_by_earlier_fleets() {
    for &rules in Rules::OFFERED {
        let earlier = vec![Fleet::random(rules, &mut rng(1)); 6];
        for &opponent in BattleshipOpponent::VARIANTS {
            assert_eq!(
                Gunner::new(opponent, rules, &earlier, 1).has_found_habit(),
                opponent.learns()
            );
        }
    }
}

#[test]
fn admiral_hides_from_greedy() {
    let hiding = Tactics::of(Rules::Plus).unwrap().hiding;
    let (mut shots, mut weights) = (0, 0);
    play_all(every_fleet(Rules::Plus).map(FleetBoard::new).collect(), &greedy_aim, &mut |game| {
        let weight = 1 << hiding[Formations::of(Rules::Plus).number(game.fleet()).unwrap()];
        shots += weight * game.targeting().shots().len();
        weights += weight;
    })
    .unwrap();
    let mean = shots as f64 / weights as f64;
    assert!(mean > 11.8, "{mean}");
}

#[test]
fn admiral_learns_a_liking_for_the_border() {
    let is_on_border = |fleet: &Fleet| fleet.ships().iter().all(|ship| ship.lies_along_edge());
    let mut fleets = fleets(BattleshipOpponent::Cadet, Rules::Plus, 3000);
    fleets.retain(is_on_border);
    let earlier = &fleets[..10];
    let [naive, taught] = [&[], earlier].map(|earlier| {
        let gunner = Gunner::new(BattleshipOpponent::Admiral, Rules::Plus, earlier, 0);
        mean_over(every_fleet(Rules::Plus).filter(is_on_border).collect(), &|board| {
            gunner.aim(board)
        })
    });
    assert!(naive > 12.0 && taught < 9.0, "{naive}, then {taught}");
}

#[test]
fn a_favourite_fleet_works_only_a_few_times() {
    let favourite = fleet("Carrier 7,10,1 vertical; Submarine 1,1,0 horizontal");
    let after = |games| {
        let earlier = vec![favourite.clone(); games];
        mean(8, |seed| shots(BattleshipOpponent::Admiral, &earlier, &favourite, seed))
    };
    let first = after(0);
    let fifth = after(4);
    assert!(first > 12.0 && fifth < 5.0, "{first}, then {fifth}");
}

#[test]
fn random_fleets_seldom_teach_admiral_anything() {
    for &rules in Rules::OFFERED {
        let numbers = |fleet: &Fleet| {
            let berths = crate::battleship::odds::Berths::of(rules);
            fleet.ships().iter().filter_map(|ship| berths.number(ship)).collect()
        };
        let fleets: Vec<_> =
            fleets(BattleshipOpponent::Cadet, rules, 4000).iter().map(numbers).collect();
        let usual = vec![1.0; crate::battleship::odds::Berths::of(rules).all.len()];
        let players = fleets.chunks(20);
        let misread =
            players.filter(|fleets| habits::learn(rules, fleets, &usual).is_some()).count();
        assert!(misread <= 6, "{misread} of 200");
    }
}

#[test]
fn admiral_opens_in_several_ways() {
    for &rules in Rules::OFFERED {
        let opening = |seed| {
            Gunner::new(BattleshipOpponent::Admiral, rules, &[], seed)
                .aim(&TargetingBoard::new(rules))
        };
        assert!((0..8).filter_map(opening).collect::<CellSet>().len() >= 4);
    }
}

#[test]
fn games_with_the_same_public_history_and_seed_get_the_same_move() {
    for (rules, opponent) in Rules::OFFERED.iter().copied().flat_map(|rules| {
        BattleshipOpponent::VARIANTS.iter().copied().map(move |opponent| (rules, opponent))
    }) {
        let mut compared = 0;
        for (seed, pair) in (0..).zip(fleets(BattleshipOpponent::Cadet, rules, 300).chunks(2)) {
            let mut games = [0, 1].map(|game| FleetBoard::new(pair[game].clone()));
            while games[0].targeting() == games[1].targeting() {
                let [aim, other] = games.each_ref().map(|game| {
                    Gunner::new(opponent, rules, &[], seed).aim(game.targeting()).unwrap()
                });
                assert_eq!(aim, other);
                for game in &mut games {
                    game.fire(aim).unwrap();
                }
                compared += 1;
            }
        }
        // The 150 first shots are always compared. A range parts most games at once.
        assert!(compared > 155, "the games parted too soon to show anything");
    }
}

#[test]
fn a_thought_in_steps_gives_the_same_aim_as_one_at_once() {
    let mut steps = 0;
    for seed in 0..5 {
        let gunner = Gunner::new(BattleshipOpponent::Admiral, Rules::Plus, &[], seed);
        let mut board =
            FleetBoard::new(fleet("Carrier 5,4,1 horizontal; Submarine 8,2,0 vertical"));
        while let Some(aim) = gunner.aim(board.targeting()) {
            let mut thought = gunner.think(board.targeting());
            while thought.has_much_left() {
                thought.step();
                steps += 1;
            }
            assert_eq!(thought.aim(), Some(aim));
            board.fire(aim).unwrap();
        }
    }
    assert!(steps > 0);
}

#[test]
fn admiral_sinks_every_sonar_fleet_in_five_and_a_quarter_shots_on_average() {
    let gunner = Gunner::new(BattleshipOpponent::Admiral, Rules::Sonar, &[], 0);
    let games: Vec<_> = every_fleet(Rules::Sonar).map(FleetBoard::new).collect();
    let fleets = games.len();
    let mut shots = 0;
    play_all(games, &|board| gunner.aim(board), &mut |game| {
        shots += game.targeting().shots().len()
    })
    .unwrap();
    assert!(fleets == 42_736 && 100 * shots <= 525 * fleets, "{shots} shots");
}

#[test]
fn captain_follows_the_range_and_cadet_ignores_it() {
    let rng = &mut rng(5);
    let mut captains_shots = 0;
    for seed in 0..400 {
        let plain = Fleet::random(Rules::Plus, rng);
        let sonar = Fleet::from_ships(Rules::Sonar, plain.ships().iter().copied()).unwrap();
        captains_shots += shots(BattleshipOpponent::Captain, &[], &sonar, seed);
        if seed < 20 {
            let cadet = |fleet| shots(BattleshipOpponent::Cadet, &[], fleet, seed);
            assert_eq!(cadet(&sonar), cadet(&plain));
        }
    }
    assert!(captains_shots <= 400 * 85 / 10, "{captains_shots}");
}
