//! What the screen is told of a review: the lesson, then every shot.

use super::ReviewPage;
use crate::battleship::coach::{
    CostlyShot, Foreknowledge, HidingNote, HuntScore, Review, Summary, Takeaway, TrialOutcome,
    Verdict,
};
use crate::battleship::game::Setup;
use crate::battleship::rules::{Seat, Shot, VisibleBoard};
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
    /// How many shots have been judged, and of how many.
    pub(crate) progress: (usize, usize),
    /// `None` until all of them have.
    pub(crate) overview: Option<Overview>,
    pub(crate) replay: Replay,
    /// While there is one, it has the screen to itself.
    pub(crate) trial: Option<Trial>,
}

/// Whose lesson it is.
#[derive(Clone, PartialEq)]
pub(crate) struct Pupil {
    pub(crate) setup: Setup,
    pub(crate) seat: Seat,
    /// The game came in a link, so its player is not whoever is looking.
    pub(crate) is_linked: bool,
}

#[derive(Clone, PartialEq)]
pub(crate) struct Overview {
    pub(crate) takeaway: Takeaway,
    /// `None` for a seat that never fired.
    pub(crate) summary: Option<Summary>,
    pub(crate) costly_shots: Vec<CostlyShot>,
    pub(crate) hiding: Option<HidingNote>,
}

/// One seat's shots, with one of them on the board.
#[derive(Clone, PartialEq)]
pub(crate) struct Replay {
    pub(crate) seat: Seat,
    pub(crate) shots: Vec<Shot>,
    pub(crate) shot: usize,
    /// What was known before that shot.
    pub(crate) board: VisibleBoard,
    /// Those that are ready.
    pub(crate) verdicts: Vec<Verdict>,
    pub(crate) summary: Option<Summary>,
    pub(crate) foreknowledge: Option<Foreknowledge>,
    /// The page opens here.
    pub(crate) is_landing: bool,
}

/// A moment in which the player looks for the better shot.
#[derive(Clone, PartialEq)]
pub(crate) struct Trial {
    /// From 0, among so many.
    pub(crate) place: usize,
    pub(crate) costly_shots: usize,
    pub(crate) moment: CostlyShot,
    /// The latest.
    pub(crate) attempt: Option<TrialOutcome>,
}

impl Trial {
    pub(super) fn of(all: Vec<CostlyShot>, place: usize) -> Option<Self> {
        Some(Self {
            place,
            costly_shots: all.len(),
            moment: all.into_iter().nth(place)?,
            attempt: None,
        })
    }
}

impl ReviewView {
    pub(super) fn of(page: &ReviewPage) -> Self {
        let (review, pupil, setup) = (&page.review, page.pupil(), page.game.setup().clone());
        Self {
            id: page.id.clone(),
            pupil: Pupil { setup, seat: pupil, is_linked: page.id.is_none() },
            has_hints: page.game.hints() > 0,
            score: page.score,
            can_rematch: page.can_rematch(),
            has_puzzle: page.has_puzzle,
            progress: review.progress(),
            overview: review.takeaway(pupil).map(|takeaway| Overview {
                takeaway,
                summary: review.shots_of(pupil).and_then(Review::summary),
                costly_shots: page.costly_shots(),
                hiding: review.hiding_by(pupil),
            }),
            replay: Replay::of(page),
            trial: page.trial.clone(),
        }
    }
}

impl Replay {
    fn of(page: &ReviewPage) -> Self {
        let targeting = page.game.battle().facing(page.seat).targeting();
        let review = page.review.shots_of(page.seat);
        Self {
            seat: page.seat,
            shots: targeting.shots().to_vec(),
            shot: page.shot,
            board: VisibleBoard {
                latest: None,
                ..VisibleBoard::enemy(&targeting.after(page.shot))
            },
            verdicts: review.map(|it| it.verdicts().to_vec()).unwrap_or_default(),
            summary: review.and_then(Review::summary),
            foreknowledge: page.review.foreknowledge(page.seat),
            is_landing: page.opens_on_shot,
        }
    }
}
