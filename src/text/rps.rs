//! The words for Rock Paper Scissors: its names, a round's result, and an opponent's reasons.

use super::{Wording, series, t};
use crate::app::pages::rounds::OtherSide;
use crate::rps::opponents::{Reason, RpsOpponent, Step, Tendency};
use crate::rps::rules::{InvalidEntry, MatchLength, Outcome, Round, Weapon};

impl Wording for Weapon {
    fn words(&self) -> String {
        match self {
            Self::Rock => t!("rock"),
            Self::Paper => t!("paper"),
            Self::Scissors => t!("scissors"),
        }
    }
}

impl Wording for Outcome {
    fn words(&self) -> String {
        match self {
            Self::Win => t!("outcome-won"),
            Self::Loss => t!("outcome-lost"),
            Self::Tie => t!("outcome-tied"),
        }
    }
}

impl Wording for MatchLength {
    fn words(&self) -> String {
        match self.wins() {
            Some(wins) => t!("length-first-to", wins = wins),
            None => t!("length-open"),
        }
    }
}

impl Wording for InvalidEntry {
    fn words(&self) -> String {
        t!("round-invalid", key = self.0.to_string())
    }
}

impl Wording for RpsOpponent {
    fn words(&self) -> String {
        match self {
            Self::Tally => t!("tally"),
            Self::Dice => t!("dice"),
            Self::MindReader => t!("mind-reader"),
        }
    }
}

impl Wording for OtherSide {
    fn words(&self) -> String {
        match self {
            Self::Computer(computer) => computer.opponent.words(),
            Self::Friend { rival, .. } => rival.words(),
            Self::MindTest(_) => RpsOpponent::MindReader.words(),
            Self::Machine(machine) => machine.mission.words(),
        }
    }
}

pub(crate) fn playing_style(opponent: RpsOpponent) -> String {
    match opponent {
        RpsOpponent::Tally => t!("tally-style"),
        RpsOpponent::Dice => t!("dice-style"),
        RpsOpponent::MindReader => t!("mind-reader-style"),
    }
}

pub(crate) fn result(round: Round) -> String {
    let beats = |winner| match winner {
        Weapon::Rock => t!("rock-beats"),
        Weapon::Paper => t!("paper-beats"),
        Weapon::Scissors => t!("scissors-beats"),
    };
    match round.outcome() {
        Outcome::Win => t!("round-won", beats = beats(round.player)),
        Outcome::Loss => t!("round-lost", beats = beats(round.computer)),
        Outcome::Tie => t!("round-tied"),
    }
}

pub(crate) fn past_round(number: usize, round: Round) -> String {
    t!(
        "past-round",
        number = number,
        outcome = outcome_case(round.outcome()),
        yours = round.player.words(),
        theirs = round.computer.words(),
    )
}

impl Wording for Reason {
    fn words(&self) -> String {
        match self {
            Self::AtRandom => t!("reason-at-random"),
            Self::People { expected } => t!("reason-people", expected = expected.words()),
            Self::Habit { expected, tendency, done, seen } => t!(
                "reason-habit",
                expected = expected.words(),
                tendency = tendency_case(tendency),
                run = weapons_followed(tendency),
                after = outcome_before(tendency),
                done = done,
                seen = seen,
                exceptions = seen.saturating_sub(*done),
            ),
        }
    }
}

/// Names the case of `$tendency` in the message `reason-habit`.
fn tendency_case(tendency: &Tendency) -> &'static str {
    match tendency {
        Tendency::Play => "play",
        Tendency::Follow(_) => "follow",
        Tendency::AnswerComputer(Step::Same) => "copy",
        Tendency::AnswerComputer(Step::ToWhatBeatsIt) => "beat-last",
        Tendency::AnswerComputer(Step::ToWhatItBeats) => "lose-to-last",
        Tendency::AnswerSelf { step: Step::Same, .. } => "keep",
        Tendency::AnswerSelf { step: Step::ToWhatBeatsIt, .. } => "cycle",
        Tendency::AnswerSelf { step: Step::ToWhatItBeats, .. } => "cycle-back",
    }
}

fn weapons_followed(tendency: &Tendency) -> String {
    let Tendency::Follow(weapons) = tendency else { return String::new() };
    series(weapons.iter().map(Weapon::words))
}

fn outcome_before(tendency: &Tendency) -> &'static str {
    let Tendency::AnswerSelf { after: Some(outcome), .. } = tendency else { return "any" };
    outcome_case(*outcome)
}

/// Names the case of `$after` or `$outcome`.
pub(super) fn outcome_case(outcome: Outcome) -> &'static str {
    match outcome {
        Outcome::Win => "win",
        Outcome::Loss => "loss",
        Outcome::Tie => "tie",
    }
}
