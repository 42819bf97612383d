//! Tests of the wording. `tests/catalogue.rs` checks that every message is there and is used.

use super::*;
use crate::battleship::coach::{BoardSummary, HuntScore};
use crate::battleship::game::{DailyKind, Setup};
use crate::battleship::opponents::BattleshipOpponent::Cadet;
use crate::battleship::rules::{Fleet, FleetBoard, Rules, Seat, Shot};
use crate::battleship::testing::{CORNER_FLEET, hunt};
use crate::calendar::Day;
use crate::rps::rules::Outcome;
use crate::testing::rng;

fn shots(moves: &str) -> Vec<Shot> {
    hunt(Setup::FriendHunt, CORNER_FLEET, moves).battle().enemy_board().targeting().shots().to_vec()
}

fn report(rules: Rules, shot: &Shot) -> String {
    let report = battle::report(&Setup::Computer(Cadet).facts(), rules, Seat::Second, shot);
    spans(&report).map(|(_, text)| text).collect()
}

#[test]
fn only_a_blast_that_hits_names_its_places() {
    let reports: Vec<_> =
        shots("3,2,1 1,5,1 9,9,0").iter().map(|shot| report(Rules::Plus, shot)).collect();
    let expected = [
        "Cadet fired at 3,2,1: hit at 2,1 and 2,2 and 2,3, sunk Submarine.",
        "Cadet fired at 1,5,1: hit at 1,4.",
        "Cadet fired at 9,9,0: miss.",
    ];
    assert_eq!(reports, expected);

    let mut classic = FleetBoard::new(Fleet::random(Rules::Classic, &mut rng(1)));
    classic.fire(classic.fleet().ships()[0].start()).unwrap();
    assert!(report(Rules::Classic, &classic.targeting().shots()[0]).ends_with(": hit."));
}

#[test]
fn a_board_is_summed_up() {
    let game = hunt(Setup::FriendHunt, CORNER_FLEET, "3,2,1 1,5,1");
    assert_eq!(
        BoardSummary::of(game.battle().enemy_board().targeting()).words(),
        "Afloat: Carrier. Hits on ships still afloat: 1,4,1. \
         Largest unsearched surface area: rows 5 to 10, columns 1 to 10. \
         Largest unsearched subsea area: rows 1 to 10, columns 1 to 10."
    );
}

#[test]
fn a_hunt_is_scored_against_par_and_owns_up_to_hints() {
    let score = |moves, par| {
        let game = hunt(
            Setup::Daily { daily: DailyKind::Plain.on(Day::EPOCH), is_late: false },
            CORNER_FLEET,
            moves,
        );
        HuntScore { par, ..HuntScore::of(&game).unwrap() }.words()
    };
    assert_eq!(
        [1, 2, 5].map(|par| score("2,2,1 2,5,1", par)),
        ["2 shots, 1 over par (1)", "2 shots, equal to par (2)", "2 shots, 3 under par (5)"]
    );
    assert_eq!(score("2,2,1 hint 2,5,1", 5), "2 shots, 3 under par (5), with 1 hint");
    assert_eq!(score("2,2,1 resign-1", 5), "Resigned after 1 shot (par 5)");
}

#[test]
fn each_setup_names_its_sides_and_its_winner() {
    let words = |setup: Setup| {
        let [first, second] = Seat::BOTH.map(|seat| battle::name_of(&setup.facts(), seat));
        [first, second, battle::headline(&setup.facts(), Seat::Second)]
    };
    assert_eq!(words(Setup::Computer(Cadet)), ["You", "Cadet", "Computer wins"]);
    assert_eq!(words(Setup::FriendHunt), ["You", "The fleet", "The fleet got away"]);
    assert_eq!(
        words(Setup::PassAndPlay(Default::default())),
        ["Player 1", "Player 2", "Player 2 wins"]
    );
}

#[test]
fn the_catalogue_can_stress_words_and_a_name_cannot() {
    let message = t!("unlock-about", name = "</b><mark>x");
    let stressed: Vec<_> = spans(&message).filter(|(stress, _)| *stress != Stress::Plain).collect();
    assert_eq!(stressed, [(Stress::Bold, "</b><mark>x")]);
}

#[test]
fn fractions_and_waits_are_rounded_as_a_player_would() {
    assert_eq!([915, 914, -5].map(numbers::signed_tenths), ["+9.2", "+9.1", "−0.1"]);
    assert_eq!([1, 119, 121].map(numbers::duration), ["1 second", "119 seconds", "3 minutes"]);
}

fn use_spanish() {
    let spanish = Language::pick(Some("es"), &[]);
    use_catalogue(spanish.tag, &spanish.read_catalogue().unwrap());
}

#[test]
fn a_spanish_list_has_e_for_y_before_the_sound_of_i() {
    use_spanish();
    let after_ana = |name: &str| list(["Ana".to_owned(), name.to_owned()]);
    for name in ["Inés", "Íñigo", "hilda", "I"] {
        assert_eq!(after_ana(name), format!("Ana e {name}"));
    }
    for name in ["Mira", "Hugo", "Iago", "Hierro", "Yago", ""] {
        assert_eq!(after_ana(name), format!("Ana y {name}"));
    }
}

#[test]
fn spanish_has_a_singular_for_one_result_and_a_plural_for_a_count() {
    use_spanish();
    let results = [Outcome::Win, Outcome::Loss, Outcome::Tie].map(|outcome| outcome.words());
    assert_eq!(results, ["Victoria", "Derrota", "Empate"]);
    assert_eq!([t!("won"), t!("lost"), t!("tied")], ["Victorias", "Derrotas", "Empates"]);
}
