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
    if starts_with_i_sound(&last) {
        t!("list-and-before-i", first = series(items), second = last)
    } else {
        t!("list-and", first = series(items), second = last)
    }
}

/// Spanish writes "y" as "e" before the sound of i, as in Inés and Hilda. An i that glides into
/// another vowel, as in Iago and Hierro, has the sound of y.
fn starts_with_i_sound(word: &str) -> bool {
    let word = word.to_ascii_lowercase();
    let without_silent_h = word.strip_prefix('h').unwrap_or(&word);
    let mut letters = without_silent_h.chars();
    match letters.next() {
        Some('í' | 'Í') => true,
        Some('i') => !letters.next().is_some_and(|letter| "aeouáéóúÁÉÓÚ".contains(letter)),
        _ => false,
    }
}

/// Writes `1,2 and 1,3 and 1,4`, since positions have commas of their own.
pub(super) fn list_of_positions(items: impl IntoIterator<Item = String>) -> String {
    let join = |first: String, second: String| t!("list-and", first = first, second = second);
    items.into_iter().reduce(join).unwrap_or_default()
}
