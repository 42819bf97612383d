//! Games with a planted cause, and the headline that each gets.

use super::*;
use crate::app::pages::review::Pupil;
use crate::battleship::game::{BattleshipGame, Dealt, Fleets, Move, Setup};
use crate::battleship::opponents::BattleshipOpponent::{Admiral, Cadet, Captain};
use crate::battleship::rules::Seat;
use crate::battleship::testing::{NONCE, hunt, moves};
use crate::goals::Goal;
use crate::seal::Nonce;
use crate::text::coach::Voice;

/// This fleet is about as hard to find as most.
const ORDINARY: &str = "Carrier 3,2,1 vertical; Submarine 7,5,0 horizontal";
const TUCKED_AWAY: &str = "Carrier 10,1,1 horizontal; Submarine 1,8,0 horizontal";
const IN_THE_OPEN: &str = "Carrier 4,4,1 horizontal; Submarine 5,4,1 horizontal";

fn against(
    opponent: BattleshipOpponent,
    own: &str,
    enemy: &str,
    recalled: &[&str],
) -> BattleshipGame {
    let recalled = recalled.iter().map(|ships| fleet(ships)).collect();
    let first = Some(fleet(own));
    let nonce = Nonce::parse(NONCE);
    let fleets = Fleets { nonce, recalled, ..Fleets::unsealed(first, fleet(enemy)) };
    BattleshipGame::replay(Setup::Computer(opponent), fleets, []).unwrap()
}

/// Whoever is no computer fires as `shooter` would.
fn played(mut game: BattleshipGame, shooter: BattleshipOpponent, seed: u64) -> BattleshipGame {
    let gunner = Gunner::new(shooter, game.rules(), &[], seed);
    while let Some(seat) = game.battle().turn() {
        let own = || gunner.aim(game.battle().facing(seat).targeting()).map(Move::Fire);
        game.play(game.reply().or_else(own).unwrap()).unwrap();
    }
    game
}

fn scripted(game: BattleshipGame, script: &str) -> BattleshipGame {
    BattleshipGame::replay(game.setup().clone(), game.fleets().clone(), moves(script)).unwrap()
}

/// The question, the headline and the evidence.
fn told(game: &BattleshipGame, seat: Seat) -> String {
    let Takeaway { outcome, factor, .. } = GameReview::whole(game).takeaway(seat).unwrap();
    let voice = Voice::from(&Pupil { facts: game.facts().clone(), seat, is_linked: false });
    format!("{}: {} {}", voice.question(outcome), voice.headline(factor), voice.evidence(factor))
}

#[track_caller]
fn assert_told(game: &BattleshipGame, start: &str) {
    let told = told(game, Seat::First);
    assert!(told.starts_with(start), "{told}");
}

#[test]
fn random_shots_lose_by_aim_and_careful_ones_win_by_it() {
    for seed in 0..3 {
        let lost = played(against(Captain, ORDINARY, ORDINARY, &[]), Cadet, seed);
        let takeaway = GameReview::whole(&lost).takeaway(Seat::First).unwrap();
        assert!(matches!(takeaway.factor, Factor::PoorAim { .. }), "{takeaway:?}");
        assert!(matches!(takeaway.picture.highlight, Highlight::PoorShots(aims) if aims.len() > 3));
        let won = played(against(Cadet, ORDINARY, ORDINARY, &[]), Admiral, seed);
        assert_told(
            &won,
            "Why you won: You aimed better than Cadet. You wasted less than half a shot.",
        );
    }
}

#[test]
fn a_fault_that_keeps_coming_back_is_the_headline() {
    for (shots, headline) in [
        ("9,3,0 5,3,1 9,9,1 2,9,1 9,2,1 2,2,1", "You were slow to finish the ships you hit."),
        ("9,3,0 2,2,0 5,5,0 2,8,0 8,8,0", "You searched at the wrong depth."),
        ("1,1,1 1,10,1 10,1,1 10,10,1", "You wasted too much of each blast."),
    ] {
        let game = hunt(Setup::FriendHunt, FLEET, &format!("{shots} resign-1"));
        assert_told(&game, &format!("What decided this hunt: {headline}"));
    }
}

