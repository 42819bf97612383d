//! A shelf that fails on demand, and games to put on it.

use std::cell::RefCell;
use std::collections::BTreeMap;
use std::rc::Rc;

use rand::RngExt;
use rand::rngs::StdRng;
use rand::seq::IndexedRandom;

use super::{Full, Game, GameId, SavedGame, Shelf, Store};
use crate::battleship::opponents::Opponent as SeaOpponent;
use crate::battleship::{self, Fleet, Mode, Placed, Placing, Rival, Rules, Seat};
use crate::calendar::{Day, Moment};
use crate::rps::opponents::{Choice, Opponent as RpsOpponent};
use crate::rps::{self, Goal, Secret, Weapon};
use crate::seal::Nonce;

pub(crate) type Contents = BTreeMap<String, String>;

/// What goes wrong at a chosen write or removal.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Fault {
    /// That write alone is refused.
    Hiccup,
    /// From then on nothing may grow, as in a browser that is at its quota.
    Full,
    /// From then on nothing reaches the shelf.
    TabClosed,
}

/// Its clones are the same shelf, as every tab has the same localStorage.
#[derive(Clone, Default)]
pub(crate) struct TestShelf(Rc<RefCell<Shared>>);

#[derive(Default)]
struct Shared {
    contents: Contents,
    quota: Option<usize>,
    /// With the number of changes that go through before it.
    fault: Option<(Fault, usize)>,
    changes: usize,
    reads: usize,
}

impl Shared {
    fn count_change(&mut self) -> Option<Fault> {
        let number = self.changes;
        self.changes += 1;
        let (fault, first) = self.fault?;
        (number == first || number > first && fault != Fault::Hiccup).then_some(fault)
    }
}

/// Browsers keep keys and values as UTF-16.
fn bytes(text: &str) -> usize {
    text.encode_utf16().count() * 2
}

impl TestShelf {
    pub(crate) fn holding(contents: Contents) -> Self {
        Self(Rc::new(RefCell::new(Shared { contents, ..Shared::default() })))
    }

    pub(crate) fn store(&self) -> Store {
        Store::new(Box::new(self.clone()))
    }

    pub(crate) fn contents(&self) -> Contents {
        self.0.borrow().contents.clone()
    }

    /// The one key that has this in it.
    pub(crate) fn key_with(&self, part: &str) -> String {
        let keys: Vec<_> = self.contents().into_keys().filter(|key| key.contains(part)).collect();
        assert_eq!(keys.len(), 1, "{part} in {keys:?}");
        keys[0].clone()
    }

    /// Changes the one record whose key has `part` in it, and gives its key and its new text.
    pub(crate) fn edit(&self, part: &str, edit: impl Fn(&str) -> String) -> (String, String) {
        let key = self.key_with(part);
        let text = edit(&self.contents()[&key]);
        let old = self.0.borrow_mut().contents.insert(key.clone(), text.clone());
        assert_ne!(old.as_ref(), Some(&text), "the edit changed nothing");
        (key, text)
    }

    pub(crate) fn bytes(&self) -> usize {
        self.0.borrow().contents.iter().map(|(key, text)| bytes(key) + bytes(text)).sum()
    }

    pub(crate) fn leave_room(&self, bytes: usize) {
        let quota = self.bytes() + bytes;
        self.0.borrow_mut().quota = Some(quota);
    }

    pub(crate) fn fail_after(&self, changes: usize, fault: Fault) {
        let first = self.changes() + changes;
        self.0.borrow_mut().fault = Some((fault, first));
    }

    pub(crate) fn mend(&self) {
        let mut shared = self.0.borrow_mut();
        (shared.fault, shared.quota) = (None, None);
    }

    /// Writes and removals so far, refused or not.
    pub(crate) fn changes(&self) -> usize {
        self.0.borrow().changes
    }

    /// Keys read or listed so far.
    pub(crate) fn reads(&self) -> usize {
        self.0.borrow().reads
    }
}

impl Shelf for TestShelf {
    fn read(&self, key: &str) -> Option<String> {
        let mut shared = self.0.borrow_mut();
        shared.reads += 1;
        shared.contents.get(key).cloned()
    }

