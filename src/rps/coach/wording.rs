//! A habit in the player's words.

use super::evidence::Evidence;
use super::pattern::Pattern;
use super::{Bar, Habit};
use crate::rps::rules::Weapon;

const LOOK_AWAY: &str = "The computer knows what it has just played, so it can tell what you will \
                         play next. Choose without looking at its last weapon.";

pub(super) fn describe(pattern: Pattern, evidence: &Evidence) -> Habit {
    let count = |pattern| evidence.count(pattern).0 as usize;
    let (followed, applied) = (count(pattern), evidence.count(pattern).1 as usize);
    let bar = |label, count, ways: usize| Bar { label, count, chance: (applied * ways + 1) / 3 };
    let either = |habit, instead| {
        vec![
            bar(habit, followed, pattern.ways()),
            bar(instead, applied - followed, 3 - pattern.ways()),
        ]
    };
    let (title, deed, name, fix, bars) = match pattern {
        Pattern::Favourite(favourite) => {
            let weapon_bar =
                |weapon: Weapon| bar(weapon.name(), count(Pattern::Favourite(weapon)), 1);
            let next = favourite.beaten_by();
            (
                "You favour ",
                "You chose ",
                favourite.name(),
                "An opponent only has to count. When you reach for your favourite without \
                 thinking, give the other two their turn.",
                vec![weapon_bar(favourite), weapon_bar(next), weapon_bar(next.beaten_by())],
            )
        }
        Pattern::Stay => (
            "You play in streaks",
            "You kept your last weapon",
            "",
            "An opponent only has to beat what you have just played. Keep a weapon one time in \
             three, and change it the other two.",
            either("Kept", "Switched"),
        ),
        Pattern::Switch => (
            "You avoid repeating yourself",
            "You changed your weapon",
            "",
            "Changing feels random, but it lets an opponent rule out one weapon. Dice repeat one \
             time in three, and so should you.",
            either("Switched", "Kept"),
        ),
        Pattern::StayAfterWin => (
            "You stay after a win",
            "After a win you kept your weapon",
            "",
            "A weapon that has just won is no likelier to win again. Keep it only one time in three.",
            either("Kept", "Switched"),
        ),
        Pattern::SwitchAfterLoss => (
            "You switch after a loss",
            "After a loss you changed your weapon",
            "",
            "An opponent who can rule out one weapon cannot lose the round. After a loss, play the \
             same weapon again one time in three.",
            either("Switched", "Kept"),
        ),
        Pattern::CycleForward | Pattern::CycleBack => (
            "You cycle ",
            "You took the next step in the order ",
            match pattern {
                Pattern::CycleForward => "Rock, Paper, Scissors",
                _ => "Rock, Scissors, Paper",
            },
            "Taking turns feels random, but each weapon gives away the next. Follow the order only \
             one time in three: repeat a weapon, and go backwards, just as often.",
            either("Next in order", "Another"),
        ),
        Pattern::Copy => (
            "You copy the computer",
            "You played the computer’s last weapon",
            "",
            LOOK_AWAY,
            either("Copied", "Another"),
        ),
        Pattern::BeatLast => (
            "You answer the computer’s last weapon",
            "You played what beats the computer’s last weapon",
            "",
            LOOK_AWAY,
            either("What beats it", "Another"),
        ),
        Pattern::LoseToLast => (
            "You play what the computer’s last weapon beats",
            "You played what loses to the computer’s last weapon",
            "",
            LOOK_AWAY,
            either("What loses to it", "Another"),
        ),
    };
    let chance = bars[0].chance;
    Habit {
        title: format!("{title}{name}"),
        evidence: format!(
            "{deed}{name} {followed} times in {applied}. Chance would give about {chance}."
        ),
        fix,
        bars,
    }
}
