//! When a game ends.

use super::Score;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) enum MatchLength {
    #[default]
    UntilQuit,
    FirstToThree,
    FirstToFive,
    FirstToTen,
}

impl MatchLength {
    pub(crate) const ALL: [Self; 4] =
        [Self::UntilQuit, Self::FirstToThree, Self::FirstToFive, Self::FirstToTen];

    pub(crate) fn wins(self) -> Option<usize> {
        match self {
            Self::UntilQuit => None,
            Self::FirstToThree => Some(3),
            Self::FirstToFive => Some(5),
            Self::FirstToTen => Some(10),
        }
    }

    pub(crate) fn is_reached(self, score: &Score) -> bool {
        self.wins().is_some_and(|wins| score.wins.max(score.losses) >= wins)
    }
}
