//! The coach, checked on whole games and on positions whose lesson is plain.

mod agreement;
mod brute_force;
mod games;
mod reasons;
mod takeaways;

use std::cell::RefCell;

use super::judge::judge_at_once as verdict;
use super::*;
use crate::battleship::odds::par::play_out;
use crate::battleship::odds::survey::play_all;
use crate::battleship::opponents::{BattleshipOpponent, Gunner};
use crate::battleship::rules::{Fleet, FleetBoard};
use crate::battleship::testing::{at, every_fleet, fleet};
use crate::testing::rng;
use crate::text::Wording;

const FLEET: &str = "Carrier 5,4,1 horizontal; Submarine 9,2,0 horizontal";

fn game_of(ships: &str, aims: &str) -> FleetBoard {
    let mut target = FleetBoard::new(fleet(ships));
    for aim in aims.split_whitespace() {
        target.fire(at(aim)).unwrap();
    }
    target
}

fn game_by(opponent: BattleshipOpponent, rules: Rules, seed: u64) -> FleetBoard {
    let gunner = Gunner::new(opponent, rules, &[], seed);
    play_out(Fleet::random(rules, &mut rng(seed)), &|board| gunner.aim(board))
}

#[test]
fn a_hint_gives_the_odds_that_brute_force_does() {
    let game = game_of(FLEET, "2,2,1 5,8,1");
    let board = game.targeting();
    let fits = |cells: &_| *cells & board.struck() == board.hits();
    let fleets: Vec<_> = every_fleet(Rules::Plus).map(|fleet| fleet.cells()).filter(fits).collect();
    let hint = hint(board, None).unwrap();
    let is_share_meeting = |per_cent: u8, target| {
        let count = fleets.iter().filter(|cells| cells.intersects(target - board.struck())).count();
        let exact = 100.0 * count as f64 / fleets.len() as f64;
        (f64::from(per_cent) - exact).abs() < 1.0 && (per_cent == 0) == (count == 0)
    };
    assert!(is_share_meeting(hint.chance, board.new_cells(hint.aim)));
    for cell in Rules::Plus.cells() {
        assert!(is_share_meeting(hint.chance_at(cell), [cell].into_iter().collect()), "{cell:?}");
    }
}

#[test]
fn a_hint_knows_how_the_opponent_hides() {
    let board = &TargetingBoard::new(Rules::Classic);
    let [cadet, admiral] = [BattleshipOpponent::Cadet, BattleshipOpponent::Admiral]
        .map(|hider| hint(board, Some(hider.hider())).unwrap());
    assert!(admiral.chance_at(at("1,1,1")) > cadet.chance_at(at("1,1,1")));
    assert!(admiral.chance_at(at("5,5,1")) < cadet.chance_at(at("5,5,1")));
}

#[test]
fn a_sunk_fleet_gets_no_hint() {
    assert_eq!(hint(game_of(FLEET, "5,5,1 5,8,1 9,3,0").targeting(), None), None);
}

#[test]
fn following_every_hint_scores_full_accuracy() {
    for &rules in Rules::OFFERED {
        for hider in [BattleshipOpponent::Cadet, BattleshipOpponent::Admiral] {
            let follow = |board: &TargetingBoard| Some(hint(board, Some(hider.hider()))?.aim);
            let game = play_out(hider.hide(rules, &mut rng(3)), &follow);
            let summary = Review::whole(&game, Some(hider.hider())).summary().unwrap();
            assert_eq!((summary.accuracy, summary.lost_to_aim, summary.left), (100, 0, 0));
            assert!(summary.costliest.is_empty());
        }
    }
}

#[test]
fn accuracy_ranks_cadet_below_captain_below_admiral() {
    for &rules in Rules::OFFERED {
        let opponents =
            [BattleshipOpponent::Cadet, BattleshipOpponent::Captain, BattleshipOpponent::Admiral];
        let [cadet, captain, admiral] = opponents.map(|opponent| {
            let review = |seed| Review::whole(&game_by(opponent, rules, seed), None);
            (0..2).map(|seed| u32::from(review(seed).summary().unwrap().accuracy)).sum::<u32>() / 2
        });
        assert!(cadet + 10 < captain && captain + 10 < admiral, "{cadet} {captain} {admiral}");
    }
}

