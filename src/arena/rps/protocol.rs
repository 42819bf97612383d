//! The line protocol over which a referee, such as `bench/rps`, plays against an opponent.

use std::io::{BufRead, Write};

use rand::Rng;

use crate::arena::Failure;
use crate::rps::opponents::{Mind, RpsOpponent};
use crate::rps::rules::{Round, Weapon};

pub(super) const HELP: &str = "\
The opponent prints its first weapon (R, P or S) at once, and its next after each line of input:
  R, P or S  your weapon in the round just played
  R P        a recorded round: you played Rock and the opponent Paper, whatever it printed
  N          forget everything and begin a new match
  Q          exit (the end of the input also exits)";

pub(super) fn play(
    opponent: RpsOpponent,
    input: impl BufRead,
    mut output: impl Write,
    rng: &mut impl Rng,
) -> Result<(), Failure> {
    let mut mind = Mind::new(opponent, &[], &[]);
    let mut lines = input.split(b'\n').zip(1_u64..);
    loop {
        let chosen = mind.choose(rng).weapon;
        writeln!(output, "{}", chosen.letter())?;
        output.flush()?;
        let Some((line, number)) = lines.next() else { return Ok(()) };
        match String::from_utf8_lossy(&line?).trim() {
            "Q" => return Ok(()),
            "N" => mind = Mind::new(opponent, &[], &[]),
            line => mind.observe(read_round(line, chosen).ok_or_else(|| {
                format!("line {number}: expected R, P, S, two of those, N or Q, but read {line:?}")
            })?),
        }
    }
}

fn read_round(line: &str, chosen: Weapon) -> Option<Round> {
    let weapon = |word: &str| Weapon::from_letter(word.trim().parse().ok()?);
    Some(match line.split_once(' ') {
        Some((player, computer)) => Round { player: weapon(player)?, computer: weapon(computer)? },
        None => Round { player: weapon(line)?, computer: chosen },
    })
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::testing::rng;

    fn replies(opponent: RpsOpponent, input: &[u8]) -> Result<String, String> {
        let mut output = Vec::new();
        play(opponent, input, &mut output, &mut rng(1)).map_err(|failure| failure.to_string())?;
        Ok(String::from_utf8(output).unwrap().replace('\n', ""))
    }

    #[test]
    fn it_opens_and_answers_each_line_until_told_to_quit() {
        assert_eq!(replies(RpsOpponent::Tally, b"").unwrap().len(), 1);
        assert_eq!(&replies(RpsOpponent::Tally, b"R\r\nR S\nQ\nR\n").unwrap()[1..], "PP");
    }

    #[test]
    fn a_new_match_forgets_the_last() {
        assert!(replies(RpsOpponent::Tally, b"R\nR\nR\nN\nS").unwrap().ends_with('R'));
    }

    #[test]
    fn a_replay_puts_the_recorded_weapon_in_the_history() {
        let round = Round { player: Weapon::Rock, computer: Weapon::Paper };
        assert_eq!(read_round("R P", Weapon::Scissors), Some(round));
        assert_eq!(read_round("R", Weapon::Paper), Some(round));
    }

    #[test]
    fn a_bad_line_is_reported_with_its_number() {
        for line in [&b"R\n\n"[..], b"R\nRP\n", b"R\nR P S\n", b"R\n\xff\n"] {
            assert!(replies(RpsOpponent::Dice, line).unwrap_err().starts_with("line 2: expected"));
        }
    }
}
