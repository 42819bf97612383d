//! The line protocol of the referees in `bench/`.

use std::io::{BufRead, Write};

use rand::Rng;

use crate::arena::Failure;
use crate::rps::opponents::{Mind, Opponent};
use crate::rps::{Round, Weapon};

pub(super) const HELP: &str = "\
Prints its first weapon (R, P or S) at once, and then one more for each line that it reads:
  R, P or S  the rival's weapon in the round just played
  R P        a replay: the rival played Rock and met Paper, whatever was printed
  N          forget everything and begin a new match
  Q          exit, as does the end of the input";

pub(super) fn play(
    opponent: Opponent,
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
