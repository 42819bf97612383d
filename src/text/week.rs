//! The day on which a week begins, as in Unicode's CLDR. Firefox 115 and iOS 16 cannot be asked.

const MONDAY: u8 = 0;
const FRIDAY: u8 = 4;
const SATURDAY: u8 = 5;
const SUNDAY: u8 = 6;

const FROM_FRIDAY: &str = "MV";
const FROM_SATURDAY: &str = "AF BH DJ DZ EG IQ IR JO KW LY OM QA SD SY";
const FROM_SUNDAY: &str = "AG AS BD BR BS BT BW BZ CA CO DM DO ET GT GU HK HN ID IL IN IS JM JP KE \
    KH KR LA MH MM MO MT MX MZ NI NP PA PE PH PK PR PT PY SA SG SV TH TT TW UM US VE VI WS YE ZA ZW";

/// Gives the first weekday in the first region that the browser's languages name. The language in
/// which the game is read has no say.
pub(crate) fn first_weekday(browser_tags: &[String]) -> u8 {
    let region = browser_tags.iter().find_map(|tag| region_of(tag)).unwrap_or_default();
    let is_among = |regions: &str| regions.split(' ').any(|code| code.eq_ignore_ascii_case(region));
    if is_among(FROM_FRIDAY) {
        FRIDAY
    } else if is_among(FROM_SATURDAY) {
        SATURDAY
    } else if is_among(FROM_SUNDAY) {
        SUNDAY
    } else {
        MONDAY
    }
}

/// A tag's region is two letters or three digits, after the language and any script.
fn region_of(tag: &str) -> Option<&str> {
    tag.split('-').skip(1).find(|part| matches!(part.len(), 2 | 3))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_week_begins_as_in_the_first_region_that_is_named() {
        for (browser_tags, weekday) in [
            ("en-US", 6),
            ("en-GB en-US", 0),
            ("de-DE de en-US", 0),
            ("es es-mx", 6),
            ("es-419 en-US", 0),
            ("zh-Hant-TW", 6),
            ("ar-EG", 5),
            ("en", 0),
        ] {
            let tags: Vec<String> = browser_tags.split(' ').map(String::from).collect();
            assert_eq!(first_weekday(&tags), weekday, "{browser_tags}");
        }
    }
}
