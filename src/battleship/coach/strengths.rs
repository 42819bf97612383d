//! Finds the simplest true reason to take a shot.

use super::knowledge::{CLEAR_GAP, Knowledge, LIKELY_PER_CENT, Prospect};
use super::{Reason, Strength};
use crate::battleship::odds::Berths;
use crate::battleship::rules::Cell;

impl Knowledge<'_> {
    /// Returns `None` if the shot has no simple strength. Even a poor shot can have one.
    pub(crate) fn reason_for(&self, aim: Cell) -> Option<Reason> {
        let shot = self.prospect(aim);
        if shot.useful_cells.is_empty() {
            None
        } else if shot.sink_chance == 100 {
            Some(Strength::SureToSink.shown_by(shot.useful_cells))
        } else if shot.damaged_ship_chance >= CLEAR_GAP {
            Some(Strength::FollowsDamagedShip.shown_by(self.cells_extending_hits()))
        } else if let Some((shot, ring)) = self.ring_reached_by(&shot) {
            Some(Strength::SearchesRing { shot }.shown_by(ring))
        } else if self.covers_most_places(&shot) {
            Some(Strength::CoversMostPlaces.shown_by(self.cells_of_places_on(shot.new_cells)))
        } else {
            self.reason_to_search(&shot)
        }
    }

    fn covers_most_places(&self, shot: &Prospect) -> bool {
        let covered = self.places_on(shot.new_cells).count();
        let mut aims = Berths::of(self.board.rules()).aims.iter();
        aims.all(|&aim| self.places_on(self.board.new_cells(aim)).count() <= covered)
    }

    fn reason_to_search(&self, shot: &Prospect) -> Option<Reason> {
        let depth = shot.aim.depth();
        let edge = self.favoured_edge(depth);
        if edge.intersects(shot.useful_cells) {
            return Some(Strength::SearchesBorder.shown_by(edge));
        }
        if let Some(chance @ LIKELY_PER_CENT..) = self.chance_of_submarine_at(depth) {
            let cells = self.cells_of_places_on(depth.cells().collect());
            return Some(Strength::SearchesLikelierDepth { depth, chance }.shown_by(cells));
        }
        if let Some(diagonals) = self.diagonals_through(shot.aim) {
            let smallest = self.board.shortest_afloat()?;
            return Some(Strength::KeepsToPattern { smallest }.shown_by(diagonals));
        }
        let is_whole_blast =
            shot.blast.len() > 1 && Berths::of(self.board.rules()).aims.contains(&shot.aim);
        (is_whole_blast && shot.useful_cells == shot.blast)
            .then(|| Strength::WastesNothing.shown_by(shot.useful_cells))
    }
}
