//! The answers to one challenge, in words and as a table for a spreadsheet.

use csv::{QuoteStyle, Terminator, WriterBuilder};

use super::{Wording, locale, t};
use crate::app::duels::{Answer, ChallengeScore, SentChallenge};
use crate::duels::DuelGame;

/// Without this mark, Excel reads a file in the computer's own code page instead of UTF-8.
const BYTE_ORDER_MARK: &str = "\u{feff}";

pub(crate) fn by_chance(answers: f64) -> String {
    t!("spread-chance", answers = locale::number(answers, 1))
}

pub(crate) fn csv(challenge: &SentChallenge) -> String {
    let figures = match challenge.link.game() {
        DuelGame::Battleship(_) => [t!("results-shots"), t!("results-hints")],
        DuelGame::Rps => [t!("results-won"), t!("results-lost")],
    };
    let [first, second] = figures;
    let header = [t!("results-rank"), t!("results-name"), first, second, t!("results-note")];
    // LibreOffice also splits at a semicolon, unless the text is quoted.
    let mut writer = WriterBuilder::new()
        .quote_style(QuoteStyle::NonNumeric)
        .terminator(Terminator::CRLF)
        .from_writer(Vec::from(BYTE_ORDER_MARK));
    for record in [header].into_iter().chain(challenge.answers.iter().map(row)) {
        // Writing to memory cannot fail.
        _ = writer.write_record(record);
    }
    String::from_utf8_lossy(&writer.into_inner().unwrap_or_default()).into()
}

fn row(Answer { rank, duel }: &Answer) -> [String; 5] {
    let rank = rank.map(|rank| rank.to_string()).unwrap_or_default();
    let name = as_text(duel.rival.words());
    let with_figures = |first: usize, second: usize| {
        [rank.clone(), name.clone(), first.to_string(), second.to_string(), String::new()]
    };
    let with_note = |note: String| [rank.clone(), name.clone(), String::new(), String::new(), note];
    match duel.score {
        Some(ChallengeScore::Sunk { shots, hints }) => with_figures(shots, hints),
        Some(ChallengeScore::Rounds { wins, losses }) => with_figures(wins, losses),
        Some(score @ ChallengeScore::GaveUp) => with_note(score.words()),
        None => with_note(duel.status.words()),
    }
}

/// A spreadsheet takes `=1+1` for a formula and `007` for a number, even in quotes. It takes
/// anything that starts with an apostrophe for text.
fn as_text(name: String) -> String {
    if name.starts_with(char::is_alphabetic) { name } else { format!("'{name}") }
}
