//! Writes positions, and reads them as people type them.

use crate::battleship::rules::{Cell, Depth, Rules, SIDE};
use crate::keyboards;

/// An error quotes at most this many characters of the input, in case a long text was pasted.
const LONGEST_QUOTE: usize = 12;

/// The `Bad` variants hold what was typed for their part.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum PositionError {
    Empty(Rules),
    NoColumn(Rules),
    NoDepth(Rules),
    TooLong(Rules),
    BadRow(String),
    BadColumn(String),
    BadDepth(String),
}

/// Writes `3,7,1`, or `3,7` where there is only one depth.
pub(crate) fn write_position(rules: Rules, cell: Cell) -> String {
    if rules.has_subsea() { write_with_depth(cell) } else { write_row_and_column(cell) }
}

pub(super) fn write_with_depth(cell: Cell) -> String {
    format!("{},{}", write_row_and_column(cell), cell.depth().number())
}

pub(crate) fn write_row_and_column(cell: Cell) -> String {
    format!("{},{}", cell.row(), cell.column())
}

pub(crate) fn read_position(rules: Rules, typed: &str) -> Result<Cell, PositionError> {
    read_position_at(rules, typed, Depth::Surface)
}

/// Parses a typed position. One in the form `B7` may leave out the depth, and then gets
/// `default_depth`.
pub(crate) fn read_position_at(
    rules: Rules,
    typed: &str,
    default_depth: Depth,
) -> Result<Cell, PositionError> {
    let plain: String = typed.chars().map(keyboards::ascii).collect();
    let is_separator = |c: char| c.is_whitespace() || ",;()[]".contains(c);
    let plain = plain.trim_start_matches(is_separator);
    let lettered = row_letter(plain);
    let rest = lettered.map_or(plain, |(_, rest)| rest.trim_start_matches('-'));
    let mut parts = rest.split(is_separator).filter(|part| !part.is_empty());
    let row = match lettered {
        Some((row, _)) => row,
        None => {
            let row = parts.next().ok_or(PositionError::Empty(rules))?;
            read_line_number(row).ok_or_else(|| PositionError::BadRow(quote(row)))?
        }
    };
    let column = parts.next().ok_or(PositionError::NoColumn(rules))?;
    let column = read_line_number(column).ok_or_else(|| PositionError::BadColumn(quote(column)))?;
    let depth = if !rules.has_subsea() {
        Depth::Surface
    } else if let Some(typed) = parts.next() {
        read_depth(typed)?
    } else if lettered.is_some() {
        default_depth
    } else {
        return Err(PositionError::NoDepth(rules));
    };
    match Cell::new(row, column, depth) {
        Some(cell) if parts.next().is_none() => Ok(cell),
        _ => Err(PositionError::TooLong(rules)),
    }
}

/// The row that a lone first letter from A to J names, and what follows it.
fn row_letter(typed: &str) -> Option<(u8, &str)> {
    let mut rest = typed.chars();
    let letter = u8::try_from(rest.next()?.to_ascii_uppercase()).ok()?;
    let row = letter.checked_sub(b'A')? + 1;
    let is_word = rest.as_str().starts_with(char::is_alphabetic);
    (row <= SIDE && !is_word).then_some((row, rest.as_str()))
}

fn read_line_number(typed: &str) -> Option<u8> {
    typed.parse().ok().filter(|number| (1..=SIDE).contains(number))
}

fn read_depth(typed: &str) -> Result<Depth, PositionError> {
    match typed.parse::<u8>() {
        Ok(1) => Ok(Depth::Surface),
        Ok(0) => Ok(Depth::Subsea),
        _ => Err(PositionError::BadDepth(quote(typed))),
    }
}

fn quote(typed: &str) -> String {
    typed.chars().take(LONGEST_QUOTE).collect()
}

#[cfg(test)]
mod tests {
    use strum::VariantArray;

    use proptest::prelude::*;

    use super::*;
    use crate::testing::seeded;
    use crate::text::Wording;

    #[test]
    fn a_position_is_row_column_depth_with_one_for_the_surface() {
        let read = |typed| read_position(Rules::Plus, typed).ok();
        assert_eq!(read("2,10,1"), Cell::new(2, 10, Depth::Surface));
        assert_eq!(read("10,1,0"), Cell::new(10, 1, Depth::Subsea));
    }

    #[test]
    fn positions_are_read_as_people_type_them() {
        for typed in [
            "3,3,1",
            "(3, 3, 1)",
            "3 3 1",
            "3;3;1",
            "３，３，１",
            "٣،٣،١",
            "۳ ۳ ۱",
            "३,३,१",
            "（３、３　１）",
            " 03,3,1\n",
        ] {
            let cell = read_position(Rules::Plus, typed).ok();
            assert_eq!(cell, Cell::new(3, 3, Depth::Surface), "{typed}");
        }
    }

    #[test]
    fn a_letter_names_a_row_at_the_depth_aimed_at_unless_one_follows() {
        let read = |rules, typed| read_position_at(rules, typed, Depth::Subsea).ok();
        for typed in ["B7", "b7", " b 7", "B-7", "(B,7)", "Ｂ７", "B7,0"] {
            assert_eq!(read(Rules::Plus, typed), Cell::new(2, 7, Depth::Subsea), "{typed}");
        }
        assert_eq!(read(Rules::Plus, "J10 1"), Cell::new(10, 10, Depth::Surface));
        assert_eq!(read(Rules::Classic, "A1"), Cell::new(1, 1, Depth::Surface));
        for typed in ["K1", "B", "B11", "be7", "B7,2", "2,7"] {
            assert_eq!(read(Rules::Plus, typed), None, "{typed}");
        }
    }

    #[test]
    fn a_refusal_names_the_wrong_part_and_what_is_allowed() {
        for (rules, typed, words) in [
            (Rules::Plus, " ", "Type a position as row,column,depth"),
            (Rules::Plus, "0,3,1", "row must be a whole number from 1 to 10, not “0”"),
            (Rules::Plus, "-3,3,1", "row must be"),
            (Rules::Plus, "3.5,1", "row must be"),
            (Rules::Plus, "3,11,1", "column must be a whole number from 1 to 10"),
            (Rules::Plus, "3,259,1", "column must be"),
            (Rules::Plus, "3,3,2", "depth must be 1 (surface) or 0 (subsea)"),
            (Rules::Plus, "3", "column is missing"),
            (Rules::Plus, "3,3", "depth is missing"),
            (Rules::Plus, "3,3,1,1", "too many parts"),
            (Rules::Classic, "3,3,0", "A position is row,column, such as 3,7."),
        ] {
            let message = read_position(rules, typed).unwrap_err().words();
            assert!(message.contains(words), "{typed}: {message}");
        }
    }

    #[test]
    fn every_cell_reads_back_as_written() {
        for &rules in Rules::VARIANTS {
            for cell in rules.cells() {
                assert_eq!(read_position(rules, &write_position(rules, cell)), Ok(cell));
            }
        }
    }

    proptest! {
        #![proptest_config(seeded(2000))]

        #[test]
        fn any_text_is_a_cell_of_the_board_or_a_short_refusal(typed in ".*|[-0-9０-９,，;() ]{0,9}") {
            for &rules in Rules::VARIANTS {
                match read_position(rules, &typed) {
                    Ok(cell) => prop_assert!(rules.depths().contains(&cell.depth())),
                    Err(error) => prop_assert!(error.words().chars().count() < 90),
                }
            }
        }
    }
}
