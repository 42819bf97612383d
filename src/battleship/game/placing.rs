//! A game whose fleets are still being placed.

use rand::Rng;

use crate::battleship::game::{BattleshipGame, Mode};
use crate::battleship::opponents::BattleshipOpponent;
use crate::battleship::rules::{Draft, Fleet, PlacementError, Rules, Seat};
use crate::seal::Nonce;

/// Who will fire at the fleet being placed.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Rival {
    Computer(BattleshipOpponent),
    /// The other person at this device, whose fleet is here if they placed first.
    Neighbour(Option<Fleet>),
    /// Whoever opens the link, once it is made.
    Friend {
        has_link: bool,
    },
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Placing {
    pub(crate) rival: Rival,
    pub(crate) draft: Draft,
}

/// What comes of a finished fleet.
pub(crate) enum Placed {
    Placing(Placing),
    Battle(Box<BattleshipGame>),
}

impl Placing {
    pub(crate) fn new(rules: Rules, rival: Rival) -> Self {
        Self { rival, draft: Draft::new(rules) }
    }

    /// Two people at one device are keeping their fleets from each other.
    pub(crate) fn is_shared(&self) -> bool {
        matches!(self.rival, Rival::Neighbour(_))
    }

    pub(crate) fn seat(&self) -> Seat {
        if matches!(self.rival, Rival::Neighbour(Some(_))) { Seat::Second } else { Seat::First }
    }

    /// The draft, to be changed. A link to the fleet as it was no longer belongs beside it.
    pub(crate) fn edit(&mut self) -> &mut Draft {
        if let Rival::Friend { has_link } = &mut self.rival {
            *has_link = false;
        }
        &mut self.draft
    }

    pub(crate) fn linked_fleet(&self) -> Option<Fleet> {
        Fleet::from_draft(&self.draft)
            .ok()
            .filter(|_| self.rival == Rival::Friend { has_link: true })
    }

    /// The computer hides its own fleet only now, and is not shown this one.
    pub(crate) fn finish(&self, rng: &mut impl Rng) -> Result<Placed, PlacementError> {
        let fleet = Fleet::from_draft(&self.draft)?;
        let rules = fleet.rules();
        let duel = |mode, first, second| {
            Placed::Battle(Box::new(BattleshipGame::duel(mode, first, second)))
        };
        Ok(match self.rival.clone() {
            Rival::Computer(opponent) => {
                let mode = Mode::Computer { opponent, nonce: Nonce::fresh(rng) };
                duel(mode, fleet, opponent.hide(rules, rng))
            }
            Rival::Neighbour(Some(first)) => duel(Mode::PassAndPlay, first, fleet),
            Rival::Neighbour(None) => {
                Placed::Placing(Self::new(rules, Rival::Neighbour(Some(fleet))))
            }
            Rival::Friend { .. } => {
                Placed::Placing(Self { rival: Rival::Friend { has_link: true }, ..self.clone() })
            }
        })
    }
}
