//! The card that says how a game of either kind ended, with the confetti or the tide behind it.

use yew::prelude::*;

use super::finale::Finale;
use super::{Art, Drawing, GoalNews};
use crate::goals::Goal;

#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Tone {
    Victory,
    Defeat,
    Neither,
}

#[derive(PartialEq, Properties)]
pub(crate) struct Props {
    pub(crate) tone: Tone,
    pub(crate) headline: AttrValue,
    /// These go under the headline.
    pub(crate) facts: Html,
    pub(crate) earned: Vec<Goal>,
    /// The last move is still being animated. The card is then out of sight, but it takes the focus
    /// and a screen reader says it at once.
    pub(crate) is_held_back: bool,
    #[prop_or(true)]
    pub(crate) has_finale: bool,
    /// The children offer what to do next, in four controls at most.
    pub(crate) children: Html,
}

#[component]
pub(crate) fn EndingCard(props: &Props) -> Html {
    let &Props { tone, is_held_back, has_finale, .. } = props;
    let is_won = tone == Tone::Victory;
    let drawing = match tone {
        Tone::Victory => Drawing::Pennant,
        Tone::Defeat => Drawing::Buoy,
        Tone::Neither => Drawing::Logo,
    };
    let class =
        classes!("ending", is_won.then_some("victory"), is_held_back.then_some("held-back"));
    html! {
        <>
            if has_finale && !is_held_back && tone != Tone::Neither {
                <Finale {is_won} />
            }
            <div {class}>
                <div class="verdict">
                    <Art {drawing} />
                    <h2 data-landing="in-place" tabindex="-1">{&props.headline}</h2>
                </div>
                {props.facts.clone()}
                <GoalNews goals={props.earned.clone()} />
                {props.children.clone()}
            </div>
        </>
    }
}
