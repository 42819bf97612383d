//! The radios that pick the ship in hand.

use yew::prelude::*;

use crate::app::pages::placing::Edit;
use crate::battleship::rules::{Draft, ShipClass, ShipInHand, ShipKind};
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
        <Radios<ShipKind>
            class="ships"
            legend={t!("placing-ship")}
            choices={draft.rules().classes().iter().map(ship).collect::<Vec<_>>()}
            chosen={hand.class.kind}
            onchoose={edit.with(Edit::Hold)}
        />
    }
}
