//! The single fact that best explains a battle's result. The ending screen shows it.

use crate::battleship::game::BattleshipGame;
use crate::battleship::rules::{Depth, FleetBoard, Seat, Ship, ShipKind};
use crate::people::Role;

/// Every one of these facts is about the loser.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Decider {
    NeverHit,
    NeverFound(ShipKind, Depth),
    /// The loser had hit every ship, and had this many cells left to hit.
    FellShort(usize),
    /// In a duel the loser sank the fleet too, but took more shots than the winner.
    Slower {
        shots: usize,
        winners_shots: usize,
    },
    /// In a duel both sides took this many shots, and the winner fired first.
    FiredSecond {
        shots: usize,
    },
}

impl Decider {
    /// Returns `None` unless the game had two sides and one fleet was sunk.
    pub(crate) fn of(game: &BattleshipGame) -> Option<Self> {
        let battle = game.battle();
        if game.facts().is_hunt() || battle.resigned().is_some() {
            return None;
        }
        let winner = battle.winner()?;
        let when_battle_ended = battle.target_of(winner.other())?;
        let hunt = hunt_played_before(game, winner.other());
        let after_all_shots =
            hunt.as_ref().map_or(when_battle_ended, |hunt| hunt.battle().enemy_board());
        let shots = after_all_shots.targeting().shots().len();
        let winners_shots = battle.shot_count(winner);
        let is_sunk = after_all_shots.targeting().is_cleared();
        Some(if is_sunk && shots == winners_shots {
            Self::FiredSecond { shots }
        } else if is_sunk {
            Self::Slower { shots, winners_shots }
        } else if after_all_shots.targeting().hits().is_empty() {
            Self::NeverHit
        } else if let Some(ship) = smallest_unhit_ship(after_all_shots) {
            Self::NeverFound(ship.kind(), ship.start().depth())
        } else {
            Self::FellShort(
                (when_battle_ended.fleet().cells() - when_battle_ended.targeting().hits()).len(),
            )
        })
    }
}

/// Returns the friend's whole hunt, if `seat` is the friend in a duel. The friend fired every shot
/// before the battle, which may have ended without using them all.
fn hunt_played_before(game: &BattleshipGame, seat: Seat) -> Option<BattleshipGame> {
    let (viewer, duel) = game.setup().duel()?;
    match duel.role_in(seat, viewer)? {
        Role::Friend => duel.hunt(),
        Role::Host => None,
    }
}

/// Returns the smallest ship with no hit. A fleet lists its ships longest first, hence `rfind`.
pub(super) fn smallest_unhit_ship(target: &FleetBoard) -> Option<&Ship> {
    let hits = target.targeting().hits();
    target.fleet().ships().iter().rfind(|ship| !ship.cells().intersects(hits))
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::battleship::game::{Fleets, Move, Setup};
    use crate::battleship::testing::{at, fleet};

    /// The first seat wins with its third shot, after these two replies.
    fn decider(replies: [&str; 2]) -> Option<Decider> {
        let hidden = fleet("Carrier 1,1,1 horizontal; Submarine 5,4,0 horizontal");
        let fleets = Fleets::unsealed(Some(hidden.clone()), hidden);
        let mut game =
            BattleshipGame::replay(Setup::PassAndPlay(Default::default()), fleets, []).unwrap();
        for aim in ["1,1,1", replies[0], "1,4,1", replies[1]] {
            game.play(Move::Fire(at(aim))).unwrap();
            assert_eq!(Decider::of(&game), None);
        }
        game.play(Move::Fire(at("5,5,0"))).unwrap();
        Decider::of(&game)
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
