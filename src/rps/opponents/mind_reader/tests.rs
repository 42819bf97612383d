//! Tests how well Mind Reader plays, and that its reasons are true.

use rand::rngs::StdRng;
use strum::VariantArray;

use super::*;
use crate::notation::read_rounds;
use crate::rps::opponents::{Mind, RpsOpponent};
use crate::rps::rules::{Outcome, Score};
use crate::rps::testing::play;
use crate::testing::rng;
use crate::text::Wording;

/// Mind Reader's wins less its losses, per 100 rounds.
fn lead(rounds: &[Round]) -> f64 {
    let score = Score::of(rounds);
    100.0 * (score.losses as f64 - score.wins as f64) / rounds.len() as f64
}

fn cycle(word: &str) -> impl Fn(&[Round], &mut StdRng) -> Weapon {
    |rounds, _| word.chars().cycle().nth(rounds.len()).and_then(Weapon::from_letter).unwrap()
}

fn games(
    count: u64,
    earlier: &[Vec<Round>],
    length: usize,
    player: impl Fn(&[Round], &mut StdRng) -> Weapon,
) -> Vec<Round> {
    let game = |seed| play(RpsOpponent::MindReader, earlier, length, &mut rng(seed), &player);
    (0..count).flat_map(game).collect()
}

fn swapped(round: Round) -> Round {
    Round { player: round.computer, computer: round.player }
}

#[test]
fn it_wins_most_of_the_first_45_rounds_against_a_cycle() {
    for (word, least) in [("RPS", 41), ("SPR", 41), ("RP", 40), ("RPSP", 40), ("RRPPSS", 38)] {
        let wins = Score::of(&games(20, &[], 45, cycle(word))).losses;
        assert!(wins >= least * 20, "{wins} wins in 20 games against {word}");
    }
}

#[test]
fn it_takes_most_of_what_a_faint_habit_gives_away() {
    // Knowing the habit from the start would be worth 30.
    let habits: [fn(Round) -> Weapon; 3] = [
        |_| Weapon::Scissors,
        |last| last.computer.beaten_by(),
        |last| if last.outcome() == Outcome::Win { last.player } else { last.player.beaten_by() },
    ];
    for habit in habits {
        let lead = lead(&games(8, &[], 500, |rounds, rng| match rounds.last() {
            Some(&last) if rng.random_bool(0.3) => habit(last),
            _ => Weapon::random(rng),
        }));
        assert!(lead > 20.0, "{lead}");
    }
}

#[test]
fn it_second_guesses_a_player_who_counts_its_weapons() {
    let lead = lead(&games(4, &[], 400, |rounds, _| {
        let mut next_weapons = Lean::NONE;
        for pair in rounds.windows(2) {
            if pair[0].computer == rounds[rounds.len() - 1].computer {
                next_weapons = next_weapons + Lean::only(pair[1].computer);
            }
        }
        next_weapons.leader().beaten_by()
    }));
    assert!(lead > 60.0, "{lead}");
}

#[test]
fn it_beats_a_player_who_follows_the_best_of_several_turned_guesses() {
    use std::cell::RefCell;

    // Each guess is a weapon that followed the longest earlier stretch like the latest one.
    let guesses = |rounds: &[Round]| -> Vec<Weapon> {
        let length = |end: &usize| {
            let pairs = rounds[..*end].iter().rev().zip(rounds.iter().rev());
            pairs.take_while(|(earlier, later)| earlier == later).count()
        };
        let next = (1..rounds.len()).max_by_key(length).map(|end| rounds[end]);
        let weapons = next.map_or([Weapon::Rock; 2], |round| [round.player, round.computer]);
        weapons.into_iter().flat_map(|it| [it, it.beaten_by(), it.beats()]).collect()
    };
    let scores = RefCell::new([0.0_f32; 6]);
    let lead = lead(&games(4, &[], 500, |rounds, _| {
        let mut scores = scores.borrow_mut();
        if let Some((last, before)) = rounds.split_last() {
            for (score, guess) in scores.iter_mut().zip(guesses(before)) {
                *score = 0.8 * *score + Lean::only(last.computer).payoffs().of(guess);
            }
        }
        let best = (0..6).max_by(|&one, &other| scores[one].total_cmp(&scores[other]));
        guesses(rounds)[best.unwrap()]
    }));
    assert!(lead > 15.0, "{lead}");
}

#[test]
fn it_soon_follows_a_change_of_habit() {
    let rounds = games(1, &[], 330, |rounds, rng| {
        cycle(if rounds.len() < 300 { "RPS" } else { "RSP" })(rounds, rng)
    });
    assert!(Score::of(&rounds[310..]).losses >= 18);
}

