//! One puzzle after another: a position, one shot, and the answer at once.

pub(in crate::app) mod supply;

use crate::app::open_game::refuse_outdated;
use crate::app::page::{Next, Page, Update};
use crate::app::{Cause, Cue, Field, Notice, Refusal, Session, Target};
use crate::battleship::coach::{BoardSummary, Hint, hint};
use crate::battleship::puzzles::{Marking, OpenPuzzle, Puzzle, Rank};
use crate::battleship::rules::Cell;

pub(crate) struct PuzzlesPage {
    current: OpenPuzzle,
    puzzle: Puzzle,
}

#[derive(Clone)]
pub(crate) enum Msg {
    Fire(Target),
    Hint,
    DescribeBoard,
    Next,
}

#[derive(Clone, PartialEq)]
pub(crate) struct PuzzlesView {
    pub(crate) puzzle: Puzzle,
    /// What the player fired here, if it is from a battle of their own.
    pub(crate) mistake: Option<Cell>,
    pub(crate) stage: PuzzleState,
    pub(crate) rank: Rank,
    pub(crate) solved: u32,
}

#[derive(Clone, PartialEq)]
pub(crate) enum PuzzleState {
    /// With each cell's odds, once a hint has been asked for.
    Asking(Option<Hint>),
    Answered(Marking, Credit),
}

/// What an answer earned.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Credit {
    Wrong,
    Close,
    RightWithHint,
    Solved,
    NewLevel(u8),
}

impl PuzzlesPage {
    pub(in crate::app) fn open(session: &mut Session) -> Self {
        let mut kept = session.profile().puzzles.current.clone();
        // A kept position may be no puzzle, if it was edited. A new one always is.
        loop {
            let current = kept.take().unwrap_or_else(|| supply::set_next(session));
            if let Some(puzzle) = Puzzle::of(current.position.targeting()) {
                return Self { current, puzzle };
            }
        }
    }

    fn marking(&self) -> Option<Marking> {
        self.puzzle.mark(self.current.answer?).ok()
    }

    fn answer(&mut self, aim: Cell, session: &mut Session) -> Result<(), Refusal> {
        let marking = self.puzzle.mark(aim).map_err(Field::Position.blame(Cause::Shot))?;
        self.current.answer = Some(aim);
        session.change_profile(|profile| {
            let progress = &mut profile.puzzles;
            progress.current = Some(self.current.clone());
            if marking.is_right() && !self.current.has_hint {
                progress.rank = progress.rank.up();
                progress.count_solved(&self.current);
            } else if !marking.is_right() && !marking.is_close() {
                progress.rank = progress.rank.down();
            }
        });
        session.sound(match self.credit(&marking, session) {
            Credit::Wrong => Cue::PointLost,
            Credit::Close => Cue::Tie,
            Credit::RightWithHint | Credit::Solved => Cue::Point,
            Credit::NewLevel(_) => Cue::Win,
        });
        Ok(())
    }

    fn credit(&self, marking: &Marking, session: &Session) -> Credit {
        let rank = session.profile().puzzles.rank;
        match (marking.is_right(), self.current.has_hint) {
            _ if marking.is_close() => Credit::Close,
            (false, _) => Credit::Wrong,
            (true, true) => Credit::RightWithHint,
            _ if rank.level() > rank.down().level() => Credit::NewLevel(rank.level()),
            _ => Credit::Solved,
        }
    }
}

impl Page for PuzzlesPage {
    type Msg = Msg;
    type View = PuzzlesView;

    fn view(&self, session: &Session) -> PuzzlesView {
        let progress = &session.profile().puzzles;
        let stage = match self.marking() {
            Some(marking) => PuzzleState::Answered(marking, self.credit(&marking, session)),
            None if self.current.has_hint => PuzzleState::Asking(hint(self.puzzle.board(), None)),
            None => PuzzleState::Asking(None),
        };
        PuzzlesView {
            puzzle: self.puzzle.clone(),
            mistake: self.current.mistake,
            stage,
            rank: progress.rank,
            solved: progress.solved(),
        }
    }

    fn update(&mut self, msg: Msg, session: &mut Session) -> Update {
        session.read_profile();
        if session.profile().puzzles.current.as_ref() != Some(&self.current) {
            return Ok(refuse_outdated(session));
        }
        let board = self.puzzle.board();
        match (msg, self.marking()) {
            (Msg::Next, Some(_)) => {
                supply::set_next(session);
                return Ok(Next::Reopen);
            }
            (Msg::DescribeBoard, _) => {
                session.feedback.tell(Notice::BoardSummary(BoardSummary::of(board)));
            }
            (Msg::Next, None) | (_, Some(_)) => {}
            (Msg::Fire(target), None) => self.answer(target.cell(board.rules())?, session)?,
            (Msg::Hint, None) => {
                self.current.has_hint = true;
                session.change_profile(|it| it.puzzles.current = Some(self.current.clone()));
            }
        }
        Ok(Next::Stay)
    }
}
