//! The Fluent catalogue in use.

use std::cell::RefCell;

use fluent_bundle::{FluentArgs, FluentBundle, FluentResource, FluentValue};

use super::locale;

/// Whole numbers under this are written alike in every language, and are most of those on a board.
const LEAST_GROUPED: f64 = 1000.0;

/// The catalogue's tags become control characters, which no name can hold. So a name that looks
/// like a tag stays text.
const BOLD: &str = "\u{1}";
const MARKED: &str = "\u{2}";
const PLAIN: &str = "\u{3}";
const SPOKEN: &str = "\u{4}";
const TAGS: [(&str, &str); 6] = [
    ("<b>", BOLD),
    ("</b>", PLAIN),
    ("<mark>", MARKED),
    ("</mark>", PLAIN),
    ("<spoken>", SPOKEN),
    ("</spoken>", PLAIN),
];

const START_ISOLATE: char = '\u{2068}';
const END_ISOLATE: char = '\u{2069}';

/// Native programs and tests speak English. The module holds no catalogue, to be smaller.
#[cfg(not(target_arch = "wasm32"))]
const FIRST_SOURCE: &str = include_str!("../../locales/en.ftl");
#[cfg(target_arch = "wasm32")]
const FIRST_SOURCE: &str = "";

thread_local! {
    static BUNDLE: RefCell<FluentBundle<FluentResource>> = RefCell::new(bundle("en", FIRST_SOURCE));
}

/// Takes every message from `source` from now on, with the plurals of `language`.
pub(crate) fn use_catalogue(language: &str, source: &str) {
    BUNDLE.set(bundle(language, source));
}

fn bundle(language: &str, source: &str) -> FluentBundle<FluentResource> {
    let mut source = source.to_owned();
    for (tag, sign) in TAGS {
        source = source.replace(tag, sign);
    }
    let mut bundle = FluentBundle::new(vec![language.parse().unwrap_or_default()]);
    // Fluent would isolate every variable, and its marks would be copied along with a shared result.
    bundle.set_use_isolating(false);
    bundle.set_formatter(Some(|value, _| match value {
        FluentValue::Number(number) if number.value >= LEAST_GROUPED => {
            Some(locale::number(number.value, 0))
        }
        // Otherwise a score that follows a right-to-left name would join it, and read backwards.
        FluentValue::String(text) if text.contains(runs_right_to_left) => {
            Some(format!("{START_ISOLATE}{text}{END_ISOLATE}"))
        }
        _ => None,
    }));
    // A message that does not parse is left out. `tests/catalogue.rs` checks that all of them parse.
    let resource = FluentResource::try_new(source).unwrap_or_else(|(parsed, _errors)| parsed);
    bundle.add_resource_overriding(resource);
    bundle
}

/// Unicode keeps these blocks for right-to-left scripts, and the last four marks force that direction.
fn runs_right_to_left(c: char) -> bool {
    matches!(
        c,
        '\u{590}'..='\u{8ff}'
            | '\u{fb1d}'..='\u{fdff}'
            | '\u{fe70}'..='\u{fefc}'
            | '\u{10800}'..='\u{10fff}'
            | '\u{1e800}'..='\u{1efff}'
            | '\u{200f}'
            | '\u{202b}'
            | '\u{202e}'
            | '\u{2067}'
    )
}

/// `t!` calls this. A message that is missing shows as its id.
pub(crate) fn message(id: &str, variables: Vec<(&str, FluentValue<'_>)>) -> String {
    let variables = FluentArgs::from_iter(variables);
    BUNDLE.with_borrow(|bundle| match bundle.get_message(id).and_then(|message| message.value()) {
        Some(pattern) => bundle.format_pattern(pattern, Some(&variables), &mut Vec::new()).into(),
        None => id.into(),
    })
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Stress {
    Plain,
    Bold,
    Marked,
    /// Only a screen reader gets these words, since the board shows what they say.
    Spoken,
}

/// Marks words as the `<spoken>` tag does: screen readers say them, and they are not shown.
pub(super) fn spoken_only(words: &str) -> String {
    format!("{SPOKEN}{words}{PLAIN}")
}

/// Cuts a message where its stress changes.
pub(crate) fn spans(message: &str) -> impl Iterator<Item = (Stress, &str)> {
    message.split(PLAIN).flat_map(split_at_stress).filter(|(_, text)| !text.is_empty())
}

/// Each part of a message is plain text, and then perhaps an opening tag and the text it stresses.
fn split_at_stress(part: &str) -> [(Stress, &str); 2] {
    let openings = [(BOLD, Stress::Bold), (MARKED, Stress::Marked), (SPOKEN, Stress::Spoken)];
    for (sign, stress) in openings {
        if let Some((plain, stressed)) = part.split_once(sign) {
            return [(Stress::Plain, plain), (stress, stressed)];
        }
    }
    [(Stress::Plain, part), (Stress::Plain, "")]
}
