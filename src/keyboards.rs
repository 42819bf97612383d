//! Converts characters from non-Latin keyboards and input methods to their ASCII equivalents.

/// The digit zero in each script. The digits 1 to 9 are the nine code points after it.
const ZEROS: [char; 24] = [
    '٠', '۰', '߀', '०', '০', '੦', '૦', '୦', '௦', '౦', '೦', '൦', '෦', '๐', '໐', '༠', '၀', '႐', '០',
    '᠐', '᱐', '꧐', '꯰', '𞥐',
];

/// The last character of the block Latin Extended-B.
const LAST_LATIN: char = '\u{24f}';

/// Returns the ASCII equivalent of `c`, or `c` itself if there is none.
pub(crate) fn ascii(c: char) -> char {
    match c {
        '、' | '､' | '،' | '٫' | '٬' | '՝' | '၊' | '፣' | '߸' | '﹐' | '﹑' => ',',
        '؛' | '\u{37e}' | '፤' => ';',
        '！'..='～' => from_full_width(c),
        _ => ascii_digit(c).unwrap_or(c),
    }
}

/// The full-width forms, from `！` to `～`, are in the same order as ASCII's.
fn from_full_width(c: char) -> char {
    let place = u32::from(c) - u32::from('！');
    char::from(b'!' + place as u8)
}

fn ascii_digit(c: char) -> Option<char> {
    ZEROS.into_iter().find_map(|zero| {
        let value = u32::from(c).checked_sub(zero.into())?;
        char::from_digit(value, 10)
    })
}

/// Returns the character for a keyboard event's `key` and `code`. On a layout with no Latin
/// letters, or under an input method, that is the letter on the same key of a US keyboard. Space
/// gives `None`, because the browser uses it to press a button or to scroll.
pub(crate) fn character(key: &str, code: &str) -> Option<char> {
    let typed = key.trim().parse().ok().map(ascii);
    let is_other_script = match typed {
        Some(typed) => typed > LAST_LATIN,
        None => key == "Process",
    };
    if is_other_script && let Some(letter) = printed_letter(code) {
        return Some(letter);
    }
    typed
}

/// The letter in a key's `code`, such as `KeyR`.
fn printed_letter(code: &str) -> Option<char> {
    code.strip_prefix("Key")?.parse().ok()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_key_is_its_latin_letter_or_else_the_one_at_its_place() {
        for (key, code, expected) in [
            ("к", "KeyR", Some('R')),
            ("ح", "KeyP", Some('P')),
            ("Process", "KeyS", Some('S')),
            ("ｑ", "KeyQ", Some('q')),
            ("q", "KeyA", Some('q')),
            ("é", "KeyQ", Some('é')),
            ("ж", "Semicolon", Some('ж')),
            ("Tab", "Tab", None),
            (" ", "Space", None),
            ("\u{3000}", "Space", None),
        ] {
            assert_eq!(character(key, code), expected, "{key}");
        }
    }

    #[test]
    fn every_script_has_ten_digits_from_its_zero() {
        for zero in ZEROS {
            let digits: Vec<char> = (zero..).take(10).collect();
            assert!(digits.iter().all(|digit| digit.is_numeric()), "{zero}");
            assert_eq!(digits.into_iter().map(ascii).collect::<String>(), "0123456789");
        }
        assert_eq!("Ｂ７é".chars().map(ascii).collect::<String>(), "B7é");
    }
}
