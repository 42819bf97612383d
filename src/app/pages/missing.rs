//! Says why there is nothing at an address.

use std::convert::Infallible;

use crate::app::Session;
use crate::app::page::{Page, Update};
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

impl Page for MissingPage {
    type Msg = Infallible;
    type View = Self;

    fn view(&self, _: &Session) -> Self {
        *self
    }

    fn update(&mut self, msg: Infallible, _: &mut Session) -> Update {
        match msg {}
    }
}
