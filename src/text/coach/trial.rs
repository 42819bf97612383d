//! What the coach says in a trial, where the player looks for a better shot than a costly one.

use crate::battleship::coach::{BestShot, Comparison, CostlyShot, Reason, TrialOutcome, Verdict};
use crate::notation::write_position;
use crate::text::{Wording, sentences, t};

/// Says what is wrong with a poor shot, without naming the better shot.
pub(crate) fn fault(verdict: &Verdict) -> String {
    match (verdict.reason, verdict.comparison) {
        (Some(reason), _) => reason.words(),
        (None, Comparison::LessLikelyToSink { taken: chance, best: best_chance }) => {
            t!("moment-could-sink", chance = chance, best_chance = best_chance)
        }
        (None, _) => t!("moment-no-fault", chance = verdict.chance),
    }
}

/// Opens a trial: names the shot that was fired in the game, and asks for a better one.
pub(crate) fn task(costly: &CostlyShot) -> String {
    let position = write_position(costly.board.rules(), costly.played.aim);
    sentences([
        t!("trial-played", number = costly.shot_index + 1, position = position),
        fault(&costly.played),
        t!("trial-task"),
    ])
}

/// Answers the player's latest try, or their request to see the best shot.
pub(crate) fn response(costly: &CostlyShot, outcome: &TrialOutcome) -> String {
    let position = |cell| write_position(costly.board.rules(), cell);
    match outcome {
        TrialOutcome::Poor(verdict) => sentences([
            t!("trial-poor", position = position(verdict.aim)),
            fault(verdict),
            t!("trial-again"),
        ]),
        TrialOutcome::Found(best) => {
            let opening = t!("trial-found", position = position(best.aim));
            explain_best_shot(opening, best, costly)
        }
        TrialOutcome::AlmostBest(aim, best) => {
            let opening = t!("trial-near", position = position(*aim), best = position(best.aim));
            explain_best_shot(opening, best, costly)
        }
        TrialOutcome::Revealed(best) => {
            let opening = t!("trial-shown", best = position(best.aim));
            explain_best_shot(opening, best, costly)
        }
    }
}

/// Follows the sentence `opening` with why the best shot is better than the costly one.
fn explain_best_shot(opening: String, best: &BestShot, costly: &CostlyShot) -> String {
    let game_chance = costly.played.chance;
    let mut said = vec![opening];
    if best.chance > game_chance {
        said.push(t!("trial-odds", chance = best.chance, game_chance = game_chance));
    }
    said.extend(best.reason.iter().map(Reason::words));
    sentences(said)
}
