//! Says why there is nothing at an address.

use crate::app::page::ReadOnly;
use crate::calendar::Day;
use crate::notation::LinkError;
use crate::storage::Unreadable;

#[derive(Clone, Copy, PartialEq)]
pub(crate) enum MissingPage {
    NoSuchAddress,
    NoSuchGame,
    UnreadableGame(Unreadable),
    FutureDaily(Day),
    BadLink(LinkError),
}

impl ReadOnly for MissingPage {}
