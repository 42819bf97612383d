//! A hand is one side's weapon in one round, drawn on a disc whose size and ring show how it fared.

use yew::prelude::*;

use super::{Art, Drawing};
use crate::rps::rules::{Outcome, Round, Weapon};

#[derive(Clone, Copy)]
pub(crate) enum Hand {
    /// The weapon is not chosen yet, or is still a secret.
    Waiting,
    /// The weapon is chosen, but has not met another yet.
    Chosen(Weapon),
    Winner(Weapon),
    Loser(Weapon),
    Tied(Weapon),
}

impl Hand {
    /// `styles/rps.css` styles these classes.
    pub(crate) fn class(self) -> &'static str {
        match self {
            Self::Waiting => "waiting",
            Self::Chosen(_) => "chosen",
            Self::Winner(_) => "winner",
            Self::Loser(_) => "loser",
            Self::Tied(_) => "tied",
        }
    }

    pub(crate) fn picture(self) -> Html {
        let drawing = match self {
            Self::Waiting => Drawing::Sealed,
            Self::Chosen(weapon)
            | Self::Winner(weapon)
            | Self::Loser(weapon)
            | Self::Tied(weapon) => Drawing::from(weapon),
        };
        html! { <div class={classes!("hand", self.class())}><Art {drawing} /></div> }
    }
}

/// The two hands of a round.
#[derive(Clone, Copy)]
pub(crate) struct Hands {
    pub(crate) own: Hand,
    pub(crate) other: Hand,
}

impl Hands {
    pub(crate) const WAITING: Self = Self { own: Hand::Waiting, other: Hand::Waiting };

    pub(crate) fn of(round: Round) -> Self {
        let Round { player, computer } = round;
        match round.outcome() {
            Outcome::Win => Self { own: Hand::Winner(player), other: Hand::Loser(computer) },
            Outcome::Loss => Self { own: Hand::Loser(player), other: Hand::Winner(computer) },
            Outcome::Tie => Self { own: Hand::Tied(player), other: Hand::Tied(computer) },
        }
    }
}
