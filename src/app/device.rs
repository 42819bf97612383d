//! The browser features that the app needs, besides localStorage. `src/browser/device.rs`
//! implements them, and `src/journeys/browser.rs` has a fake for the tests.

use crate::app::route::Route;
use crate::calendar::{Day, Timestamp};

pub(crate) trait Device {
    fn now(&self) -> Timestamp;
    /// The date in the player's time zone.
    fn today(&self) -> Day;
    /// A part of a minute counts as a whole one.
    fn minutes_to_midnight(&self) -> u16;
    fn show_address(&self, route: &Route, step: HistoryStep);
    fn play(&self, cue: Cue);
    /// Gives `false` if the browser refused at once. A browser can also block a download and not say so.
    fn download(&self, file_name: &str, text: &str) -> bool;
    /// Asks the browser not to clear this site's data to make room. It may refuse.
    fn ask_to_keep_storage(&self);
    /// The text last given to `keep_in_tab`. It is in sessionStorage, so it survives a reload but
    /// not closing the tab.
    fn kept_in_tab(&self) -> Option<String>;
    fn keep_in_tab(&self, text: Option<&str>);
}

/// Whether a new URL adds an entry to the browser's history, or replaces the current entry.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum HistoryStep {
    /// Back returns to the address before.
    Push,
    Replace,
}

/// An event that has a sound effect.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Cue {
    Miss,
    Hit,
    Sunk,
    /// The player has won a round.
    Point,
    PointLost,
    Tie,
    Win,
    Loss,
}
