//! Writes and reads a mission's name, its islands and its captain's habit.

use super::Notation;
use crate::battleship::rules::{Cell, CellSet, HidingHabit, Symmetry};
use crate::mission_name::MissionName;
use crate::voyage::Mission;

/// A set of cells is 25 bytes in hex, with one bit for each cell in reading order.
impl Notation for CellSet {
    fn to_notation(&self) -> String {
        let mut bytes = [0_u8; Cell::COUNT / 8];
        for cell in self.iter() {
            bytes[cell.index() / 8] |= 1 << (cell.index() % 8);
        }
        hex::encode(bytes)
    }

    fn read(text: &str) -> Option<Self> {
        let bytes: [u8; Cell::COUNT / 8] = hex::FromHex::from_hex(text).ok()?;
        let is_set = |&index: &usize| bytes[index / 8] & (1 << (index % 8)) != 0;
        (0..Cell::COUNT).filter(is_set).map(Cell::from_index).collect()
    }
}

impl Notation for HidingHabit {
    fn to_notation(&self) -> String {
        match self {
            Self::Within(area) => format!("within {}", area.to_notation()),
            Self::Shadow(symmetry) => format!("shadow {}", symmetry.number()),
        }
    }

    fn read(text: &str) -> Option<Self> {
        match text.split_once(' ')? {
            ("within", area) => CellSet::read(area).map(Self::Within),
            ("shadow", number) => Some(Self::Shadow(Symmetry::new(number.parse().ok()?))),
            _ => None,
        }
    }
}

impl Notation for MissionName {
    fn to_notation(&self) -> String {
        self.0.into()
    }

    fn read(text: &str) -> Option<Self> {
        Mission::named(text).map(|mission| mission.name)
    }
}