#[test]
fn skill_and_luck_add_up_to_the_shots_fired() {
    for game in
        [game_by(BattleshipOpponent::Captain, Rules::Classic, 4), game_of(FLEET, "1,1,0 5,5,1")]
    {
        let review = Review::whole(&game, None);
        let summary = review.summary().unwrap();
        let Summary { expected, lost_to_aim, lost_to_luck, left, .. } = summary;
        assert_eq!([expected, lost_to_aim, lost_to_luck, left].map(|shots| shots % 10), [0; 4]);
        let fired = 100 * game.targeting().shots().len() as Hundredths;
        assert_eq!(expected + lost_to_aim + lost_to_luck - left, fired);
        let luck_of_shots: Hundredths = review.verdicts().iter().map(|verdict| verdict.luck).sum();
        assert!((lost_to_luck + luck_of_shots).abs() <= 15);
        assert_eq!(summary.left == 0, game.targeting().is_cleared());
        let costs: Vec<_> =
            summary.costliest.iter().map(|&shot| review.verdicts()[shot].cost).collect();
        assert_eq!(costs.first(), review.verdicts().iter().map(|verdict| &verdict.cost).max());
        assert!(costs.len() <= 3 && costs.is_sorted_by(|a, b| a >= b));
    }
}

/// Luck is what the test above leaves over. Games that begin alike share their verdicts here, which
/// makes time for enough of them: the standard error is 0.1 shots.
#[test]
fn luck_averages_to_zero() {
    const GAMES: i32 = 1500;
    let gunner = Gunner::new(BattleshipOpponent::Captain, Rules::Plus, &[], 1);
    let rng = &mut rng(5);
    let verdicts = RefCell::new(Vec::new());
    let shooter = |board: &TargetingBoard| {
        let aim = gunner.aim(board)?;
        verdicts.borrow_mut().truncate(board.shots().len());
        verdicts.borrow_mut().push(verdict(board, None, aim));
        Some(aim)
    };
    let mut luck = 0;
    let mut lost_to_aim = 0;
    let games = (0..GAMES).map(|_| FleetBoard::new(Fleet::random(Rules::Plus, rng))).collect();
    play_all(games, &shooter, &mut |game| {
        let verdicts = &verdicts.borrow()[..game.targeting().shots().len()];
        let costs: Hundredths = verdicts.iter().map(|verdict| verdict.cost).sum();
        luck += verdicts[0].remaining + costs - 100 * verdicts.len() as Hundredths;
        lost_to_aim += costs;
    })
    .unwrap();
    let luck = luck / GAMES;
    let lost_to_aim = lost_to_aim / GAMES;
    assert!(luck.abs() < 30 && lost_to_aim > 200, "luck {luck}, aim {lost_to_aim}");
}

#[test]
fn a_shot_is_judged_alike_whether_it_hits_or_misses() {
    let [hit, miss] = [FLEET, "Carrier 1,1,1 vertical; Submarine 1,5,0 vertical"]
        .map(|ships| Review::whole(&game_of(ships, "5,5,1"), None).verdicts()[0].clone());
    assert!(hit.luck > 0 && miss.luck < 0);
    assert_eq!(Verdict { luck: 0, ..hit }, Verdict { luck: 0, ..miss });
}

#[test]
fn a_review_comes_in_slices_and_changes_no_settled_verdict() {
    let mut review = Review::new(&game_of(FLEET, "5,5,1 5,8,1 9,3,0"), None);
    let mut shown = Vec::new();
    let mut steps = 0;
    while !review.is_done() {
        assert_eq!(review.summary(), None);
        review.step();
        assert!(review.verdicts().starts_with(&shown[..shown.len().saturating_sub(1)]));
        shown = review.verdicts().to_vec();
        steps += 1;
    }
    assert!(shown.len() == 3 && steps > 3);
    assert_eq!(Review::whole(&game_of(FLEET, ""), None).summary(), None);
}

