//! Whom a lesson speaks to, or of.

use crate::app::pages::review::Pupil;
use crate::battleship::coach::HidingNote;
use crate::battleship::game::Controller;
use crate::text::battle::name_of;
use crate::text::t;

pub(crate) struct Voice {
    /// Picks a message's variant: `you`, or `other` with the name.
    pub(super) who: &'static str,
    pub(super) name: String,
    pub(super) rival: String,
}

impl From<&Pupil> for Voice {
    fn from(&Pupil { ref setup, seat, is_linked }: &Pupil) -> Self {
        let (who, name) = match (setup.controller(seat) == Controller::Player, is_linked) {
            (true, false) => ("you", name_of(setup, seat)),
            (true, true) => ("other", t!("review-friend")),
            (false, _) => ("other", name_of(setup, seat)),
        };
        Self { who, name, rival: name_of(setup, seat.other()) }
    }
}

impl Voice {
    pub(crate) fn hiding_title(&self, note: HidingNote) -> String {
        match note {
            HidingNote::Dealt(_) => t!("hiding-dealt-title", who = self.who, name = &self.name),
            HidingNote::Placed(_) | HidingNote::Foreseen => {
                t!("hiding-title", who = self.who, name = &self.name)
            }
        }
    }
}
