//! A duel as a spectator sees it.

use crate::battleship::game::{BattleDuel, BattleshipGame};
use crate::battleship::rules::{Seat, VisibleBoard};
use crate::duels::{Duel, DuelPhase};
use crate::people::Role;
use crate::rps::rules::{Outcome, Round};

#[derive(Clone, PartialEq)]
pub(crate) enum Watched {
    /// The friend has hunted the host's fleet, and has not answered with one.
    Hunt {
        is_sunk: bool,
        attack: Box<Attack>,
    },
    /// The battle is still to be fought, so the link's fleets and shots stay hidden.
    Waiting,
    Battle {
        winner: Role,
        attacks: Vec<Attack>,
    },
    /// The rounds have the host as the player. A tie has no winner.
    Match {
        winner: Option<Role>,
        rounds: Vec<Round>,
    },
}

/// One side's shots at the other's fleet.
#[derive(Clone, PartialEq)]
pub(crate) struct Attack {
    pub(crate) by: Role,
    pub(crate) shots: usize,
    pub(crate) board: VisibleBoard,
}

impl Watched {
    pub(super) fn of(duel: &Duel) -> Option<Self> {
        let winner = match duel.outcome(Role::Host) {
            Some(Outcome::Win) => Some(Role::Host),
            Some(Outcome::Loss) => Some(Role::Friend),
            Some(Outcome::Tie) | None => None,
        };
        match (duel, duel.phase()) {
            (Duel::Rps(duel), _) => Some(Self::Match { winner, rounds: duel.rounds(Role::Host) }),
            (Duel::Battle(_), DuelPhase::Challenged | DuelPhase::Replied) => Some(Self::Waiting),
            (Duel::Battle(duel), DuelPhase::Hunted) => {
                let hunt = duel.hunt()?;
                let attack = Attack::of(Role::Friend, Seat::First, &hunt);
                Some(Self::Hunt { is_sunk: hunt.is_won(), attack: Box::new(attack) })
            }
            (Duel::Battle(duel), DuelPhase::Decided) => {
                Some(Self::Battle { winner: winner?, attacks: attacks(duel)? })
            }
        }
    }
}

fn attacks(duel: &BattleDuel) -> Option<Vec<Attack>> {
    let game = duel.game(Role::Host)?;
    Some(vec![
        Attack::of(Role::Host, Seat::First, &game),
        Attack::of(Role::Friend, Seat::Second, &game),
    ])
}

impl Attack {
    fn of(by: Role, seat: Seat, game: &BattleshipGame) -> Self {
        let board = VisibleBoard::revealed(game.battle().facing(seat));
        Self { by, shots: game.battle().shot_count(seat), board }
    }
}
