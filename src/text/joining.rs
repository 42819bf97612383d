//! Joins sentences and lists as the player's language does.

use super::t;

/// Puts whole sentences one after another.
pub(crate) fn sentences(all: impl IntoIterator<Item = String>) -> String {
    let join = |first: String, second: String| t!("sentences", first = first, second = second);
    all.into_iter().reduce(join).unwrap_or_default()
}

/// Writes `a, b, c`.
pub(crate) fn series(items: impl IntoIterator<Item = String>) -> String {
    let join = |first: String, second: String| t!("list-comma", first = first, second = second);
    items.into_iter().reduce(join).unwrap_or_default()
}

/// Writes `a, b and c`.
pub(crate) fn list(items: impl IntoIterator<Item = String>) -> String {
    let mut items: Vec<String> = items.into_iter().collect();
    let Some(last) = items.pop() else { return String::new() };
    if items.is_empty() {
        return last;
    }
    t!("list-and", first = series(items), second = last)
}

/// Writes `1,2 and 1,3 and 1,4`, since positions have commas of their own.
pub(super) fn list_of_positions(items: impl IntoIterator<Item = String>) -> String {
    let join = |first: String, second: String| t!("list-and", first = first, second = second);
    items.into_iter().reduce(join).unwrap_or_default()
}
