//! What a mission adds to a game's screen, and to the screens that lead to it.

mod brief;
mod card;
mod head;
mod stars;

pub(crate) use brief::{Brief, briefing_marks};
pub(crate) use card::MissionCard;
pub(crate) use head::{MissionHead, MissionPicture};
pub(crate) use stars::Stars;
