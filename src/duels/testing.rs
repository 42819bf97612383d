//! People and duels for the tests.

use rand::RngExt;
use rand::rngs::StdRng;

use super::{Challenge, Duel, Hidden};
use crate::accounts::UserName;
use crate::battleship::game::{BattleDuel, BattleshipGame, LaidFleet, Move};
use crate::battleship::rules::{Fleet, Rules, Seat};
use crate::people::{ChallengeId, Person, PersonId, Role};
use crate::rps::rules::Weapon;

pub(crate) fn person(id: u8, name: &str) -> Person {
    Person { id: PersonId([id; 6]), name: UserName::parse(name).ok() }
}

pub(crate) fn any_challenge(rng: &mut StdRng) -> Challenge {
    let opener = Role::BOTH[rng.random_range(0..2)];
    let hidden = match Rules::OFFERED.get(rng.random_range(0..3)) {
        Some(&rules) => {
            Hidden::Fleet { fleet: Fleet::random(rules, rng), is_dealt: rng.random(), opener }
        }
        None => Hidden::Throws(std::array::from_fn(|_| Weapon::random(rng))),
    };
    let name = ["", "Mira", "李明", "<b>René</b>"][rng.random_range(0..4)];
    Challenge { id: ChallengeId::random(rng), host: person(1, name), hidden }
}

/// Half of the shots are hits, so that either side can win. Some games have hints, and some are
/// resigned.
pub(crate) fn play_at_random(mut game: BattleshipGame, rng: &mut StdRng) -> BattleshipGame {
    while !game.is_over() {
        let target = game.battle().enemy_board();
        let aims: Vec<_> = if rng.random() {
            (target.fleet().cells() - target.targeting().hits()).iter().collect()
        } else {
            target.targeting().legal_aims().collect()
        };
        let chosen = match rng.random_range(0..60) {
            0 => Move::Resign(Seat::First),
            1..4 => Move::Hint,
            _ => Move::Fire(aims[rng.random_range(0..aims.len())]),
        };
        game.play(game.reply().unwrap_or(chosen)).unwrap();
    }
    game
}

/// One duel at each of its phases, as the links would tell it.
pub(crate) fn any_duel(rng: &mut StdRng) -> Vec<Duel> {
    let played = |duel: &BattleDuel, role, rng: &mut StdRng| {
        let (_, duel) = play_at_random(duel.game(role).unwrap(), rng).duel().unwrap();
        duel
    };
    match any_challenge(rng).taken_by(person(2, "Ana")) {
        Duel::Battle(challenged) => {
            let hunted = played(&challenged, Role::Friend, rng);
            let fleet = Fleet::random(hunted.fleet.rules(), rng);
            let replied =
                hunted.answered_with(LaidFleet { fleet, is_dealt: rng.random() }).unwrap();
            let fought = played(&replied, Role::Host, rng);
            [challenged, hunted, replied, fought].map(Duel::Battle).into()
        }
        Duel::Rps(challenged) => {
            let mut duel = challenged.clone();
            for _ in 0..rng.random_range(0..15) {
                duel.play(Weapon::random(rng));
            }
            duel.quit();
            vec![Duel::Rps(challenged), Duel::Rps(duel)]
        }
    }
}