#[test]
fn a_player_who_knows_its_every_thought_gains_little() {
    let mut reader = MindReader::new(&[], &[]);
    let rng = &mut rng(1);
    let mut rounds = Vec::new();
    let mut admissions = 0;
    for _ in 0..2000 {
        let player = reader.vote_result.odds.payoffs().leader().beaten_by();
        let WeaponChoice { weapon, reason } = reader.choose(rng);
        admissions += usize::from(reason == Some(Reason::AtRandom));
        rounds.push(Round { player, computer: weapon });
        reader.observe(Round { player, computer: weapon });
    }
    assert!(lead(&rounds) > -5.0, "{}", lead(&rounds));
    assert!(admissions > 1900);
}

#[test]
fn it_opens_with_every_weapon() {
    let openings: Vec<Round> = games(300, &[], 1, cycle("R")).into_iter().map(swapped).collect();
    let counts = Weapon::ALL.map(|weapon| Score::of(&openings).chosen(weapon));
    assert!(counts.iter().all(|&count| count >= 30), "{counts:?}");
}

#[test]
fn earlier_games_give_it_a_start_on_the_same_trick() {
    let trick = cycle("RRSPSSP");
    let earlier = [games(1, &[], 60, &trick)];
    let fresh = games(10, &[], 15, &trick);
    let warned = games(10, &earlier, 15, &trick);
    assert!(lead(&warned) > lead(&fresh) + 30.0, "{} and {}", lead(&warned), lead(&fresh));
}

#[test]
fn a_resumed_game_is_thought_of_as_if_it_had_not_stopped() {
    let rounds = games(1, &[], RELEARNED, |_, rng| Weapon::random(rng));
    let mut unbroken = MindReader::new(&[], &[]);
    for &round in &rounds {
        unbroken.observe(round);
    }
    let resumed = MindReader::new(&[], &rounds);
    assert_eq!(
        (resumed.vote_result.odds, resumed.recent_winnings),
        (unbroken.vote_result.odds, unbroken.recent_winnings)
    );
}

#[test]
fn a_very_long_game_is_resumed_from_its_latest_rounds() {
    let rounds = play(RpsOpponent::Dice, &[], 10_000, &mut rng(1), cycle("RPS"));
    let odds = |rounds| MindReader::new(&[], rounds).vote_result.odds;
    assert_eq!(odds(&rounds), odds(&rounds[10_000 - RECOUNTED..]));
    assert_eq!(odds(&rounds).leader(), Weapon::Paper);
}

#[test]
fn its_numbers_stay_finite_through_a_long_rout() {
    let mut reader = MindReader::new(&[], &[]);
    for _ in 0..10_000 {
        reader.observe(Round { player: Weapon::Rock, computer: Weapon::Paper });
    }
    assert!(reader.vote_result.odds.of(Weapon::Rock) > 0.2);
}

#[test]
fn no_opponent_is_moved_by_the_weapon_that_the_player_is_about_to_play() {
    let history = games(1, &[], 30, |_, rng| Weapon::random(rng));
    for &opponent in RpsOpponent::VARIANTS {
        for length in 1..history.len() {
            let last_reply = |last: Weapon| {
                let player = |rounds: &[Round], _: &mut StdRng| {
                    if rounds.len() + 1 == length { last } else { history[rounds.len()].player }
                };
                play(opponent, &[], length, &mut rng(7), player)[length - 1].computer
            };
            assert_eq!(Weapon::ALL.map(last_reply), [last_reply(Weapon::Rock); 3]);
        }
    }
}

#[test]
fn it_cannot_beat_dice() {
    let lead = lead(&games(10, &[], 500, |_, rng| Weapon::random(rng)));
    assert!(lead.abs() < 3.5, "{lead}");
}

/// The player's next weapon and Mind Reader's line, after a game against Dice by this player.
fn line_after(length: usize, player: impl Fn(&[Round], &mut StdRng) -> Weapon) -> (Weapon, String) {
    let rounds = play(RpsOpponent::Dice, &[], length, &mut rng(1), &player);
    let choice = Mind::new(RpsOpponent::MindReader, &[], &rounds).choose(&mut rng(1));
    let next = player(&rounds, &mut rng(1));
    assert_eq!(choice.weapon, next.beaten_by());
    (next, choice.reason.unwrap().words())
}

