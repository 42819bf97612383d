//! A costly shot, and what the coach answers to a try at a better one.

use crate::battleship::coach::{Answer, Comparison, CostlyShot, Reason, TrialOutcome, Verdict};
use crate::notation::write_position;
use crate::text::{Wording, sentences, t};

/// What is wrong with a poor shot. It does not give the better one away.
pub(crate) fn fault(verdict: &Verdict) -> String {
    match (verdict.reason, verdict.comparison) {
        (Some(reason), _) => reason.words(),
        (None, Comparison::LessLikelyToSink { taken, best }) => {
            t!("moment-could-sink", taken = taken, best = best)
        }
        (None, _) => t!("moment-no-fault", chance = verdict.chance),
    }
}

pub(crate) fn task(moment: &CostlyShot) -> String {
    let position = write_position(moment.board.rules(), moment.played.aim);
    let played = t!("trial-played", number = moment.shot + 1, position = position);
    sentences([played, fault(&moment.played), t!("trial-task")])
}

pub(crate) fn response(moment: &CostlyShot, attempt: &TrialOutcome) -> String {
    let position = |cell| write_position(moment.board.rules(), cell);
    let (result, answer): (String, &Answer) = match attempt {
        TrialOutcome::Poor(verdict) => {
            let result = t!("trial-poor", position = position(verdict.aim));
            return sentences([result, fault(verdict), t!("trial-again")]);
        }
        TrialOutcome::Found(answer) => (t!("trial-found", position = position(answer.aim)), answer),
        TrialOutcome::Near(aim, answer) => {
            (t!("trial-near", position = position(*aim), best = position(answer.aim)), answer)
        }
        TrialOutcome::Shown(answer) => (t!("trial-shown", best = position(answer.aim)), answer),
    };
    let (chance, played) = (answer.chance, moment.played.chance);
    let odds = (chance > played).then(|| t!("trial-odds", chance = chance, played = played));
    sentences([result].into_iter().chain(odds).chain(answer.reason.iter().map(Reason::words)))
}
