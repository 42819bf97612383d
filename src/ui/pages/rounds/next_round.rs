//! The round that is to be played, with the weapons to choose from.

use yew::prelude::*;

use crate::app::Field;
use crate::app::pages::rounds::Msg;
use crate::text::t;
use crate::ui::Sender;
use crate::ui::components::{REFUSAL_ID, RefusalAlert, Text, Weapons};
use crate::ui::hooks::use_refusal;
use crate::ui::window::use_letter_keys;

#[derive(PartialEq, Properties)]
pub(super) struct Props {
    pub(super) number: usize,
    pub(super) is_match_point: bool,
    pub(super) send: Sender<Msg>,
}

#[component]
pub(super) fn NextRound(Props { number, is_match_point, send }: &Props) -> Html {
    // The callback is kept from round to round, so that the weapons are not drawn again.
    let onenter = use_callback(send.clone(), |letter, send| _ = send.emit(Msg::Enter(letter)));
    let refusal = use_refusal(Field::Move);
    // Every character is sent to the page, which refuses one that names no weapon.
    let accepts_any_letter = |_: &char| true;
    use_letter_keys(accepts_any_letter, onenter.clone());
    html! {
        <>
            <section
                class="round"
                data-landing=""
                tabindex="-1"
                aria-labelledby="round"
                aria-describedby={refusal.map(|_| REFUSAL_ID)}
            >
                <div class="spread">
                    <h2 id="round"><Text text={t!("round-number", number = number)} /></h2>
                    if *is_match_point {
                        <b class="badge">{t!("match-point")}</b>
                    }
                </div>
                <Weapons {onenter} />
            </section>
            <RefusalAlert field={Field::Move} />
        </>
    }
}
