//! Finding the best shot, a piece at a time.

use super::lookahead::Lookahead;
use super::{Appeal, Odds};
use crate::battleship::rules::{Cell, TargetingBoard};

/// Playing out more aims than this gains nothing (`arena battleship-score`).
const MOST_CANDIDATES: usize = 8;
/// A later candidate must save more than a rounding error, so that a tie goes to the likelier hit.
const TIE: f32 = 1e-4;

pub(crate) enum Search {
    /// The most promising aims are played out against every fleet that fits.
    Exact(Box<Playoff>),
    /// There are too many fleets for that.
    Estimated(Appeal),
}

impl Search {
    /// `effort` is how many fleets may be played out in all. Unlike a clock, it gives the same aim
    /// on every machine.
    pub(crate) fn new(board: &TargetingBoard, odds: &Odds, effort: usize) -> Self {
        let Some(census) = &odds.census else { return Self::Estimated(Appeal::new(board, odds)) };
        let mut lookahead = Lookahead::new(odds.berths, census.cases.clone());
        let most = (effort / census.cases.len().max(1)).clamp(1, MOST_CANDIDATES);
        let candidates = lookahead.candidates(most);
        Self::Exact(Box::new(Playoff { lookahead, candidates, played: 0, first: 0.0, best: None }))
    }

    /// `None` if no fleet fits the targeting board, or none is afloat.
    pub(crate) fn best_aim(self) -> Option<Cell> {
        match self {
            Self::Estimated(appeal) => appeal.best_aim(),
            Self::Exact(playoff) if playoff.candidates.len() == 1 => Some(playoff.candidates[0]),
            Self::Exact(mut playoff) => {
                while playoff.play_next() {}
                Some(playoff.best?.0)
            }
        }
    }
}

pub(crate) struct Playoff {
    lookahead: Lookahead,
    candidates: Vec<Cell>,
    played: usize,
    /// The mean shots after the first candidate, which is the simple shooter's own choice.
    first: f32,
    best: Option<(Cell, f32)>,
}

impl Playoff {
    /// Plays out one more candidate. False if none was left.
    pub(crate) fn play_next(&mut self) -> bool {
        let Some(&aim) = self.candidates.get(self.played) else { return false };
        let shots = self.play(aim);
        if self.played == 0 {
            self.first = shots;
        }
        self.played += 1;
        true
    }

    /// The mean shots to finish if the next is at `aim`, which becomes the best if it beats it.
    pub(crate) fn play(&mut self, aim: Cell) -> f32 {
        let shots = self.lookahead.shots_from(aim);
        if self.best.is_none_or(|best| shots < best.1 - TIE) {
            self.best = Some((aim, shots));
        }
        shots
    }

    /// The best aim so far, with its mean shots to finish.
    pub(crate) fn best(&self) -> Option<(Cell, f32)> {
        self.best
    }

    /// The shots that the best aim so far saves over the simple shooter's.
    pub(crate) fn saving(&self) -> f32 {
        self.best.map_or(0.0, |best| self.first - best.1)
    }

    /// The effort of playing out one aim.
    pub(crate) fn fleets(&self) -> usize {
        self.lookahead.fleets()
    }
}
