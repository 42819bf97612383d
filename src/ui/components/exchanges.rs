//! The rounds of a duel, with each round's two weapons one above the other.

use yew::prelude::*;

use super::{Hand, Hands};
use crate::rps::rules::{Round, Weapon};
use crate::text::{Wording, t};

#[derive(PartialEq, Properties)]
pub(crate) struct Props {
    /// The first name is that of each round's `player`, and the second is the other side's.
    pub(crate) names: [String; 2],
    pub(crate) rounds: Vec<Round>,
}

#[component]
pub(crate) fn Exchanges(Props { names: [own_name, other_name], rounds }: &Props) -> Html {
    html! {
        <table class="exchanges" aria-label={t!("score-rounds")}>
            <tbody>
                <tr>
                    <th scope="row">{own_name}</th>
                    for &round in rounds {
                        {cell(round.player, Hands::of(round).own)}
                    }
                </tr>
                <tr>
                    <th scope="row">{other_name}</th>
                    for &round in rounds {
                        {cell(round.computer, Hands::of(round).other)}
                    }
                </tr>
            </tbody>
        </table>
    }
}

fn cell(weapon: Weapon, hand: Hand) -> Html {
    html! { <td><div role="img" aria-label={weapon.words()}>{hand.picture()}</div></td> }
}
