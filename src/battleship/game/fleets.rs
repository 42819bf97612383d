//! The fleets of a game, and the other hidden data that is fixed before its first shot.

use rand::Rng;

use super::SetupFacts;
use crate::battleship::opponents::{
    BattleshipOpponent, Gunner, HidingTable, SearchNumber, SearchPlan,
};
use crate::battleship::rules::{Fleet, Sea, Seat};
use crate::seal::Nonce;

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Fleets {
    /// In a hunt the first seat has no fleet.
    pub(crate) first: Option<Fleet>,
    pub(crate) second: Fleet,
    /// The nonce in the seal on the computer's fleet, which also seeds the computer's shots. It is
    /// `None` if the game has no seal.
    pub(crate) nonce: Option<Nonce>,
    /// The player's earlier fleets that the computer uses to aim, oldest first. The list is empty
    /// unless the computer found a habit in them.
    pub(crate) recalled: Vec<Fleet>,
    /// The search that the computer drew from its mixture. With none, it assumes a random fleet.
    pub(crate) search: Option<SearchNumber>,
    /// If an opponent hid the second fleet, it went by this table.
    pub(crate) hiding_table: HidingTable,
    pub(crate) dealt: Dealt,
    /// The second fleet lies in this sea. Only a hunt can have any but the open sea.
    pub(crate) sea: Sea,
}

/// Which seats have a dealt fleet: one that was placed at random for a person, who did not move it.
/// The person did not choose it, so the coach does not judge it and no opponent learns from it.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Dealt {
    pub(crate) first: bool,
    pub(crate) second: bool,
}

/// A person's fleet, and whether it was dealt.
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
        let nonce = Nonce::random(rng);
        // Neither care nor habit goes into a fleet that was dealt.
        let mut fleets = Self {
            nonce: Some(nonce),
            recalled: if own.is_dealt { Vec::new() } else { earlier.to_vec() },
            search: if own.is_dealt { None } else { opponent.draw_search(rules, earlier, rng) },
            hiding_table: opponent.hider().table,
            dealt: Dealt { first: own.is_dealt, second: false },
            ..Self::unsealed(Some(own.fleet), opponent.hide(rules, rng))
        };
        if !fleets.gunner(opponent).is_some_and(|gunner| gunner.has_found_habit()) {
            fleets.recalled.clear();
        }
        fleets
    }

    /// Takes the fleets of two people.
    pub(super) fn between(first: LaidFleet, second: LaidFleet) -> Self {
        let dealt = Dealt { first: first.is_dealt, second: second.is_dealt };
        Self { dealt, ..Self::unsealed(Some(first.fleet), second.fleet) }
    }

    pub(crate) fn unsealed(first: Option<Fleet>, second: Fleet) -> Self {
        Self {
            first,
            second,
            nonce: None,
            recalled: Vec::new(),
            search: None,
            hiding_table: HidingTable::default(),
            dealt: Dealt::default(),
            sea: Sea::default(),
        }
    }

    pub(crate) fn hunted(fleet: Fleet) -> Self {
        Self::unsealed(None, fleet)
    }

    /// The same fleets always give the same gunner, so a reload cannot change a shot.
    pub(crate) fn gunner(&self, opponent: BattleshipOpponent) -> Option<Gunner> {
        let seed = self.nonce?.seed();
        Some(Gunner::following(
            self.plan(opponent),
            opponent,
            self.second.rules(),
            &self.recalled,
            seed,
        ))
    }

    fn plan(&self, opponent: BattleshipOpponent) -> Option<SearchPlan> {
        let search = self.search?;
        opponent.tactics(self.second.rules())?.plan(search)
    }

    /// Says whether a game with these facts could have begun with these fleets.
    pub(super) fn fit(&self, facts: &SetupFacts) -> bool {
        let rules = self.second.rules();
        let has_one_rule_set =
            self.first.iter().chain(&self.recalled).all(|fleet| fleet.rules() == rules);
        let has_a_target_for_each_shooter =
            facts.fires(Seat::First) && facts.fires(Seat::Second) == self.first.is_some();
        let fits_the_opponent = self.nonce.is_some() == facts.is_sealed
            && (facts.opponent().is_some() || self.recalled.is_empty());
        let has_known_search = self.search.is_none_or(|search| {
            let tactics = facts.opponent().and_then(|opponent| opponent.tactics(rules));
            tactics.is_some_and(|tactics| tactics.shares().any(|(known, _)| known == search))
        });
        let fits_the_sea =
            self.sea.allows(&self.second) && (facts.is_hunt() || self.sea == Sea::default());
        facts.allows(rules)
            && has_one_rule_set
            && has_a_target_for_each_shooter
            && fits_the_opponent
            && has_known_search
            && fits_the_sea
    }
}
