//! The little of a game's record that can be read without replaying it, in any version.

use serde::Deserialize;
use serde::de::IgnoredAny;

#[derive(Deserialize)]
pub(in crate::storage) struct GameOutline {
    played: u64,
    order: Option<u64>,
    /// Version 1 has no such field.
    game: Option<PlayOutline>,
}

#[derive(Deserialize)]
struct PlayOutline {
    sent: Option<IgnoredAny>,
}

impl GameOutline {
    pub(in crate::storage) fn read(text: &str) -> Option<Self> {
        serde_json::from_str(text).ok()
    }

    pub(in crate::storage) fn order(&self) -> u64 {
        self.order.unwrap_or(self.played)
    }

    /// Whether a version 1 record is a challenge that was sent is known only once it is converted.
    pub(in crate::storage) fn may_be_challenge(&self) -> bool {
        self.game.as_ref().is_none_or(|game| game.sent.is_some())
    }
}
