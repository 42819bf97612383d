//! What other keyboards and input methods type for ASCII.

/// The zero of each script's digits, which run from it in order.
const ZEROS: [char; 24] = [
    '٠', '۰', '߀', '०', '০', '੦', '૦', '୦', '௦', '౦', '೦', '൦', '෦', '๐', '໐', '༠', '၀', '႐', '០',
    '᠐', '᱐', '꧐', '꯰', '𞥐',
];

const LAST_LATIN: char = '\u{24f}';

/// The ASCII character that this one stands for, or else itself.
pub(crate) fn ascii(c: char) -> char {
    let after =
        |first: char, count: u32| u32::from(c).checked_sub(first.into()).filter(|&it| it < count);
    let digit = ZEROS.into_iter().find_map(|zero| after(zero, 10)).map(|value| b'0' + value as u8);
    let full_width = after('！', 94).map(|place| b'!' + place as u8);
    match c {
        '、' | '､' | '،' | '٫' | '٬' | '՝' | '၊' | '፣' | '߸' | '﹐' | '﹑' => ',',
        '؛' | '\u{37e}' | '፤' => ';',
        _ => digit.or(full_width).map_or(c, char::from),
    }
}

/// What a key with this `key` and `code` stands for. On a layout with no Latin letters, or under an
/// input method, that is the letter printed on the same key of a US keyboard. Space stands for
/// nothing: it presses a button, or scrolls.
pub(crate) fn character(key: &str, code: &str) -> Option<char> {
    let typed = key.trim().parse().ok().map(ascii);
    let is_other_script = typed.map_or(key == "Process", |typed| typed > LAST_LATIN);
    let printed = code.strip_prefix("Key").and_then(|letter| letter.parse().ok());
    printed.filter(|_| is_other_script).or(typed)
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
