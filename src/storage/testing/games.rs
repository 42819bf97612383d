//! Games to store.

use rand::RngExt;
use rand::rngs::StdRng;

use super::pick;
use crate::battleship;
use crate::battleship::game::{Mode, Placed, Placing, Rival};
use crate::battleship::opponents::BattleshipOpponent;
use crate::battleship::rules::{Fleet, Rules, Seat};
use crate::calendar::{Day, Moment};
use crate::rps;
use crate::rps::game::{MatchLength, Secret};
use crate::rps::opponents::{Choice, RpsOpponent};
use crate::rps::rules::Weapon;
use crate::seal::Nonce;
use crate::storage::{Game, GameId, SavedGame};

pub(crate) fn saved(id: &str, played: u64, game: Game) -> SavedGame {
    SavedGame { id: GameId::parse(id).unwrap(), played: Moment(played), game }
}

/// A game in which the player chose these weapons against Rock. A `Q` quits.
pub(crate) fn against_rock(letters: &str) -> Game {
    let rock = |_| Secret {
        choice: Choice { weapon: Weapon::Rock, reason: None },
        nonce: Nonce::parse(&"5".repeat(32)).unwrap(),
    };
    let mut game = rps::game::RpsGame::new(RpsOpponent::Tally, MatchLength::UntilQuit, rock(None));
    for letter in letters.chars() {
        match Weapon::from_letter(letter) {
            Some(weapon) => game.play(weapon, |round| rock(Some(round))),
            None => game.quit(),
        }
    }
    Game::Rps(game)
}

/// Every state of one random game, from its first to its last.
pub(crate) fn any_game(rng: &mut StdRng) -> Vec<Game> {
    let (rules, opponent) = (pick(&Rules::ALL, rng), pick(&BattleshipOpponent::ALL, rng));
    let hunt = |mode, rules, rng: &mut StdRng| {
        let hunt =
            battleship::game::BattleshipGame::replay(mode, None, Fleet::random(rules, rng), &[]);
        any_battle(hunt.unwrap(), rng)
    };
    match rng.random_range(0..9) {
        0..3 => any_rps(rng),
        3 => any_placing(Placing::new(rules, Rival::Computer(opponent)), rng),
        4 => any_placing(Placing::new(rules, Rival::Neighbour(None)), rng),
        5 => any_placing(Placing::new(Rules::Plus, Rival::Friend { has_link: false }), rng),
        6 => hunt(Mode::Challenge, Rules::Plus, rng),
        7 => hunt(Mode::Daily(Day::EPOCH), Rules::Plus, rng),
        _ => hunt(Mode::Practice { hider: pick(&[None, Some(opponent)], rng) }, rules, rng),
    }
}

fn any_rps(rng: &mut StdRng) -> Vec<Game> {
    let secret = |rng: &mut StdRng| {
        let reason = pick(&[None, Some("After a “win” you\nstay: \"\\ 3 of 4.")], rng);
        let choice = Choice { weapon: Weapon::random(rng), reason: reason.map(String::from) };
        Secret { choice, nonce: Nonce::fresh(rng) }
    };
    let mut game = rps::game::RpsGame::new(
        pick(&RpsOpponent::ALL, rng),
        pick(&MatchLength::ALL, rng),
        secret(rng),
    );
    let mut states = vec![Game::Rps(game.clone())];
    while game.outcome().is_none() {
        match rng.random_range(0..20) {
            0 => game.quit(),
            _ => game.play(Weapon::random(rng), |_| secret(rng)),
        }
        states.push(Game::Rps(game.clone()));
    }
    states
}

fn any_placing(mut placing: Placing, rng: &mut StdRng) -> Vec<Game> {
    let mut states = vec![Game::Placing(placing.clone())];
    if placing.linked_fleet().is_none() {
        for ship in Fleet::random(placing.draft.rules(), rng).ships() {
            placing.edit().place(ship.kind(), ship.start(), ship.orientation()).unwrap();
            states.push(Game::Placing(placing.clone()));
        }
        states.extend(match placing.finish(rng).unwrap() {
            Placed::Placing(next) => any_placing(next, rng),
            Placed::Battle(game) => any_battle(*game, rng),
        });
    }
    states
}

fn any_battle(mut game: battleship::game::BattleshipGame, rng: &mut StdRng) -> Vec<Game> {
    let mut states = vec![Game::Battle(game.clone().into())];
    let cells: Vec<_> = game.battle.rules().cells().collect();
    while let Some(seat) = game.battle.turn() {
        match rng.random_range(0..200) {
            0 if game.mode() == Mode::PassAndPlay => game.battle.resign(seat),
            0 => game.battle.resign(Seat::First),
            1..4 => game.hints += 1,
            _ => while game.battle.fire(pick(&cells, rng)).is_err() {},
        }
        states.push(Game::Battle(game.clone().into()));
    }
    states
}
