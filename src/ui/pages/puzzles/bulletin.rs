//! What the status region says of a puzzle: what is known, a hint, or the answer.

use yew::prelude::*;

use crate::app::pages::puzzles::{PuzzleState, PuzzlesView};
use crate::text::{self, Wording, t};
use crate::ui::components::board::BoardHelp;
use crate::ui::components::{Status, Text};
use crate::ui::hooks::use_notice;

#[derive(PartialEq, Properties)]
pub(super) struct Props {
    pub(super) view: PuzzlesView,
}

#[component]
pub(super) fn Bulletin(Props { view }: &Props) -> Html {
    let has_notice = use_notice().is_some();
    let lines = match &view.stage {
        PuzzleState::Asking(None) => vec![text::puzzles::briefing(&view.puzzle, view.mistake)],
        PuzzleState::Asking(Some(_)) => vec![t!("puzzle-hint")],
        PuzzleState::Answered(marking, credit) => {
            vec![credit.words(), text::puzzles::explanation(&view.puzzle, marking)]
        }
    };
    html! {
        <div class="bulletin">
            <Status class="lines-told">
                for text in lines {
                    <span key={text.as_str()}><Text text={text.clone()} />{" "}</span>
                }
            </Status>
            if matches!(view.stage, PuzzleState::Asking(_)) && !has_notice {
                <BoardHelp with_mouse={t!("battle-by-mouse")} with_finger={t!("battle-by-finger")} />
            }
        </div>
    }
}
