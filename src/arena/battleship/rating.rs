//! Checks that the rating tells shooters apart by their skill, and not by their luck.

use std::io::Write;

use indicatif::ProgressIterator;
use rand::seq::IndexedRandom;
use rand::{Rng, RngExt};

use super::Failure;
use crate::battleship::coach::rating::{GAMES_IN_RATING, Losses};
use crate::battleship::coach::{Hundredths, Review};
use crate::battleship::opponents::BattleshipOpponent::{self, Admiral, Cadet, Captain};
use crate::battleship::opponents::Gunner;
use crate::battleship::rules::{Fleet, FleetBoard, Rules};

/// For each shot, a shooter tosses a coin between its two opponents. The weakest comes first.
const SHOOTERS: [(&str, [BattleshipOpponent; 2]); 5] = [
    ("Cadet", [Cadet, Cadet]),
    ("Cadet/Captain", [Cadet, Captain]),
    ("Captain", [Captain, Captain]),
    ("Captain/Admiral", [Captain, Admiral]),
    ("Admiral", [Admiral, Admiral]),
];
/// The order of two shooters is checked on this many pairs of ratings.
const PAIRS: usize = 10_000;

#[derive(Clone, Copy)]
struct Game {
    losses: Losses,
    luck: Hundredths,
}

pub(super) fn check(
    rules: Rules,
    games_each: usize,
    rng: &mut impl Rng,
    output: &mut impl Write,
) -> Result<(), Failure> {
    let rate = |games: &[Game]| total(games).rating(rules).unwrap_or(0);
    writeln!(output, "shooter          waste  rating  unluckier  luckier  above the last")?;
    let mut weaker: Option<Vec<Game>> = None;
    for (name, pair) in SHOOTERS {
        let games = (0..games_each).progress().map(|_| play(rules, pair, rng));
        let mut games: Vec<Game> = games.collect::<Option<_>>().ok_or("a shooter gave up")?;
        games.sort_by_key(|game| game.luck);
        let (unluckier, luckier) = games.split_at(games.len() / 2);
        let waste = total(&games).share().unwrap_or(0.0);
        let [all, unluckier, luckier] = [&games, unluckier, luckier].map(rate);
        write!(output, "{name:<16}{waste:6.3}{all:8}{unluckier:11}{luckier:9}")?;
        if let Some(weaker) = &weaker {
            let mut rate_some = |games: &[Game]| {
                rate(&games.sample(rng, GAMES_IN_RATING).copied().collect::<Vec<_>>())
            };
            let in_order = (0..PAIRS).filter(|_| rate_some(&games) > rate_some(weaker)).count();
            write!(output, "{:15.1}%", 100.0 * in_order as f64 / PAIRS as f64)?;
        }
        writeln!(output)?;
        weaker = Some(games);
    }
    Ok(())
}

fn total(games: &[Game]) -> Losses {
    Losses::total(games.iter().map(|game| game.losses))
}

fn play(rules: Rules, pair: [BattleshipOpponent; 2], rng: &mut impl Rng) -> Option<Game> {
    let gunners = pair.map(|opponent| Gunner::new(opponent, rules, &[], rng.random()));
    let mut target = FleetBoard::new(Fleet::random(rules, rng));
    while !target.targeting().is_cleared() {
        target.fire(gunners.choose(rng)?.aim(target.targeting())?).ok()?;
    }
    let review = Review::whole(&target, None);
    let luck = review.verdicts().iter().map(|verdict| verdict.luck).sum();
    Some(Game { losses: review.losses()?, luck })
}
