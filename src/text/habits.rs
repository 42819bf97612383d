//! The words for a player's habits, and for their score against chance.

use super::{Wording, sentences, series, t};
use crate::rps::coach::{
    AgainstLuck, Bar, Counted, Habit, HabitKind, Habits, Pattern, Point, RunningScore,
};
use crate::rps::rules::Weapon;

pub(crate) fn headline(habits: &Habits) -> String {
    match habits {
        Habits::TooFewRounds { .. } => t!("habits-too-few-title"),
        Habits::Guessed { habit, .. } => title(habit),
        Habits::Found(habits) => habits.first().map_or_else(|| t!("habits-none-title"), title),
        Habits::Unnamed(_) => t!("outread-title"),
    }
}

/// Gives the sentences under the headline.
pub(crate) fn grounds(habits: &Habits) -> String {
    match habits {
        Habits::TooFewRounds { needed } => t!("habits-too-few", rounds = needed),
        Habits::Guessed { habit, rounds } => {
            sentences([t!("habit-guess", rounds = rounds), evidence(habit)])
        }
        Habits::Found(habits) => habits.first().map_or_else(|| t!("habits-none"), evidence),
        Habits::Unnamed(outread) => t!("outread", losses = outread.losses, wins = outread.wins),
    }
}

pub(crate) fn title(habit: &Habit) -> String {
    let [a, b, c] = named_weapons(habit);
    match &habit.kind {
        HabitKind::Loop(weapons) => t!("habit-loop", weapons = in_order(weapons.iter().copied())),
        HabitKind::LongLoop { length, .. } => t!("habit-long-loop", length = length),
        HabitKind::Pattern(..) => t!("habit-title", habit = habit_case(habit), a = a, b = b, c = c),
    }
}

/// Gives the counts behind a habit. A screen reader gets this in place of the bars.
pub(crate) fn evidence(habit: &Habit) -> String {
    let (count, chance) = habit.bars.first().map_or((0, 0), |bar| (bar.count, bar.chance));
    let [a, b, c] = named_weapons(habit);
    let occasions = habit.occasions;
    let loop_evidence = |length: usize| {
        t!("habit-loop-evidence", length = length, count = count, occasions = occasions)
    };
    let counts = match &habit.kind {
        HabitKind::Loop(weapons) => loop_evidence(weapons.len()),
        HabitKind::LongLoop { length, .. } => loop_evidence(*length),
        HabitKind::Pattern(..) => t!(
            "habit-evidence",
            habit = habit_case(habit),
            a = a,
            b = b,
            c = c,
            count = count,
            occasions = occasions,
        ),
    };
    sentences([counts, t!("habit-chance", chance = chance)])
}

/// Says how to break a habit.
pub(crate) fn fix(habit: &Habit) -> String {
    let HabitKind::Pattern(pattern, _) = habit.kind else { return t!("fix-loop") };
    match pattern {
        Pattern::Favourite(_) => t!("fix-favourite"),
        Pattern::Avoid(weapon) => t!("fix-avoid", weapon = weapon.words()),
        Pattern::Stay | Pattern::Pairs => t!("fix-stay"),
        Pattern::Switch | Pattern::NoThirdTime => t!("fix-switch"),
        Pattern::StayAfterWin => t!("fix-stay-after-win"),
        Pattern::SwitchAfterLoss => t!("fix-switch-after-loss"),
        Pattern::CycleForward | Pattern::CycleBack => t!("fix-cycle"),
        Pattern::Copy | Pattern::BeatLast | Pattern::LoseToLast => t!("fix-answering"),
        Pattern::CompleteSet => t!("fix-complete-set"),
        Pattern::GoBack | Pattern::Follow(..) | Pattern::FollowTwo(..) => t!("fix-follow"),
    }
}

pub(crate) fn bar_label(habit: &Habit, bar: &Bar) -> String {
    match bar.counted {
        Counted::Weapon(weapon) => weapon.words(),
        Counted::Followed => t!("bar-followed", habit = habit_case(habit)),
        Counted::Broken => t!("bar-broken", habit = habit_case(habit)),
    }
}

/// Writes `Rock, Rock, Paper`.
pub(crate) fn in_order(weapons: impl Iterator<Item = Weapon>) -> String {
    series(weapons.map(|weapon| weapon.words()))
}

/// Names the case of `$habit`.
fn habit_case(habit: &Habit) -> &'static str {
    let HabitKind::Pattern(pattern, _) = habit.kind else { return "loop" };
    match pattern {
        Pattern::Favourite(_) => "favourite",
        Pattern::Avoid(_) if habit.bars.first().is_some_and(|bar| bar.count == 0) => "never",
        Pattern::Avoid(_) => "seldom",
        Pattern::Stay => "stay",
        Pattern::Switch => "switch",
        Pattern::StayAfterWin => "stay-after-win",
        Pattern::SwitchAfterLoss => "switch-after-loss",
        Pattern::CycleForward => "cycle",
        Pattern::CycleBack => "cycle-back",
        Pattern::Copy => "copy",
        Pattern::BeatLast => "beat-last",
        Pattern::LoseToLast => "lose-to-last",
        Pattern::NoThirdTime => "no-third-time",
        Pattern::CompleteSet => "complete-set",
        Pattern::GoBack => "go-back",
        Pattern::Pairs => "pairs",
        Pattern::Follow(..) => "follow",
        Pattern::FollowTwo(..) => "follow-two",
    }
}

/// Gives the weapons that a habit is about, as the catalogue's `$a`, `$b` and `$c`.
fn named_weapons(habit: &Habit) -> [String; 3] {
    let weapons = match habit.kind {
        HabitKind::Pattern(Pattern::Favourite(a) | Pattern::Avoid(a), _) => [Some(a), None, None],
        HabitKind::Pattern(Pattern::Follow(a, b), _) => [Some(a), Some(b), None],
        HabitKind::Pattern(Pattern::FollowTwo(a, b, c), _) => [a, b, c].map(Some),
        _ => [None; 3],
    };
    weapons.map(|weapon| weapon.as_ref().map(Weapon::words).unwrap_or_default())
}

/// These words say what the score's chart shows.
impl Wording for RunningScore {
    fn words(&self) -> String {
        let Point { round, lead, band } = self.end();
        if round == 0 {
            return t!("lead-no-rounds");
        }
        let gap = lead.unsigned_abs();
        let side = match lead {
            ..0 => "behind",
            0 => "level",
            _ => "ahead",
        };
        let beyond_luck = match self.end().against_luck() {
            AgainstLuck::Better => "ahead",
            AgainstLuck::Within => "level",
            AgainstLuck::Worse => "behind",
        };
        sentences([
            t!("lead-standing", rounds = round, gap = gap, side = side),
            t!("lead-verdict", band = band, side = beyond_luck),
        ])
    }
}
