//! The open round.

use yew::prelude::*;

use crate::app::Field;
use crate::rps::rules::Weapon;
use crate::text::{Wording, t};
use crate::ui::components::{Art, Drawing, REFUSAL_ID, RefusalAlert, Text};
use crate::ui::hooks::{use_app, use_refusal};
use crate::ui::window::use_letter_keys;

#[derive(PartialEq, Properties)]
pub(super) struct Props {
    pub(super) number: usize,
    pub(super) onenter: Callback<char>,
}

#[component]
pub(super) fn NextRound(Props { number, onenter }: &Props) -> Html {
    let refusal = use_refusal(Field::Move);
    // Any character is an entry, if only an invalid one.
    use_letter_keys(|_| true, onenter.clone());
    html! {
        <section
            class="round"
            data-landing=""
            tabindex="-1"
            aria-labelledby="round"
            aria-describedby={refusal.map(|_| REFUSAL_ID)}
        >
            <h2 id="round"><Text text={t!("round-number", number = number)} /></h2>
            <div class="weapons">
                for weapon in Weapon::ALL {
                    <KeyButton class="weapon" letter={weapon.letter()} {onenter}>
                        <Art drawing={Drawing::from(weapon)} />
                        {weapon.words()}
                    </KeyButton>
                }
            </div>
            <RefusalAlert field={Field::Move} />
        </section>
    }
}

#[derive(PartialEq, Properties)]
pub(super) struct KeyProps {
    #[prop_or_default]
    pub(super) class: Classes,
    pub(super) letter: char,
    pub(super) onenter: Callback<char>,
    pub(super) children: Html,
}

/// A button that stands for a key.
#[component]
pub(super) fn KeyButton(
    &KeyProps { ref class, letter, ref onenter, ref children }: &KeyProps,
) -> Html {
    let has_keys = use_app().switches.letter_keys;
    let onclick = onenter.reform(move |_| letter);
    html! {
        <button type="button" class={classes!("button", class.clone())} {onclick}>
            <span>{children.clone()}</span>
            if has_keys {
                <kbd class="with-mouse" aria-hidden="true">{letter}</kbd>
            }
        </button>
    }
}
