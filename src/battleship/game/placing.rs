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
    /// The draft was placed at random, and no ship has been moved since.
    is_dealt: bool,
    hand: ShipInHand,
}

/// The next step after a fleet has been placed.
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

    /// Rebuilds a saved placing. Returns `None` if the saved state is impossible.
    pub(crate) fn restore(setup: Setup, finished: Option<LaidFleet>, draft: Draft) -> Option<Self> {
        let facts = setup.facts();
        let fits_the_seating = match facts.seating {
            Seating::AgainstComputer(_) | Seating::Raided | Seating::ForLink(_) => {
                finished.is_none()
            }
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

    /// Selects a ship. If it is already on the board, its orientation there replaces `hand`'s.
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

    /// Replaces the draft with a random fleet, and marks it as dealt.
    pub(crate) fn deal(&mut self, fleet: &Fleet) {
        self.set_draft(fleet.as_draft().clone());
        self.is_dealt = true;
    }

    /// Accepts the finished draft. A computer opponent places its own fleet now, without seeing
    /// this one. `earlier` has the player's fleets from earlier games.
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
        } else if facts.is_hunt() {
            Fleets::hunted(fleet.fleet)
        } else if let Some(first) = self.finished.clone() {
            Fleets::between(first, fleet)
        } else {
            let second = Self { finished: Some(fleet), ..Self::new(setup, self.draft.rules()) };
            return Ok(Placed::Placing(second));
        };
        Ok(Placed::Battle(Box::new(BattleshipGame::begin(setup, fleets))))
    }
}
