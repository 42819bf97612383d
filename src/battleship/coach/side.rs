//! One seat's part in a game: how it aimed, what it knew, and how well its target was hidden.

use super::memory::{Memory, Recall};
use super::{Hiding, Review, judge_hiding};
use crate::battleship::game::{BattleshipGame, Move};
use crate::battleship::opponents::Hider;
use crate::battleship::rules::{FleetBoard, Seat};

pub(super) struct Side {
    pub(super) target: FleetBoard,
    pub(super) review: Review,
    pub(super) recall: Recall,
    /// How well the target was hidden, once that has been worked out.
    pub(super) hiding: Option<Hiding>,
    /// The target was placed at random, so a good or a poor hiding place is only luck.
    pub(super) is_target_random: bool,
    /// On how many turns the seat took a hint.
    pub(super) hints: usize,
}

impl Side {
    /// Returns `None` for a seat that has no target.
    pub(super) fn of(game: &BattleshipGame, seat: Seat) -> Option<Self> {
        let target = game.battle().target_of(seat)?;
        let hider = game.hider(seat);
        let recall = Recall::of(game, seat);
        let review = match &recall {
            Recall::Habit(Memory { prior, .. }) | Recall::Wary(prior) => {
                Review::new(target, hider).expecting(prior.clone())
            }
            Recall::Nothing | Recall::Unrecorded => Review::new(target, hider),
        };
        let hides_at_random =
            hider.is_some_and(Hider::hides_at_random) || game.facts().mission.is_some();
        Some(Self {
            target: target.clone(),
            review,
            recall,
            hiding: None,
            is_target_random: hides_at_random || game.fleets().dealt.includes(seat.other()),
            hints: hinted_turns(game, seat),
        })
    }

    /// Does one short step of the review. The hiding is judged last, since that simulates eight
    /// games.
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
            Recall::Nothing | Recall::Unrecorded | Recall::Wary(_) => None,
        }
    }

    /// Whether its memory at least doubled the odds of the fleet that was there.
    pub(super) fn foresaw_target(&self) -> bool {
        let cells = self.target.fleet().cells();
        self.memory()
            .is_some_and(|memory| memory.doublings >= 1.0 && memory.expected.intersects(cells))
    }

    /// Whether its memory at least halved the odds of the fleet that was there.
    pub(super) fn was_misled(&self) -> bool {
        self.memory().is_some_and(|memory| memory.doublings <= -1.0)
    }
}

fn hinted_turns(game: &BattleshipGame, seat: Seat) -> usize {
    // A link has only the number of hints, and not the turns on which they were taken.
    if game.facts().is_replay() && seat == Seat::First {
        return game.hints();
    }
    let mut shooter = game.facts().opener;
    let mut has_hint = false;
    let mut turns = 0;
    for made in game.moves() {
        match made {
            Move::Hint => has_hint = true,
            Move::Fire(_) => {
                turns += usize::from(has_hint && shooter == seat);
                has_hint = false;
                if !game.facts().is_hunt() {
                    shooter = shooter.other();
                }
            }
            Move::Resign(_) => {}
        }
    }
    turns
}
