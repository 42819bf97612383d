//! Ships on a board, such as `Carrier 3,8,1 vertical; Submarine 8,3,0 horizontal`.

use super::{Notation, read_position, write_position};
use crate::battleship::rules::{Draft, Fleet, Orientation, Rules, Ship, ShipKind};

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

/// A whole fleet shows which rules it is for.
impl Notation for Fleet {
    fn write(&self) -> String {
        write_draft(self.as_draft())
    }

    fn read(text: &str) -> Option<Self> {
        Rules::ALL.into_iter().find_map(|rules| read_fleet(rules, text))
    }
}
