//! The day on which a week begins, as in Unicode's CLDR. Firefox 115 and iOS 16 cannot be asked.

const FROM_FRIDAY: &str = "MV";
const FROM_SATURDAY: &str = "AF BH DJ DZ EG IQ IR JO KW LY OM QA SD SY";
const FROM_SUNDAY: &str = "AG AS BD BR BS BT BW BZ CA CO DM DO ET GT GU HK HN ID IL IN IS JM JP KE \
    KH KR LA MH MM MO MT MX MZ NI NP PA PE PH PK PR PT PY SA SG SV TH TT TW UM US VE VI WS YE ZA ZW";

/// From 0 for Monday, in the first region that the browser's languages name. The language in which
/// the game is read has no say.
pub(crate) fn first_weekday(browsers: &[String]) -> u8 {
    let region = browsers.iter().find_map(|tag| region_of(tag)).unwrap_or_default();
    let is_among = |regions: &str| regions.split(' ').any(|it| it.eq_ignore_ascii_case(region));
    [(FROM_FRIDAY, 4), (FROM_SATURDAY, 5), (FROM_SUNDAY, 6)]
        .into_iter()
        .find(|(regions, _)| is_among(regions))
        .map_or(0, |(_, weekday)| weekday)
}

/// Two letters or three digits, after the language and any script.
fn region_of(tag: &str) -> Option<&str> {
    tag.split('-').skip(1).find(|part| matches!(part.len(), 2 | 3))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_week_begins_as_in_the_first_region_that_is_named() {
        for (browsers, weekday) in [
            ("en-US", 6),
            ("en-GB en-US", 0),
            ("de-DE de en-US", 0),
            ("es es-mx", 6),
            ("es-419 en-US", 0),
            ("zh-Hant-TW", 6),
            ("ar-EG", 5),
            ("en", 0),
        ] {
            let tags: Vec<String> = browsers.split(' ').map(String::from).collect();
            assert_eq!(first_weekday(&tags), weekday, "{browsers}");
        }
    }
}