    fn write(&mut self, key: &str, text: &str) -> Result<(), Full> {
        let old = self.0.borrow().contents.get(key).map_or(0, |old| bytes(key) + bytes(old));
        let growth = (bytes(key) + bytes(text)).saturating_sub(old);
        let is_over = self.0.borrow().quota.is_some_and(|quota| self.bytes() + growth > quota);
        let mut shared = self.0.borrow_mut();
        match shared.count_change() {
            Some(Fault::Hiccup | Fault::TabClosed) => return Err(Full),
            Some(Fault::Full) if growth > 0 => return Err(Full),
            _ if is_over => return Err(Full),
            _ => shared.contents.insert(key.into(), text.into()),
        };
        Ok(())
    }

    fn remove(&mut self, key: &str) {
        let mut shared = self.0.borrow_mut();
        if shared.count_change() != Some(Fault::TabClosed) {
            shared.contents.remove(key);
        }
    }

    fn keys(&self) -> Vec<String> {
        let mut shared = self.0.borrow_mut();
        shared.reads += shared.contents.len();
        shared.contents.keys().cloned().collect()
    }
}

/// What version 1 wrote. `docs/formats.md` says what is in them.
pub(crate) mod v1 {
    pub(crate) const BACKUP: &str = include_str!("../../tests/fixtures/v1/backup.json");
    pub(crate) const GUEST_BACKUP: &str = include_str!("../../tests/fixtures/v1/guest-backup.json");

    pub(crate) fn storage() -> super::Contents {
        serde_json::from_str(include_str!("../../tests/fixtures/v1/storage.json")).unwrap()
    }
}

type Spoiler = fn(&str) -> String;

/// The two ways in which a record becomes unreadable, each with what a player is told of it.
pub(crate) const SPOILERS: [(Spoiler, &str); 2] = [
    (|text| text[..text.len() / 2].into(), "is damaged"),
    (|_| r#"{"version":2,"shape":["unheard of"]}"#.into(), "newer version"),
];

pub(crate) fn saved(id: &str, played: u64, game: Game) -> SavedGame {
    SavedGame { id: GameId::parse(id).unwrap(), played: Moment(played), game }
}

/// A game in which the player chose these weapons against Rock. A `Q` quits.
pub(crate) fn against_rock(letters: &str) -> Game {
    let rock = |_| Secret {
        choice: Choice { weapon: Weapon::Rock, reason: None },
        nonce: Nonce::parse(&"5".repeat(32)).unwrap(),
    };
    let mut game = rps::Game::new(RpsOpponent::Tally, Goal::UntilQuit, rock(None));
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
    let (rules, opponent) = (pick(&Rules::ALL, rng), pick(&SeaOpponent::ALL, rng));
    let hunt = |mode, rules, rng: &mut StdRng| {
        let hunt = battleship::Game::replay(mode, None, Fleet::random(rules, rng), &[]);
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

fn pick<T: Copy>(all: &[T], rng: &mut StdRng) -> T {
    *all.choose(rng).unwrap()
}

fn any_rps(rng: &mut StdRng) -> Vec<Game> {
    let secret = |rng: &mut StdRng| {
        let reason = pick(&[None, Some("After a “win” you\nstay: \"\\ 3 of 4.")], rng);
        let choice = Choice { weapon: Weapon::random(rng), reason: reason.map(String::from) };
        Secret { choice, nonce: Nonce::fresh(rng) }
    };
    let mut game = rps::Game::new(pick(&RpsOpponent::ALL, rng), pick(&Goal::ALL, rng), secret(rng));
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

fn any_battle(mut game: battleship::Game, rng: &mut StdRng) -> Vec<Game> {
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

/// `text` with a few pieces cut, doubled, or replaced by what a parser may trip over.
pub(crate) fn mangled(text: &str, rng: &mut StdRng) -> Vec<u8> {
    let splinters = [
        "",
        "0",
        "1",
        "2",
        "9",
        "-1",
        "256",
        "4294967295",
        "18446744073709551615",
        "1e9",
        "null",
        "\"",
        "\\",
        ",",
        " ",
        "; ",
        "/",
        "_",
        "é",
        "[",
        "{",
        "}",
        "R",
        "\0",
    ];
    let mut bytes = text.as_bytes().to_vec();
    for _ in 0..rng.random_range(1..4) {
        let start = rng.random_range(0..=bytes.len());
        let end = bytes.len().min(start + pick(&[0, 1, 1, 1, 2, 6, 30], rng));
        let splinter = match rng.random_range(0..10) {
            0 => vec![rng.random()],
            1 => bytes[start..end].repeat(2),
            _ => pick(&splinters, rng).into(),
        };
        bytes.splice(start..end, splinter);
    }
    bytes
}
