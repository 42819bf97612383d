//! The page on which a host chooses five weapons for a Rock Paper Scissors challenge.

use crate::accounts::UserName;
use crate::app::device::HistoryStep;
use crate::app::duels::{self, sending};
use crate::app::feedback::{Cause, Field};
use crate::app::page::{Next, Page, Update};
use crate::app::session::Session;
use crate::duels::Hidden;
use crate::people::{DuelId, Person};
use crate::rps::duel::{DUEL_ROUNDS, Throws};
use crate::rps::rules::Weapon;

#[derive(Clone, PartialEq)]
pub(crate) struct ThrowsPage {
    pub(crate) thrown: Vec<Weapon>,
    pub(crate) name: Option<UserName>,
    /// The duel that this is a rematch of, and against whom.
    pub(crate) rematch: Option<(DuelId, Person)>,
}

#[derive(Clone)]
pub(crate) enum Msg {
    Throw(Weapon),
    Undo,
    /// Makes the link, with the player's name as it was typed.
    CreateLink(String),
}

impl ThrowsPage {
    pub(in crate::app) fn open(rematch_of: Option<DuelId>, session: &Session) -> Self {
        let rematch = rematch_of.and_then(|id| Some((id, duels::rival(id, session)?)));
        Self { thrown: session.notes.throws.clone(), name: sending::usual_name(session), rematch }
    }
}

impl Page for ThrowsPage {
    type Msg = Msg;
    type View = Self;

    fn view(&self, _: &Session) -> Self {
        self.clone()
    }

    fn update(&mut self, msg: Msg, session: &mut Session) -> Update {
        match msg {
            Msg::Throw(weapon) if self.thrown.len() < DUEL_ROUNDS => self.thrown.push(weapon),
            Msg::Throw(_) => {}
            Msg::Undo => _ = self.thrown.pop(),
            Msg::CreateLink(name) => {
                let missing =
                    Field::Move.refuse(Cause::ThrowsMissing(DUEL_ROUNDS - self.thrown.len()));
                let throws = Throws::try_from(&self.thrown[..]).or(Err(missing))?;
                let rematch_of = self.rematch.as_ref().map(|&(id, _)| id);
                let sent =
                    sending::challenge(|_| Hidden::Throws(throws), rematch_of, &name, session)?;
                session.notes.throws.clear();
                return Ok(Next::Go(sent, HistoryStep::Replace));
            }
        }
        session.notes.throws.clone_from(&self.thrown);
        Ok(Next::Stay)
    }

    /// The chosen weapons belong to this tab only, so another tab's write changes nothing here.
    fn sync(&mut self, _: &mut Session) -> Next {
        Next::Stay
    }
}
