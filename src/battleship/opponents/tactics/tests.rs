//! Tests the built-in tactics. `arena battleship-bracket` gives their exact figures, which take
//! too long for a test.

use sha2::{Digest, Sha256};

use super::*;
use crate::battleship::odds::MOST_DOUBLINGS;
use crate::battleship::odds::par::play_out;
use crate::battleship::odds::survey::{every_fleet, play_all};
use crate::battleship::opponents::{BattleshipOpponent::Admiral, Gunner};
use crate::battleship::rules::{FleetBoard, Symmetry};
use crate::testing::rng;

const RULES: [Rules; 2] = [Rules::Plus, Rules::Sonar];

fn wary_shots(fleet: &Fleet, earlier: &[Fleet], rng: &mut impl Rng) -> usize {
    let rules = fleet.rules();
    let tactics = Tactics::of(rules).unwrap();
    let plan = Admiral.draw_search(rules, earlier, rng).map(|search| tactics.plan(search).unwrap());
    let gunner = Gunner::following(plan, Admiral, rules, earlier, rng.random());
    let game = play_out(fleet.clone(), &|board| gunner.aim(board));
    assert!(game.targeting().is_cleared());
    game.targeting().shots().len()
}

/// Lists every fleet with its mean shots against an Admiral that assumes a random one, the hardest first.
fn by_hardness(rules: Rules) -> Vec<(f64, Fleet)> {
    let gunner = Gunner::new(Admiral, rules, &[], 0);
    let formations = Formations::of(rules);
    let mut means = vec![0.0; formations.sizes.len()];
    play_all(
        every_fleet(rules).map(FleetBoard::new).collect(),
        &|board| gunner.aim(board),
        &mut |game| {
            let formation = formations.number(game.fleet()).unwrap();
            means[formation] +=
                game.targeting().shots().len() as f64 / f64::from(formations.sizes[formation]);
        },
    )
    .unwrap();
    let mut fleets: Vec<_> = every_fleet(rules)
        .map(|fleet| (means[formations.number(&fleet).unwrap()], fleet))
        .collect();
    fleets.sort_by(|one, other| other.0.total_cmp(&one.0));
    fleets
}

#[test]
fn saved_battles_name_these_files_so_they_must_not_change() {
    let digest = |file: &[u8]| hex::encode(&Sha256::digest(file)[..8]);
    assert_eq!(digest(include_bytes!("plus.bin")), "426de9319159aa73");
    assert_eq!(digest(include_bytes!("sonar.bin")), "a9a75d43935041c8");
}

#[test]
fn every_search_can_be_read_and_is_written_back_the_same() {
    for (rules, file) in
        RULES.into_iter().zip([&include_bytes!("plus.bin")[..], include_bytes!("sonar.bin")])
    {
        let tactics = Tactics::of(rules).unwrap();
        let searches: Vec<_> = tactics
            .shares()
            .map(|(search, share)| (share, tactics.plan(search).unwrap()))
            .collect();
        for (_, plan) in &searches {
            assert!(!plan.opening.is_empty());
            assert!(plan.doublings.iter().chain(tactics.hiding).all(|&it| it <= MOST_DOUBLINGS));
        }
        assert!(Tactics::write(tactics.hiding, &searches) == file);
        assert_eq!(tactics.plan(SearchNumber(searches.len() as u8)), None);
    }
}

#[test]
fn searches_are_drawn_by_their_shares() {
    let tactics = Tactics::of(Rules::Plus).unwrap();
    let total: usize = tactics.shares().map(|(_, share)| usize::from(share)).sum();
    let rng = &mut rng(1);
    let mut draws = vec![0.0; tactics.shares().count()];
    for _ in 0..total * 2 {
        draws[usize::from(tactics.draw_search(&[], rng).unwrap().0)] += 1.0;
    }
    for ((_, share), draws) in tactics.shares().zip(draws) {
        let expected = 2.0 * f64::from(share);
        assert!(
            (draws - expected).abs() <= 4.0 * expected.sqrt(),
            "{draws} for a share of {share}"
        );
    }
}

