//! Games for the tests to store.

use rand::RngExt;
use rand::rngs::StdRng;
use strum::VariantArray;

use super::pick;
use crate::battleship::game::{
    BattleshipGame, DailyKind, Fleets, LinkPurpose, Move, Placed, Placing, Setup,
};
use crate::battleship::opponents::BattleshipOpponent;
use crate::battleship::rules::{Fleet, Rules, Seat};
use crate::calendar::{Day, Timestamp};
use crate::duels::testing::{any_challenge, any_duel};
use crate::notation::Link;
use crate::people::Role;
use crate::rps::game::{RpsGame, RpsSetup, Secret};
use crate::rps::opponents::{Reason, RpsOpponent, Step, Tendency, WeaponChoice};
use crate::rps::rules::{MatchLength, Outcome, Weapon};
use crate::seal::Nonce;
use crate::storage::{Game, GameId, SavedGame};
use crate::voyage::{Mission, NewTry};

pub(crate) fn saved(id: &str, played: u64, game: Game) -> SavedGame {
    SavedGame {
        id: GameId::parse(id).unwrap(),
        played: Timestamp(played),
        order: Timestamp(played),
        game,
    }
}

/// A game in which the player chose these weapons against Rock. A `Q` quits.
pub(crate) fn against_rock(letters: &str) -> Game {
    let rock = |_| Secret {
        choice: WeaponChoice { weapon: Weapon::Rock, reason: None },
        nonce: Nonce::parse(&"5".repeat(32)).unwrap(),
    };
    let mut game =
        RpsGame::new(RpsSetup::Match(RpsOpponent::Tally, MatchLength::UntilQuit), rock(None));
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
    let rules = pick(Rules::OFFERED, rng);
    let opponent = pick(BattleshipOpponent::VARIANTS, rng);
    let hunt = |setup, rules, rng: &mut StdRng| {
        let hunt = BattleshipGame::replay(setup, Fleets::hunted(Fleet::random(rules, rng)), []);
        any_battle(hunt.unwrap(), rng)
    };
    match rng.random_range(0..16) {
        0..3 => any_rps(
            RpsSetup::Match(pick(RpsOpponent::VARIANTS, rng), pick(MatchLength::VARIANTS, rng)),
            rng,
        ),
        12 => any_rps(RpsSetup::MindTest, rng),
        13..15 => match pick(&Vec::from_iter(Mission::all()), rng).new_try(rng) {
            NewTry::Hunt(game) => any_battle(*game, rng),
            NewTry::Hide(placing) => any_placing(placing, rng),
            NewTry::Crack(game) => any_rps(game.setup().clone(), rng),
        },
        3 => any_placing(Placing::new(Setup::Computer(opponent), rules), rng),
        4 => any_placing(Placing::new(Setup::PassAndPlay(Default::default()), rules), rng),
        5 => any_placing(Placing::new(Setup::Challenge(LinkPurpose::Challenge), rules), rng),
        6 => hunt(Setup::FriendHunt, Rules::Plus, rng),
        7 => {
            let kind = if rng.random() { DailyKind::Sonar } else { DailyKind::Plain };
            hunt(
                Setup::Daily { daily: kind.on(Day::EPOCH), is_late: rng.random() },
                kind.rules(),
                rng,
            )
        }
        8 => vec![Game::Sent(Link::Challenge(any_challenge(rng)))],
        9..12 => {
            let role = pick(&Role::BOTH, rng);
            let mut phases = any_duel(rng);
            // The host has no game until the friend has answered.
            let first_phase = if role == Role::Host { 1 } else { 0 };
            let duel = phases.swap_remove(rng.random_range(first_phase..phases.len()));
            match Game::of_duel(role, duel).unwrap() {
                Game::Battle(game) => any_battle(*game, rng),
                game => vec![game],
            }
        }
        _ => hunt(
            Setup::Practice {
                hider: pick(&[None, Some(opponent)], rng),
                is_taken_over: rng.random(),
            },
            rules,
            rng,
        ),
    }
}

fn any_reason(rng: &mut StdRng) -> Option<Reason> {
    let expected = Weapon::random(rng);
    let step = pick(&[Step::Same, Step::ToWhatBeatsIt, Step::ToWhatItBeats], rng);
    let after = pick(&[None, Some(Outcome::Win), Some(Outcome::Loss), Some(Outcome::Tie)], rng);
    let tendency = match rng.random_range(0..7) {
        0 => return None,
        1 => return Some(Reason::AtRandom),
        2 => return Some(Reason::People { expected }),
        3 => Tendency::Play,
        4 => Tendency::Follow((0..rng.random_range(1..=3)).map(|_| Weapon::random(rng)).collect()),
        5 => Tendency::AnswerComputer(step),
        _ => Tendency::AnswerSelf { step, after },
    };
    Some(Reason::Habit { expected, tendency, done: rng.random_range(7..=10), seen: 10 })
}

fn any_rps(setup: RpsSetup, rng: &mut StdRng) -> Vec<Game> {
    let secret = |rng: &mut StdRng| {
        let choice = WeaponChoice { weapon: Weapon::random(rng), reason: any_reason(rng) };
        Secret { choice, nonce: Nonce::random(rng) }
    };
    let mut game = RpsGame::new(setup, secret(rng));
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
    for ship in Fleet::random(placing.draft().rules(), rng).ships() {
        let mut draft = placing.draft().clone();
        draft.place(ship.kind(), ship.start(), ship.orientation()).unwrap();
        placing.set_draft(draft);
        states.push(Game::Placing(placing.clone()));
    }
    if rng.random() {
        placing.deal(&Fleet::from_draft(placing.draft()).unwrap());
        states.push(Game::Placing(placing.clone()));
    }
    states.extend(match placing.finish(&[], rng).unwrap() {
        Placed::Placing(next) => any_placing(next, rng),
        Placed::Battle(game) => any_battle(*game, rng),
        Placed::ForLink(..) => Vec::new(),
    });
    states
}

fn any_battle(mut game: BattleshipGame, rng: &mut StdRng) -> Vec<Game> {
    let mut states = vec![Game::Battle(game.clone().into())];
    let cells: Vec<_> = game.battle().rules().cells().collect();
    while let Some(seat) = game.battle().turn() {
        let roll = rng.random_range(0..200);
        if game.setup().duel().is_some() && game.awaits_reply() {
            game.play(game.reply().unwrap()).unwrap();
        } else if roll == 0 {
            let leaver = if game.facts().is_shared() { seat } else { Seat::First };
            game.play(Move::Resign(leaver)).unwrap();
        } else if roll < 4 {
            game.play(Move::Hint).unwrap();
        } else {
            while game.play(Move::Fire(pick(&cells, rng))).is_err() {}
        }
        states.push(Game::Battle(game.clone().into()));
    }
    states
}
