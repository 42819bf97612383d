//! `Lean`, a number for each weapon. Every count, clue, weight and forecast in Mind Reader is one.
//!
//! The small methods are always inlined because they run thousands of times a round, and the
//! browser's build, optimised for size, would otherwise call each one.

use std::ops::{Add, Mul, Sub};

use crate::rps::rules::Weapon;

/// A number for Rock, for Paper and for Scissors: the higher, the more it points to that weapon.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub(super) struct Lean {
    rock: f32,
    paper: f32,
    scissors: f32,
}

impl Lean {
    pub(super) const NONE: Self = Self::new([0.0; 3]);

    /// The numbers are in the order of `Weapon::ALL`.
    #[inline(always)]
    pub(super) const fn new([rock, paper, scissors]: [f32; 3]) -> Self {
        Self { rock, paper, scissors }
    }

    #[inline(always)]
    pub(super) fn to_array(self) -> [f32; 3] {
        [self.rock, self.paper, self.scissors]
    }

    /// Gives 1 for this weapon, and 0 for the others.
    #[inline(always)]
    pub(super) fn only(weapon: Weapon) -> Self {
        match weapon {
            Weapon::Rock => Self::new([1.0, 0.0, 0.0]),
            Weapon::Paper => Self::new([0.0, 1.0, 0.0]),
            Weapon::Scissors => Self::new([0.0, 0.0, 1.0]),
        }
    }

    #[inline(always)]
    pub(super) fn all(value: f32) -> Self {
        Self::new([value; 3])
    }

    #[inline(always)]
    pub(super) fn of(self, weapon: Weapon) -> f32 {
        self.to_array()[weapon as usize]
    }

    #[inline(always)]
    pub(super) fn total(self) -> f32 {
        self.rock + self.paper + self.scissors
    }

    #[inline(always)]
    pub(super) fn highest(self) -> f32 {
        let higher = if self.rock > self.paper { self.rock } else { self.paper };
        if higher > self.scissors { higher } else { self.scissors }
    }

    #[inline(always)]
    pub(super) fn dot(self, other: Self) -> f32 {
        self.times(other).total()
    }

    #[inline(always)]
    pub(super) fn times(self, other: Self) -> Self {
        Self::new([
            self.rock * other.rock,
            self.paper * other.paper,
            self.scissors * other.scissors,
        ])
    }

    /// Puts zero in place of any negative number. The mean of `x` and `|x|` does so with no branch.
    #[inline(always)]
    pub(super) fn positive(self) -> Self {
        (self + Self::new([self.rock.abs(), self.paper.abs(), self.scissors.abs()])) * 0.5
    }

    /// Keeps the differences between the numbers, around a mean of zero.
    #[inline(always)]
    pub(super) fn centred(self) -> Self {
        self - Self::all(self.total() * (1.0 / 3.0))
    }

    /// Gives 1 for the weapons that lead, and 0 for the others.
    #[inline(always)]
    pub(super) fn leaders(self) -> Self {
        let top = self.highest();
        let Self { rock, paper, scissors } = self;
        Self::new([(rock == top).into(), (paper == top).into(), (scissors == top).into()])
    }

    pub(super) fn leader(self) -> Weapon {
        let leads = |&weapon: &Weapon| self.of(weapon) == self.highest();
        Weapon::ALL.into_iter().find(leads).unwrap_or(Weapon::Rock)
    }

    /// Rotates the numbers by `steps` weapons: one step moves Rock's number to Paper.
    #[inline(always)]
    pub(super) fn turned(self, steps: usize) -> Self {
        let Self { rock, paper, scissors } = self;
        Self::new(match steps % 3 {
            0 => [rock, paper, scissors],
            1 => [scissors, rock, paper],
            _ => [paper, scissors, rock],
        })
    }

    /// What each weapon would win, less what it would lose, against these odds.
    #[inline(always)]
    pub(super) fn payoffs(self) -> Self {
        self.turned(1) - self.turned(2)
    }

    /// What the best answer to these odds wins against the weapon played.
    pub(super) fn winnings(self, played: Self) -> f32 {
        self.payoffs().leaders().dot(played.payoffs())
    }

    /// How well this agrees with `truth` as it is, turned one step, and turned two. The three
    /// numbers of the result stand for those three turns, not for weapons.
    #[inline(always)]
    pub(super) fn agreement(self, truth: Self) -> Self {
        Self::new([self.dot(truth), self.turned(1).dot(truth), self.turned(2).dot(truth)])
    }

    /// Blends this as it is, turned one step, and turned two, with a share for each turn.
    #[inline(always)]
    pub(super) fn blended(self, shares: Self) -> Self {
        let [unturned, once, twice] = shares.to_array();
        self * unturned + self.turned(1) * once + self.turned(2) * twice
    }

    /// Turns log-odds into probabilities.
    pub(super) fn softmax(self) -> Self {
        let top = self.highest();
        let odds = Self::new(self.to_array().map(|value| (value - top).exp()));
        odds * (1.0 / odds.total())
    }
}

impl Add for Lean {
    type Output = Self;

    #[inline(always)]
    fn add(self, other: Self) -> Self {
        Self::new([
            self.rock + other.rock,
            self.paper + other.paper,
            self.scissors + other.scissors,
        ])
    }
}

impl Sub for Lean {
    type Output = Self;

    #[inline(always)]
    fn sub(self, other: Self) -> Self {
        Self::new([
            self.rock - other.rock,
            self.paper - other.paper,
            self.scissors - other.scissors,
        ])
    }
}

impl Mul<f32> for Lean {
    type Output = Self;

    #[inline(always)]
    fn mul(self, factor: f32) -> Self {
        Self::new([self.rock * factor, self.paper * factor, self.scissors * factor])
    }
}