#[test]
fn a_repeated_hiding_place_is_remembered_however_the_player_aims() {
    for (own, shooter) in [(TUCKED_AWAY, Cadet), (TUCKED_AWAY, Admiral), (ORDINARY, Captain)] {
        let game = played(against(Admiral, own, TUCKED_AWAY, &[own; 4]), shooter, 1);
        assert_told(
            &game,
            "Why you lost: Admiral remembered where you hide. \
             Your Carrier was in this same place in 5 of your last 5 games.",
        );
        let review = GameReview::whole(&game);
        let admirals = review.shots_of(Seat::Second).unwrap().summary().unwrap();
        assert!(admirals.accuracy >= 98 && admirals.lost_to_luck.abs() < 150, "{admirals:?}");
        assert_eq!(review.hiding_by(Seat::First), Some(HidingNote::Foreseen));
        let highlight = review.takeaway(Seat::First).unwrap().picture.highlight;
        assert_eq!(highlight, Highlight::Expected(fleet(own).cells()));
    }
}

#[test]
fn the_shot_that_looked_there_is_the_one_that_hit_the_named_ship() {
    let own = "Carrier 7,4,1 vertical; Submarine 7,10,1 vertical";
    let game = against(Admiral, own, TUCKED_AWAY, &[own; 3]);
    // Admiral sinks the Submarine first.
    assert_told(
        &scripted(game, "2,8,1 8,9,1 4,5,1 8,3,1 5,5,0 9,3,1"),
        "Why you lost: Admiral remembered where you hide. \
         Your Carrier was in this same place in 4 of your last 4 games. \
         Admiral looked there, and hit with shot 2.",
    );
}

#[test]
fn an_older_game_claims_no_memory_and_does_not_call_it_luck() {
    let game = played(against(Admiral, TUCKED_AWAY, ORDINARY, &[TUCKED_AWAY; 4]), Admiral, 1);
    let fleets = Fleets { recalled: Vec::new(), ..game.fleets().clone() };
    let older =
        BattleshipGame::replay(game.setup().clone(), fleets, game.moves().to_vec()).unwrap();
    assert_told(&older, "Why you lost: Admiral found your fleet very quickly.");
}

#[test]
fn breaking_a_habit_outfoxes_admiral() {
    let game = played(against(Admiral, TUCKED_AWAY, ORDINARY, &[IN_THE_OPEN; 6]), Admiral, 1);
    assert_told(&game, "Why you won: You were not where Admiral expected you.");
}

#[test]
fn with_equal_aim_the_hiding_decides() {
    let exposed = played(against(Admiral, IN_THE_OPEN, ORDINARY, &[]), Admiral, 1);
    assert_told(&exposed, "Why you lost: Your fleet was too easy to find.");
    let hidden = played(against(Admiral, TUCKED_AWAY, ORDINARY, &[]), Admiral, 1);
    assert_told(&hidden, "Why you won: You hid your fleet well.");
}

/// The same game, had the player's fleet been dealt.
fn as_if_dealt(game: &BattleshipGame) -> BattleshipGame {
    let fleets = Fleets { dealt: Dealt { first: true, second: false }, ..game.fleets().clone() };
    BattleshipGame::replay(game.setup().clone(), fleets, game.moves().to_vec()).unwrap()
}

#[test]
fn where_a_dealt_fleet_lay_is_luck() {
    for (own, lesson) in [
        (IN_THE_OPEN, "Why you lost: Admiral got lucky."),
        (TUCKED_AWAY, "Why you won: Admiral was unlucky."),
    ] {
        let game = as_if_dealt(&played(against(Admiral, own, ORDINARY, &[]), Admiral, 1));
        assert_told(&game, lesson);
        let note = GameReview::whole(&game).hiding_by(Seat::First).unwrap().words();
        assert!(note.starts_with("This fleet was placed at random"), "{note}");
        assert!(note.ends_with("for most fleets."), "{note}");
    }
}

#[test]
fn a_dealt_fleet_neither_outfoxes_admiral_nor_outlasts_its_memory() {
    let placed = played(against(Admiral, TUCKED_AWAY, ORDINARY, &[IN_THE_OPEN; 6]), Admiral, 1);
    let dealt = as_if_dealt(&placed);
    let earns_goal = |game| Goal::OutlastMemory.is_met_by_battle(game, None, |_| 0);
    assert!(earns_goal(&placed) && !earns_goal(&dealt));
    assert_eq!(GameReview::new(&dealt, Seat::First).foreknowledge(Seat::Second), None);
}

