//! The one shape that every part of Mind Reader speaks in.
//!
//! The small methods are always inlined because they run thousands of times a round, and the
//! browser's build, optimised for size, would otherwise call each one.

use std::ops::{Add, Mul, Sub};

use crate::rps::rules::Weapon;

/// A number for Rock, for Paper and for Scissors: the higher, the more it points to that weapon.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub(super) struct Lean(pub(super) [f32; 3]);

impl Lean {
    pub(super) const NONE: Self = Self([0.0; 3]);

    #[inline(always)]
    pub(super) fn only(weapon: Weapon) -> Self {
        Self([[1.0, 0.0, 0.0], [0.0, 1.0, 0.0], [0.0, 0.0, 1.0]][weapon as usize])
    }

    #[inline(always)]
    pub(super) fn all(value: f32) -> Self {
        Self([value, value, value])
    }

    #[inline(always)]
    pub(super) fn of(self, weapon: Weapon) -> f32 {
        self.0[weapon as usize]
    }

    #[inline(always)]
    pub(super) fn total(self) -> f32 {
        self.0[0] + self.0[1] + self.0[2]
    }

    #[inline(always)]
    pub(super) fn highest(self) -> f32 {
        let [rock, paper, scissors] = self.0;
        let higher = if rock > paper { rock } else { paper };
        if higher > scissors { higher } else { scissors }
    }

    #[inline(always)]
    pub(super) fn dot(self, other: Self) -> f32 {
        self.0[0] * other.0[0] + self.0[1] * other.0[1] + self.0[2] * other.0[2]
    }

    #[inline(always)]
    pub(super) fn times(self, other: Self) -> Self {
        Self([self.0[0] * other.0[0], self.0[1] * other.0[1], self.0[2] * other.0[2]])
    }

    /// With zero in place of any negative number.
    #[inline(always)]
    pub(super) fn positive(self) -> Self {
        (self + Self([self.0[0].abs(), self.0[1].abs(), self.0[2].abs()])) * 0.5
    }

    /// The same differences around a mean of zero.
    #[inline(always)]
    pub(super) fn centred(self) -> Self {
        self - Self::all(self.total() * (1.0 / 3.0))
    }

    /// 1 for the weapons that lead, and 0 for the others.
    #[inline(always)]
    pub(super) fn leaders(self) -> Self {
        let ([rock, paper, scissors], top) = (self.0, self.highest());
        Self([(rock == top).into(), (paper == top).into(), (scissors == top).into()])
    }

    pub(super) fn leader(self) -> Weapon {
        let leads = |&weapon: &Weapon| self.of(weapon) == self.highest();
        Weapon::ALL.into_iter().find(leads).unwrap_or(Weapon::Rock)
    }

    /// Each number moved `steps` weapons on: one step takes Rock's to Paper.
    #[inline(always)]
    pub(super) fn turned(self, steps: usize) -> Self {
        let [rock, paper, scissors] = self.0;
        Self(match steps % 3 {
            0 => self.0,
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

    /// How well this agrees with `truth` as it is, turned one step, and turned two.
    #[inline(always)]
    pub(super) fn agreement(self, truth: Self) -> Self {
        Self([self.dot(truth), self.turned(1).dot(truth), self.turned(2).dot(truth)])
    }

    /// A blend of this as it is, turned one step, and turned two.
    #[inline(always)]
    pub(super) fn blended(self, shares: Self) -> Self {
        self * shares.0[0] + self.turned(1) * shares.0[1] + self.turned(2) * shares.0[2]
    }

    /// Log-odds as probabilities.
    pub(super) fn softmax(self) -> Self {
        let top = self.highest();
        let odds = Self(self.0.map(|value| (value - top).exp()));
        odds * (1.0 / odds.total())
    }
}

impl Add for Lean {
    type Output = Self;

    #[inline(always)]
    fn add(self, other: Self) -> Self {
        Self([self.0[0] + other.0[0], self.0[1] + other.0[1], self.0[2] + other.0[2]])
    }
}

impl Sub for Lean {
    type Output = Self;

    #[inline(always)]
    fn sub(self, other: Self) -> Self {
        Self([self.0[0] - other.0[0], self.0[1] - other.0[1], self.0[2] - other.0[2]])
    }
}

impl Mul<f32> for Lean {
    type Output = Self;

    #[inline(always)]
    fn mul(self, factor: f32) -> Self {
        Self([self.0[0] * factor, self.0[1] * factor, self.0[2] * factor])
    }
}
