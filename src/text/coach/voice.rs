//! How a lesson addresses its pupil, the side whose play it judges: as "you", or by name.

use crate::app::pages::review::Pupil;
use crate::battleship::coach::HidingNote;
use crate::battleship::game::Controller;
use crate::text::battle::name_of;
use crate::text::t;

pub(crate) struct Voice {
    /// This is the case of `$who`: `you`, or `other` for a pupil who is called by `name`.
    pub(super) who: &'static str,
    pub(super) name: String,
    /// This is the name of the side that the pupil played against.
    pub(super) rival: String,
}

impl From<&Pupil> for Voice {
    fn from(&Pupil { ref facts, seat, is_linked }: &Pupil) -> Self {
        let rival = name_of(facts, seat.other());
        if facts.controller(seat) != Controller::Player {
            Self { who: "other", name: name_of(facts, seat), rival }
        } else if is_linked {
            Self { who: "other", name: t!("review-friend"), rival }
        } else {
            Self { who: "you", name: name_of(facts, seat), rival }
        }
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
