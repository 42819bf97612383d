//! The weapons' buttons, and any other button that stands for a letter key.

use yew::prelude::*;

use super::{Art, Drawing};
use crate::rps::rules::Weapon;
use crate::text::Wording;
use crate::ui::hooks::use_app;

#[derive(PartialEq, Properties)]
pub(crate) struct WeaponsProps {
    pub(crate) onenter: Callback<char>,
}

#[component]
pub(crate) fn Weapons(WeaponsProps { onenter }: &WeaponsProps) -> Html {
    html! {
        <div class="weapons">
            for weapon in Weapon::ALL {
                <KeyButton class="weapon" letter={weapon.letter()} {onenter}>
                    <Art drawing={Drawing::from(weapon)} />
                    {weapon.words()}
                </KeyButton>
            }
        </div>
    }
}

#[derive(PartialEq, Properties)]
pub(crate) struct KeyProps {
    #[prop_or_default]
    pub(crate) class: Classes,
    pub(crate) letter: char,
    pub(crate) onenter: Callback<char>,
    pub(crate) children: Html,
}

#[component]
pub(crate) fn KeyButton(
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
