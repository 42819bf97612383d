//! Version 1 stored Mind Reader's reasons as English sentences. This reads the facts back.

use crate::notation::Notation;
use crate::rps::opponents::Step;
use crate::rps::rules::{Outcome, Weapon};
use crate::storage::records::rps::{ReasonRecord, TendencyRecord};

/// A caption that does not read is dropped, and its game opens without it.
pub(super) fn read(caption: &str) -> Option<ReasonRecord> {
    if caption == "Its recent guesses had gone badly, so it played at random." {
        return Some(ReasonRecord::AtRandom);
    }
    let (expected, grounds) = caption.strip_prefix("It expected ")?.split_once(": ")?;
    let expected = Weapon::read(expected)?;
    if grounds == "people tend to play that at such a point." {
        return Some(ReasonRecord::People { expected });
    }
    let sighting = grounds.strip_prefix("it saw you ")?.strip_suffix(" times.")?;
    let (tendency_and_count, seen) = sighting.split_once(" of the last ")?;
    let (tendency, done) = tendency_and_count.rsplit_once(' ')?;
    let seen = seen.parse().ok()?;
    let done = if done == "each" { seen } else { done.parse().ok()? };
    Some(ReasonRecord::Habit { expected, tendency: read_tendency(tendency)?, done, seen })
}

fn read_tendency(words: &str) -> Option<TendencyRecord> {
    let (tendency, after) = match words.split_once(" after a ") {
        Some((tendency, outcome)) => (tendency, Some(Outcome::read(outcome)?)),
        None => (words, None),
    };
    let answer_computer = TendencyRecord::AnswerComputer;
    let answer_self = |step| TendencyRecord::AnswerSelf { step, after };
    Some(match tendency {
        "play Rock" | "play Paper" | "play Scissors" => TendencyRecord::Play,
        "copy its last weapon" => answer_computer(Step::Same),
        "play what beats its last weapon" => answer_computer(Step::ToWhatBeatsIt),
        "play what loses to its last weapon" => answer_computer(Step::ToWhatItBeats),
        "keep your weapon" => answer_self(Step::Same),
        "follow the order Rock, Paper, Scissors" => answer_self(Step::ToWhatBeatsIt),
        "follow the order Rock, Scissors, Paper" => answer_self(Step::ToWhatItBeats),
        _ => {
            let (run, _) = tendency.strip_prefix("follow ")?.split_once(" with ")?;
            TendencyRecord::Follow(run.split(", ").map(Weapon::read).collect::<Option<_>>()?)
        }
    })
}
