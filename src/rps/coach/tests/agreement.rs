//! Over many games, the lesson, its counts, the chart and the goal never disagree.

use std::collections::BTreeSet;

use strum::VariantArray;

use super::*;
use crate::goals::{Goal, ROUNDS_WITHOUT_HABIT};
use crate::rps::game::{NextRound, RpsGame, RpsSetup};
use crate::rps::rules::{MatchLength, Score};

const GAMES: u64 = 600;

/// The player is random, has a habit, keeps changing habits, or follows a loop of any length.
fn any_game(opponent: RpsOpponent, rng: &mut StdRng) -> Vec<Round> {
    let length = [5, 12, 19, 20, 30, 60, 90][rng.random_range(0..7)];
    let patterns: Vec<Pattern> = Pattern::all().take(19).collect();
    let habits: [Pattern; 6] = std::array::from_fn(|_| patterns[rng.random_range(0..19)]);
    let strength = [0.3, 0.7, 1.0][rng.random_range(0..3)];
    let looped: Vec<Weapon> = (0..rng.random_range(2..45)).map(|_| Weapon::random(rng)).collect();
    let style = rng.random_range(0..4);
    play(opponent, &[], length, rng, |rounds, rng| {
        let wish = match style {
            0 => None,
            1 => urge(habits[0], rounds, rng),
            2 => urge(habits[rounds.len() / 15], rounds, rng),
            _ => Some(looped[rounds.len() % looped.len()]),
        };
        match wish {
            Some(weapon) if rng.random_bool(strength) => weapon,
            _ => Weapon::random(rng),
        }
    })
}

/// Checks that the habit's counts are this game's, and go the way that its name says.
fn assert_is_shown_by(habit: &Habit, rounds: &[Round]) {
    assert!(habit.occasions <= rounds.len());
    assert_eq!(habit.bars.iter().map(|bar| bar.count).sum::<usize>(), habit.occasions);
    let Bar { count, chance, .. } = habit.bars[0];
    match habit.kind {
        HabitKind::Pattern(Pattern::Avoid(_), _) => assert!(count < chance, "{habit:?}"),
        _ => assert!(count > chance, "{habit:?}"),
    }
    for bar in &habit.bars {
        if let Counted::Weapon(weapon) = bar.counted {
            assert_eq!(bar.count, rounds.iter().filter(|round| round.player == weapon).count());
        }
    }
}

#[test]
fn nothing_in_a_review_of_rounds_disagrees() {
    let mut seen = BTreeSet::new();
    for seed in 0..GAMES {
        let opponent = RpsOpponent::VARIANTS[seed as usize % RpsOpponent::VARIANTS.len()];
        let rounds = any_game(opponent, &mut rng(seed));
        let against_luck = RunningScore::of(&rounds).end().against_luck();
        let game = RpsGame::restore(
            RpsSetup::Match(opponent, MatchLength::UntilQuit),
            rounds.clone(),
            vec![],
            None,
            NextRound::Nothing,
        )
        .unwrap();
        let lesson = match Habits::of(&rounds, Some(opponent)) {
            Habits::TooFewRounds { needed } => {
                assert!(rounds.len() < needed, "seed {seed}");
                "too few"
            }
            Habits::Guessed { habit, rounds: counted } => {
                assert!(counted == rounds.len() && counted < ROUNDS_NEEDED, "seed {seed}");
                assert_is_shown_by(&habit, &rounds);
                "guessed"
            }
            Habits::Found(habits) => {
                for habit in &habits {
                    assert_is_shown_by(habit, &rounds);
                }
                if habits.is_empty() { "none" } else { "found" }
            }
            Habits::Unnamed(outread) => {
                let &Score { wins, losses, .. } = game.score();
                assert_eq!((outread.wins, outread.losses), (wins, losses), "seed {seed}");
                assert_eq!(opponent, RpsOpponent::MindReader, "seed {seed}");
                assert_eq!(against_luck, AgainstLuck::Worse, "seed {seed}");
                "outread"
            }
        };
        let was_read = opponent != RpsOpponent::Dice && against_luck == AgainstLuck::Worse;
        let deserves_goal = lesson == "none" && !was_read && rounds.len() >= ROUNDS_WITHOUT_HABIT;
        assert_eq!(Goal::NoHabit.is_met_by_rounds(&game), deserves_goal, "seed {seed}");
        seen.insert(if deserves_goal { "goal" } else { lesson });
    }
    assert_eq!(Vec::from_iter(seen), ["found", "goal", "guessed", "none", "outread", "too few"]);
}
