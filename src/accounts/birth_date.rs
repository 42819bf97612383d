//! Checks a date of birth as it was typed.

use crate::calendar::Day;

const EARLIEST_YEAR: i32 = 1900;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct BirthDate(Day);

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum BirthDateError {
    // An `<input type="date">` gives an empty value for an impossible date such as 31 February, so
    // this covers both an empty field and an impossible date.
    NotADate,
    TooEarly,
    Future,
}

impl BirthDate {
    pub(crate) fn parse(typed: &str, today: Day) -> Result<Self, BirthDateError> {
        let day = Day::parse(typed.trim()).ok_or(BirthDateError::NotADate)?;
        if day.year() < EARLIEST_YEAR {
            Err(BirthDateError::TooEarly)
        } else if day > today {
            Err(BirthDateError::Future)
        } else {
            Ok(Self(day))
        }
    }

    pub(super) fn to_text(self) -> String {
        self.0.to_string()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_date_of_birth_is_a_real_date_from_1900_to_today() {
        let parse = |typed| BirthDate::parse(typed, Day::parse("2026-12-25").unwrap());
        assert!(parse("1900-01-01").is_ok());
        assert!(parse("2026-12-25").is_ok());
        assert_eq!(parse("1899-12-31"), Err(BirthDateError::TooEarly));
        assert_eq!(parse("2026-12-26"), Err(BirthDateError::Future));
        assert_eq!(parse("2001-02-29"), Err(BirthDateError::NotADate));
        assert_eq!(parse(""), Err(BirthDateError::NotADate));
    }
}