#[test]
fn each_plain_fault_is_named() {
    let carrier_sunk = "5,5,1 5,8,1 2,2,1 2,5,1 8,8,1";
    for (before, aim, fault) in [
        ("9,3,0", "5,5,0", "Only the Carrier is left, and it cannot dive."),
        ("9,3,0", "1,1,1", "The edge of the board cuts the blast to four cells."),
        ("9,3,0 2,2,1", "2,3,1", "It covers nine cells, with six searched already."),
        ("9,3,0 5,5,1", "2,9,1", "A damaged ship is still afloat, and this shot cannot reach it."),
        (carrier_sunk, "4,3,1", "Only the Submarine is left, "),
    ] {
        let verdict = verdict(game_of(FLEET, before).targeting(), None, at(aim));
        let reason = crate::text::coach::reason(Rules::Plus, &verdict);
        assert!(reason.starts_with(fault), "{aim}: {reason}");
    }
}

#[test]
fn a_shot_that_cannot_hit_costs_exactly_its_turn() {
    let verdict = verdict(game_of(FLEET, "9,3,0 5,8,1").targeting(), None, at("2,2,0"));
    assert_eq!((verdict.cost, verdict.grade), (100, Grade::Blunder));
    let explanation = crate::text::coach::explanation(Rules::Plus, &verdict);
    assert!(explanation.starts_with("This whole shot was wasted. The best"), "{explanation}");
}

#[test]
fn a_sure_hit_that_could_have_sunk_the_last_ship_is_a_shot_to_mend() {
    // The second shot leaves two cells of the Carrier, and the third strikes only one of them.
    let review = Review::whole(&game_of(FLEET, "9,3,0 5,4,1 5,5,1 5,8,1"), None);
    let costly_shots = review.costly_shots();
    let costly = costly_shots.iter().find(|costly| costly.shot_index == 2).unwrap();
    assert_eq!((costly.played.grade, costly.played.chance), (Grade::Blunder, 100));
    assert_eq!(
        crate::text::coach::fault(&costly.played),
        "Its chance of sinking a ship is 0%, and another shot’s is 100%."
    );
}

#[test]
fn a_long_game_with_one_poor_shot_is_not_fully_accurate() {
    let best = verdict(&TargetingBoard::new(Rules::Classic), None, at("5,5,1"));
    let mut verdicts = vec![Verdict { cost: 0, grade: Grade::Best, ..best.clone() }; 50];
    verdicts.push(Verdict { cost: 20, grade: Grade::Inaccuracy, ..best });
    assert_eq!(Summary::new(&verdicts, 0).unwrap().accuracy, 99);
}

#[test]
fn the_course_is_said_to_fall_only_if_it_fell() {
    let summary = Review::whole(&game_of(FLEET, "2,2,0"), None).summary().unwrap();
    let course =
        |left| crate::text::coach::course(&Summary { expected: 930, left, ..summary.clone() }, 1);
    assert!(course(920).contains("fell from 9.3 to 9.2"));
    assert!(course(930).contains("was 9.3, as at the start"));
    assert!(course(940).contains("rose from 9.3 to 9.4"));
}

#[test]
fn the_hiding_note_tells_a_good_place_from_a_poor_one() {
    let note = |ships| HidingNote::Placed(judge_hiding(&fleet(ships))).words();
    assert!(
        note("Carrier 1,1,1 vertical; Submarine 10,8,0 horizontal")
            .starts_with("It is hard for a stranger to find")
    );
    let poor = note("Carrier 4,4,1 horizontal; Submarine 5,4,1 horizontal");
    assert!(poor.starts_with("It is easy to find") && poor.ends_with("can find both."), "{poor}");
    let central = note("Carrier 4,4,1 horizontal; Submarine 7,6,0 horizontal");
    assert!(central.ends_with("take longer to find."), "{central}");
}
