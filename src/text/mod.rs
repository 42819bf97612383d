//! Turns facts into the player's words. The words themselves are all in `locales/`.
//!
//! A message can have a wording for each case of a variable, such as `[you]` and `[other]` for
//! `$who`. The code passes the name of the case, and `locales/en.ftl` lists the names.

mod accounts;
pub(crate) mod battle;
mod catalogue;
pub(crate) mod coach;
pub(crate) mod daily;
pub(crate) mod duels;
mod feedback;
pub(crate) mod goals;
pub(crate) mod habits;
pub(crate) mod history;
mod joining;
mod language;
pub(crate) mod locale;
pub(crate) mod mind_test;
pub(crate) mod numbers;
pub(crate) mod placing;
pub(crate) mod progress;
pub(crate) mod puzzles;
pub(crate) mod results;
pub(crate) mod rps;
pub(crate) mod rule_sets;
pub(crate) mod storage;
#[cfg(test)]
mod tests;
pub(crate) mod voices;
pub(crate) mod voyage;
pub(crate) mod week;

pub(crate) use catalogue::{Stress, message, spans, use_catalogue};
pub(crate) use joining::{list, sentences, series};
pub(crate) use language::{LANGUAGES, Language};

/// A fact that can be put in words with nothing else known.
pub(crate) trait Wording {
    fn words(&self) -> String;
}

/// Gives the message with this id, as in `t!("round-number", number = 3)`.
///
/// The id is a literal, so that a test can check every call against the catalogue.
macro_rules! t {
    ($id:literal $(, $name:ident = $value:expr)* $(,)?) => {
        $crate::text::message($id, vec![$((stringify!($name), $value.into())),*])
    };
}
pub(crate) use t;
