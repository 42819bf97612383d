//! The review of one seat's shots. It is computed in short steps, so that the UI never freezes.

use super::judge::Judge;
use super::rating::{Losses, Waste};
use super::{Comparison, CostlyShot, Hundredths, ONE_SHOT, Reason, Summary, prior};
use crate::battleship::odds::Prior;
use crate::battleship::opponents::Hider;
use crate::battleship::rules::{Cell, FleetBoard, TargetingBoard};

/// A step ends once it has simulated this many fleets, which takes about one animation frame.
/// `bench/speed review` measures the time.
const FLEETS_PER_STEP: usize = 20_000;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Grade {
    Best,
    Good,
    Inaccuracy,
    Mistake,
    Blunder,
}

impl Grade {
    /// No shot can cost more than the one turn that it takes.
    pub(super) fn of(cost: Hundredths) -> Self {
        match cost {
            ..=2 => Self::Best,
            3..20 => Self::Good,
            20..45 => Self::Inaccuracy,
            45..75 => Self::Mistake,
            _ => Self::Blunder,
        }
    }

    /// Whether the grade is below `Good`.
    pub(crate) fn is_poor(self) -> bool {
        self > Self::Good
    }
}

/// The coach's judgement of one shot.
///
/// The next verdict's `remaining` equals `remaining - ONE_SHOT + cost - luck` of this one.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Verdict {
    pub(crate) aim: Cell,
    /// The chance of a hit, in per cent.
    pub(crate) chance: u8,
    /// The best aim, which is `aim` itself if the coach knows none better.
    pub(crate) best: Cell,
    /// The extra shots that `aim` needs, on average. It is never negative.
    pub(crate) cost: Hundredths,
    pub(crate) grade: Grade,
    /// How many shots the actual result saved compared with the average result. Bad luck is
    /// negative.
    pub(crate) luck: Hundredths,
    /// The shots that best play needed before this one, on average.
    pub(crate) remaining: Hundredths,
    /// The strength of a best shot, or the fault of a poor one.
    pub(crate) reason: Option<Reason>,
    pub(crate) comparison: Comparison,
}

pub(crate) struct Review {
    /// The whole game. The fleet is left out, so no verdict can depend on it.
    game: TargetingBoard,
    hider: Option<Hider>,
    prior: Prior,
    /// The targeting board before the shot that is being judged.
    board: TargetingBoard,
    judge: Option<Judge>,
    verdicts: Vec<Verdict>,
    /// What best play needs after the last shot. It is `Some` once the review is done.
    left: Option<Hundredths>,
}

impl Review {
    /// Sets the review up. The work is done by `step`.
    pub(crate) fn new(target: &FleetBoard, hider: Option<Hider>) -> Self {
        let game = target.targeting().clone();
        let rules = game.rules();
        Self {
            board: game.after(0),
            game,
            hider,
            prior: prior(rules, hider),
            judge: None,
            verdicts: Vec::new(),
            left: None,
        }
    }

    /// Grades with this prior instead, for an opponent that did not expect a random fleet.
    pub(super) fn expecting(self, prior: Prior) -> Self {
        Self { prior, ..self }
    }

    /// Runs the whole review at once, for the tests and the arena, which have no UI to keep
    /// responsive.
    #[cfg(any(test, not(target_arch = "wasm32")))]
    pub(crate) fn whole(target: &FleetBoard, hider: Option<Hider>) -> Self {
        let mut review = Self::new(target, hider);
        while !review.is_done() {
            review.step();
        }
        review
    }

    /// Does one short step of the review. Call it until `is_done`.
    pub(crate) fn step(&mut self) {
        let mut effort = 0;
        while effort < FLEETS_PER_STEP && !self.is_done() {
            effort += self.advance();
        }
    }

    pub(crate) fn is_done(&self) -> bool {
        self.left.is_some()
    }

    /// The verdicts that are ready, from the first shot on. Until the review is done, the last of
    /// them has no luck yet.
    pub(crate) fn verdicts(&self) -> &[Verdict] {
        &self.verdicts
    }

    /// Returns `None` until the review is done, and for a seat that never fired.
    pub(crate) fn summary(&self) -> Option<Summary> {
        Summary::new(&self.verdicts, self.left?)
    }

    /// What the shots cost, for the rating. Returns `None` until the review is done.
    pub(crate) fn losses(&self) -> Option<Losses> {
        self.left?;
        let mut losses = Losses::default();
        let mut board = self.game.after(0);
        for (shot, verdict) in self.game.shots().iter().zip(&self.verdicts) {
            let is_search = board.open_hits().is_empty();
            let part = if is_search { &mut losses.searching } else { &mut losses.finishing };
            *part = *part + Waste { shots: 1, cost: verdict.cost };
            board.record(shot.clone());
        }
        Some(losses)
    }

    /// The costliest shots. There are none until the review is done.
    pub(crate) fn costly_shots(&self) -> Vec<CostlyShot> {
        let costly_shot = |shot: usize| {
            let played = self.verdicts.get(shot)?.clone();
            Some(CostlyShot {
                shot_index: shot,
                board: self.game.after(shot),
                played,
                hider: self.hider,
            })
        };
        let Some(summary) = self.summary() else { return Vec::new() };
        summary.costliest.into_iter().filter_map(costly_shot).collect()
    }

    /// Does the smallest unit of work, and returns its effort in fleets simulated.
    fn advance(&mut self) -> usize {
        let Some(mut judge) = self.judge.take() else {
            let aim = self.game.shots().get(self.verdicts.len()).map(|shot| shot.aim);
            let judge = Judge::new(&self.board, &self.prior, aim);
            let effort = judge.effort();
            self.judge = Some(judge);
            return effort;
        };
        let effort = judge.effort();
        if judge.search_step() {
            self.judge = Some(judge);
        } else if let Some(shot) = self.game.shots().get(self.verdicts.len()).cloned() {
            let verdict = judge.verdict(&self.board, self.hider, shot.aim);
            self.settle_luck(verdict.remaining);
            self.verdicts.push(verdict);
            self.board.record(shot);
        } else {
            let left = judge.remaining(&self.board);
            self.settle_luck(left);
            self.left = Some(left);
        }
        effort
    }

    /// A shot's luck is known once it is known how many shots remained after it.
    fn settle_luck(&mut self, remaining: Hundredths) {
        if let Some(last) = self.verdicts.last_mut() {
            last.luck = last.remaining + last.cost - ONE_SHOT - remaining;
        }
    }
}
