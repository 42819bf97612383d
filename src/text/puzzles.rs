//! The words for a puzzle's question, and for its answer.

use super::{Wording, sentences, t};
use crate::app::pages::puzzles::Credit;
use crate::battleship::coach::{Argument, Fault, Strength};
use crate::battleship::puzzles::{Marking, Puzzle, Question};
use crate::battleship::rules::Cell;
use crate::notation::write_position;

impl Wording for Question {
    fn words(&self) -> String {
        t!("puzzle-question", goal = goal_case(*self))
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
        // `deciding_count` gives these two facts already.
        Argument::For(Strength::SureToSink) if ways > 1 => false,
        Argument::Against(Fault::TestedFewPlaces { .. }) => false,
        // After a wrong answer, praise for the best shot would seem to be for the player's shot.
        Argument::For(_) => marking.is_right(),
        Argument::Against(_) => true,
    });
    let mut said = Vec::from_iter(reason.map(|reason| reason.words()));
    said.push(t!("puzzle-ways", ships = puzzle.board().afloat().count(), ways = ways));
    said.extend(deciding_count(puzzle, marking));
    sentences(said)
}

/// Of the ways in which the ships fit, says for how many the player's shot works, and for how many
/// the best shot does.
fn deciding_count(puzzle: &Puzzle, marking: &Marking) -> Option<String> {
    let goal = goal_case(puzzle.goal());
    let ways = puzzle.fleets();
    let your_ways = marking.answer.fleets;
    let Some(better) = marking.better else {
        return if ways == 1 {
            None
        } else if your_ways == ways {
            Some(t!("puzzle-always", goal = goal))
        } else {
            Some(t!("puzzle-unbeaten", goal = goal, your_ways = your_ways))
        };
    };
    let best = write_position(puzzle.board().rules(), better.aim);
    let best_ways = better.fleets;
    Some(if ways == 1 {
        t!("puzzle-sure", goal = goal, best = best)
    } else if your_ways == 0 {
        t!("puzzle-hopeless", goal = goal, best = best, best_ways = best_ways)
    } else {
        t!("puzzle-beaten", goal = goal, best = best, best_ways = best_ways, your_ways = your_ways)
    })
}

/// Names the case of `$goal`.
fn goal_case(question: Question) -> &'static str {
    match question {
        Question::Hit => "hit",
        Question::Sink => "sink",
    }
}
