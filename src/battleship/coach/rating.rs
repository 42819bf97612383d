//! One number for how well a player aims, from what their shots cost. A cost does not depend on
//! whether the shot hit.
//!
//! Searching and finishing count for half each, however many shots they took. Otherwise a lucky
//! game, whose search is short, would be rated mostly by its finishing.

use std::ops::Add;

use super::{Hundredths, ONE_SHOT};
use crate::battleship::opponents::Skill;
use crate::battleship::rules::Rules;

/// A rating is made from this many games, or from all if there are fewer.
pub(crate) const GAMES_IN_RATING: usize = 10;
/// The top of the scale. An expert's mark is below it, since a player may aim better still.
pub(crate) const HIGHEST_RATING: i32 = 1200;

/// Some shots, and what they cost together.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Waste {
    pub(crate) shots: i32,
    pub(crate) cost: Hundredths,
}

/// What the shots of one game, or of several, cost in each part of a hunt.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Losses {
    /// No damaged ship was afloat.
    pub(crate) searching: Waste,
    /// A damaged ship was afloat.
    pub(crate) finishing: Waste,
}

/// Where an opponent of this skill stands on the scale, under any rules.
pub(crate) fn mark(skill: Skill) -> i32 {
    match skill {
        Skill::Novice => 200,
        Skill::Competent => 600,
        Skill::Expert => 1000,
    }
}

impl Waste {
    /// The share of a shot that was wasted on average. It is `None` if there was no shot.
    pub(crate) fn share(self) -> Option<f32> {
        (self.shots > 0).then(|| self.cost as f32 / (self.shots * ONE_SHOT) as f32)
    }
}

impl Add for Waste {
    type Output = Self;

    fn add(self, other: Self) -> Self {
        Self { shots: self.shots + other.shots, cost: self.cost + other.cost }
    }
}

impl Losses {
    pub(crate) fn total(games: impl IntoIterator<Item = Self>) -> Self {
        games.into_iter().fold(Self::default(), |sum, game| Self {
            searching: sum.searching + game.searching,
            finishing: sum.finishing + game.finishing,
        })
    }

    /// The share of a shot that was wasted, with both parts counting alike.
    pub(crate) fn share(self) -> Option<f32> {
        match (self.searching.share(), self.finishing.share()) {
            (Some(searching), Some(finishing)) => Some((searching + finishing) / 2.0),
            (searching, finishing) => searching.or(finishing),
        }
    }

    /// The scale runs in straight lines from a shooter who wastes every shot, at 0, through the
    /// opponents' marks, and on past the last.
    pub(crate) fn rating(self, rules: Rules) -> Option<i32> {
        let share = self.share()?;
        let [novice, competent, expert] = rules.yardsticks().waste_by_skill;
        let (worse, better) = if share > novice {
            ((1.0, 0), (novice, mark(Skill::Novice)))
        } else if share > competent {
            ((novice, mark(Skill::Novice)), (competent, mark(Skill::Competent)))
        } else {
            ((competent, mark(Skill::Competent)), (expert, mark(Skill::Expert)))
        };
        let (worse_share, worse_rating) = worse;
        let (better_share, better_rating) = better;
        let way_up = (worse_share - share) / (worse_share - better_share);
        let gain = (way_up * (better_rating - worse_rating) as f32).round() as i32;
        Some((worse_rating + gain).clamp(0, HIGHEST_RATING))
    }
}

#[cfg(test)]
mod tests {

    use super::*;

    fn wasting(searching: (i32, Hundredths), finishing: (i32, Hundredths)) -> Losses {
        let waste = |(shots, cost)| Waste { shots, cost };
        Losses { searching: waste(searching), finishing: waste(finishing) }
    }

    #[test]
    fn less_waste_never_rates_lower_and_the_opponents_stand_on_their_marks() {
        for &rules in Rules::OFFERED {
            let rating = |per_mille| wasting((10, per_mille), (0, 0)).rating(rules).unwrap();
            assert!((0..=1000).rev().map(rating).is_sorted());
            assert_eq!(rating(1000), 0);
            let shares = rules.yardsticks().waste_by_skill;
            assert_eq!(
                shares.map(|share| rating((share * 1000.0).round() as i32)),
                [200, 600, 1000]
            );
        }
        assert_eq!(Losses::default().rating(Rules::Plus), None);
    }

    #[test]
    fn a_long_search_counts_no_more_than_a_short_one() {
        let rating = |shots| wasting((shots, 40 * shots), (3, 30)).rating(Rules::Sonar);
        assert_eq!(rating(2), rating(12));
    }
}
