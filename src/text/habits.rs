//! A player's habits, and their score against chance.

use super::{Wording, sentences, t};
use crate::rps::coach::{Bar, Counted, Habit, Pattern, Point, RunningScore};

pub(crate) fn title(habit: &Habit) -> String {
    t!("habit-title", habit = variant(habit.pattern), weapon = favourite(habit.pattern))
}

/// Also the text equivalent of the bars.
pub(crate) fn evidence(habit: &Habit) -> String {
    let (count, chance) = habit.bars.first().map_or((0, 0), |bar| (bar.count, bar.chance));
    t!(
        "habit-evidence",
        habit = variant(habit.pattern),
        weapon = favourite(habit.pattern),
        count = count,
        occasions = habit.occasions,
        chance = chance,
    )
}

pub(crate) fn fix(habit: &Habit) -> String {
    let advice = match habit.pattern {
        Pattern::Favourite(_) => t!("fix-favourite"),
        Pattern::Stay => t!("fix-stay"),
        Pattern::Switch => t!("fix-switch"),
        Pattern::StayAfterWin => t!("fix-stay-after-win"),
        Pattern::SwitchAfterLoss => t!("fix-switch-after-loss"),
        Pattern::CycleForward | Pattern::CycleBack => t!("fix-cycle"),
        Pattern::Copy | Pattern::BeatLast | Pattern::LoseToLast => t!("fix-answering"),
    };
    t!("habit-fix", advice = advice)
}

pub(crate) fn bar_label(habit: &Habit, bar: &Bar) -> String {
    let (followed, broken) = match habit.pattern {
        Pattern::Favourite(weapon) => (weapon.words(), t!("bar-another")),
        Pattern::Stay | Pattern::StayAfterWin => (t!("bar-kept"), t!("bar-switched")),
        Pattern::Switch | Pattern::SwitchAfterLoss => (t!("bar-switched"), t!("bar-kept")),
        Pattern::CycleForward | Pattern::CycleBack => (t!("bar-next-in-order"), t!("bar-another")),
        Pattern::Copy => (t!("bar-copied"), t!("bar-another")),
        Pattern::BeatLast => (t!("bar-beats"), t!("bar-another")),
        Pattern::LoseToLast => (t!("bar-loses"), t!("bar-another")),
    };
    match bar.counted {
        Counted::Weapon(weapon) => weapon.words(),
        Counted::Followed => followed,
        Counted::Broken => broken,
    }
}

fn variant(pattern: Pattern) -> &'static str {
    match pattern {
        Pattern::Favourite(_) => "favourite",
        Pattern::Stay => "stay",
        Pattern::Switch => "switch",
        Pattern::StayAfterWin => "stay-after-win",
        Pattern::SwitchAfterLoss => "switch-after-loss",
        Pattern::CycleForward => "cycle",
        Pattern::CycleBack => "cycle-back",
        Pattern::Copy => "copy",
        Pattern::BeatLast => "beat-last",
        Pattern::LoseToLast => "lose-to-last",
    }
}

fn favourite(pattern: Pattern) -> String {
    let Pattern::Favourite(weapon) = pattern else { return String::new() };
    weapon.words()
}

/// The text equivalent of its chart.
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
        sentences([
            t!("lead-standing", rounds = round, gap = gap, side = side),
            t!("lead-verdict", band = band, side = if gap > band { side } else { "level" }),
        ])
    }
}
