//! The words for the result of a mind test.

use super::{habits, sentences, t};
use crate::rps::coach::{GUESSES_BY_LUCK, MindTestResult, MindTestVerdict};
use crate::rps::game::MIND_TEST_ROUNDS;

pub(crate) fn figure(result: &MindTestResult) -> String {
    t!("test-figure", guessed = result.guessed, rounds = MIND_TEST_ROUNDS)
}

/// Says whether luck explains the figure.
pub(crate) fn verdict(result: &MindTestResult) -> String {
    let verdict = match result.verdict() {
        MindTestVerdict::Outguessed => t!("test-outguessed"),
        MindTestVerdict::WithinLuck => t!("test-within-luck"),
        MindTestVerdict::Read => t!("test-read"),
    };
    sentences([
        verdict,
        t!("test-luck", least = GUESSES_BY_LUCK.start(), most = GUESSES_BY_LUCK.end()),
    ])
}

pub(crate) fn habit(result: &MindTestResult) -> String {
    match &result.habit {
        Some(habit) => {
            let found =
                t!("test-habit", habit = habits::title(habit), evidence = habits::evidence(habit));
            let look_alike = result
                .look_alike
                .as_ref()
                .map(|other| t!("test-look-alike", habit = habits::title(other)));
            sentences([found].into_iter().chain(look_alike))
        }
        None if result.verdict() == MindTestVerdict::Read => t!("test-habit-unnamed"),
        None => t!("test-no-habit"),
    }
}

/// This is the text to share. A file on the device has no `address`.
pub(crate) fn report(result: &MindTestResult, address: Option<String>) -> String {
    let figure = t!("test-report-figure", guessed = result.guessed, rounds = MIND_TEST_ROUNDS);
    let mut lines = vec![t!("test-report"), figure];
    lines.extend(address);
    lines.join("\n")
}
