//! Tests the review on games by players with known habits.

mod agreement;
mod mind_test;

use rand::RngExt;
use rand::rngs::StdRng;
use strum::VariantArray;

use super::*;
use crate::notation::read_rounds;
use crate::rps::opponents::{Reason, RpsOpponent};
use crate::rps::rules::Weapon::{Paper, Rock, Scissors};
use crate::rps::rules::{Outcome, Weapon};
use crate::rps::testing::play;
use crate::testing::rng;
use crate::text;

/// What a player with this habit feels like playing, written apart from the code under test.
fn urge(habit: Pattern, rounds: &[Round], rng: &mut StdRng) -> Option<Weapon> {
    let &[.., Round { player: before, .. }, last] = rounds else { return None };
    let from = |weapon: Weapon, steps: usize| Weapon::ALL[(weapon as usize + steps) % 3];
    let on = |steps| from(last.player, steps);
    let has_changed = before != last.player;
    match habit {
        Pattern::Favourite(weapon) => Some(weapon),
        Pattern::Avoid(weapon) => Some(from(weapon, rng.random_range(1..=2))),
        Pattern::Stay => Some(last.player),
        Pattern::Switch => Some(on(rng.random_range(1..=2))),
        Pattern::StayAfterWin => (last.outcome() == Outcome::Win).then_some(last.player),
        Pattern::SwitchAfterLoss => {
            (last.outcome() == Outcome::Loss).then(|| on(rng.random_range(1..=2)))
        }
        Pattern::CycleForward => Some(on(1)),
        Pattern::CycleBack => Some(on(2)),
        Pattern::Copy => Some(last.computer),
        Pattern::BeatLast => Some(from(last.computer, 1)),
        Pattern::LoseToLast => Some(from(last.computer, 2)),
        Pattern::NoThirdTime => (!has_changed).then(|| on(rng.random_range(1..=2))),
        Pattern::CompleteSet => {
            has_changed.then(|| Weapon::ALL[3 - before as usize - last.player as usize])
        }
        Pattern::GoBack => has_changed.then_some(before),
        Pattern::Pairs => has_changed.then_some(last.player),
        Pattern::Follow(first, second) => (last.player == first).then_some(second),
        Pattern::FollowTwo(first, second, third) => {
            (before == first && last.player == second).then_some(third)
        }
    }
}

/// A game by a player who gives in to each habit with its chance, and is otherwise random.
fn game(opponent: RpsOpponent, habits: &[(Pattern, f64)], length: usize, seed: u64) -> Vec<Round> {
    play(opponent, &[], length, &mut rng(seed), |rounds, rng| {
        let give_in = |&(habit, chance): &(Pattern, f64)| {
            let weapon = urge(habit, rounds, rng)?;
            rng.random_bool(chance).then_some(weapon)
        };
        habits.iter().find_map(give_in).unwrap_or_else(|| Weapon::random(rng))
    })
}

/// A game in which the player throws these letters, whatever happens.
fn scripted(opponent: RpsOpponent, letters: &str) -> Vec<Round> {
    let weapons: Vec<_> = letters.chars().filter_map(Weapon::from_letter).collect();
    play(opponent, &[], weapons.len(), &mut rng(1), |rounds, _| weapons[rounds.len()])
}

fn one_round_deep() -> impl Iterator<Item = Pattern> {
    Pattern::all().take_while(|&pattern| pattern != Pattern::NoThirdTime)
}

fn found(rounds: &[Round]) -> Vec<Pattern> {
    let pattern = |habit: Habit| match habit.kind {
        HabitKind::Pattern(pattern, _) => pattern,
        other => panic!("{other:?}"),
    };
    Habit::all_in(rounds).into_iter().map(pattern).collect()
}

fn headline(rounds: &[Round]) -> String {
    text::habits::headline(&Habits::of(rounds, Some(RpsOpponent::MindReader)))
}

fn review(player: &str, computer: &str) -> Vec<Habit> {
    Habit::all_in(&read_rounds(player, computer).unwrap())
}

/// Writes each bar as its label, its count and what chance would give.
fn bars(habit: &Habit) -> Vec<String> {
    let label = |bar: &Bar| text::habits::bar_label(habit, bar);
    habit.bars.iter().map(|bar| format!("{} {}/{}", label(bar), bar.count, bar.chance)).collect()
}

