//! Positions as people write them.

use crate::battleship::rules::{Cell, Depth, Rules, SIDE};

#[derive(Debug, PartialEq, Eq, thiserror::Error)]
pub(crate) enum PositionError {
    #[error("Type a position as {}, such as {}.", .0.position_form(), .0.position_example())]
    Empty(Rules),
    #[error(
        "The {part} is missing. A position is {}, such as {}.",
        .rules.position_form(), .rules.position_example()
    )]
    Missing { part: &'static str, rules: Rules },
    #[error(
        "That has too many parts. A position is {}, such as {}.",
        .0.position_form(), .0.position_example()
    )]
    TooLong(Rules),
    #[error("The {part} must be a whole number from 1 to 10, not “{typed}”.")]
    OutOfRange { part: &'static str, typed: String },
    #[error("The depth must be 1 (surface) or 0 (subsea), not “{0}”.")]
    Depth(String),
}

impl Rules {
    pub(crate) fn position_form(self) -> &'static str {
        if self.has_subsea() { "row,column,depth" } else { "row,column" }
    }

    pub(crate) fn position_example(self) -> &'static str {
        if self.has_subsea() { "3,7,1" } else { "3,7" }
    }

    pub(crate) fn write_position(self, cell: Cell) -> String {
        let (row, column) = (cell.row(), cell.column());
        if self.has_subsea() {
            format!("{row},{column},{}", cell.depth().number())
        } else {
            format!("{row},{column}")
        }
    }

    pub(crate) fn read_position(self, typed: &str) -> Result<Cell, PositionError> {
        let plain: String = typed.chars().map(narrow).collect();
        let mut parts = plain
            .split(|c: char| c.is_whitespace() || ",;()[]、،".contains(c))
            .filter(|part| !part.is_empty());
        let missing = |part: &'static str| PositionError::Missing { part, rules: self };

        let row = line("row", parts.next().ok_or(PositionError::Empty(self))?)?;
        let column = line("column", parts.next().ok_or(missing("column"))?)?;
        let depth = if self.has_subsea() {
            depth(parts.next().ok_or(missing("depth"))?)?
        } else {
            Depth::Surface
        };
        Cell::new(row, column, depth)
            .filter(|_| parts.next().is_none())
            .ok_or(PositionError::TooLong(self))
    }
}

/// East Asian keyboards type a full-width copy of ASCII.
fn narrow(c: char) -> char {
    match c {
        '！'..='～' => char::from((u32::from(c) - u32::from('！')) as u8 + b'!'),
        _ => c,
    }
}

fn line(part: &'static str, typed: &str) -> Result<u8, PositionError> {
    let number = typed.parse().ok().filter(|number| (1..=SIDE).contains(number));
    number.ok_or_else(|| PositionError::OutOfRange { part, typed: quote(typed) })
}

fn depth(typed: &str) -> Result<Depth, PositionError> {
    match typed.parse::<u8>() {
        Ok(1) => Ok(Depth::Surface),
        Ok(0) => Ok(Depth::Subsea),
        _ => Err(PositionError::Depth(quote(typed))),
    }
}

/// Enough of a pasted page to recognise it by.
fn quote(typed: &str) -> String {
    typed.chars().take(12).collect()
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;
    use crate::testing::seeded;

    #[test]
    fn a_position_is_row_column_depth_with_one_for_the_surface() {
        let read = |typed| Rules::Plus.read_position(typed).ok();
        assert_eq!(read("2,10,1"), Cell::new(2, 10, Depth::Surface));
        assert_eq!(read("10,1,0"), Cell::new(10, 1, Depth::Subsea));
    }

    #[test]
    fn positions_are_read_as_people_type_them() {
        for typed in
            ["3,3,1", "(3, 3, 1)", "3 3 1", "3;3;1", "３，３，１", "（３、３　１）", " 03,3,1\n"]
        {
            let cell = Rules::Plus.read_position(typed).ok();
            assert_eq!(cell, Cell::new(3, 3, Depth::Surface), "{typed}");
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
            let message = rules.read_position(typed).unwrap_err().to_string();
            assert!(message.contains(words), "{typed}: {message}");
        }
    }

    #[test]
    fn every_cell_reads_back_as_written() {
        for rules in Rules::ALL {
            for cell in rules.cells() {
                assert_eq!(rules.read_position(&rules.write_position(cell)), Ok(cell));
            }
        }
    }

    proptest! {
        #![proptest_config(seeded(2000))]

        #[test]
        fn any_text_is_a_cell_of_the_board_or_a_short_refusal(typed in ".*|[-0-9０-９,，;() ]{0,9}") {
            for rules in Rules::ALL {
                match rules.read_position(&typed) {
                    Ok(cell) => prop_assert!(rules.depths().contains(&cell.depth())),
                    Err(error) => prop_assert!(error.to_string().chars().count() < 90),
                }
            }
        }
    }
}
