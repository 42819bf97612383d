//! What the coach says of a costly shot, and of each try at a better one.

use crate::battleship::coach::{BestShot, Comparison, CostlyShot, Reason, TrialOutcome, Verdict};
use crate::notation::write_position;
use crate::text::{Wording, sentences, t};

/// Says what is wrong with a poor shot, without giving the better one away.
pub(crate) fn fault(verdict: &Verdict) -> String {
    match (verdict.reason, verdict.comparison) {
        (Some(reason), _) => reason.words(),
        (None, Comparison::LessLikelyToSink { taken, best }) => {
            t!("moment-could-sink", taken = taken, best = best)
        }
        (None, _) => t!("moment-no-fault", chance = verdict.chance),
    }
}

pub(crate) fn task(costly: &CostlyShot) -> String {
    let position = write_position(costly.board.rules(), costly.played.aim);
    let played = t!("trial-played", number = costly.shot_index + 1, position = position);
    sentences([played, fault(&costly.played), t!("trial-task")])
}

pub(crate) fn response(costly: &CostlyShot, attempt: &TrialOutcome) -> String {
    let position = |cell| write_position(costly.board.rules(), cell);
    let (result, answer): (String, &BestShot) = match attempt {
        TrialOutcome::Poor(verdict) => {
            let result = t!("trial-poor", position = position(verdict.aim));
            return sentences([result, fault(verdict), t!("trial-again")]);
        }
        TrialOutcome::Found(answer) => (t!("trial-found", position = position(answer.aim)), answer),
        TrialOutcome::AlmostBest(aim, answer) => {
            (t!("trial-near", position = position(*aim), best = position(answer.aim)), answer)
        }
        TrialOutcome::Revealed(answer) => (t!("trial-shown", best = position(answer.aim)), answer),
    };
    let mut said = vec![result];
    if answer.chance > costly.played.chance {
        said.push(t!("trial-odds", chance = answer.chance, played = costly.played.chance));
    }
    said.extend(answer.reason.iter().map(Reason::words));
    sentences(said)
}
