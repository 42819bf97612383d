//! Tests of the app as a player meets it, words and all, in tabs of a pretended browser.

mod addresses;
mod backups;
mod battles;
mod browser;
mod daily;
mod damage;
mod dealt;
mod duels;
mod endings;
mod faults;
mod first_minute;
mod fixtures;
mod friends;
mod goals;
mod group;
mod guests;
mod history;
mod locking;
mod making_room;
mod merging;
mod mind_test;
mod opening;
mod placing;
mod puzzles;
mod quitting;
mod rating;
mod recovery;
mod registering;
mod reloading;
mod renaming;
mod reviews;
mod rounds;
mod rule_sets;
mod scale;
mod second_links;
mod secrets;
mod sonar;
mod tab;
mod tabs;
mod unreliable_storage;
mod unsent;
mod voices;
mod voyage;
mod wary;
mod ways_in;
mod ways_on;

/// What nearly every test needs.
mod prelude {
    pub(super) use super::browser::{Browser, DAY};
    pub(super) use super::tab::{
        BATTLESHIP, BORN, FLEET, LOUD, PASS_AND_PLAY, PASSWORD, RPS, Tab, typed,
    };
    pub(super) use crate::app::Target::Pressed;
    pub(super) use crate::app::duels::DuelMsg;
    pub(super) use crate::app::pages::OpenPage;
    pub(super) use crate::app::pages::battle::Msg as Battle;
    pub(super) use crate::app::pages::friends::Msg as Friends;
    pub(super) use crate::app::pages::games::{Advice, Msg as Games};
    pub(super) use crate::app::pages::log_in::Msg as LogIn;
    pub(super) use crate::app::pages::new_game::Msg as NewGame;
    pub(super) use crate::app::pages::placing::{Edit, Msg as Placing};
    pub(super) use crate::app::pages::recover::Recovery;
    pub(super) use crate::app::pages::recovery_code::PutAway;
    pub(super) use crate::app::pages::register::Registration;
    pub(super) use crate::app::pages::resume::Msg as Resume;
    pub(super) use crate::app::pages::review::Msg as Review;
    pub(super) use crate::app::pages::rounds::Msg as Rounds;
    pub(super) use crate::app::pages::sent::Msg as Sent;
    pub(super) use crate::app::pages::settings::{AccountMsg, Msg as Settings};
    pub(super) use crate::app::pages::throws::Msg as Throws;
    pub(super) use crate::app::pages::unlock::TryBirthDate;
    pub(super) use crate::app::pages::who::Msg as Who;
    pub(super) use crate::app::*;
    pub(super) use crate::battleship::rules::{Depth, Rules, Seat};
    pub(super) use crate::notation::{fleet_seal, round_seals, write_draft};
    pub(super) use crate::storage::testing::{Fault, SPOILERS, TestBackend};
    pub(super) use crate::storage::{Choices, Game, GameKind, Owner, Switches};
    pub(super) use crate::text::Wording;
}