#[test]
fn the_fleets_that_are_hardest_for_one_search_do_not_escape_the_mixture() {
    let rng = &mut rng(1);
    let fleets = by_hardness(Rules::Plus);
    let hardest_tenth: Vec<_> = fleets[..fleets.len() / 10].iter().step_by(14).collect();
    let games = hardest_tenth.len() as f64;
    let unwary = hardest_tenth.iter().map(|(shots, _)| shots).sum::<f64>() / games;
    let wary = hardest_tenth.iter().map(|(_, fleet)| wary_shots(fleet, &[], rng)).sum::<usize>()
        as f64
        / games;
    assert!(unwary > 14.0 && wary < 12.0, "{unwary}, and {wary} when wary");
}

#[test]
fn the_hardest_fleet_of_all_costs_the_mixture_no_more_than_the_bracket_says() {
    for (rules, most) in [(Rules::Plus, 11.8), (Rules::Sonar, 6.0)] {
        let (unwary, fleet) = by_hardness(rules).swap_remove(0);
        let tactics = Tactics::of(rules).unwrap();
        let (mut shots, mut games) = (0, 0);
        for (search, share) in tactics.shares() {
            for seed in 0..Symmetry::COUNT as u64 {
                let gunner = Gunner::following(tactics.plan(search), Admiral, rules, &[], seed);
                let game = play_out(fleet.clone(), &|board| gunner.aim(board));
                shots += usize::from(share) * game.targeting().shots().len();
                games += usize::from(share);
            }
        }
        let wary = shots as f64 / games as f64;
        assert!(wary <= most && unwary > most + 1.5, "{rules:?}: {unwary}, and {wary} when wary");
    }
}

#[test]
fn it_grows_less_wary_of_a_careless_player_but_not_of_a_careful_one() {
    let rng = &mut rng(1);
    let mut wary_of = |hider: crate::battleship::opponents::BattleshipOpponent, games| {
        let is_wary = |_: &usize| {
            let earlier: Vec<_> = (0..games).map(|_| hider.hide(Rules::Plus, rng)).collect();
            Admiral.draw_search(Rules::Plus, &earlier, rng).is_some()
        };
        (0..100).filter(is_wary).count()
    };
    let careless = Default::default();
    let counts =
        [wary_of(careless, 0), wary_of(careless, 3), wary_of(careless, 30), wary_of(Admiral, 30)];
    assert!(counts[0] == 100 && counts[1] > 65 && counts[2] < 30 && counts[3] > 90, "{counts:?}");
}

#[test]
fn hiding_well_is_seldom_taken_for_a_habit_as_well() {
    let rng = &mut rng(1);
    let plan = Tactics::of(Rules::Plus).unwrap().plan(SearchNumber(0));
    let is_misread = |_: &usize| {
        let earlier: Vec<_> = (0..20).map(|_| Admiral.hide(Rules::Plus, rng)).collect();
        Gunner::following(plan.clone(), Admiral, Rules::Plus, &earlier, 0).has_found_habit()
    };
    let misread = (0..100).filter(is_misread).count();
    assert!(misread <= 10, "{misread} of 100");
}

#[test]
fn a_wary_admiral_still_learns_a_favourite_fleet() {
    let rng = &mut rng(1);
    for _ in 0..8 {
        let favourite = Admiral.hide(Rules::Plus, rng);
        assert!(wary_shots(&favourite, &vec![favourite.clone(); 4], rng) <= 5);
    }
}

#[test]
fn fleets_are_drawn_by_the_hiding_table() {
    let formations = Formations::of(Rules::Plus);
    let hiding = Tactics::of(Rules::Plus).unwrap().hiding;
    let mut weights = [0.0; MOST_DOUBLINGS as usize + 1];
    for (&doublings, &size) in hiding.iter().zip(&formations.sizes) {
        weights[usize::from(doublings)] += f64::from(size) * f64::from(doublings).exp2();
    }
    let rng = &mut rng(1);
    let mut draws = weights.map(|_| 0.0);
    for _ in 0..3000 {
        draws[usize::from(hiding[formations.number(&Admiral.hide(Rules::Plus, rng)).unwrap()])] +=
            1.0;
    }
    for (weight, draws) in weights.iter().zip(draws) {
        let expected = 3000.0 * weight / weights.iter().sum::<f64>();
        assert!((draws - expected).abs() <= 4.0 * expected.sqrt(), "{draws} against {expected}");
    }
}
