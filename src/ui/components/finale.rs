//! The confetti or the tide that sweeps over the stage as a game ends.

use yew::prelude::*;

const CONFETTI: usize = 18;

#[derive(PartialEq, Properties)]
pub(crate) struct Props {
    pub(crate) is_won: bool,
}

#[component]
pub(crate) fn Finale(&Props { is_won }: &Props) -> Html {
    html! {
        if is_won {
            <div class="finale confetti">
                for _ in 0..CONFETTI {
                    <i />
                }
            </div>
        } else {
            <div class="finale tide"><i /></div>
        }
    }
}
