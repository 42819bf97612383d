//! Finds the best shot. The search runs in small steps, so that a caller can pause between them.

use super::lookahead::Lookahead;
use super::{Appeal, Odds};
use crate::battleship::rules::{Cell, TargetingBoard};

/// Simulating more aims than this does not improve play, as measured by `arena battleship-score`.
const MOST_CANDIDATES: usize = 8;
/// A later candidate must save more than a rounding error, so that a tie goes to the likelier hit.
const TIE: f32 = 1e-4;

pub(crate) enum Search {
    /// The best-scoring aims are simulated against every fleet that fits.
    Exact(Box<Playoff>),
    /// There are too many fleets to simulate, so a heuristic chooses.
    Estimated(Appeal),
}

impl Search {
    /// `effort` limits how many fleets are simulated in all. Unlike a time limit, it gives the same
    /// aim on every machine.
    pub(crate) fn new(board: &TargetingBoard, odds: &Odds, effort: usize) -> Self {
        let Some(census) = &odds.census else { return Self::Estimated(Appeal::new(board, odds)) };
        let mut lookahead = Lookahead::new(odds.berths, census);
        let most = (effort / census.layouts.len().max(1)).clamp(1, MOST_CANDIDATES);
        let candidates = lookahead.candidates(board, most);
        let playoff =
            Playoff { lookahead, candidates, played: 0, shots_after_first: 0.0, best: None };
        Self::Exact(Box::new(playoff))
    }

    /// How many fleets `best_aim` has still to simulate.
    pub(crate) fn effort_left(&self) -> usize {
        match self {
            Self::Exact(playoff) if playoff.candidates.len() > 1 => {
                (playoff.candidates.len() - playoff.played) * playoff.fleets()
            }
            Self::Exact(_) | Self::Estimated(_) => 0,
        }
    }

    /// Simulates one aim now, which `best_aim` then need not.
    pub(crate) fn step(&mut self) {
        if let Self::Exact(playoff) = self {
            playoff.play_next();
        }
    }

    /// Returns `None` if no fleet fits the targeting board, or none is afloat.
    pub(crate) fn best_aim(self) -> Option<Cell> {
        match self {
            Self::Estimated(appeal) => appeal.best_aim(),
            Self::Exact(playoff) if playoff.candidates.len() == 1 => Some(playoff.candidates[0]),
            Self::Exact(mut playoff) => {
                while playoff.play_next() {}
                Some(playoff.best?.aim)
            }
        }
    }
}

/// An aim, with the mean number of shots to finish if it is fired next.
#[derive(Clone, Copy)]
pub(crate) struct PlayedAim {
    pub(crate) aim: Cell,
    pub(crate) shots: f32,
}

/// Simulates candidate aims one at a time, and keeps the best.
pub(crate) struct Playoff {
    lookahead: Lookahead,
    candidates: Vec<Cell>,
    played: usize,
    /// The mean shots after the first candidate, which is the simple shooter's own choice.
    shots_after_first: f32,
    best: Option<PlayedAim>,
}

impl Playoff {
    /// Simulates one more candidate. Returns false if none was left.
    pub(crate) fn play_next(&mut self) -> bool {
        let Some(&aim) = self.candidates.get(self.played) else { return false };
        let shots = self.play(aim);
        if self.played == 0 {
            self.shots_after_first = shots;
        }
        self.played += 1;
        true
    }

    /// Returns the mean shots to finish if the next is at `aim`, and keeps the best aim yet.
    pub(crate) fn play(&mut self, aim: Cell) -> f32 {
        let shots = self.lookahead.shots_from(aim);
        if self.best.is_none_or(|best| shots < best.shots - TIE) {
            self.best = Some(PlayedAim { aim, shots });
        }
        shots
    }

    pub(crate) fn best_so_far(&self) -> Option<PlayedAim> {
        self.best
    }

    /// The shots that the best aim so far saves over the simple shooter's.
    pub(crate) fn saving(&self) -> f32 {
        self.best.map_or(0.0, |best| self.shots_after_first - best.shots)
    }

    /// How many fleets each aim is simulated against, which is the effort that one aim takes.
    pub(crate) fn fleets(&self) -> usize {
        self.lookahead.fleets()
    }
}
