//! Ships on a board, such as `Carrier 3,8,1 vertical; Submarine 8,3,0 horizontal`.

use super::{Notation, read_position, write_position};
use crate::battleship::rules::{Cell, Draft, Fleet, Orientation, Rules, Ship, ShipKind};

pub(crate) fn write_draft(draft: &Draft) -> String {
    let write = |ship: &Ship| {
        let start = write_position(draft.rules(), ship.start());
        format!("{} {start} {}", ship.kind().write(), ship.orientation().write())
    };
    draft.ships().iter().map(write).collect::<Vec<_>>().join("; ")
}

pub(crate) fn read_draft(rules: Rules, text: &str) -> Option<Draft> {
    let mut draft = Draft::new(rules);
    for ship in text.split_terminator("; ") {
        let (kind, rest) = ship.split_once(' ')?;
        let (start, orientation) = rest.split_once(' ')?;
        let kind = ShipKind::read(kind).filter(|&kind| draft.ship(kind).is_none())?;
        draft
            .place(kind, read_position(rules, start).ok()?, Orientation::read(orientation)?)
            .ok()?;
    }
    Some(draft)
}

pub(crate) fn read_fleet(rules: Rules, text: &str) -> Option<Fleet> {
    Fleet::from_draft(&read_draft(rules, text)?).ok()
}

impl Fleet {
    /// The text does not name the rules, so whatever stores it must store those too.
    pub(crate) fn write(&self) -> String {
        write_draft(self.as_draft())
    }
}

/// Each ship's start, then a bit for each that is vertical.
pub(super) fn pack_fleet(fleet: &Fleet) -> Vec<u8> {
    let ships = fleet.ships().iter();
    let vertical = ships.clone().rev().fold(0, |bits, ship| bits * 2 + ship.orientation() as u8);
    ships.map(|ship| ship.start().index() as u8).chain([vertical]).collect()
}

pub(super) fn unpack_fleet(rules: Rules, bytes: &[u8]) -> Option<Fleet> {
    let (vertical, starts) = bytes.split_last().filter(|it| it.1.len() == rules.classes().len())?;
    let mut draft = Draft::new(rules);
    for (bit, (class, &start)) in rules.classes().iter().zip(starts).enumerate() {
        let orientation = Orientation::ALL[usize::from(vertical >> bit & 1)];
        draft.place(class.kind, Cell::from_index(start.into())?, orientation).ok()?;
    }
    Fleet::from_draft(&draft).ok()
}

/// Packed and in hex, since a game can keep forty.
pub(crate) fn write_fleets(fleets: &[Fleet]) -> String {
    fleets.iter().map(|fleet| hex::encode(pack_fleet(fleet))).collect::<Vec<_>>().join(" ")
}

pub(crate) fn read_fleets(rules: Rules, text: &str) -> Option<Vec<Fleet>> {
    let read = |digits| unpack_fleet(rules, &hex::decode(digits).ok()?);
    text.split_terminator(' ').map(read).collect()
}
