//! What other keyboards and input methods type for ASCII.

/// The zero of each script's digits, which run from it in order.
const ZEROS: [char; 24] = [
    '٠', '۰', '߀', '०', '০', '੦', '૦', '୦', '௦', '౦', '೦', '൦', '෦', '๐', '໐', '༠', '၀', '႐', '០',
    '᠐', '᱐', '꧐', '꯰', '𞥐',
];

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

#[cfg(test)]
mod tests {
    use super::*;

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
