//! A battle between two seats: whose turn it is, and who has won.

use super::{Cell, Fleet, FleetBoard, Rules, Sea, Shot, ShotError};

/// One of a battle's two sides. The player has the first seat, whichever seat fires first.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Seat {
    First,
    Second,
}

impl Seat {
    pub(crate) const BOTH: [Self; 2] = [Self::First, Self::Second];

    pub(crate) fn other(self) -> Self {
        match self {
            Self::First => Self::Second,
            Self::Second => Self::First,
        }
    }
}

/// Two seats fire at each other by turns, unless it is a hunt, in which only the first seat fires.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Battle {
    first_fires_at: FleetBoard,
    second_fires_at: Option<FleetBoard>,
    opener: Seat,
    /// The first seat loses if the fleet is still afloat after this many of its shots.
    shot_limit: Option<usize>,
    resigned: Option<Seat>,
}

impl Battle {
    pub(crate) fn between(first: Fleet, second: Fleet) -> Self {
        Self { second_fires_at: Some(FleetBoard::new(first)), ..Self::hunt(second) }
    }

    pub(crate) fn hunt(fleet: Fleet) -> Self {
        Self {
            first_fires_at: FleetBoard::new(fleet),
            second_fires_at: None,
            opener: Seat::First,
            shot_limit: None,
            resigned: None,
        }
    }

    pub(crate) fn hunt_in(sea: Sea, fleet: Fleet, shot_limit: Option<usize>) -> Self {
        Self {
            first_fires_at: FleetBoard::in_sea(fleet.clone(), sea),
            shot_limit,
            ..Self::hunt(fleet)
        }
    }

    /// The same battle, with `opener` firing first.
    pub(crate) fn opened_by(self, opener: Seat) -> Self {
        Self { opener, ..self }
    }

    pub(crate) fn rules(&self) -> Rules {
        self.first_fires_at.targeting().rules()
    }

    /// The board that the first seat fires at.
    pub(crate) fn enemy_board(&self) -> &FleetBoard {
        &self.first_fires_at
    }

    /// The board that `seat` fires at. It is `None` for the second seat in a hunt, which never
    /// fires.
    pub(crate) fn target_of(&self, seat: Seat) -> Option<&FleetBoard> {
        match seat {
            Seat::First => Some(&self.first_fires_at),
            Seat::Second => self.second_fires_at.as_ref(),
        }
    }

    /// Like `target_of`, but for callers that must always have a board to show. The two differ only
    /// for the second seat in a hunt, which gets the hunted board here.
    pub(crate) fn facing(&self, seat: Seat) -> &FleetBoard {
        self.target_of(seat).unwrap_or(self.enemy_board())
    }

    /// The shots that `seat` has fired, oldest first.
    pub(crate) fn shots_fired_by(&self, seat: Seat) -> &[Shot] {
        self.target_of(seat).map_or(&[], |target| target.targeting().shots())
    }

    pub(crate) fn shot_count(&self, seat: Seat) -> usize {
        self.shots_fired_by(seat).len()
    }

    pub(crate) fn last_shot(&self, seat: Seat) -> Option<&Shot> {
        self.shots_fired_by(seat).last()
    }

    /// How many more shots the first seat has, if there is a limit.
    pub(crate) fn shots_left(&self) -> Option<usize> {
        Some(self.shot_limit?.saturating_sub(self.shot_count(Seat::First)))
    }

    pub(crate) fn resigned(&self) -> Option<Seat> {
        self.resigned
    }

    pub(crate) fn winner(&self) -> Option<Seat> {
        let has_cleared = |&seat: &Seat| {
            self.target_of(seat).is_some_and(|target| target.targeting().is_cleared())
        };
        match Seat::BOTH.into_iter().find(has_cleared) {
            Some(seat) => Some(seat),
            None if self.shots_left() == Some(0) => Some(Seat::Second),
            None => self.resigned.map(Seat::other),
        }
    }

    /// Returns `None` once the battle is over.
    pub(crate) fn turn(&self) -> Option<Seat> {
        if self.winner().is_some() {
            return None;
        }
        let is_hunt = self.second_fires_at.is_none();
        if is_hunt {
            return Some(Seat::First);
        }
        Some(self.last_shooter().map_or(self.opener, Seat::other))
    }

    pub(crate) fn last_shooter(&self) -> Option<Seat> {
        let openers_shots = self.shot_count(self.opener);
        let replies = self.shot_count(self.opener.other());
        if openers_shots == 0 {
            None
        } else if openers_shots > replies {
            Some(self.opener)
        } else {
            Some(self.opener.other())
        }
    }

    /// Fires for the seat whose turn it is. A refused shot costs no turn.
    pub(crate) fn fire(&mut self, aim: Cell) -> Result<(), ShotError> {
        let shooter = self.turn().ok_or(ShotError::Over)?;
        match &mut self.second_fires_at {
            Some(target) if shooter == Seat::Second => target.fire(aim),
            _ => self.first_fires_at.fire(aim),
        }
    }

    pub(crate) fn resign(&mut self, seat: Seat) -> Result<(), ShotError> {
        if self.winner().is_some() || self.target_of(seat).is_none() {
            return Err(ShotError::Over);
        }
        self.resigned = Some(seat);
        Ok(())
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::battleship::testing::{CORNER_FLEET, at, fleet};

    fn battle_after(aims: &str) -> Battle {
        let mut battle = Battle::between(fleet(CORNER_FLEET), fleet(CORNER_FLEET));
        for aim in aims.split_whitespace() {
            battle.fire(at(aim)).unwrap();
        }
        battle
    }

    #[test]
    fn the_first_seat_fires_first_and_the_seats_alternate_after_hits_too() {
        assert_eq!(battle_after("").turn(), Some(Seat::First));
        assert_eq!(battle_after("2,2,1").turn(), Some(Seat::Second));
        assert_eq!(battle_after("2,2,1 9,9,0").turn(), Some(Seat::First));
    }

    #[test]
    fn a_refused_shot_costs_no_turn() {
        let mut battle = battle_after("9,9,1 9,9,0");
        assert_eq!(battle.fire(at("9,9,1")), Err(ShotError::NothingNew));
        assert_eq!(battle, battle_after("9,9,1 9,9,0"));
    }

    #[test]
    fn the_battle_ends_at_once_when_a_fleet_is_sunk() {
        let mut battle = battle_after("2,2,1 2,2,1 2,5,1");
        assert_eq!((battle.winner(), battle.turn()), (Some(Seat::First), None));
        assert_eq!(battle.fire(at("2,5,1")), Err(ShotError::Over));
        assert_eq!(battle_after("2,2,1 2,2,1 9,9,1 2,5,1").winner(), Some(Seat::Second));
    }

    #[test]
    fn resigning_is_a_loss_but_cannot_undo_a_result() {
        let mut battle = battle_after("2,2,1");
        battle.resign(Seat::First).unwrap();
        assert!(battle.resign(Seat::Second).is_err());
        assert_eq!((battle.winner(), battle.turn()), (Some(Seat::Second), None));
    }

    #[test]
    fn in_a_hunt_nobody_fires_back_or_resigns_for_the_hunted_fleet() {
        let mut hunt = Battle::hunt(fleet(CORNER_FLEET));
        hunt.fire(at("2,2,1")).unwrap();
        assert!(hunt.resign(Seat::Second).is_err());
        assert_eq!(hunt.turn(), Some(Seat::First));
    }
}
