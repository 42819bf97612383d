use rand::RngExt;
use rand::rngs::StdRng;

use super::*;
use crate::notation::read_rounds;
use crate::rps::opponents::RpsOpponent;
use crate::rps::rules::{Outcome, Weapon};
use crate::rps::testing::play;
use crate::testing::rng;
use crate::text;

/// What a player with this habit feels like playing, written apart from the code under test.
fn urge(habit: Pattern, last: Round, rng: &mut StdRng) -> Option<Weapon> {
    let on = |steps: usize| Weapon::ALL[(last.player as usize + steps) % 3];
    match habit {
        Pattern::Favourite(weapon) => Some(weapon),
        Pattern::Stay => Some(last.player),
        Pattern::Switch => Some(on(rng.random_range(1..=2))),
        Pattern::StayAfterWin => (last.outcome() == Outcome::Win).then_some(last.player),
        Pattern::SwitchAfterLoss => {
            (last.outcome() == Outcome::Loss).then(|| on(rng.random_range(1..=2)))
        }
        Pattern::CycleForward => Some(on(1)),
        Pattern::CycleBack => Some(on(2)),
        Pattern::Copy => Some(last.computer),
        Pattern::BeatLast => Some(Weapon::ALL[(last.computer as usize + 1) % 3]),
        Pattern::LoseToLast => Some(Weapon::ALL[(last.computer as usize + 2) % 3]),
    }
}

/// A game by a player who gives in to each habit with its chance, and is otherwise random.
fn game(opponent: RpsOpponent, habits: &[(Pattern, f64)], length: usize, seed: u64) -> Vec<Round> {
    play(opponent, &[], length, &mut rng(seed), |rounds, rng| {
        let give_in = |&(habit, chance): &(Pattern, f64)| {
            urge(habit, *rounds.last()?, rng).filter(|_| rng.random_bool(chance))
        };
        habits.iter().find_map(give_in).unwrap_or_else(|| Weapon::random(rng))
    })
}

fn found(rounds: &[Round]) -> Vec<Pattern> {
    Evidence::of(rounds).habits()
}

fn review(player: &str, computer: &str) -> Vec<Habit> {
    match Habits::of(&read_rounds(player, computer).unwrap()) {
        Habits::Found(habits) => habits,
        Habits::TooFewRounds { .. } => panic!("too few rounds"),
    }
}

/// Each with its label, its count and what chance would give.
fn bars(habit: &Habit) -> Vec<String> {
    let label = |bar: &Bar| text::habits::bar_label(habit, bar);
    habit.bars.iter().map(|bar| format!("{} {}/{}", label(bar), bar.count, bar.chance)).collect()
}

#[test]
fn a_short_game_is_not_judged_however_plain_its_habit() {
    let rounds = [Round { player: Weapon::Rock, computer: Weapon::Paper }; 20];
    assert_eq!(Habits::of(&[]), Habits::TooFewRounds { needed: 20 });
    assert_eq!(Habits::of(&rounds[1..]), Habits::TooFewRounds { needed: 20 });
    assert!(matches!(Habits::of(&rounds), Habits::Found(habits) if habits.len() == 1));
}

#[test]
fn each_planted_habit_is_found_and_seldom_anything_else() {
    for opponent in RpsOpponent::ALL {
        let mut extras = 0;
        for habit in Pattern::ALL {
            // Against Tally this player settles on one weapon, which is all that the rounds show.
            if (opponent, habit) == (RpsOpponent::Tally, Pattern::LoseToLast) {
                continue;
            }
            let chance = if habit.ways() == 2 { 0.9 } else { 0.6 };
            for seed in 0..8 {
                let found = found(&game(opponent, &[(habit, chance)], 250, seed));
                assert_eq!(found.first(), Some(&habit), "against {opponent:?}, seed {seed}");
                extras += found.len() - 1;
            }
        }
        assert!(extras <= 3, "{extras} extra habits against {opponent:?}");
    }
}

#[test]
fn the_shadows_of_a_habit_are_not_reported_even_in_a_very_long_game() {
    for habit in Pattern::ALL {
        // Whoever always stays has only ever played one weapon, and is told that.
        for chance in [0.5, if habit == Pattern::Stay { 0.9 } else { 1.0 }] {
            assert_eq!(found(&game(RpsOpponent::Dice, &[(habit, chance)], 10_000, 1)), [habit]);
        }
    }
}

#[test]
fn two_habits_are_both_found() {
    for pair in [
        [(Pattern::StayAfterWin, 0.8), (Pattern::SwitchAfterLoss, 0.8)],
        [(Pattern::Favourite(Weapon::Paper), 0.3), (Pattern::Copy, 0.4)],
    ] {
        let found = found(&game(RpsOpponent::Dice, &pair, 400, 1));
        assert!(found.len() == 2 && pair.iter().all(|(habit, _)| found.contains(habit)));
    }
}

#[test]
fn at_most_one_random_player_in_twenty_is_told_of_a_habit() {
    // Mind Reader thinks for longer, so it gets fewer and shorter games.
    for (opponent, players, lengths) in [
        (RpsOpponent::Tally, 2000, &[20, 30, 50, 100, 300, 1000][..]),
        (RpsOpponent::Dice, 2000, &[20, 30, 50, 100, 300, 1000]),
        (RpsOpponent::MindReader, 500, &[20, 30, 50, 100]),
    ] {
        let longest = lengths[lengths.len() - 1];
        let games: Vec<_> = (0..players).map(|seed| game(opponent, &[], longest, seed)).collect();
        for &length in lengths {
            let is_told = |game: &&Vec<Round>| Habits::of(&game[..length]) != Habits::Found(vec![]);
            let told = games.iter().filter(is_told).count();
            println!("{opponent:?}, {length} rounds: {told} of {players} random players told");
            assert!(told * 20 <= games.len());
        }
    }
}

#[test]
fn a_favourite_is_told_with_a_bar_for_each_weapon() {
    let [habit] = &review("SSRSSSPSSSSRSSSSPSSR", "RPSRPSRPSRPSRPSRPSRP")[..] else { panic!() };
    assert_eq!(text::habits::title(habit), "You favour Scissors");
    assert_eq!(
        text::habits::evidence(habit),
        "You chose Scissors 15 times in 20. Chance would give about 7."
    );
    assert_eq!(bars(habit), ["Scissors 15/7", "Rock 3/7", "Paper 2/7"]);
}

#[test]
fn a_switch_is_measured_against_two_chances_in_three() {
    let [habit] = &review(&"RPSRSP".repeat(4), &"PSRPRS".repeat(4))[..] else { panic!() };
    assert_eq!(
        text::habits::evidence(habit),
        "You changed your weapon 23 times in 23. Chance would give about 15."
    );
    assert_eq!(bars(habit), ["Switched 23/15", "Kept 0/8"]);
}

#[test]
fn a_cycle_is_named_in_the_order_played() {
    let title = |cycle: &str| text::habits::title(&review(&cycle.repeat(8), &"R".repeat(24))[0]);
    assert_eq!(title("RPS"), "You cycle Rock, Paper, Scissors");
    assert_eq!(title("RSP"), "You cycle Rock, Scissors, Paper");
}
