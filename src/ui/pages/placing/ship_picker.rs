//! The controls that pick the ship in hand, and which way it points.

use strum::VariantArray;
use yew::prelude::*;

use crate::app::pages::placing::Edit;
use crate::battleship::rules::{Draft, Orientation, ShipClass, ShipInHand, ShipKind};
use crate::text::{Wording, t};
use crate::ui::Sender;
use crate::ui::components::board::ShipIcon;
use crate::ui::components::{Choice, Radios};

#[derive(PartialEq, Properties)]
pub(super) struct Props {
    pub(super) draft: Draft,
    pub(super) hand: ShipInHand,
    pub(super) edit: Sender<Edit>,
}

#[component]
pub(super) fn ShipPicker(Props { draft, hand, edit }: &Props) -> Html {
    let ship = |class: &ShipClass| Choice {
        value: class.kind,
        label: html! {
            <span class={classes!("berth", draft.ship(class.kind).is_some().then_some("placed"))}>
                {class.kind.words()}
                <ShipIcon class={*class} />
            </span>
        },
    };
    html! {
        <div class="card stack ships">
            <Radios<ShipKind>
                class="options"
                legend={t!("placing-ship")}
                choices={draft.rules().classes().iter().map(ship).collect::<Vec<_>>()}
                chosen={hand.class.kind}
                onchoose={edit.with(Edit::Hold)}
            />
            <div class="spread">
                <Radios<Orientation>
                    class="segments"
                    legend={t!("placing-direction")}
                    choices={Choice::named(Orientation::VARIANTS)}
                    chosen={hand.orientation}
                    onchoose={edit.with(Edit::Point)}
                />
                <button
                    type="button"
                    class="button"
                    data-repeatable=""
                    onclick={edit.on(Edit::Turn)}
                >
                    {t!("placing-turn")}
                </button>
            </div>
        </div>
    }
}
