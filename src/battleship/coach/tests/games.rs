//! Finished games of every kind, by players of every strength.

use rand::RngExt;
use rand::rngs::StdRng;
use strum::VariantArray;

use super::*;
use crate::battleship::game::{
    BattleDuel, BattleshipGame, DailyKind, Dealt, Fleets, LaidFleet, Move, Setup,
};
use crate::battleship::rules::Seat;
use crate::calendar::Day;
use crate::duels::Duel;
use crate::duels::testing::{any_challenge, person};
use crate::people::Role;
use crate::seal::Nonce;

/// A person who aims as an opponent would, apart from their lapses.
struct Player {
    gunner: Gunner,
    /// The chance of a shot at random.
    carelessness: f64,
    /// The chance of a sure hit, which is how a lucky game looks to the coach.
    fortune: f64,
    /// The chance of asking for a hint, and following it.
    reliance: f64,
    /// They resign once they have fired this many shots.
    patience: usize,
}

fn one_of<T: Copy>(choices: &[T], rng: &mut StdRng) -> T {
    choices[rng.random_range(0..choices.len())]
}

impl Player {
    fn any(rules: Rules, rng: &mut StdRng) -> Self {
        let style = one_of(BattleshipOpponent::VARIANTS, rng);
        Self {
            gunner: Gunner::new(style, rules, &[], rng.random()),
            carelessness: one_of(&[0.0, 0.0, 0.15], rng),
            fortune: one_of(&[0.0, 0.0, 0.3], rng),
            reliance: one_of(&[0.0, 0.0, 0.0, 0.0, 0.2, 1.0], rng),
            patience: if rng.random_bool(0.25) { rng.random_range(0..8) } else { usize::MAX },
        }
    }

    fn take_turn(&self, game: &mut BattleshipGame, seat: Seat, rng: &mut StdRng) {
        let target = game.battle().facing(seat).clone();
        let board = target.targeting();
        if board.shots().len() >= self.patience {
            return game.play(Move::Resign(seat)).unwrap();
        }
        let aim = if rng.random_bool(self.reliance) {
            game.play(Move::Hint).unwrap();
            hint(board, game.hider(seat)).unwrap().aim
        } else if rng.random_bool(self.carelessness) {
            one_of(&Vec::from_iter(board.legal_aims()), rng)
        } else if rng.random_bool(self.fortune) {
            one_of(&Vec::from_iter((target.fleet().cells() - board.hits()).iter()), rng)
        } else {
            self.gunner.aim(board).unwrap()
        };
        game.play(Move::Fire(aim)).unwrap();
    }
}

fn played(mut game: BattleshipGame, rng: &mut StdRng) -> BattleshipGame {
    let players = Seat::BOTH.map(|_| Player::any(game.rules(), rng));
    while let Some(seat) = game.battle().turn() {
        match game.reply() {
            Some(reply) => game.play(reply).unwrap(),
            None => players[seat as usize].take_turn(&mut game, seat, rng),
        }
    }
    game
}

fn begun(setup: Setup, fleets: Fleets) -> BattleshipGame {
    BattleshipGame::replay(setup, fleets, []).unwrap()
}

/// The player's fleet is dealt, or new, or where Admiral has seen it before, or moved from there.
pub(super) fn against_computer(rules: Rules, rng: &mut StdRng) -> Vec<BattleshipGame> {
    let opponent = one_of(BattleshipOpponent::VARIANTS, rng);
    let own = Fleet::random(rules, rng);
    let mut fleets = Fleets::unsealed(Some(own.clone()), opponent.hide(rules, rng));
    fleets.nonce = Some(Nonce::random(rng));
    let remembers = opponent.learns();
    match rng.random_range(0..4) {
        0 => fleets.dealt.first = true,
        1 if remembers => fleets.recalled = vec![own; 4],
        2 if remembers => fleets.recalled = vec![Fleet::random(rules, rng); 6],
        _ => {}
    }
    fleets.hiding_table = opponent.hider().table;
    if !fleets.dealt.first {
        fleets.search = opponent.draw_search(rules, &fleets.recalled, rng);
    }
    vec![played(begun(Setup::Computer(opponent), fleets), rng)]
}

pub(super) fn pass_and_play(rules: Rules, rng: &mut StdRng) -> Vec<BattleshipGame> {
    let mut fleets = Fleets::unsealed(Some(Fleet::random(rules, rng)), Fleet::random(rules, rng));
    fleets.dealt = Dealt { first: rng.random(), second: rng.random() };
    vec![played(begun(Setup::PassAndPlay(Default::default()), fleets), rng)]
}

/// Only practice can be a hunt under any rules.
pub(super) fn hunt(rules: Rules, rng: &mut StdRng) -> Vec<BattleshipGame> {
    let hider = one_of(BattleshipOpponent::VARIANTS, rng);
    let (setup, fleet) = match rng.random_range(0..3) {
        0 if rules == Rules::Plus => (Setup::FriendHunt, Fleet::random(rules, rng)),
        1 if rules == Rules::Plus => (
            Setup::Daily { daily: DailyKind::Plain.on(Day::EPOCH), is_late: false },
            Fleet::random(rules, rng),
        ),
        1 if rules == Rules::Sonar => (
            Setup::Daily { daily: DailyKind::Sonar.on(Day::EPOCH), is_late: false },
            Fleet::random(rules, rng),
        ),
        _ => (Setup::Practice { hider: Some(hider), is_taken_over: false }, hider.hide(rules, rng)),
    };
    vec![played(begun(setup, Fleets::hunted(fleet)), rng)]
}

fn duel_of(game: &BattleshipGame) -> BattleDuel {
    let (_, duel) = game.duel().unwrap();
    duel
}

/// The friend's hunt, the host's battle, and that battle as the friend watches it.
pub(super) fn duel(rules: Rules, rng: &mut StdRng) -> Vec<BattleshipGame> {
    let challenged = loop {
        match any_challenge(rng).taken_by(person(2, "Ana")) {
            Duel::Battle(duel) if duel.fleet.rules() == rules => break duel,
            _ => {}
        }
    };
    let hunt = played(challenged.game(Role::Friend).unwrap(), rng);
    let answer = LaidFleet { fleet: Fleet::random(rules, rng), is_dealt: rng.random() };
    let replied = duel_of(&hunt).answered_with(answer).unwrap();
    let fought = played(replied.game(Role::Host).unwrap(), rng);
    let watched = played(duel_of(&fought).game(Role::Friend).unwrap(), rng);
    vec![hunt, fought, watched]
}
