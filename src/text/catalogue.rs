//! The Fluent catalogue in use.

use std::cell::RefCell;

use fluent_bundle::{FluentArgs, FluentBundle, FluentResource, FluentValue};

use super::{LANGUAGES, locale};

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

thread_local! {
    static BUNDLE: RefCell<FluentBundle<FluentResource>> = RefCell::new(bundle(LANGUAGES[0].tag, LANGUAGES[0].catalogue));
}

/// Takes every message from `source` from now on, with the plurals of `language`.
pub(crate) fn use_catalogue(language: &str, source: &str) {
    BUNDLE.set(bundle(language, source));
}

fn bundle(language: &str, source: &str) -> FluentBundle<FluentResource> {
    let source = TAGS.iter().fold(source.to_owned(), |text, (tag, sign)| text.replace(tag, sign));
    let mut bundle = FluentBundle::new(vec![language.parse().unwrap_or_default()]);
    // Fluent would isolate every variable, and its marks would be copied along with a shared result.
    bundle.set_use_isolating(false);
    bundle.set_formatter(Some(|value, _| match value {
        FluentValue::Number(number) if number.value >= LEAST_GROUPED => {
            Some(locale::number(number.value, 0))
        }
        // Or a score that follows such a name would join it, and read backwards.
        FluentValue::String(text) if text.contains(runs_right_to_left) => {
            Some(format!("{START_ISOLATE}{text}{END_ISOLATE}"))
        }
        _ => None,
    }));
    // A message that does not parse is left out, and a test sees to it that none is.
    let resource = FluentResource::try_new(source).unwrap_or_else(|(rest, _)| rest);
    bundle.add_resource_overriding(resource);
    bundle
}

/// The blocks that Unicode keeps for right-to-left scripts, and the marks that force that direction.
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

/// What `t!` calls. A message that is missing shows as its id.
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
    /// For a screen reader. The board shows it.
    Spoken,
}

/// A message, cut where its stress changes.
pub(crate) fn spans(message: &str) -> impl Iterator<Item = (Stress, &str)> {
    message.split(PLAIN).flat_map(|part| {
        let stressed = |sign, stress| part.split_once(sign).map(|(plain, it)| (plain, stress, it));
        let (plain, stress, rest) = stressed(BOLD, Stress::Bold)
            .or_else(|| stressed(MARKED, Stress::Marked))
            .or_else(|| stressed(SPOKEN, Stress::Spoken))
            .unwrap_or((part, Stress::Plain, ""));
        [(Stress::Plain, plain), (stress, rest)].into_iter().filter(|(_, text)| !text.is_empty())
    })
}
