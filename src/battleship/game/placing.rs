//! A game whose fleets are still being placed.

use rand::Rng;

use super::{BattleshipGame, Fleets, LaidFleet, Purpose, Setup};
use crate::battleship::rules::{Draft, Fleet, PlacementError, Rules, Seat, ShipInHand};

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Placing {
    setup: Setup,
    /// The first neighbour's fleet while the second places theirs.
    finished: Option<LaidFleet>,
    draft: Draft,
    /// The draft was laid at random, and no ship has been moved since.
    is_dealt: bool,
    hand: ShipInHand,
}

/// What comes of a finished fleet.
pub(crate) enum Placed {
    Placing(Placing),
    Battle(Box<BattleshipGame>),
    ForLink(Purpose, LaidFleet),
}

impl Placing {
    pub(crate) fn new(setup: Setup, rules: Rules) -> Self {
        let draft = Draft::new(rules);
        Self { setup, finished: None, is_dealt: false, hand: ShipInHand::new(&draft), draft }
    }

    /// A saved one, unless it could not have been reached.
    pub(crate) fn restore(setup: Setup, finished: Option<LaidFleet>, draft: Draft) -> Option<Self> {
        let may_be_finished =
            |laid: &LaidFleet| setup.is_shared() && laid.fleet.rules() == draft.rules();
        let fits = !setup.is_hunt()
            && setup.duel().is_none()
            && setup.allows(draft.rules())
            && finished.as_ref().is_none_or(may_be_finished);
        fits.then_some(Self {
            setup,
            finished,
            is_dealt: false,
            hand: ShipInHand::new(&draft),
            draft,
        })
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

    /// If that ship has a place, it is held the way that it lies.
    pub(crate) fn set_hand(&mut self, hand: ShipInHand) {
        self.hand = hand;
        self.hand.hold(&self.draft, hand.class.kind);
    }

    /// Whose fleet the draft is.
    pub(crate) fn seat(&self) -> Seat {
        if self.finished.is_some() { Seat::Second } else { Seat::First }
    }

    /// Whether this is `earlier`, with all of its ships where they were and perhaps more.
    pub(crate) fn continues(&self, earlier: &Self) -> bool {
        let has_ships = earlier.draft.ships().iter().all(|ship| self.draft.ships().contains(ship));
        self.setup == earlier.setup
            && match (&self.finished, &earlier.finished) {
                (Some(_), None) => true,
                (finished, earlier) => finished == earlier && has_ships,
            }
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
        let rules = self.draft.rules();
        let fleets = match (&setup, setup.opponent(), self.finished.clone()) {
            (&Setup::Challenge(purpose), ..) => return Ok(Placed::ForLink(purpose, fleet)),
            (_, Some(opponent), _) => Fleets::against(opponent, fleet, earlier, rng),
            (_, None, Some(first)) => Fleets::between(first, fleet),
            (_, None, None) => {
                let second = Self { finished: Some(fleet), ..Self::new(setup, rules) };
                return Ok(Placed::Placing(second));
            }
        };
        Ok(Placed::Battle(Box::new(BattleshipGame::begin(setup, fleets))))
    }
}
