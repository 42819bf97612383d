//! A puzzle's question, and its answer.

use super::{Wording, sentences, t};
use crate::app::pages::puzzles::Credit;
use crate::battleship::coach::{Fault, Point, Strength};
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

/// What there is to know before the shot. `mistake` is what the player once fired here.
pub(crate) fn briefing(puzzle: &Puzzle, mistake: Option<Cell>) -> String {
    let board = puzzle.board();
    match (mistake, &board.afloat().collect::<Vec<_>>()[..]) {
        (Some(aim), _) => t!("puzzle-own", position = write_position(board.rules(), aim)),
        (None, [last]) => {
            let state = match last.depths {
                _ if !board.open_hits().is_empty() => "damaged",
                [_] => "surface",
                _ => "anywhere",
            };
            t!("puzzle-last-ship", state = state, ship = last.kind.words(), length = last.length)
        }
        (None, _) => t!("puzzle-two-ships"),
    }
}

/// The coach's reason, and then the count that decides it.
pub(crate) fn explanation(puzzle: &Puzzle, marking: &Marking) -> String {
    let (board, goal, ways) = (puzzle.board(), variant(puzzle.goal()), puzzle.fleets());
    let reason = marking.reason.filter(|reason| match reason.point {
        // The count says these already.
        Point::For(Strength::SureToSink) if ways > 1 => false,
        Point::Against(Fault::TestedFewPlaces { .. }) => false,
        // What speaks for the better shot is only drawn, or it would seem to praise the answer.
        Point::For(_) => marking.is_right(),
        Point::Against(_) => true,
    });
    let yours = marking.answer.fleets;
    let count = match marking.better {
        Some(best) => {
            let there = write_position(board.rules(), best.aim);
            let best = best.fleets;
            Some(match (ways, yours) {
                (1, _) => t!("puzzle-sure", goal = goal, there = there),
                (_, 0) => t!("puzzle-hopeless", goal = goal, there = there, best = best),
                _ => t!("puzzle-beaten", goal = goal, there = there, best = best, yours = yours),
            })
        }
        None if ways == 1 => None,
        None if yours == ways => Some(t!("puzzle-always", goal = goal)),
        None => Some(t!("puzzle-unbeaten", goal = goal, yours = yours)),
    };
    let ways = t!("puzzle-ways", ships = board.afloat().count(), ways = ways);
    sentences(reason.map(|it| it.words()).into_iter().chain([ways]).chain(count))
}

fn variant(goal: Question) -> &'static str {
    match goal {
        Question::Hit => "hit",
        Question::Sink => "sink",
    }
}
