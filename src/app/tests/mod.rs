//! The app as a player meets it, in tabs of a pretended browser.

mod addresses;
mod backups;
mod battles;
mod browser;
mod daily;
mod faults;
mod fixtures;
mod friends;
mod guests;
mod history;
mod locking;
mod recovery;
mod registering;
mod reloading;
mod reviews;
mod rounds;
mod scale;
mod tab;
mod tabs;
mod troubles;

/// What nearly every test needs.
mod prelude {
    pub(super) use super::browser::{Browser, DAY};
    pub(super) use super::tab::{BORN, FLEET, PASSWORD, Tab};
    pub(super) use crate::app::*;
    pub(super) use crate::battleship::rules::{Rules, Seat};
    pub(super) use crate::storage::testing::{Fault, SPOILERS, TestBackend};
    pub(super) use crate::storage::{Choices, Game, Owner, Slot};
}
