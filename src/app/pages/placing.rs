//! The page for placing a fleet, for a battle or for a link.

use crate::accounts::UserName;
use crate::app::device::HistoryStep;
use crate::app::duels::{self, sending};
use crate::app::feedback::{Cause, Field, Notice, Refusal};
use crate::app::open_game::{OpenGame, refuse_outdated};
use crate::app::page::{Next, Page, Update};
use crate::app::session::Session;
use crate::app::target::Target;
use crate::app::voyage::Briefing;
use crate::battleship::game::{LinkPurpose, Placed, Placing, Seating, SetupFacts};
use crate::battleship::rules::{Cell, Draft, Fleet, Orientation, Seat, Ship, ShipInHand, ShipKind};
use crate::people::Person;

pub(crate) struct PlacingPage {
    placing: OpenGame<Placing>,
    facts: SetupFacts,
    /// The start cell of the ship that was last moved. A phone shows one depth at a time, and
    /// switches to this cell's.
    last_moved: Option<Cell>,
    is_handing_over: bool,
    /// A reply or a rematch is for this person.
    rival: Option<Person>,
}

#[derive(Clone)]
pub(crate) enum Msg {
    /// The player whose turn it is has taken the device.
    Ready,
    Edit(Edit),
    Finish,
    /// The player signs the link with this name, as it was typed.
    CreateLink(String),
    NewGame,
}

#[derive(Clone)]
pub(crate) enum Edit {
    Hold(ShipKind),
    Point(Orientation),
    Turn,
    Click(Cell),
    Drag {
        from: Cell,
        to: Cell,
    },
    /// A typed position places the selected ship. Unlike a click, it never picks one up.
    Place(Target),
    Random,
}

/// During a hand-over the view shows an empty board, with nothing moved on it.
#[derive(PartialEq)]
pub(crate) struct PlacingView {
    pub(crate) facts: SetupFacts,
    pub(crate) seat: Seat,
    pub(crate) draft: Draft,
    pub(crate) hand: ShipInHand,
    pub(crate) last_moved: Option<Cell>,
    /// The form for a link suggests this name.
    pub(crate) name: Option<UserName>,
    pub(crate) rival: Option<Person>,
    pub(crate) is_handing_over: bool,
    pub(crate) briefing: Option<Briefing>,
}

impl PlacingPage {
    pub(in crate::app) fn open(placing: OpenGame<Placing>, session: &Session) -> Self {
        let facts = placing.setup().facts();
        let rival = match facts.seating {
            Seating::ForLink(LinkPurpose::Reply(id) | LinkPurpose::Rematch(id)) => {
                duels::rival(id, session)
            }
            _ => None,
        };
        let is_handing_over = facts.is_shared();
        Self { placing, facts, last_moved: None, is_handing_over, rival }
    }

    fn edit(&mut self, edit: Edit, session: &mut Session) -> Result<(), Refusal> {
        let edited = edited(self.placing.clone(), edit, session)?;
        let before = self.placing.draft();
        let after = edited.draft();
        let laid: Vec<Ship> =
            after.ships().iter().copied().filter(|ship| !before.ships().contains(ship)).collect();
        if after != before {
            self.last_moved = laid.first().map(Ship::start);
        }
        let notice = Notice::Placed {
            rules: after.rules(),
            laid,
            has_picked_up: after.ships().len() < before.ships().len(),
            prompt: edited.hand().prompt(after),
        };
        if edited != *self.placing {
            self.placing.save(edited, session);
        }
        session.feedback.tell(notice);
        Ok(())
    }

    fn finish(&mut self, name: &str, session: &mut Session) -> Update {
        let earlier = session.profile().memory.fleets(self.placing.draft().rules());
        let placed = self.placing.finish(&earlier, &mut session.rng);
        let game = match placed.map_err(Field::Move.blame(Cause::Placement))? {
            Placed::Placing(placing) => placing.into(),
            Placed::Battle(game) => (*game).into(),
            Placed::ForLink(purpose, fleet) => {
                let link = sending::fleet(purpose, fleet, name, session)?;
                self.placing.delete(session);
                return Ok(Next::Go(link, HistoryStep::Replace));
            }
        };
        self.placing.save_as(game, session);
        Ok(Next::Reopen)
    }
}

fn edited(mut placing: Placing, edit: Edit, session: &mut Session) -> Result<Placing, Refusal> {
    let mut hand = placing.hand();
    let mut draft = placing.draft().clone();
    let refuse = Field::Move.blame(Cause::Placement);
    match edit {
        Edit::Random => {
            placing.deal(&Fleet::random(draft.rules(), &mut session.rng));
            return Ok(placing);
        }
        Edit::Hold(kind) => hand.hold(&draft, kind),
        Edit::Point(orientation) => hand.point(&mut draft, orientation),
        Edit::Turn => hand.turn(&mut draft).map_err(refuse)?,
        Edit::Click(cell) => hand.click(&mut draft, cell).map_err(refuse)?,
        Edit::Drag { from, to } => {
            if let Some((dragged, start)) = hand.drag(&draft, from, to) {
                hand = dragged;
                hand.place(&mut draft, start).map_err(refuse)?;
            }
        }
        Edit::Place(target) => {
            let start = target.cell(draft.rules())?;
            hand.place(&mut draft, start).map_err(Field::Position.blame(Cause::Placement))?;
        }
    }
    placing.set_draft(draft);
    placing.set_hand(hand);
    Ok(placing)
}

impl Page for PlacingPage {
    type Msg = Msg;
    type View = PlacingView;

    fn view(&self, session: &Session) -> PlacingView {
        let empty = Draft::new(self.placing.draft().rules());
        let mut view = PlacingView {
            facts: self.facts.clone(),
            seat: self.placing.seat(),
            hand: ShipInHand::new(&empty),
            draft: empty,
            last_moved: None,
            name: sending::usual_name(session),
            rival: self.rival.clone(),
            is_handing_over: self.is_handing_over,
            briefing: Briefing::of(self.placing.setup()),
        };
        if !self.is_handing_over {
            view.draft = self.placing.draft().clone();
            view.hand = self.placing.hand();
            view.last_moved = self.last_moved;
        }
        view
    }

    fn update(&mut self, msg: Msg, session: &mut Session) -> Update {
        if self.placing.is_outdated(session) {
            return Ok(refuse_outdated(session));
        }
        match msg {
            Msg::NewGame => return Ok(self.placing.start_anew(session)),
            Msg::Ready => self.is_handing_over = false,
            // The other messages can only come from a player who has the device.
            _ if self.is_handing_over => {}
            Msg::Edit(edit) => self.edit(edit, session)?,
            Msg::Finish => return self.finish("", session),
            Msg::CreateLink(name) => return self.finish(&name, session),
        }
        Ok(Next::Stay)
    }

    fn sync(&mut self, session: &mut Session) -> Next {
        self.placing.sync(session)
    }

    fn conceal(&mut self) {
        self.is_handing_over = self.facts.is_shared();
    }
}
