//! The frozen spellings of all that is stored, sealed or linked.

mod daily;
mod link;
mod position;

pub(crate) use daily::daily_fleet;
pub(crate) use link::Link;
