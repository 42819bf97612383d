//! The main button of an ending, for a game that can be played again.

use strum::VariantArray;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum WhatNext<Opponent> {
    NextOpponent(Opponent),
    Rematch,
    /// The game was lost, and its review is known to have something to teach.
    Review,
}

impl<Opponent: VariantArray + Copy + PartialEq> WhatNext<Opponent> {
    /// Opponents are listed from the weakest to the strongest, who can only be played again.
    pub(super) fn after_beating(beaten: Opponent) -> Self {
        let mut stronger = Opponent::VARIANTS.iter().skip_while(|&&other| other != beaten).skip(1);
        stronger.next().map_or(Self::Rematch, |&next| Self::NextOpponent(next))
    }
}
