//! What an opponent remembers of this player, if anything, and the way to make it forget.

use yew::prelude::*;

use crate::app::{Action, Lesson};
use crate::battleship::rules::Rules;
use crate::ui::Ui;
use crate::ui::parts::{aside, block};
use crate::wording;

pub(super) fn memory(ui: &Ui, lesson: Lesson) -> Html {
    let lessons = &ui.profile.lessons;
    let (name, number, noun) = match lesson {
        Lesson::Rounds => ("Mind Reader", lessons.rounds.len(), "game"),
        Lesson::Fleets => {
            ("Admiral", Rules::ALL.map(|rules| lessons.fleets(rules).len()).iter().sum(), "fleet")
        }
    };
    if number == 0 {
        return Html::default();
    }
    block(
        "spread",
        vec![
            aside(&format!("{name} remembers {} of yours.", wording::count(number, noun))),
            ui.button("button small", &format!("Make {name} forget"), Action::Forget(lesson)),
        ],
    )
}
