//! Plays every mission many times, to check that skill earns its stars and that luck does not.

mod hunter;
mod players;

use rand::rngs::StdRng;

pub(crate) use self::players::Player;
use super::*;
use crate::battleship::game::{Move, Placed};
use crate::battleship::rules::Seat;
use crate::testing::rng;

const TRIES: usize = 200;

fn one_try(mission: &'static Mission, player: Player, rng: &mut StdRng) -> Report {
    match mission.new_try(rng) {
        NewTry::Hunt(mut game) => {
            let Some(MissionTerms::Hunt { wrecks, .. }) = game.setup().mission_terms().cloned()
            else {
                panic!()
            };
            while !game.is_over() {
                let board = game.battle().facing(Seat::First).targeting();
                game.play(Move::Fire(player.aim(mission, board, &wrecks, rng))).unwrap();
            }
            Report::of_battle(&game).unwrap()
        }
        NewTry::Hide(mut placing) => {
            let Some(MissionTerms::Hide(raid)) = placing.setup().mission_terms() else { panic!() };
            let fleet = player.hide(mission, &raid.shown_aims(), rng);
            placing.set_draft(fleet.as_draft().clone());
            let Ok(Placed::Battle(mut game)) = placing.finish(&[], rng) else { panic!() };
            game.play_scripted().unwrap();
            Report::of_battle(&game).unwrap()
        }
        NewTry::Crack(mut game) => {
            let mut mind = game.setup().mind(&[], &[]);
            while game.outcome().is_none() {
                game.play(player.throw(mission, game.rounds(), rng), |round| {
                    mind.observe(round);
                    Secret::choose(&mind, rng)
                });
            }
            Report::of_rounds(&game).unwrap()
        }
    }
}

/// Counts the tries that earned no star, one, two and three.
fn tally(mission: &'static Mission, player: Player) -> [usize; STARS + 1] {
    let rng = &mut rng(mission.number() as u64);
    let mut tries = [0; STARS + 1];
    for _ in 0..TRIES {
        tries[one_try(mission, player, rng).stars_earned()] += 1;
    }
    println!("{player:?}, {} {}: {tries:?}", mission.number(), mission.name.0);
    tries
}

#[test]
fn a_player_who_knows_the_idea_earns_three_stars_in_eight_tries_of_ten() {
    let is_unfair =
        |mission: &&'static Mission| tally(mission, Player::Knowing)[STARS] < TRIES * 8 / 10;
    assert_eq!(Vec::from_iter(Mission::all().filter(is_unfair)), [] as [&Mission; 0]);
}

#[test]
fn a_casual_player_finishes_the_first_chapter_with_three_tries_a_mission() {
    let within_three_tries =
        |mission| 1.0 - (tally(mission, Player::Casual)[0] as f64 / TRIES as f64).powi(3);
    let chance: f64 = CHAPTERS[0].iter().map(within_three_tries).product();
    println!("All six are finished with a chance of {chance:.3}");
    assert!(chance >= 0.95);
}

#[test]
fn a_casual_player_earns_three_stars_in_the_last_chapter_in_at_most_two_tries_of_ten() {
    let is_easy =
        |mission: &&'static Mission| tally(mission, Player::Casual)[STARS] > TRIES * 2 / 10;
    assert_eq!(Vec::from_iter(CHAPTERS[3].iter().filter(is_easy)), [] as [&Mission; 0]);
}

#[test]
fn names_are_unique_and_each_chapter_ends_on_its_only_rival() {
    for mission in Mission::all() {
        assert_eq!(Mission::named(mission.name.0), Some(mission));
        assert_eq!(mission.rival.is_some(), mission.number() % MISSIONS_IN_CHAPTER == 0);
    }
}