#[test]
fn a_plain_habit_in_a_short_game_is_named_as_a_guess() {
    for &opponent in RpsOpponent::VARIANTS {
        for (letters, expected) in [
            ("RPSRPSRPSRPS", "You cycle Rock, Paper, Scissors"),
            ("SPRSPRSPRSPR", "You cycle Rock, Scissors, Paper"),
            ("RRPPSSRRPPSS", "You keep repeating Rock, Rock, Paper, Paper, Scissors, Scissors"),
            ("PPPPPPPPPPPP", "You favour Paper"),
        ] {
            let habits = Habits::of(&scripted(opponent, letters), Some(opponent));
            assert_eq!(text::habits::headline(&habits), expected, "against {opponent:?}");
            let grounds = text::habits::grounds(&habits);
            assert!(grounds.starts_with("With only 12 rounds to go by, this is a guess."));
        }
    }
}

#[test]
fn a_guess_needs_a_few_rounds_and_a_finding_needs_twenty() {
    let rounds = [Round { player: Rock, computer: Paper }; 20];
    let lesson = |length: usize| Habits::of(&rounds[..length], None);
    assert_eq!(lesson(0), Habits::TooFewRounds { needed: 20 });
    assert_eq!(lesson(5), Habits::TooFewRounds { needed: 20 });
    assert!(matches!(lesson(19), Habits::Guessed { rounds: 19, .. }));
    assert!(matches!(lesson(20), Habits::Found(habits) if habits.len() == 1));
}

#[test]
fn a_loop_too_long_to_list_is_named_by_its_length() {
    for &opponent in RpsOpponent::VARIANTS {
        let rounds = scripted(opponent, &"RPPSRSSPRRSPSRP".repeat(5));
        assert_eq!(headline(&rounds), "You keep repeating the same 15 weapons in order");
        assert!(!was_unreadable(&rounds, opponent));
    }
}

#[test]
fn a_lead_that_the_chart_calls_luck_is_not_called_more_than_chance() {
    // Seven losses to none would be rare by themselves, but they are among 23 ties.
    let rounds =
        read_rounds("RPPSRSSPRRSPSRPPSSRPRSRRPSPPRS", "PPPSPSSPPRSPRRPPRSRPPSRRPRPPRS").unwrap();
    assert_eq!(RunningScore::of(&rounds).end(), Point { round: 30, lead: -7, band: 8 });
    assert_eq!(headline(&rounds), "No habit found");
}

