//! The open round. Its letter keys work only while the focus is inside it.

use yew::prelude::*;

use crate::app::Field;
use crate::browser::input;
use crate::rps::rules::Weapon;
use crate::text::{Wording, t};
use crate::ui::components::{Art, Drawing, REFUSAL_ID, RefusalAlert};
use crate::ui::hooks::use_refusal;

#[derive(PartialEq, Properties)]
pub(super) struct Props {
    pub(super) number: usize,
    pub(super) is_match: bool,
    pub(super) onenter: Callback<char>,
}

#[component]
pub(super) fn NextRound(Props { number, is_match, onenter }: &Props) -> Html {
    let refusal = use_refusal(Field::Move);
    let enter = onenter.clone();
    let onkeydown = move |key: KeyboardEvent| {
        // Space presses the button that has the focus.
        let presses_button = key.key() == " " && input::closest(&key, "button").is_some();
        if let Some(character) = input::character(&key).filter(|_| !presses_button) {
            key.prevent_default();
            enter.emit(character);
        }
    };
    html! {
        <section
            class="card round"
            data-landing=""
            tabindex="-1"
            aria-labelledby="round"
            aria-describedby={refusal.map(|_| REFUSAL_ID)}
            {onkeydown}
        >
            <h2 id="round">{t!("round-number", number = number)}</h2>
            <p class="quiet">{t!("round-prompt")}</p>
            <div class="weapons">
                for weapon in Weapon::ALL {
                    <KeyButton class="weapon" letter={weapon.letter()} {onenter}>
                        <Art drawing={Drawing::from(weapon)} />
                        {weapon.words()}
                    </KeyButton>
                }
            </div>
            <RefusalAlert field={Field::Move} />
            <KeyButton letter={'Q'} {onenter}>{t!("round-quit")}</KeyButton>
            if *is_match {
                <p class="quiet">{t!("round-quit-is-loss")}</p>
            }
        </section>
    }
}

#[derive(PartialEq, Properties)]
struct KeyProps {
    #[prop_or_default]
    class: Classes,
    letter: char,
    onenter: Callback<char>,
    children: Html,
}

/// A button that stands for a key.
#[component]
fn KeyButton(&KeyProps { ref class, letter, ref onenter, ref children }: &KeyProps) -> Html {
    let onclick = onenter.reform(move |_| letter);
    html! {
        <button type="button" class={classes!("button", class.clone())} {onclick}>
            <span>{children.clone()}<kbd class="with-mouse" aria-hidden="true">{letter}</kbd></span>
        </button>
    }
}