#[test]
fn the_line_names_the_simplest_habit_that_fits() {
    let line = |length, word| {
        let (_, line) = line_after(length, cycle(word));
        line
    };
    assert_eq!(
        line(6, "S"),
        "It expected Scissors: it saw you play Scissors each of the last 6 times."
    );
    assert_eq!(
        line(30, "RSP"),
        "It expected Rock: it saw you follow the order Rock, Scissors, Paper each of the last 10 times."
    );
    assert_eq!(
        line(26, "RPSP"),
        "It expected Scissors: it saw you follow Rock, Paper with Scissors each of the last 6 times."
    );
    for (steps, tendency) in ["copy", "play what beats", "play what loses to"].iter().enumerate() {
        let (next, line) = line_after(40, |rounds, _| {
            Weapon::ALL[rounds.last().map_or(0, |last| last.computer as usize + steps) % 3]
        });
        let seen = format!("{tendency} its last weapon each of the last 10 times");
        assert_eq!(line, format!("It expected {next:?}: it saw you {seen}."));
    }
}

/// Whether the round after `before` followed the tendency that a line describes, if it applied
/// then. Written from the words alone, apart from the code under test.
fn was_done(tendency: &str, before: &[Round], weapon: Weapon) -> Option<bool> {
    if let Some(favourite) = Weapon::ALL.iter().find(|one| tendency == format!("play {one:?}")) {
        return Some(weapon == *favourite);
    }
    if let Some(rest) = tendency.strip_prefix("follow ")
        && let Some((run, next)) = rest.split_once(" with ")
    {
        let played: Vec<_> = before.iter().map(|round| round.player.words()).collect();
        return played.join(", ").ends_with(run).then_some(weapon.words() == next);
    }
    let last = before.last()?;
    let outcome = format!("{:?}", last.outcome()).to_lowercase();
    let (tendency, when) = tendency.split_once(" after a ").unwrap_or((tendency, &outcome));
    (when == outcome).then_some(match tendency {
        "keep your weapon" => weapon == last.player,
        "follow the order Rock, Paper, Scissors" => weapon == last.player.beaten_by(),
        "follow the order Rock, Scissors, Paper" => weapon.beaten_by() == last.player,
        "copy its last weapon" => weapon == last.computer,
        "play what beats its last weapon" => weapon == last.computer.beaten_by(),
        "play what loses to its last weapon" => weapon.beaten_by() == last.computer,
        _ => panic!("unknown tendency: {tendency}"),
    })
}

#[test]
fn every_count_in_a_line_is_true_and_the_weapon_played_beats_the_one_expected() {
    let mut checked = 0;
    for seed in 0..10 {
        let mut reader = MindReader::new(&[], &[]);
        let rng = &mut rng(seed);
        let mut rounds = Vec::new();
        for _ in 0..200 {
            let WeaponChoice { weapon, reason } = reader.choose(rng);
            let line = reason.map(|reason| reason.words()).unwrap_or_default();
            if let Some((opening, seen)) = line.split_once(": it saw you ") {
                assert_eq!(opening, format!("It expected {:?}", weapon.beats()));
                let (tendency_and_count, _) = seen.split_once(" of the last ").unwrap();
                let (tendency, _) = tendency_and_count.rsplit_once(' ').unwrap();
                assert_eq!(was_done(tendency, &rounds, weapon.beats()), Some(true));
                let done = |at: usize| was_done(tendency, &rounds[..at], rounds[at].player);
                let times: Vec<bool> = (0..rounds.len()).rev().filter_map(done).take(10).collect();
                let hits = times.iter().filter(|&&hit| hit).count();
                let hits = if hits == times.len() { "each".to_owned() } else { hits.to_string() };
                assert_eq!(seen, format!("{tendency} {hits} of the last {} times.", times.len()));
                checked += 1;
            }
            let round = Round { player: Weapon::random(rng), computer: weapon };
            reader.observe(round);
            rounds.push(round);
        }
    }
    assert!((100..600).contains(&checked), "{checked} lines in 2,000 rounds");
}

#[test]
fn the_built_in_prior_fits_the_network_and_knows_that_people_repeat_and_cycle() {
    assert_eq!(PeoplePrior::built_in().to_bytes(), include_bytes!("prior.bin"));
    for (player, next) in [("SSSSSS", Weapon::Scissors), ("RPSRPS", Weapon::Rock)] {
        let reader = MindReader::new(&[], &read_rounds(player, "PRRSPS").unwrap());
        assert!(reader.clues.people.softmax().of(next) > 0.5, "after {player}");
    }
}

#[test]
fn training_learns_a_habit_that_everyone_shares() {
    let copier =
        |rounds: &[Round], _: &mut StdRng| rounds.last().map_or(Weapon::Rock, |last| last.computer);
    let people: Vec<_> =
        (0..120).map(|seed| play(RpsOpponent::Dice, &[], 50, &mut rng(seed), copier)).collect();
    let prior = PeoplePrior::train(&people, &mut rng(1));
    for computer in Weapon::ALL {
        let mut reader = MindReader::with_prior(prior.clone());
        reader.observe(Round { player: Weapon::Rock, computer });
        assert!(reader.clues.people.softmax().of(computer) > 0.8);
    }
}
