//! The player's lead over a game, compared with what luck alone would give.

use crate::rps::rules::{Round, Score};

/// A chart has no room for more steps than this.
const MOST_STEPS: usize = 200;
/// About 19 games in 20 end within this many standard deviations of a lead of zero.
const BAND_DEVIATIONS: f64 = 1.96;
/// A random round changes the lead by 1, 0 or -1, so this is its variance.
const VARIANCE_OF_A_ROUND: f64 = 2.0 / 3.0;

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct RunningScore {
    /// The points run from round 0 to the last, evenly spaced but for the last step.
    pub(crate) points: Vec<Point>,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Point {
    pub(crate) round: usize,
    /// The player's wins less their losses.
    pub(crate) lead: isize,
    /// With random play, about 19 games in 20 have a lead between `-band` and `band` at this round.
    pub(crate) band: usize,
}

/// Whether a lead is above, inside or below the band of random play.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum AgainstLuck {
    Better,
    Within,
    Worse,
}

impl Point {
    pub(crate) fn against_luck(self) -> AgainstLuck {
        if self.lead.unsigned_abs() <= self.band {
            AgainstLuck::Within
        } else if self.lead > 0 {
            AgainstLuck::Better
        } else {
            AgainstLuck::Worse
        }
    }
}

impl RunningScore {
    pub(crate) fn of(rounds: &[Round]) -> Self {
        let mut score = Score::default();
        let mut point = Point::default();
        let mut points = vec![point];
        let rounds_a_step = rounds.len().div_ceil(MOST_STEPS).max(1);
        for step in rounds.chunks(rounds_a_step) {
            for &round in step {
                score.count(round);
            }
            point.round += step.len();
            point.lead = score.wins.cast_signed() - score.losses.cast_signed();
            let deviation = (point.round as f64 * VARIANCE_OF_A_ROUND).sqrt();
            point.band = (BAND_DEVIATIONS * deviation) as usize;
            points.push(point);
        }
        Self { points }
    }

    pub(crate) fn end(&self) -> Point {
        self.points.last().copied().unwrap_or_default()
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::notation::read_rounds;
    use crate::rps::rules::Weapon;
    use crate::testing::rng;
    use crate::text::Wording;

    fn running_score(player: &str, computer: &str) -> RunningScore {
        RunningScore::of(&read_rounds(player, computer).unwrap())
    }

    #[test]
    fn a_short_game_has_a_point_for_the_start_and_for_each_round() {
        let points = running_score("RRRRR", "SRPPP").points;
        let points: Vec<_> = points.iter().map(|point| (point.round, point.lead)).collect();
        assert_eq!(points, [(0, 0), (1, 1), (2, 1), (3, 0), (4, -1), (5, -2)]);
        assert_eq!(running_score("", "").points, [Point::default()]);
    }

    #[test]
    fn a_long_game_is_thinned_and_still_ends_on_its_final_score() {
        for length in [200, 201, 399, 10_007] {
            let points = running_score(&"R".repeat(length), &"S".repeat(length)).points;
            assert!((100..=201).contains(&points.len()));
            assert!(points.iter().all(|point| point.lead == point.round.cast_signed()));
            assert_eq!(points.last().unwrap().round, length);
        }
    }

    #[test]
    fn the_summary_says_which_side_of_the_band_the_game_ended() {
        assert_eq!(
            running_score("RRRRR", "PPPPR").words(),
            "After 5 rounds you were 4 behind. Luck alone rarely gives a lead of more than 3, \
             so you did worse than luck usually does."
        );
        assert!(running_score("RRRRR", "SSSSR").words().contains("better than luck"));
        assert!(running_score("RRRRR", "SSSRR").words().contains("could well be luck"));
        assert!(running_score("R", "R").words().starts_with("After 1 round the score was tied."));
        assert_eq!(running_score("", "").words(), "No rounds were played.");
    }

    #[test]
    fn about_19_random_games_in_20_end_inside_the_band() {
        let rng = &mut rng(1);
        for length in [20, 100, 300] {
            let ends_inside = |_: &usize| {
                let round = |_| Round { player: Weapon::random(rng), computer: Weapon::Rock };
                let rounds: Vec<Round> = (0..length).map(round).collect();
                let end = RunningScore::of(&rounds).points.pop().unwrap();
                end.lead.unsigned_abs() <= end.band
            };
            let inside = (0..2000).filter(ends_inside).count();
            assert!((1860..1940).contains(&inside), "{inside} of 2,000 at {length} rounds");
        }
    }
}
