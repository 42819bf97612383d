//! When two pieces of typed text count as the same.

// The browser has Unicode's tables already.
#[cfg(target_arch = "wasm32")]
mod tables {
    use js_sys::JsString;

    pub(super) fn nfc(text: &str) -> String {
        JsString::from(text).normalize("NFC").into()
    }

    pub(super) fn lower_upper_lower(text: &str) -> String {
        JsString::from(text).to_lower_case().to_upper_case().to_lower_case().into()
    }
}

#[cfg(not(target_arch = "wasm32"))]
mod tables {
    pub(super) fn nfc(text: &str) -> String {
        unicode_normalization::UnicodeNormalization::nfc(text).collect()
    }

    pub(super) fn lower_upper_lower(text: &str) -> String {
        text.to_lowercase().to_uppercase().to_lowercase()
    }
}

pub(super) fn nfc(text: &str) -> String {
    tables::nfc(text)
}

/// Without letter case. The trip through upper case joins `ß` to `SS`. A word that ends in `Σ`
/// comes back with `ς`, which must match the `σ` inside a longer word.
pub(super) fn fold(text: &str) -> String {
    let plain = |c: char| if c == 'ς' { 'σ' } else { c };
    nfc(&tables::lower_upper_lower(text).chars().map(plain).collect::<String>())
}

/// Not a space, a control, a zero-width character or an accent on another letter.
pub(super) fn stands_alone(c: char) -> bool {
    // Those are the characters that `escape_debug` spells out, along with some ASCII.
    c.is_ascii_graphic() || (!c.is_whitespace() && c.escape_debug().len() == 1)
}

/// Draws nothing, though it may take room. An accent is not blank.
pub(super) fn is_blank(c: char) -> bool {
    // After a letter, `escape_debug` leaves accents alone.
    let is_unprintable = !c.is_ascii() && format!("a{c}").escape_debug().count() > 2;
    let is_filler = matches!(
        c,
        '\u{34f}' | '\u{115f}' | '\u{1160}' | '\u{2800}' | '\u{3164}' | '\u{ffa0}'
            | '\u{fe00}'..='\u{fe0f}' | '\u{e0100}'..='\u{e01ef}'
    );
    c.is_whitespace() || is_unprintable || is_filler
}
