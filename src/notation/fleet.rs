//! Writes and reads fleets: as text, such as `Carrier 3,8,1 vertical; Submarine 8,3,0 horizontal`,
//! and as bytes.

use super::{Notation, read_position, write_position};
use crate::battleship::rules::{Cell, Draft, Fleet, Orientation, Rules, Ship, ShipKind};

pub(crate) fn write_draft(draft: &Draft) -> String {
    let write = |ship: &Ship| {
        let start = write_position(draft.rules(), ship.start());
        format!("{} {start} {}", ship.kind().to_notation(), ship.orientation().to_notation())
    };
    draft.ships().iter().map(write).collect::<Vec<_>>().join("; ")
}

pub(crate) fn read_draft(rules: Rules, text: &str) -> Option<Draft> {
    let mut draft = Draft::new(rules);
    for ship in text.split_terminator("; ") {
        let (kind, rest) = ship.split_once(' ')?;
        let (start, orientation) = rest.split_once(' ')?;
        let kind = ShipKind::read(kind)?;
        if draft.ship(kind).is_some() {
            return None;
        }
        let start = read_position(rules, start).ok()?;
        draft.place(kind, start, Orientation::read(orientation)?).ok()?;
    }
    Some(draft)
}

pub(crate) fn read_fleet(rules: Rules, text: &str) -> Option<Fleet> {
    Fleet::from_draft(&read_draft(rules, text)?).ok()
}

impl Fleet {
    /// The text does not name the rules, so whatever stores it must store those too.
    pub(crate) fn to_notation(&self) -> String {
        write_draft(self.as_draft())
    }
}

/// A packed fleet has a byte for each ship's start, and then one with a bit for each vertical ship.
pub(super) fn packed_length(rules: Rules) -> usize {
    rules.classes().len() + 1
}

pub(super) fn pack_fleet(fleet: &Fleet) -> Vec<u8> {
    let mut bytes = Vec::new();
    let mut vertical = 0;
    for (bit, ship) in fleet.ships().iter().enumerate() {
        bytes.push(ship.start().index() as u8);
        if ship.orientation() == Orientation::Vertical {
            vertical |= 1 << bit;
        }
    }
    bytes.push(vertical);
    bytes
}

pub(super) fn unpack_fleet(rules: Rules, bytes: &[u8]) -> Option<Fleet> {
    if bytes.len() != packed_length(rules) {
        return None;
    }
    let (vertical, starts) = bytes.split_last()?;
    let mut draft = Draft::new(rules);
    for (bit, (class, &start)) in rules.classes().iter().zip(starts).enumerate() {
        let is_vertical = vertical & (1 << bit) != 0;
        let orientation = if is_vertical { Orientation::Vertical } else { Orientation::Horizontal };
        draft.place(class.kind, Cell::from_index(start.into())?, orientation).ok()?;
    }
    Fleet::from_draft(&draft).ok()
}

/// The fleets are packed and written in hex, since a game can keep forty of them.
pub(crate) fn write_fleets(fleets: &[Fleet]) -> String {
    fleets.iter().map(|fleet| hex::encode(pack_fleet(fleet))).collect::<Vec<_>>().join(" ")
}

pub(crate) fn read_fleets(rules: Rules, text: &str) -> Option<Vec<Fleet>> {
    let read = |digits| unpack_fleet(rules, &hex::decode(digits).ok()?);
    text.split_terminator(' ').map(read).collect()
}
