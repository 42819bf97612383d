//! The one fact that says most about why a battle went as it did.

use crate::battleship::rules::{Battle, Depth, Seat, ShipKind};

/// Each is about the loser.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Decider {
    NeverHit,
    NeverFound(ShipKind, Depth),
    /// It had hit every ship, and had this many cells left to hit.
    FellShort(usize),
}

impl Decider {
    /// `None` unless both sides fired and one fleet was sunk.
    pub(crate) fn of(battle: &Battle) -> Option<Self> {
        battle.target_of(Seat::Second).filter(|_| battle.resigned().is_none())?;
        let target = battle.target_of(battle.winner()?.other())?;
        let (fleet, hits) = (target.fleet(), target.targeting().hits());
        // The smallest ship is the hardest to find, and comes last.
        Some(match fleet.ships().iter().rfind(|ship| !ship.cells().meets(hits)) {
            _ if hits.is_empty() => Self::NeverHit,
            Some(ship) => Self::NeverFound(ship.kind(), ship.start().depth()),
            None => Self::FellShort((fleet.cells() - hits).len()),
        })
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::battleship::testing::{at, fleet};

    /// The first seat wins with its third shot, after these two replies.
    fn decider(replies: [&str; 2]) -> Option<Decider> {
        let hidden = fleet("Carrier 1,1,1 horizontal; Submarine 5,4,0 horizontal");
        let mut battle = Battle::duel(hidden.clone(), hidden);
        for aim in ["1,1,1", replies[0], "1,4,1", replies[1]] {
            battle.fire(at(aim)).unwrap();
            assert_eq!(Decider::of(&battle), None);
        }
        battle.fire(at("5,5,0")).unwrap();
        Decider::of(&battle)
    }

    #[test]
    fn it_names_a_ship_that_the_loser_never_hit_or_else_how_near_they_came() {
        let never_found = |kind, depth| Some(Decider::NeverFound(kind, depth));
        assert_eq!(decider(["9,9,1", "9,9,0"]), Some(Decider::NeverHit));
        assert_eq!(decider(["1,1,1", "9,9,0"]), never_found(ShipKind::Submarine, Depth::Subsea));
        assert_eq!(decider(["9,9,1", "5,5,0"]), never_found(ShipKind::Carrier, Depth::Surface));
        assert_eq!(decider(["1,2,1", "5,4,0"]), Some(Decider::FellShort(2)));
    }
}
