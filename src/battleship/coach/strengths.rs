//! Finds the plainest true reason to take a shot.

use super::knowledge::{CLEARLY, Knowledge, LIKELY, Prospect};
use super::{Reason, Strength};
use crate::battleship::odds::Berths;
use crate::battleship::rules::Cell;

impl Knowledge<'_> {
    /// Returns `None` if nothing plain speaks for the shot. A reason is no grade: a poor shot can
    /// have a good side.
    pub(crate) fn reason_for(&self, aim: Cell) -> Option<Reason> {
        let shot = self.prospect(aim);
        if shot.live.is_empty() {
            None
        } else if shot.sinks == 100 {
            Some(Strength::SureToSink.shown_by(shot.live))
        } else if shot.follows_up >= CLEARLY {
            Some(Strength::FollowsDamagedShip.shown_by(self.water_by_hits()))
        } else if self.covers_most_places(&shot) {
            Some(Strength::CoversMostPlaces.shown_by(self.water_reached(shot.fresh)))
        } else {
            self.reason_to_search(&shot)
        }
    }

    fn covers_most_places(&self, shot: &Prospect) -> bool {
        let covered = self.places_on(shot.fresh).count();
        let mut aims = Berths::of(self.board.rules()).aims.iter();
        aims.all(|&aim| self.places_on(self.board.fresh(aim)).count() <= covered)
    }

    fn reason_to_search(&self, shot: &Prospect) -> Option<Reason> {
        let depth = shot.aim.depth();
        let border = self.favoured_border(depth);
        if border.intersects(shot.live) {
            return Some(Strength::SearchesBorder.shown_by(border));
        }
        if let Some(chance @ LIKELY..) = self.chance_of_submarine_at(depth) {
            let water = self.water_reached(depth.cells().collect());
            return Some(Strength::SearchesLikelierDepth { depth, chance }.shown_by(water));
        }
        if let Some(diagonals) = self.diagonals_through(shot.aim) {
            let smallest = self.board.shortest_afloat()?;
            return Some(Strength::KeepsToPattern { smallest }.shown_by(diagonals));
        }
        let is_whole_blast =
            shot.blast.len() > 1 && Berths::of(self.board.rules()).aims.contains(&shot.aim);
        (is_whole_blast && shot.live == shot.blast)
            .then(|| Strength::WastesNothing.shown_by(shot.live))
    }
}
