//! One seat's part in a game: how it aimed, what it knew, and how the fleet that it sought lay.

use super::memory::{Memory, Recall};
use super::{Hiding, HidingQuality, Hundredths, Review, Summary, judge_hiding};
use crate::battleship::game::{BattleshipGame, Move};
use crate::battleship::opponents::BattleshipOpponent;
use crate::battleship::rules::{FleetBoard, Seat};

/// Below this accuracy a shooter is too wild for a hiding place to make any difference.
const METHODICAL: u8 = 50;

pub(super) struct Side {
    pub(super) target: FleetBoard,
    pub(super) review: Review,
    pub(super) recall: Recall,
    /// Of the target, once it has been worked out.
    pub(super) hiding: Option<Hiding>,
    /// The target lies at random, so a good or a poor place is only luck.
    is_target_random: bool,
    /// The turns on which it took a hint.
    pub(super) hints: usize,
}

/// The shots that a side needed beyond the usual, by what it owes them to. Any may be negative.
#[derive(Clone, Copy)]
pub(super) struct Delays {
    pub(super) aim: Hundredths,
    pub(super) hiding: Hundredths,
    /// The part of the summary's luck that the hiding does not explain.
    pub(super) luck: Hundredths,
}

impl Side {
    /// `None` for a seat that has no target.
    pub(super) fn of(game: &BattleshipGame, seat: Seat) -> Option<Self> {
        let target = game.battle().target_of(seat)?;
        let hider = game.setup().hider(seat);
        let recall = Recall::of(game, seat);
        let review = match &recall {
            Recall::Habit(memory) => Review::new(target, hider).expecting(memory.prior.clone()),
            Recall::Nothing | Recall::Unrecorded => Review::new(target, hider),
        };
        let hides_at_random = hider.is_some_and(|hider| hider != BattleshipOpponent::Admiral);
        Some(Self {
            target: target.clone(),
            review,
            recall,
            hiding: None,
            is_target_random: hides_at_random || game.fleets().dealt.includes(seat.other()),
            hints: hinted_turns(game, seat),
        })
    }

    /// The hiding comes last, since it plays the fleet out eight times.
    pub(super) fn step(&mut self) {
        if self.review.is_done() {
            self.hiding = Some(judge_hiding(self.target.fleet()));
        } else {
            self.review.step();
        }
    }

    pub(super) fn is_done(&self) -> bool {
        self.hiding.is_some()
    }

    pub(super) fn memory(&self) -> Option<&Memory> {
        match &self.recall {
            Recall::Habit(memory) => Some(memory),
            Recall::Nothing | Recall::Unrecorded => None,
        }
    }

    /// Its memory at least doubled the odds of the fleet that was there.
    pub(super) fn foresaw_target(&self) -> bool {
        let cells = self.target.fleet().cells();
        self.memory().is_some_and(|it| it.doublings >= 1.0 && it.expected.meets(cells))
    }

    pub(super) fn was_misled(&self) -> bool {
        self.memory().is_some_and(|memory| memory.doublings <= -1.0)
    }

    pub(super) fn delays(&self, summary: &Summary, hiding: Hiding) -> Delays {
        let needed = summary.expected + summary.lost_to_luck;
        let delay = needed - hiding.usual_shots;
        // Shots that went by something unknown cannot be called poor.
        let aim = if matches!(self.recall, Recall::Unrecorded) { 0 } else { summary.lost_to_aim };
        if self.was_misled() {
            // By its own false odds it would seem unlucky, however soon it found the fleet.
            let luck = overlap(delay.min(0), summary.lost_to_luck);
            return Delays { aim, hiding: delay.max(0), luck };
        }
        let is_remarkable = hiding.quality != HidingQuality::Usual && !self.is_target_random;
        let by_hiding = match self.memory().filter(|_| self.foresaw_target()) {
            // Halving the fleets to search is worth about a shot, so a faint habit earns little.
            Some(memory) => overlap(
                (-100.0 * memory.doublings) as Hundredths,
                needed - hiding.shots.max(hiding.usual_shots),
            ),
            None if is_remarkable && summary.accuracy >= METHODICAL => {
                overlap(hiding.shots - hiding.usual_shots, delay)
            }
            None => 0,
        };
        let luck = summary.lost_to_luck - overlap(by_hiding, summary.lost_to_luck);
        Delays { aim, hiding: by_hiding, luck }
    }
}

impl Delays {
    /// Where the hiding place outweighs the luck that went its way, it is credited with both.
    pub(super) fn by_hiding_place(self) -> Hundredths {
        let with_luck = overlap(self.hiding, self.luck);
        self.hiding + if with_luck == self.luck { with_luck } else { 0 }
    }
}

fn hinted_turns(game: &BattleshipGame, seat: Seat) -> usize {
    // Shots that came in a link bring only the number of their hints.
    if game.is_watched() && seat == Seat::First {
        return game.hints();
    }
    let mut shooter = game.setup().opener();
    let mut has_hint = false;
    let mut turns = 0;
    for made in game.moves() {
        match made {
            Move::Hint => has_hint = true,
            Move::Fire(_) => {
                turns += usize::from(has_hint && shooter == seat);
                has_hint = false;
                if !game.setup().is_hunt() {
                    shooter = shooter.other();
                }
            }
            Move::Resign(_) => {}
        }
    }
    turns
}

/// The smaller of two figures that point the same way, or else 0.
pub(super) fn overlap(one: Hundredths, other: Hundredths) -> Hundredths {
    one.clamp(other.min(0), other.max(0))
}
