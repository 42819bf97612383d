//! One puzzle after another: a position, one shot, and the answer at once.

use crate::app::device::Cue;
use crate::app::feedback::{Cause, Field, Notice, Refusal};
use crate::app::open_game::refuse_outdated;
use crate::app::page::{Next, Page, Update};
use crate::app::puzzle_supply;
use crate::app::session::Session;
use crate::app::target::Target;
use crate::battleship::coach::{BoardSummary, Hint, hint};
use crate::battleship::puzzles::{Marking, OpenPuzzle, Puzzle, Rank};
use crate::battleship::rules::Cell;

pub(crate) struct PuzzlesPage {
    current: OpenPuzzle,
    puzzle: Puzzle,
    /// The hint is cached here, because computing it for each view would be slow.
    hint: Option<Hint>,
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
    /// The hint is there once it has been asked for. It has each cell's odds.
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
    /// Gives `None` if no puzzle has been set.
    pub(in crate::app) fn open(session: &Session) -> Option<Self> {
        let current = session.profile().puzzles.current.clone()?;
        let puzzle = Puzzle::of(current.position.targeting())?;
        let hint = if current.has_hint { hint(puzzle.board(), None) } else { None };
        Some(Self { current, puzzle, hint })
    }

    fn give_hint(&mut self, session: &mut Session) {
        self.current.has_hint = true;
        self.hint = hint(self.puzzle.board(), None);
        session.change_profile(|profile| profile.puzzles.current = Some(self.current.clone()));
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
        if marking.is_close() {
            Credit::Close
        } else if !marking.is_right() {
            Credit::Wrong
        } else if self.current.has_hint {
            Credit::RightWithHint
        } else if rank.level() > rank.down().level() {
            Credit::NewLevel(rank.level())
        } else {
            Credit::Solved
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
            None => PuzzleState::Asking(self.hint.clone()),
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
        if session.profile().puzzles.current.as_ref() != Some(&self.current) {
            return Ok(refuse_outdated(session));
        }
        let board = self.puzzle.board();
        let is_answered = self.marking().is_some();
        match msg {
            Msg::Fire(target) if !is_answered => {
                self.answer(target.cell(board.rules())?, session)?
            }
            Msg::Hint if !is_answered => self.give_hint(session),
            Msg::Next if is_answered => {
                puzzle_supply::set_next(session);
                return Ok(Next::Reopen);
            }
            Msg::DescribeBoard => {
                session.feedback.tell(Notice::BoardSummary(BoardSummary::of(board)))
            }
            Msg::Fire(_) | Msg::Hint | Msg::Next => {}
        }
        Ok(Next::Stay)
    }
}
