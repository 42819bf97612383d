//! The mind test's card, for random players and for players with a habit.

use rand::RngExt;
use rand::rngs::StdRng;

use crate::rps::coach::{HabitKind, MindTestResult, MindTestVerdict, Pattern};
use crate::rps::game::{RpsGame, RpsSetup, Secret};
use crate::rps::rules::{Round, Weapon};
use crate::testing::rng;

fn take_test(rng: &mut StdRng, player: impl Fn(&[Round]) -> Option<Weapon>) -> MindTestResult {
    let mut mind = RpsSetup::MindTest.mind(&[], &[]);
    let mut game = RpsGame::new(RpsSetup::MindTest, Secret::choose(&mind, rng));
    while game.outcome().is_none() {
        let weapon = player(game.rounds()).unwrap_or_else(|| Weapon::random(rng));
        game.play(weapon, |round| {
            mind.observe(round);
            Secret::choose(&mind, rng)
        });
    }
    MindTestResult::of(&game).unwrap()
}

/// How many of 100 players, each with a habit from `pick`, are told of that very habit. They keep to
/// it in this share of the rounds, and otherwise play at random.
fn told_of<Player: Fn(&[Round]) -> Option<Weapon>>(
    share: f64,
    pick: impl Fn(&mut StdRng) -> (Player, Box<dyn Fn(&HabitKind) -> bool>),
) -> usize {
    let is_told = |&seed: &u64| {
        let rng = &mut rng(seed);
        let (player, is_named) = pick(rng);
        let keeps_to_it: Vec<bool> = (0..50).map(|_| rng.random_bool(share)).collect();
        let result =
            take_test(rng, |rounds| if keeps_to_it[rounds.len()] { player(rounds) } else { None });
        result.habit.iter().chain(&result.look_alike).any(|habit| is_named(&habit.kind))
    };
    (0..100).filter(is_told).count()
}

fn is(pattern: Pattern) -> Box<dyn Fn(&HabitKind) -> bool> {
    Box::new(move |kind| matches!(kind, HabitKind::Pattern(found, _) if *found == pattern))
}

#[test]
fn at_most_one_random_player_in_twenty_is_told_of_a_habit_or_that_they_were_read() {
    let results: Vec<_> = (0..2000).map(|seed| take_test(&mut rng(seed), |_| None)).collect();
    let is_told = |result: &&MindTestResult| {
        result.habit.is_some() || result.verdict() == MindTestVerdict::Read
    };
    let told = results.iter().filter(is_told).count();
    println!("{told} of 2000 random players told");
    assert!(told <= 100);
}

#[test]
fn nine_players_in_ten_are_told_of_the_habit_that_they_keep_to() {
    let mut counts = Vec::new();
    for share in [1.0, 0.85] {
        let favourite = told_of(share, |rng| {
            let weapon = Weapon::random(rng);
            (move |_: &[Round]| Some(weapon), is(Pattern::Favourite(weapon)))
        });
        counts.push((format!("favourite {share}"), favourite));

        type Answer = fn(&Round) -> Weapon;
        let answers: [(Pattern, Answer); 5] = [
            (Pattern::CycleForward, |last| last.player.beaten_by()),
            (Pattern::CycleBack, |last| last.player.beats()),
            (Pattern::Copy, |last| last.computer),
            (Pattern::BeatLast, |last| last.computer.beaten_by()),
            (Pattern::LoseToLast, |last| last.computer.beats()),
        ];
        for (pattern, answer) in answers {
            let told = told_of(share, |_| {
                (move |rounds: &[Round]| rounds.last().map(answer), is(pattern))
            });
            counts.push((format!("{pattern:?} {share}"), told));
        }
    }
    for (share, length) in [1.0, 0.95].into_iter().flat_map(|it| (2..=6).map(move |n| (it, n))) {
        let told = told_of(share, |rng| {
            let weapons = loop_of(length, rng);
            let twice = weapons.repeat(2);
            let is_named = move |kind: &HabitKind| matches!(kind, HabitKind::Loop(found) if twice.windows(length).any(|run| run == found));
            (move |rounds: &[Round]| Some(weapons[rounds.len() % length]), Box::new(is_named))
        });
        counts.push((format!("loop of {length} {share}"), told));
    }
    println!("{counts:?}");
    assert!(counts.iter().all(|(_, told)| *told >= 90));
}

/// Draws a loop that is neither a shorter one nor a cycle.
fn loop_of(length: usize, rng: &mut StdRng) -> Vec<Weapon> {
    loop {
        let weapons: Vec<_> = (0..length).map(|_| Weapon::random(rng)).collect();
        let is_shorter =
            weapons.repeat(2)[1..2 * length - 1].windows(length).any(|run| run == weapons);
        let is_cycle = length == 3 && Weapon::ALL.iter().all(|weapon| weapons.contains(weapon));
        if !is_shorter && !is_cycle {
            return weapons;
        }
    }
}