#[test]
fn each_planted_habit_is_found_and_seldom_anything_else() {
    for &opponent in RpsOpponent::VARIANTS {
        let mut extras = 0;
        for habit in one_round_deep() {
            // Against Tally this player settles on one weapon, which is all that the rounds show.
            if opponent == RpsOpponent::Tally && habit == Pattern::LoseToLast {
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
    for habit in one_round_deep() {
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
fn each_habit_two_rounds_deep_is_the_headline() {
    for (habit, chance, expected) in [
        (Pattern::NoThirdTime, 1.0, "You avoid playing a weapon three times in a row"),
        (Pattern::CompleteSet, 0.5, "After two different weapons, you play the third"),
        (Pattern::GoBack, 0.4, "You go back to the weapon that you just left"),
        (Pattern::Pairs, 0.8, "You play your weapons in pairs"),
        (Pattern::Follow(Paper, Rock), 0.9, "After Paper, you play Rock"),
        (
            Pattern::FollowTwo(Rock, Scissors, Paper),
            1.0,
            "After Rock then Scissors, you play Paper",
        ),
    ] {
        for seed in 0..8 {
            let rounds = game(RpsOpponent::Dice, &[(habit, chance)], 400, seed);
            assert_eq!(headline(&rounds), expected, "seed {seed}");
        }
    }
}

#[test]
fn a_loop_is_named_from_where_it_began_even_with_a_slip() {
    for (letters, weapons) in [
        ("RRPPSS", "Rock, Rock, Paper, Paper, Scissors, Scissors"),
        ("RPSSPR", "Rock, Paper, Scissors, Scissors, Paper, Rock"),
        ("SP", "Scissors, Paper"),
        ("RRRP", "Rock, Rock, Rock, Paper"),
    ] {
        let half = letters.repeat(30 / letters.len());
        for (opponent, slip) in RpsOpponent::VARIANTS.iter().copied().zip(["S", "", ""]) {
            let rounds = scripted(opponent, &format!("{half}{slip}{half}"));
            assert_eq!(headline(&rounds), format!("You keep repeating {weapons}"));
        }
    }
}

#[test]
fn an_unused_weapon_is_named_rather_than_the_likelier_of_the_other_two() {
    for (opponent, rock) in RpsOpponent::VARIANTS.iter().copied().zip([0.7, 0.6, 0.5]) {
        for seed in 0..10 {
            let player = |_: &_, rng: &mut StdRng| if rng.random_bool(rock) { Rock } else { Paper };
            let rounds = play(opponent, &[], 40, &mut rng(seed), player);
            assert_eq!(headline(&rounds), "You never play Scissors", "seed {seed}");
        }
    }
    let rounds = game(RpsOpponent::Dice, &[(Pattern::Avoid(Paper), 0.8)], 100, 1);
    assert_eq!(headline(&rounds), "You rarely play Paper");
}

#[test]
fn when_mind_reader_sees_what_has_no_name_it_says_what_it_went_by() {
    // Three habits in turn, whose counts cancel out.
    let habit = |round: usize| [Pattern::Copy, Pattern::BeatLast, Pattern::LoseToLast][round / 30];
    let rounds = play(RpsOpponent::MindReader, &[], 90, &mut rng(1), |rounds, rng| {
        match urge(habit(rounds.len()), rounds, rng) {
            Some(weapon) if rng.random_bool(0.7) => weapon,
            _ => Weapon::random(rng),
        }
    });
    let Habits::Unnamed(outread) = Habits::of(&rounds, Some(RpsOpponent::MindReader)) else {
        panic!()
    };
    assert!(!outread.reasons.is_empty());
    for clue in outread.reasons {
        let (Reason::Habit { expected, .. } | Reason::People { expected }) = clue.reason else {
            panic!("it went by nothing")
        };
        assert_eq!(
            rounds[clue.round - 1],
            Round { player: expected, computer: expected.beaten_by() }
        );
    }
    assert_eq!(headline(&rounds), "Mind Reader won by more than luck");
    assert_eq!(Habits::of(&rounds, None), Habits::Found(vec![]));
    assert!(!was_unreadable(&rounds, RpsOpponent::MindReader));
    assert!(was_unreadable(&rounds, RpsOpponent::Dice));
}

#[test]
fn at_most_one_random_player_in_twenty_is_told_of_a_habit() {
    // Mind Reader thinks for longer, so it gets fewer and shorter games.
    for (opponent, players, lengths) in [
        (RpsOpponent::Tally, 2000, &[8, 12, 20, 30, 50, 100, 300, 1000][..]),
        (RpsOpponent::Dice, 2000, &[8, 12, 20, 30, 50, 100, 300, 1000]),
        (RpsOpponent::MindReader, 500, &[8, 12, 20, 30, 50, 100]),
    ] {
        let longest = lengths[lengths.len() - 1];
        let games: Vec<_> = (0..players).map(|seed| game(opponent, &[], longest, seed)).collect();
        for &length in lengths {
            let is_told = |game: &&Vec<Round>| match Habits::of(&game[..length], Some(opponent)) {
                Habits::TooFewRounds { .. } => false,
                Habits::Found(habits) => !habits.is_empty(),
                Habits::Guessed { .. } | Habits::Unnamed(_) => true,
            };
            let told = games.iter().filter(is_told).count();
            let all = games.len();
            println!("{opponent:?}, {length} rounds: {told} of {all} random players told");
            assert!(told * 20 <= all);
        }
    }
}

#[test]
fn a_favourite_is_told_with_a_bar_for_each_weapon() {
    let [habit] = &review("SSRSSSPSSSSRSSSSPSSR", "RPSRPSRPSRPSRPSRPSRP")[..] else { panic!() };
    assert_eq!(text::habits::title(habit), "You favour Scissors");
    assert_eq!(
        text::habits::evidence(habit),
        "You played Scissors 15 times out of 20. With random play, it would be about 7."
    );
    assert_eq!(bars(habit), ["Scissors 15/7", "Rock 3/7", "Paper 2/7"]);
}

#[test]
fn a_switch_is_measured_against_two_chances_in_three() {
    let [habit] = &review("RPSRSPRPRSPSPRSRPSPSRPRS", &"PSRPRS".repeat(4))[..] else { panic!() };
    assert_eq!(
        text::habits::evidence(habit),
        "You switched weapons 23 times out of 23. With random play, it would be about 15."
    );
    assert_eq!(bars(habit), ["Switched 23/15", "Kept 0/8"]);
}

#[test]
fn a_cycle_is_named_in_the_order_played() {
    let title = |cycle: &str| text::habits::title(&review(&cycle.repeat(8), &"R".repeat(24))[0]);
    assert_eq!(title("RPS"), "You cycle Rock, Paper, Scissors");
    assert_eq!(title("RSP"), "You cycle Rock, Scissors, Paper");
}
