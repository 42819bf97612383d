//! The words for a puzzle's question, and for its answer.

use super::{Wording, sentences, t};
use crate::app::pages::puzzles::Credit;
use crate::battleship::coach::{Argument, Fault, Strength};
use crate::battleship::puzzles::{Marking, Puzzle, Question};
use crate::battleship::rules::Cell;
use crate::notation::write_position;

impl Wording for Question {
    fn words(&self) -> String {
        t!("puzzle-question", goal = variant(*self))
    }
}

impl Wording for Credit {
    fn words(&self) -> String {
        match *self {
            Self::Wrong => t!("puzzle-wrong"),
            Self::Close => t!("puzzle-close"),
            Self::RightWithHint => t!("puzzle-right-with-hint"),
            Self::Solved => t!("puzzle-right"),
            Self::NewLevel(level) => t!("puzzle-new-level", level = level),
        }
    }
}

/// Says what there is to know before the shot. `mistake` is what the player once fired here.
pub(crate) fn briefing(puzzle: &Puzzle, mistake: Option<Cell>) -> String {
    let board = puzzle.board();
    if let Some(aim) = mistake {
        return t!("puzzle-own", position = write_position(board.rules(), aim));
    }
    let afloat: Vec<_> = board.afloat().collect();
    let [last] = &afloat[..] else { return t!("puzzle-two-ships") };
    let state = if !board.open_hits().is_empty() {
        "damaged"
    } else if last.depths.len() == 1 {
        "surface"
    } else {
        "anywhere"
    };
    t!("puzzle-last-ship", state = state, ship = last.kind.words(), length = last.length)
}

/// Gives the coach's reason, and then the count that decides the puzzle.
pub(crate) fn explanation(puzzle: &Puzzle, marking: &Marking) -> String {
    let ways = puzzle.fleets();
    let reason = marking.reason.filter(|reason| match reason.point {
        // The count says these already.
        Argument::For(Strength::SureToSink) if ways > 1 => false,
        Argument::Against(Fault::TestedFewPlaces { .. }) => false,
        // What speaks for the better shot is only drawn, or it would seem to praise the answer.
        Argument::For(_) => marking.is_right(),
        Argument::Against(_) => true,
    });
    let mut all = Vec::from_iter(reason.map(|reason| reason.words()));
    all.push(t!("puzzle-ways", ships = puzzle.board().afloat().count(), ways = ways));
    all.extend(deciding_count(puzzle, marking));
    sentences(all)
}

/// Says for how many of the ways that the fleet can lie the answer works, and the best shot does.
fn deciding_count(puzzle: &Puzzle, marking: &Marking) -> Option<String> {
    let goal = variant(puzzle.goal());
    let ways = puzzle.fleets();
    let yours = marking.answer.fleets;
    let Some(better) = marking.better else {
        return if ways == 1 {
            None
        } else if yours == ways {
            Some(t!("puzzle-always", goal = goal))
        } else {
            Some(t!("puzzle-unbeaten", goal = goal, yours = yours))
        };
    };
    let there = write_position(puzzle.board().rules(), better.aim);
    let best = better.fleets;
    Some(if ways == 1 {
        t!("puzzle-sure", goal = goal, there = there)
    } else if yours == 0 {
        t!("puzzle-hopeless", goal = goal, there = there, best = best)
    } else {
        t!("puzzle-beaten", goal = goal, there = there, best = best, yours = yours)
    })
}

/// Names the case that the catalogue's messages select for this question.
fn variant(question: Question) -> &'static str {
    match question {
        Question::Hit => "hit",
        Question::Sink => "sink",
    }
}
