//! The review of a whole game. Each side is graded by what that side knew.

use super::memory::Recall;
use super::side::Side;
use super::weighing::Contest;
use super::{Hiding, Review, Takeaway};
use crate::battleship::game::{BattleshipGame, Dealt};
use crate::battleship::rules::{Battle, Seat};

pub(crate) struct GameReview {
    battle: Battle,
    dealt: Dealt,
    /// The sides are reviewed in this order.
    sides: Vec<(Seat, Side)>,
}

/// How a seat hid its fleet.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum HidingNote {
    Placed(Hiding),
    /// The fleet was placed at random, so the seat gets no praise, blame or advice for it.
    Dealt(Hiding),
    /// The opponent predicted the fleet from earlier games, so its par is not relevant.
    Foreseen,
}

/// What an opponent knew before its first shot, which affects how its shots are graded.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Foreknowledge {
    Wary,
    Remembered,
    Unrecorded,
}

impl GameReview {
    /// `first` is the seat whose verdicts should come first.
    pub(crate) fn new(game: &BattleshipGame, first: Seat) -> Self {
        let side = |seat| Some((seat, Side::of(game, seat)?));
        let sides = [first, first.other()].into_iter().filter_map(side).collect();
        Self { battle: game.battle().clone(), dealt: game.fleets().dealt, sides }
    }

    /// Runs the whole review at once, for the tests and the arena, which have no UI to keep
    /// responsive.
    #[cfg(any(test, not(target_arch = "wasm32")))]
    pub(crate) fn whole(game: &BattleshipGame) -> Self {
        let mut review = Self::new(game, Seat::First);
        while !review.is_done() {
            review.step();
        }
        review
    }

    /// Does one short step of the review. Call it until `is_done`.
    pub(crate) fn step(&mut self) {
        if let Some((_, side)) = self.sides.iter_mut().find(|(_, side)| !side.is_done()) {
            side.step();
        }
    }

    pub(crate) fn is_done(&self) -> bool {
        self.sides.iter().all(|(_, side)| side.is_done())
    }

    /// Returns the number of shots judged so far, and then the total number.
    pub(crate) fn progress(&self) -> (usize, usize) {
        let judged = self.sides.iter().map(|(_, side)| side.review.verdicts().len()).sum();
        (judged, Seat::BOTH.map(|seat| self.battle.shot_count(seat)).iter().sum())
    }

    pub(crate) fn shots_of(&self, seat: Seat) -> Option<&Review> {
        self.side(seat).map(|side| &side.review)
    }

    pub(crate) fn foreknowledge(&self, seat: Seat) -> Option<Foreknowledge> {
        match self.side(seat)?.recall {
            Recall::Nothing => None,
            Recall::Unrecorded => Some(Foreknowledge::Unrecorded),
            Recall::Wary(_) => Some(Foreknowledge::Wary),
            Recall::Habit(_) => Some(Foreknowledge::Remembered),
        }
    }

    /// Returns `None` until the hiding has been judged, and for the player in a hunt, who has no
    /// fleet.
    pub(crate) fn hiding_by(&self, seat: Seat) -> Option<HidingNote> {
        let seeker = self.side(seat.other())?;
        let hiding = seeker.hiding?;
        Some(if self.dealt.includes(seat) {
            HidingNote::Dealt(hiding)
        } else if seeker.foresaw_target() {
            HidingNote::Foreseen
        } else {
            HidingNote::Placed(hiding)
        })
    }

    /// What decided the game, from this seat's point of view. Returns `None` until the review is
    /// done.
    pub(crate) fn takeaway(&self, seat: Seat) -> Option<Takeaway> {
        if !self.is_done() {
            return None;
        }
        let own = self.side(seat)?;
        let rival = self.side(seat.other());
        Some(Contest { battle: &self.battle, seat, own, rival }.takeaway())
    }

    fn side(&self, seat: Seat) -> Option<&Side> {
        self.sides.iter().find(|(listed, _)| *listed == seat).map(|(_, side)| side)
    }
}
