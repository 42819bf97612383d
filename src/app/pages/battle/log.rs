//! The shot log: a table with one row for each turn, and one column for each seat that fires.
//!
//! A move changes or adds only the last row. Each row is an `Rc`, so copying the log for a new view
//! does not copy the shots of earlier turns.

use std::rc::Rc;

use crate::battleship::rules::{Battle, Seat, Shot};

#[derive(Clone, PartialEq, Eq)]
pub(crate) struct ShotLog {
    /// Each seat that fires has a column.
    pub(crate) seats: Vec<Seat>,
    /// The first turn comes first.
    pub(crate) rows: Vec<LogRow>,
}

/// One turn's shots, a column each. A seat that has not fired in that turn has `None`.
pub(crate) type LogRow = Rc<[Option<Shot>]>;

impl ShotLog {
    pub(super) fn of(battle: &Battle) -> Self {
        let seats = Seat::BOTH.into_iter().filter(|&seat| battle.target_of(seat).is_some());
        let mut log = Self { seats: seats.collect(), rows: Vec::new() };
        log.catch_up(battle);
        log
    }

    /// Adds the shots that have been fired since the log was last updated.
    pub(super) fn catch_up(&mut self, battle: &Battle) {
        // The last row may have been waiting for its second shot.
        self.rows.pop();
        let turns = battle.shot_count(Seat::First).max(battle.shot_count(Seat::Second));
        for turn in self.rows.len()..turns {
            let shot_by = |&seat| battle.shots_fired_by(seat).get(turn).cloned();
            self.rows.push(self.seats.iter().map(shot_by).collect());
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::battleship::testing::{battle_against_cadet, moves};

    #[test]
    fn a_log_that_keeps_up_is_the_same_as_a_fresh_one() {
        let mut game = battle_against_cadet("");
        let mut log = ShotLog::of(game.battle());
        for next in moves("9,9,0 5,5,0 2,2,1 9,9,1 2,5,1") {
            game.play(next).unwrap();
            log.catch_up(game.battle());
            assert!(log == ShotLog::of(game.battle()));
        }
        assert_eq!(log.rows.len(), 3);
        assert!(matches!(*log.rows[2], [Some(_), None]));
    }
}
