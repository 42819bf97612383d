//! A habit that was found, with the counts and the rounds that show it.

use super::evidence::Evidence;
use super::looping::{LONGEST_LISTED, Loop};
use super::pattern::{Pattern, Situation};
use super::strip::{LatestRounds, PicturedRound};
use crate::rps::rules::{Round, Weapon};

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Habit {
    pub(crate) kind: HabitKind,
    /// The number of rounds in which the habit could have been followed.
    pub(crate) occasions: usize,
    /// The first bar counts the habit, and the others what the player did instead.
    pub(crate) bars: Vec<Bar>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum HabitKind {
    Pattern(Pattern, LatestRounds),
    /// The player repeats these weapons over and over.
    Loop(Vec<Weapon>),
    /// A loop of too many weapons to list.
    LongLoop {
        length: usize,
        strip: LatestRounds,
    },
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Bar {
    pub(crate) counted: Counted,
    pub(crate) count: usize,
    /// The count that chance would give, to the nearest whole.
    pub(crate) chance: usize,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Counted {
    Weapon(Weapon),
    Followed,
    Broken,
}

impl Habit {
    /// Finds the habits, the clearest first. A loop is reported alone, since it would also match
    /// many patterns.
    pub(super) fn all_in(rounds: &[Round]) -> Vec<Self> {
        if let Some(found) = Loop::find(rounds) {
            return vec![Self::of_loop(found, rounds)];
        }
        let evidence = Evidence::of(rounds);
        let habit = |pattern| Self::of_pattern(pattern, &evidence, rounds);
        evidence.habits().into_iter().map(habit).collect()
    }

    /// An opponent that keeps beating a player who answers its last weapon drives both into a
    /// cycle, or to one weapon. This gives such an answer, if it fits at least as well as `self`.
    pub(super) fn answer_behind(&self, rounds: &[Round]) -> Option<Self> {
        use Pattern::{BeatLast, Copy, CycleBack, CycleForward, Favourite, LoseToLast};
        let HabitKind::Pattern(named @ (Favourite(_) | CycleForward | CycleBack), _) = self.kind
        else {
            return None;
        };
        let evidence = Evidence::of(rounds);
        let exceptions =
            |pattern| evidence.count(pattern).applied - evidence.count(pattern).followed;
        let answer = [Copy, BeatLast, LoseToLast]
            .into_iter()
            .find(|&answer| exceptions(answer) <= exceptions(named))?;
        Some(Self::of_pattern(answer, &evidence, rounds))
    }

    fn of_loop(Loop { weapons, repeats, occasions }: Loop, rounds: &[Round]) -> Self {
        let length = weapons.len();
        let kind = if length <= LONGEST_LISTED {
            HabitKind::Loop(weapons)
        } else {
            let pairs = rounds.iter().zip(rounds.iter().skip(length));
            let marked = pairs.map(|(earlier, &round)| PicturedRound {
                round,
                is_marked: round.player == earlier.player,
            });
            HabitKind::LongLoop { length, strip: LatestRounds::of(marked) }
        };
        Self { kind, occasions, bars: Bar::followed_and_broken(repeats, occasions, 1) }
    }

    fn of_pattern(pattern: Pattern, evidence: &Evidence, rounds: &[Round]) -> Self {
        let count = |pattern| evidence.count(pattern).followed as usize;
        let occasions = evidence.count(pattern).applied as usize;
        let bars = if let Pattern::Favourite(first) | Pattern::Avoid(first) = pattern {
            let bar = |weapon| {
                Bar::new(Counted::Weapon(weapon), count(Pattern::Favourite(weapon)), occasions, 1)
            };
            [first, first.beaten_by(), first.beats()].map(bar).into()
        } else {
            Bar::followed_and_broken(count(pattern), occasions, pattern.ways())
        };
        let marked = Situation::through(rounds).map(|(now, round)| PicturedRound {
            round,
            is_marked: pattern.is_followed(now, round.player) == Some(true),
        });
        let shows_computers_weapons = pattern.involves_computer();
        let strip = LatestRounds { shows_computers_weapons, ..LatestRounds::of(marked) };
        let kind = HabitKind::Pattern(pattern, strip);
        Self { kind, occasions, bars }
    }
}

impl Bar {
    /// `ways` is how many of the three weapons add to this bar on each occasion.
    fn new(counted: Counted, count: usize, occasions: usize, ways: usize) -> Self {
        let chance = ((occasions * ways) as f64 / 3.0).round() as usize;
        Self { counted, count, chance }
    }

    fn followed_and_broken(followed: usize, occasions: usize, ways: usize) -> Vec<Self> {
        vec![
            Self::new(Counted::Followed, followed, occasions, ways),
            Self::new(Counted::Broken, occasions - followed, occasions, 3 - ways),
        ]
    }
}
