//! Placing a fleet, for a battle or for a link.

use crate::accounts::UserName;
use crate::app::device::HistoryStep;
use crate::app::duels::{self, sending};
use crate::app::feedback::{Cause, Field, Notice, Refusal};
use crate::app::open_game::{OpenGame, refuse_outdated};
use crate::app::page::{Next, Page, Update};
use crate::app::session::Session;
use crate::app::target::Target;
use crate::battleship::game::{Placed, Placing, Purpose, Setup};
use crate::battleship::rules::{Cell, Draft, Fleet, Orientation, Seat, Ship, ShipInHand, ShipKind};
use crate::people::Person;

pub(crate) struct PlacingPage {
    placing: OpenGame<Placing>,
    /// The start of the ship that was last moved, so that a phone can turn to its depth.
    last_moved: Option<Cell>,
    is_handing_over: bool,
    /// Whom a reply or a rematch is for.
    rival: Option<Person>,
}

#[derive(Clone)]
pub(crate) enum Msg {
    /// The player whose turn it is has taken the device.
    Ready,
    Edit(Edit),
    Finish,
    /// With the player's name, as it was typed.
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
    /// From the field, which never picks a ship up.
    Place(Target),
    Random,
}

#[derive(PartialEq)]
pub(crate) struct PlacingView {
    pub(crate) setup: Setup,
    pub(crate) seat: Seat,
    /// Empty during a hand-over.
    pub(crate) draft: Draft,
    pub(crate) hand: ShipInHand,
    pub(crate) last_moved: Option<Cell>,
    pub(crate) name: Option<UserName>,
    pub(crate) rival: Option<Person>,
    pub(crate) is_handing_over: bool,
}

impl PlacingPage {
    pub(in crate::app) fn open(placing: OpenGame<Placing>, session: &Session) -> Self {
        let rival = match *placing.setup() {
            Setup::Challenge(Purpose::Reply(id) | Purpose::Rematch(id)) => {
                duels::rival(id, session)
            }
            _ => None,
        };
        let is_handing_over = placing.setup().is_shared();
        Self { placing, last_moved: None, is_handing_over, rival }
    }

    fn edit(&mut self, edit: Edit, session: &mut Session) -> Result<(), Refusal> {
        let before = self.placing.draft().clone();
        let (hand, mut draft, rules) = (&mut self.placing.hand(), before.clone(), before.rules());
        let refuse = Field::Move.blame(Cause::Placement);
        let mut dealt = None;
        match edit {
            Edit::Hold(kind) => hand.hold(&draft, kind),
            Edit::Point(orientation) => hand.point(&mut draft, orientation),
            Edit::Turn => hand.turn(&mut draft).map_err(refuse)?,
            Edit::Click(cell) => hand.click(&mut draft, cell).map_err(refuse)?,
            Edit::Random => {
                let fleet = Fleet::random(rules, &mut session.rng);
                draft = fleet.as_draft().clone();
                dealt = Some(fleet);
            }
            Edit::Drag { from, to } => {
                if let Some((dragged, start)) = hand.drag(&draft, from, to) {
                    *hand = dragged;
                    hand.place(&mut draft, start).map_err(refuse)?;
                }
            }
            Edit::Place(target) => {
                let start = target.cell(rules)?;
                hand.place(&mut draft, start).map_err(Field::Position.blame(Cause::Placement))?;
            }
        }
        let laid: Vec<Ship> =
            draft.ships().iter().copied().filter(|ship| !before.ships().contains(ship)).collect();
        let (has_picked_up, prompt) =
            (draft.ships().len() < before.ships().len(), hand.prompt(&draft));
        if draft != before {
            self.last_moved = laid.first().map(Ship::start);
        }
        let mut placing = self.placing.clone();
        match dealt {
            Some(fleet) => placing.deal(&fleet),
            None => placing.set_draft(draft),
        }
        placing.set_hand(*hand);
        if placing != *self.placing {
            self.placing.save(placing, session);
        }
        session.feedback.tell(Notice::Placed { rules, laid, has_picked_up, prompt });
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

impl Page for PlacingPage {
    type Msg = Msg;
    type View = PlacingView;

    fn view(&self, session: &Session) -> PlacingView {
        let draft = self.placing.draft();
        PlacingView {
            setup: self.placing.setup().clone(),
            seat: self.placing.seat(),
            draft: if self.is_handing_over { Draft::new(draft.rules()) } else { draft.clone() },
            hand: self.placing.hand(),
            last_moved: self.last_moved,
            name: sending::usual_name(session),
            rival: self.rival.clone(),
            is_handing_over: self.is_handing_over,
        }
    }

    fn update(&mut self, msg: Msg, session: &mut Session) -> Update {
        match msg {
            _ if self.placing.is_outdated(session) => return Ok(refuse_outdated(session)),
            Msg::NewGame => return Ok(self.placing.start_anew(session)),
            Msg::Ready => self.is_handing_over = false,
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
        self.is_handing_over = self.placing.setup().is_shared();
    }
}
