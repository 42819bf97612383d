//! Unicode helpers for typed text: normalisation, case folding, and which characters are visible.

/// Groups of Unicode's general categories.
#[derive(Clone, Copy)]
enum Kind {
    Accent,
    PunctuationOrSymbol,
    /// This includes zero-width characters. A code with no character is left out, so that a name
    /// with a new emoji still opens in an old browser.
    SpaceOrControl,
}

// The browser has the tables for these already, so the wasm build need not download them.
#[cfg(target_arch = "wasm32")]
mod tables {
    use js_sys::{JsString, RegExp};

    use super::Kind;

    pub(super) fn is(kind: Kind, c: char) -> bool {
        let pattern = match kind {
            Kind::Accent => r"[\p{Mn}\p{Me}]",
            Kind::PunctuationOrSymbol => r"[\p{P}\p{S}]",
            Kind::SpaceOrControl => r"[\p{Z}\p{Cc}\p{Cf}\p{Co}]",
        };
        RegExp::new(pattern, "u").test(&c.to_string())
    }

    pub(super) fn nfc(text: &str) -> String {
        JsString::from(text).normalize("NFC").into()
    }

    pub(super) fn lower_upper_lower(text: &str) -> String {
        JsString::from(text).to_lower_case().to_upper_case().to_lower_case().into()
    }
}

#[cfg(not(target_arch = "wasm32"))]
mod tables {
    use unicode_properties::GeneralCategory::{
        Control, EnclosingMark, Format, NonspacingMark, PrivateUse,
    };
    use unicode_properties::GeneralCategoryGroup::{Punctuation, Separator, Symbol};
    use unicode_properties::UnicodeGeneralCategory;

    use super::Kind;

    pub(super) fn is(kind: Kind, c: char) -> bool {
        let category = c.general_category();
        let group = c.general_category_group();
        match kind {
            Kind::Accent => matches!(category, NonspacingMark | EnclosingMark),
            Kind::PunctuationOrSymbol => matches!(group, Punctuation | Symbol),
            Kind::SpaceOrControl => {
                group == Separator || matches!(category, Control | Format | PrivateUse)
            }
        }
    }

    pub(super) fn nfc(text: &str) -> String {
        unicode_normalization::UnicodeNormalization::nfc(text).collect()
    }

    pub(super) fn lower_upper_lower(text: &str) -> String {
        text.to_lowercase().to_uppercase().to_lowercase()
    }
}

/// Gives an accented letter one form, whether it was typed as one character or as two.
pub(super) fn nfc(text: &str) -> String {
    tables::nfc(text)
}

/// Removes differences of letter case. Converting through upper case makes `ß` equal to `SS`. A
/// word that ends in `Σ` comes back with `ς`, which must match the `σ` inside a longer word.
pub(super) fn fold_case(text: &str) -> String {
    nfc(&tables::lower_upper_lower(text).replace('ς', "σ"))
}

/// Whether the character draws something by itself. An accent only changes the letter before it.
pub(super) fn is_visible(c: char) -> bool {
    !tables::is(Kind::Accent, c) && !tables::is(Kind::SpaceOrControl, c)
}

/// Whether the character is punctuation or another symbol. A circled letter counts as a letter.
pub(super) fn is_symbol(c: char) -> bool {
    tables::is(Kind::PunctuationOrSymbol, c) && !c.is_alphanumeric()
}

/// Whether the character draws nothing, though it may take room. An accent is not blank.
pub(super) fn is_blank(c: char) -> bool {
    tables::is(Kind::SpaceOrControl, c) || is_filler(c)
}

/// Unicode classifies these as letters, accents or symbols, but they draw nothing.
fn is_filler(c: char) -> bool {
    let is_grapheme_joiner = c == '\u{34f}';
    let is_hangul_filler = matches!(c, '\u{115f}' | '\u{1160}' | '\u{3164}' | '\u{ffa0}');
    let is_empty_braille = c == '\u{2800}';
    let is_variation_selector = matches!(c, '\u{fe00}'..='\u{fe0f}' | '\u{e0100}'..='\u{e01ef}');
    is_grapheme_joiner || is_hangul_filler || is_empty_braille || is_variation_selector
}
