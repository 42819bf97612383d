//! The view of a review: the lesson, then every shot.

use std::rc::Rc;

use super::ReviewPage;
use crate::battleship::coach::{
    CostlyShot, Foreknowledge, GameReview, HidingNote, HuntScore, Review, Summary, Takeaway,
    TrialOutcome, Verdict,
};
use crate::battleship::game::{BattleshipGame, SetupFacts};
use crate::battleship::rules::{Seat, Shot, VisibleBoard};
use crate::goals::Goal;
use crate::storage::GameId;

#[derive(PartialEq)]
pub(crate) struct ReviewView {
    pub(crate) id: Option<GameId>,
    pub(crate) pupil: Pupil,
    pub(crate) has_hints: bool,
    pub(crate) score: Option<HuntScore>,
    pub(crate) can_rematch: bool,
    /// The battle has a puzzle that the player has not had yet.
    pub(crate) has_puzzle: bool,
    /// The goals that this review has just earned.
    pub(crate) goals_earned: Vec<Goal>,
    pub(crate) shots_judged: usize,
    pub(crate) total_shots: usize,
    /// There is no overview until every shot has been judged.
    pub(crate) overview: Option<Overview>,
    pub(crate) replay: Rc<Replay>,
    /// The address named a shot, so the page opens there and not on the lesson.
    pub(crate) opens_on_shot: bool,
    /// While a trial is open, it replaces the rest of the review on screen.
    pub(crate) trial: Option<Trial>,
}

/// The side whose play the lesson is about.
#[derive(Clone, PartialEq)]
pub(crate) struct Pupil {
    pub(crate) facts: SetupFacts,
    pub(crate) seat: Seat,
    /// The game came in a link, so its player is not the viewer.
    pub(crate) is_linked: bool,
}

/// What the review has to say of the pupil's game as a whole.
#[derive(Clone, PartialEq)]
pub(crate) struct Overview {
    pub(crate) takeaway: Rc<Takeaway>,
    /// A seat that never fired has no summary.
    pub(crate) summary: Option<Summary>,
    pub(crate) costly_shots: Rc<[CostlyShot]>,
    pub(crate) hiding: Option<HidingNote>,
}

/// One seat's shots, with one of them on the board.
#[derive(PartialEq)]
pub(crate) struct Replay {
    pub(crate) seat: Seat,
    pub(crate) shots: Vec<Shot>,
    /// The shot with this index is on the board.
    pub(crate) shot: usize,
    /// The board shows what was known before that shot.
    pub(crate) board: VisibleBoard,
    /// Only the shots that have been judged so far have verdicts.
    pub(crate) verdicts: Vec<Verdict>,
    pub(crate) summary: Option<Summary>,
    pub(crate) foreknowledge: Option<Foreknowledge>,
}

/// A costly shot's position, in which the player looks for a better shot.
#[derive(Clone, PartialEq)]
pub(crate) struct Trial {
    /// This is the shot's index among the costly shots.
    pub(crate) index: usize,
    pub(crate) total: usize,
    pub(crate) costly_shot: CostlyShot,
    /// Only the player's latest attempt is kept.
    pub(crate) attempt: Option<TrialOutcome>,
}

impl ReviewView {
    pub(super) fn of(page: &ReviewPage) -> Self {
        let facts = page.game.facts();
        let is_linked = page.id.is_none();
        let (shots_judged, total_shots) = page.review.progress();
        Self {
            id: page.id.clone(),
            pupil: Pupil { facts: facts.clone(), seat: page.pupil(), is_linked },
            has_hints: page.game.hints() > 0,
            score: page.score,
            can_rematch: facts.has_rematch && !is_linked,
            has_puzzle: page.has_puzzle,
            goals_earned: page.goals_earned.clone(),
            shots_judged,
            total_shots,
            overview: page.overview.clone(),
            replay: Rc::clone(&page.replay),
            opens_on_shot: page.opens_on_shot,
            trial: page.trial.clone(),
        }
    }
}

impl Overview {
    /// Gives `None` until the review is done.
    pub(super) fn of(review: &GameReview, pupil: Seat) -> Option<Self> {
        let takeaway = review.takeaway(pupil)?;
        let shots = review.shots_of(pupil)?;
        Some(Self {
            takeaway: Rc::new(takeaway),
            summary: shots.summary(),
            costly_shots: shots.costly_shots().into(),
            hiding: review.hiding_by(pupil),
        })
    }
}

impl Replay {
    /// A `shot` past the end stands for the seat's last.
    pub(super) fn of(game: &BattleshipGame, review: &GameReview, seat: Seat, shot: usize) -> Self {
        let targeting = game.battle().facing(seat).targeting();
        let shot = shot.min(targeting.shots().len().saturating_sub(1));
        let seats_review = review.shots_of(seat);
        Self {
            seat,
            shots: targeting.shots().to_vec(),
            shot,
            board: VisibleBoard { latest: None, ..VisibleBoard::enemy(&targeting.after(shot)) },
            verdicts: seats_review.map(Review::verdicts).unwrap_or_default().to_vec(),
            summary: seats_review.and_then(Review::summary),
            foreknowledge: review.foreknowledge(seat),
        }
    }
}

impl Trial {
    pub(super) fn of(costly_shots: &[CostlyShot], index: usize) -> Option<Self> {
        let costly_shot = costly_shots.get(index)?.clone();
        Some(Self { index, total: costly_shots.len(), costly_shot, attempt: None })
    }
}
