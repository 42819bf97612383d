//! A game whose fleets are still being placed.

use rand::Rng;

use super::{BattleshipGame, Fleets, LaidFleet, LinkPurpose, Seating, Setup};
use crate::battleship::rules::{Draft, Fleet, PlacementError, Rules, Seat, ShipInHand};

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Placing {
    setup: Setup,
    /// On a shared device, the first seat's fleet waits here while the second's is placed.
    finished: Option<LaidFleet>,
    draft: Draft,
    /// The draft was laid at random, and no ship has been moved since.
    is_dealt: bool,
    hand: ShipInHand,
}

/// What comes of a finished fleet.
pub(crate) enum Placed {
    /// The second seat has a fleet to place too.
    Placing(Placing),
    Battle(Box<BattleshipGame>),
    ForLink(LinkPurpose, LaidFleet),
}

impl Placing {
    pub(crate) fn new(setup: Setup, rules: Rules) -> Self {
        let draft = Draft::new(rules);
        Self { setup, finished: None, is_dealt: false, hand: ShipInHand::new(&draft), draft }
    }

    /// Gives `None` if what was saved could not have been reached.
    pub(crate) fn restore(setup: Setup, finished: Option<LaidFleet>, draft: Draft) -> Option<Self> {
        let facts = setup.facts();
        let fits_the_seating = match facts.seating {
            Seating::AgainstComputer(_) | Seating::ForLink(_) => finished.is_none(),
            Seating::SharedDevice(_) => {
                finished.as_ref().is_none_or(|first| first.fleet.rules() == draft.rules())
            }
            // These games begin with their fleets in place.
            Seating::Alone | Seating::Duel { .. } => false,
        };
        if !fits_the_seating || !facts.allows(draft.rules()) {
            return None;
        }
        Some(Self { setup, finished, is_dealt: false, hand: ShipInHand::new(&draft), draft })
    }

    pub(crate) fn setup(&self) -> &Setup {
        &self.setup
    }

    pub(crate) fn finished(&self) -> Option<&LaidFleet> {
        self.finished.as_ref()
    }

    pub(crate) fn draft(&self) -> &Draft {
        &self.draft
    }

    pub(crate) fn is_dealt(&self) -> bool {
        self.is_dealt
    }

    pub(crate) fn hand(&self) -> ShipInHand {
        self.hand
    }

    /// A ship that has a place is held the way that it lies.
    pub(crate) fn set_hand(&mut self, hand: ShipInHand) {
        self.hand = hand;
        self.hand.hold(&self.draft, hand.class.kind);
    }

    /// Says whose fleet the draft is.
    pub(crate) fn seat(&self) -> Seat {
        if self.finished.is_some() { Seat::Second } else { Seat::First }
    }

    /// Says whether this is `earlier`, with all of its ships where they were and perhaps more.
    pub(crate) fn continues(&self, earlier: &Self) -> bool {
        if self.setup != earlier.setup {
            return false;
        }
        let is_a_seat_ahead = self.finished.is_some() && earlier.finished.is_none();
        let keeps_every_ship =
            earlier.draft.ships().iter().all(|ship| self.draft.ships().contains(ship));
        is_a_seat_ahead || (self.finished == earlier.finished && keeps_every_ship)
    }

    pub(crate) fn set_draft(&mut self, draft: Draft) {
        if draft != self.draft {
            self.is_dealt = false;
        }
        self.draft = draft;
        self.set_hand(self.hand);
    }

    /// Takes a fleet that was laid at random.
    pub(crate) fn deal(&mut self, fleet: &Fleet) {
        self.set_draft(fleet.as_draft().clone());
        self.is_dealt = true;
    }

    /// The computer hides its own fleet only now, and is not shown this one.
    pub(crate) fn finish(
        &self,
        earlier: &[Fleet],
        rng: &mut impl Rng,
    ) -> Result<Placed, PlacementError> {
        let fleet = LaidFleet { fleet: Fleet::from_draft(&self.draft)?, is_dealt: self.is_dealt };
        let setup = self.setup.clone();
        let facts = setup.facts();
        if let Seating::ForLink(purpose) = facts.seating {
            return Ok(Placed::ForLink(purpose, fleet));
        }
        let fleets = if let Some(opponent) = facts.opponent() {
            Fleets::against(opponent, fleet, earlier, rng)
        } else if let Some(first) = self.finished.clone() {
            Fleets::between(first, fleet)
        } else {
            let second = Self { finished: Some(fleet), ..Self::new(setup, self.draft.rules()) };
            return Ok(Placed::Placing(second));
        };
        Ok(Placed::Battle(Box::new(BattleshipGame::begin(setup, fleets))))
    }
}
