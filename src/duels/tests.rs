//! A duel by links is the same game as at one table.

use proptest::prelude::*;

use super::testing::{any_challenge, any_duel, person, play_at_random};
use super::*;
use crate::battleship::game::LaidFleet;
use crate::battleship::rules::{Battle, Cell, Seat};
use crate::notation::Link;
use crate::rps::rules::Weapon::{Paper, Rock, Scissors};
use crate::testing::{rng, seeded};

fn sent(duel: BattleDuel) -> BattleDuel {
    let link = Link::read(&Link::Duel(Box::new(Duel::Battle(duel)), None).write());
    let Ok(Link::Duel(duel, None)) = link else { panic!("{link:?}") };
    let Duel::Battle(duel) = *duel else { panic!("not a battle") };
    duel
}

/// The winner's place in `sides`, and the shots that each fired. The first of them opens.
fn at_one_table(sides: [(Fleet, Vec<Cell>); 2]) -> (usize, [usize; 2]) {
    let mut battle = Battle::duel(sides[0].0.clone(), sides[1].0.clone());
    while let Some(seat) = battle.turn() {
        match sides[seat as usize].1.get(battle.shots_by(seat)) {
            Some(&aim) => battle.fire(aim).unwrap(),
            None => battle.resign(seat).unwrap(),
        }
    }
    (battle.winner().unwrap() as usize, Seat::ALL.map(|seat| battle.shots_by(seat)))
}

proptest! {
    #![proptest_config(seeded(300))]

    #[test]
    fn a_duel_by_links_ends_as_the_same_shots_would_at_one_table(seed: u64) {
        let rng = &mut rng(seed);
        let Duel::Battle(challenged) = any_challenge(rng).taken_by(person(2, "Ana")) else {
            return Ok(());
        };
        let (opener, host_fleet) = (challenged.opener, challenged.fleet.clone());
        let friend_fleet = Fleet::random(host_fleet.rules(), rng);
        let hunt = play_at_random(challenged.game(Role::Friend).unwrap(), rng);
        let reply = sent(hunt.duel().unwrap().1.answered_with(LaidFleet { fleet: friend_fleet.clone(), is_dealt: false }).unwrap());
        let fought = play_at_random(reply.game(Role::Host).unwrap(), rng);
        let result = sent(fought.duel().unwrap().1);
        let mut watched = result.game(Role::Friend).unwrap();
        watched.play_recorded().unwrap();

        let host_aims = fought.battle().enemy_board().targeting().shots().iter().map(|shot| shot.aim);
        let mut sides = [(host_fleet, host_aims.collect()), (friend_fleet, hunt.aims().collect())];
        sides.rotate_left(opener as usize);
        let (winner, shots) = at_one_table(sides);
        for (role, game) in [(Role::Host, &fought), (Role::Friend, &watched)] {
            let place = usize::from(role != opener);
            let outcome = if place == winner { Outcome::Win } else { Outcome::Loss };
            prop_assert_eq!(game.battle().winner() == Some(Seat::First), place == winner);
            prop_assert_eq!(game.battle().shots_by(Seat::First), shots[place]);
            prop_assert_eq!(game.battle().shots_by(Seat::Second), shots[1 - place]);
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
        answers.iter().for_each(|&weapon| duel.play(weapon));
        if quits {
            duel.quit();
        }
        Role::ALL.map(|role| duel.outcome(role))
    };
    let (win, loss) = (Some(Outcome::Win), Some(Outcome::Loss));
    assert_eq!(outcomes(&[Paper; 4], false), [None, None]);
    assert_eq!(outcomes(&[Paper; 4], true), [win, loss]);
    assert_eq!(outcomes(&[Paper; 6], true), [loss, win]);
    assert_eq!(outcomes(&[Paper, Scissors, Rock, Rock, Rock], false), [Some(Outcome::Tie); 2]);
}
