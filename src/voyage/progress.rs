//! The stars that a player has earned, and which missions those open.

use std::collections::BTreeMap;

use super::{CHAPTERS, Mission, STARS};

/// This many finished missions of a chapter open the next, so that no one mission blocks the way.
pub(crate) const MISSIONS_TO_SAIL_ON: usize = 4;

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct VoyageProgress {
    /// The most stars earned in one try, by the mission's name. A name from a later release is kept.
    best: BTreeMap<String, usize>,
}

impl VoyageProgress {
    pub(crate) fn entries(&self) -> impl Iterator<Item = (&str, usize)> {
        self.best.iter().map(|(name, &stars)| (name.as_str(), stars))
    }

    pub(crate) fn keep_best(&mut self, name: &str, stars: usize) {
        if stars > self.best.get(name).copied().unwrap_or(0) {
            self.best.insert(name.into(), stars.min(STARS));
        }
    }

    pub(crate) fn merge(&mut self, other: &Self) {
        for (name, stars) in other.entries() {
            self.keep_best(name, stars);
        }
    }

    pub(crate) fn stars(&self, mission: &Mission) -> usize {
        self.best.get(mission.name.0).copied().unwrap_or(0)
    }

    pub(crate) fn total_stars(&self) -> usize {
        Mission::all().map(|mission| self.stars(mission)).sum()
    }

    /// How many more missions of the chapter before must be finished to open this one.
    pub(crate) fn missions_to_open(&self, chapter: usize) -> usize {
        let Some(before) = chapter.checked_sub(1).and_then(|it| CHAPTERS.get(it)) else { return 0 };
        let finished = before.iter().filter(|mission| self.stars(mission) > 0).count();
        MISSIONS_TO_SAIL_ON.saturating_sub(finished)
    }

    pub(crate) fn is_open(&self, mission: &Mission) -> bool {
        self.missions_to_open(mission.chapter()) == 0
    }

    /// The first mission that is not finished, or else the first with a star to earn.
    pub(crate) fn suggestion(&self) -> Option<&'static Mission> {
        self.best_of(Mission::all())
    }

    /// Like `suggestion`, but looks at the missions after `played` first, and never gives that one.
    pub(crate) fn next_after(&self, played: &Mission) -> Option<&'static Mission> {
        let number = played.number();
        self.best_of(Mission::all().skip(number).chain(Mission::all().take(number - 1)))
    }

    fn best_of(
        &self,
        missions: impl Iterator<Item = &'static Mission> + Clone,
    ) -> Option<&'static Mission> {
        let open = missions.filter(|mission| self.is_open(mission));
        let first_with_fewer =
            |stars: usize| open.clone().find(|mission| self.stars(mission) < stars);
        first_with_fewer(1).or_else(|| first_with_fewer(STARS))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn with(stars: &[usize]) -> VoyageProgress {
        let mut progress = VoyageProgress::default();
        for (mission, &stars) in Mission::all().zip(stars) {
            progress.keep_best(mission.name.0, stars);
        }
        progress
    }

    fn next_after(number: usize, stars: &[usize]) -> Option<usize> {
        with(stars).next_after(Mission::numbered(number).unwrap()).map(Mission::number)
    }

    #[test]
    fn any_four_missions_open_the_next_chapter() {
        let still_needed = |stars| [0, 1, 2].map(|chapter| with(stars).missions_to_open(chapter));
        assert_eq!(still_needed(&[3, 3, 3]), [0, 1, 4]);
        assert_eq!(still_needed(&[0, 1, 1, 0, 1, 1]), [0, 0, 4]);
    }

    #[test]
    fn the_next_mission_is_open_and_has_something_to_earn() {
        assert_eq!(next_after(2, &[0, 0, 1]), Some(4));
        assert_eq!(next_after(6, &[1, 0, 0, 0, 1, 1]), Some(2));
        assert_eq!(next_after(6, &[1, 0, 0, 1, 1, 1]), Some(7));
        let mut stars = [3; 24];
        assert_eq!((next_after(24, &stars), with(&stars).suggestion()), (None, None));
        stars[4] = 2;
        assert_eq!((next_after(24, &stars), next_after(5, &stars)), (Some(5), None));
    }

    #[test]
    fn a_merge_keeps_the_best_of_each_mission() {
        let mut merged = with(&[3, 1]);
        merged.merge(&with(&[1, 2, 1]));
        assert_eq!(merged, with(&[3, 2, 1]));
    }
}
