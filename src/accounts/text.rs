//! When two pieces of typed text count as the same.

/// The browser's own tables cost nothing to download; the crate's would be a third of the site.
#[cfg(target_arch = "wasm32")]
pub(super) fn nfc(text: &str) -> String {
    js_sys::JsString::from(text).normalize("NFC").into()
}

#[cfg(not(target_arch = "wasm32"))]
pub(super) fn nfc(text: &str) -> String {
    unicode_normalization::UnicodeNormalization::nfc(text).collect()
}

/// Without letter case. The trip through upper case joins `ß` to `SS`, and `ς` to `σ`.
pub(super) fn fold(text: &str) -> String {
    let upper = text.chars().flat_map(char::to_lowercase).flat_map(char::to_uppercase);
    nfc(&upper.flat_map(char::to_lowercase).collect::<String>())
}

/// Not a space, a control, a zero-width character or an accent on another letter.
pub(super) fn stands_alone(c: char) -> bool {
    // Those are the characters that `escape_debug` spells out, along with some ASCII.
    c.is_ascii_graphic() || (!c.is_whitespace() && c.escape_debug().len() == 1)
}
