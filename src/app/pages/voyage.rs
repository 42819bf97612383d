//! The chart of the Voyage.

use crate::app::page::ReadOnly;
use crate::app::session::Session;
use crate::voyage::VoyageProgress;

#[derive(Clone, PartialEq)]
pub(crate) struct VoyagePage {
    pub(crate) progress: VoyageProgress,
}

impl VoyagePage {
    pub(in crate::app) fn open(session: &Session) -> Self {
        Self { progress: session.profile().voyage.clone() }
    }
}

impl ReadOnly for VoyagePage {}