#[test]
fn aim_that_came_from_hints_is_not_the_players() {
    let mut game = against(Cadet, TUCKED_AWAY, TUCKED_AWAY, &[]);
    while !game.is_over() {
        if let Some(reply) = game.reply() {
            game.play(reply).unwrap();
        } else {
            let aim =
                hint(game.battle().enemy_board().targeting(), Some(Cadet.hider())).unwrap().aim;
            game.play(Move::Hint).unwrap();
            game.play(Move::Fire(aim)).unwrap();
        }
    }
    assert_told(&game, "Why you won: The hints did much of the aiming.");
}

/// Captain's fleet lies at random, so where it lies is the player's luck.
#[test]
fn with_good_aim_a_fleet_that_lies_at_random_is_luck() {
    let unlucky = played(against(Captain, ORDINARY, TUCKED_AWAY, &[]), Admiral, 1);
    assert_told(&unlucky, "Why you lost: You aimed well, but you were unlucky.");
    let lucky = played(against(Captain, ORDINARY, IN_THE_OPEN, &[]), Admiral, 1);
    assert_told(&lucky, "Why you won: You aimed well, and luck did the rest.");
}

#[test]
fn a_resignation_is_told_as_one_unless_the_game_was_as_good_as_lost() {
    let resigned = |script| scripted(against(Cadet, ORDINARY, FLEET, &[]), script);
    assert_told(&resigned("resign-1"), "Why you lost: This game ended before it got going.");
    assert_told(&resigned("5,5,1 9,9,1 resign-1"), "Why you lost: You resigned a game that");
    assert_told(&resigned("8,8,1 4,2,1 2,2,1 7,6,0 resign-1"), "Why you lost: Cadet got lucky.");
    let left = hunt(Setup::FriendHunt, FLEET, "4,4,1 resign-1");
    assert_told(&left, "What decided this hunt: You stopped before the hunt was over.");
}

#[test]
fn each_neighbour_is_told_the_game_by_name() {
    let fleets = Fleets::unsealed(Some(fleet(IN_THE_OPEN)), fleet(ORDINARY));
    let game = played(
        BattleshipGame::replay(Setup::PassAndPlay(Default::default()), fleets, []).unwrap(),
        Admiral,
        1,
    );
    assert_told(&game, "Why Player 1 lost: Player 1 hid the fleet where it was easy to find.");
    let second = told(&game, Seat::Second);
    assert!(second.starts_with("Why Player 2 won: The enemy fleet was easy to find."), "{second}");
}

#[test]
fn classic_gets_the_same_lessons() {
    let own = Fleet::random(Rules::Classic, &mut rng(1));
    let game = |opponent, recalled| {
        let first = Some(own.clone());
        let second = Fleet::random(Rules::Classic, &mut rng(2));
        let fleets =
            Fleets { nonce: Nonce::parse(NONCE), recalled, ..Fleets::unsealed(first, second) };
        BattleshipGame::replay(Setup::Computer(opponent), fleets, []).unwrap()
    };
    let remembered = played(game(Admiral, vec![own.clone(); 3]), Captain, 1);
    assert_told(&remembered, "Why you lost: Admiral remembered where you hide.");
    assert_told(&played(game(Cadet, Vec::new()), Captain, 1), "Why you won: You aimed better");
}

#[test]
fn a_costly_shot_accepts_the_best_shot_and_not_the_one_that_was_played() {
    let game = game_of(FLEET, "1,1,1 5,3,1 9,9,1 2,8,1 9,3,0 2,2,0");
    let costly_shots = Review::whole(&game, None).costly_shots();
    assert_eq!(costly_shots.len(), 3);
    for costly in &costly_shots {
        let Verdict { aim, best, .. } = costly.played;
        let cost = costly.played.cost;
        let again = costly.attempt(aim);
        assert!(matches!(again, Ok(TrialOutcome::Poor(verdict)) if verdict.cost == cost));
        assert!(
            matches!(costly.attempt(best), Ok(TrialOutcome::Found(answer)) if answer.aim == best)
        );
        assert!(costly.attempt(at("1,1,1")).is_err() || costly.shot_index == 0);
    }
    let kinds: Vec<_> = costly_shots.iter().map(|costly| Weakness::of(&costly.played)).collect();
    assert!(kinds.iter().any(|kind| *kind != kinds[0]), "{kinds:?}");
}
