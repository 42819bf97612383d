//! The fleets of a game, and all else that is hidden before its first shot.

use rand::Rng;

use super::SetupFacts;
use crate::battleship::opponents::{BattleshipOpponent, Gunner};
use crate::battleship::rules::{Fleet, Seat};
use crate::seal::Nonce;

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Fleets {
    /// In a hunt the first seat has no fleet.
    pub(crate) first: Option<Fleet>,
    pub(crate) second: Fleet,
    /// A computer seals its fleet with a nonce, which also seeds its shots. People seal nothing.
    pub(crate) nonce: Option<Nonce>,
    /// The computer aims by these earlier fleets of the player's, oldest first. There are none
    /// unless it has seen a habit in them.
    pub(crate) recalled: Vec<Fleet>,
    pub(crate) dealt: Dealt,
}

/// Which seats were dealt their fleets. A dealt fleet was laid at random for a person, who then
/// left it as it was. It is luck and not their hiding, so no one learns from it.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Dealt {
    pub(crate) first: bool,
    pub(crate) second: bool,
}

/// A person's fleet, and how it came to lie where it does.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct LaidFleet {
    pub(crate) fleet: Fleet,
    pub(crate) is_dealt: bool,
}

impl Dealt {
    pub(crate) fn includes(self, seat: Seat) -> bool {
        match seat {
            Seat::First => self.first,
            Seat::Second => self.second,
        }
    }
}

impl Fleets {
    /// The opponent hides and seals its fleet, and is not shown the player's. `earlier` has the
    /// fleets that the player has hidden before.
    pub(super) fn against(
        opponent: BattleshipOpponent,
        own: LaidFleet,
        earlier: &[Fleet],
        rng: &mut impl Rng,
    ) -> Self {
        let rules = own.fleet.rules();
        let nonce = Nonce::fresh(rng);
        // The player's habits say nothing about a fleet that was dealt.
        let goes_by_habit =
            !own.is_dealt && Gunner::new(opponent, rules, earlier, nonce.seed()).has_found_habit();
        Self {
            first: Some(own.fleet),
            second: opponent.hide(rules, rng),
            nonce: Some(nonce),
            recalled: if goes_by_habit { earlier.to_vec() } else { Vec::new() },
            dealt: Dealt { first: own.is_dealt, second: false },
        }
    }

    /// Takes the fleets of two people.
    pub(super) fn between(first: LaidFleet, second: LaidFleet) -> Self {
        let dealt = Dealt { first: first.is_dealt, second: second.is_dealt };
        Self { dealt, ..Self::unsealed(Some(first.fleet), second.fleet) }
    }

    pub(crate) fn unsealed(first: Option<Fleet>, second: Fleet) -> Self {
        Self { first, second, nonce: None, recalled: Vec::new(), dealt: Dealt::default() }
    }

    pub(crate) fn hunted(fleet: Fleet) -> Self {
        Self::unsealed(None, fleet)
    }

    /// Says whether a game with these facts could have begun with these fleets.
    pub(super) fn fit(&self, facts: &SetupFacts) -> bool {
        let rules = self.second.rules();
        let has_one_rule_set =
            self.first.iter().chain(&self.recalled).all(|fleet| fleet.rules() == rules);
        let has_a_target_for_each_shooter =
            facts.fires(Seat::First) && facts.fires(Seat::Second) == self.first.is_some();
        let fits_the_opponent = match facts.opponent() {
            Some(_) => self.nonce.is_some(),
            None => self.nonce.is_none() && self.recalled.is_empty(),
        };
        facts.allows(rules)
            && has_one_rule_set
            && has_a_target_for_each_shooter
            && fits_the_opponent
    }
}
