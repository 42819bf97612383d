//! What the app needs of a browser, besides storage.

use super::Route;
use crate::calendar::{Day, Timestamp};

pub(crate) trait Device {
    fn now(&self) -> Timestamp;
    /// Where the player is.
    fn today(&self) -> Day;
    /// Rounded up.
    fn minutes_to_midnight(&self) -> u16;
    fn show_address(&self, route: &Route, step: HistoryStep);
    fn play(&self, cue: Cue);
    /// False if the browser refused at once. It can also block a download and not say so.
    fn download(&self, file_name: &str, text: &str) -> bool;
    /// Asks the browser not to clear this site's data to make room. It may refuse.
    fn ask_to_keep_storage(&self);
    /// The text last given to `keep_in_tab`. It outlasts a reload, but not the tab.
    fn kept_in_tab(&self) -> Option<String>;
    fn keep_in_tab(&self, text: Option<&str>);
}

/// What a new address does to the one before it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum HistoryStep {
    /// Back returns to it.
    Push,
    Replace,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Cue {
    Miss,
    Hit,
    Sunk,
    /// A round won.
    Point,
    PointLost,
    Tie,
    Win,
    Loss,
}
