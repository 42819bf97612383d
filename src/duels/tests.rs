//! Tests that a duel ends as the same game would in pass and play.

use proptest::prelude::*;

use super::testing::{any_challenge, any_duel, person, play_at_random};
use super::*;
use crate::battleship::game::{BattleshipGame, LaidFleet};
use crate::battleship::rules::{Battle, Cell, Seat};
use crate::notation::Link;
use crate::rps::rules::Weapon::{Paper, Rock, Scissors};
use crate::testing::{rng, seeded};

/// The duel as the other side reads it from a link.
fn sent(duel: BattleDuel) -> BattleDuel {
    let link = Link::read(&Link::Duel(Box::new(Duel::Battle(duel)), None).to_notation());
    let Ok(Link::Duel(duel, None)) = link else { panic!("{link:?}") };
    let Duel::Battle(duel) = *duel else { panic!("not a battle") };
    duel
}

fn duel_of(game: &BattleshipGame) -> BattleDuel {
    let (_, duel) = game.duel().unwrap();
    duel
}

struct Side {
    fleet: Fleet,
    aims: Vec<Cell>,
}

/// The winner's place in `sides`, and how many shots each side fired. The first side opens.
fn at_one_table(sides: [Side; 2]) -> (usize, [usize; 2]) {
    let mut battle = Battle::between(sides[0].fleet.clone(), sides[1].fleet.clone());
    while let Some(seat) = battle.turn() {
        match sides[seat as usize].aims.get(battle.shot_count(seat)) {
            Some(&aim) => battle.fire(aim).unwrap(),
            None => battle.resign(seat).unwrap(),
        }
    }
    (battle.winner().unwrap() as usize, Seat::BOTH.map(|seat| battle.shot_count(seat)))
}

proptest! {
    #![proptest_config(seeded(300))]

    #[test]
    fn a_duel_by_links_ends_as_the_same_shots_would_at_one_table(seed: u64) {
        let rng = &mut rng(seed);
        let Duel::Battle(challenged) = any_challenge(rng).taken_by(person(2, "Ana")) else {
            return Ok(());
        };
        let opener = challenged.opener;
        let host_fleet = challenged.fleet.clone();
        let friend_fleet = Fleet::random(host_fleet.rules(), rng);
        let hunt = play_at_random(challenged.game(Role::Friend).unwrap(), rng);
        let answer = LaidFleet { fleet: friend_fleet.clone(), is_dealt: false };
        let reply = sent(duel_of(&hunt).answered_with(answer).unwrap());
        let fought = play_at_random(reply.game(Role::Host).unwrap(), rng);
        let result = sent(duel_of(&fought));
        let mut watched = result.game(Role::Friend).unwrap();
        watched.play_scripted().unwrap();

        let host_aims = fought.battle().enemy_board().targeting().shots().iter().map(|shot| shot.aim);
        let host = Side { fleet: host_fleet, aims: host_aims.collect() };
        let friend = Side { fleet: friend_fleet, aims: hunt.aims().collect() };
        let sides = if opener == Role::Host { [host, friend] } else { [friend, host] };
        let (winner, shots) = at_one_table(sides);
        for (role, game) in [(Role::Host, &fought), (Role::Friend, &watched)] {
            let place = usize::from(role != opener);
            let outcome = if place == winner { Outcome::Win } else { Outcome::Loss };
            prop_assert_eq!(game.battle().winner() == Some(Seat::First), place == winner);
            prop_assert_eq!(game.battle().shot_count(Seat::First), shots[place]);
            prop_assert_eq!(game.battle().shot_count(Seat::Second), shots[1 - place]);
            prop_assert_eq!(Duel::Battle(result.clone()).outcome(role), Some(outcome));
        }
        prop_assert_eq!(watched.hints(), hunt.hints());
    }

    #[test]
    fn the_first_shot_changes_sides_whoever_asks_for_the_rematch(seed: u64) {
        let duel = any_duel(&mut rng(seed)).pop().unwrap();
        if let Duel::Battle(BattleDuel { opener, .. }) = duel {
            prop_assert_eq!(duel.next_opener(opener), Role::Friend);
            prop_assert_eq!(duel.next_opener(opener.other()), Role::Host);
        }
    }
}

#[test]
fn five_rounds_are_played_whatever_the_score_and_quitting_loses() {
    let outcomes = |answers: &[_], quits| {
        let pairing =
            Pairing { challenge: ChallengeId([0; 4]), host: person(1, ""), friend: person(2, "") };
        let mut duel = RpsDuel::new(pairing, [Rock; 5]);
        for &weapon in answers {
            duel.play(weapon);
        }
        if quits {
            duel.quit();
        }
        Role::BOTH.map(|role| duel.outcome(role))
    };
    let win = Some(Outcome::Win);
    let loss = Some(Outcome::Loss);
    assert_eq!(outcomes(&[Paper; 4], false), [None, None]);
    assert_eq!(outcomes(&[Paper; 4], true), [win, loss]);
    assert_eq!(outcomes(&[Paper; 6], true), [loss, win]);
    assert_eq!(outcomes(&[Paper, Scissors, Rock, Rock, Rock], false), [Some(Outcome::Tie); 2]);
}
