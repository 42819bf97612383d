//! The rounds of a duel, with each round's two weapons one above the other.

use yew::prelude::*;

use super::{Art, Drawing};
use crate::rps::rules::{Outcome, Round};
use crate::text::{Wording, t};

#[derive(PartialEq, Properties)]
pub(crate) struct Props {
    /// The name of each round's `player`, and then the other side's.
    pub(crate) names: [String; 2],
    pub(crate) rounds: Vec<Round>,
}

#[component]
pub(crate) fn Exchanges(Props { names, rounds }: &Props) -> Html {
    let hand = |round: &Round, side: usize| {
        let (drawing, fate) = hands(*round)[side];
        let weapon = [round.player, round.computer][side].words();
        html! {
            <div class={classes!("hand", fate)} role="img" aria-label={weapon}>
                <Art {drawing} />
            </div>
        }
    };
    html! {
        <table class="exchanges" aria-label={t!("score-rounds")}>
            <tbody>
                for (side, name) in names.iter().enumerate() {
                    <tr>
                        <th scope="row">{name}</th>
                        for round in rounds {
                            <td>{hand(round, side)}</td>
                        }
                    </tr>
                }
            </tbody>
        </table>
    }
}

/// The player's weapon and the other side's, each with how it fared.
pub(crate) fn hands(round: Round) -> [(Drawing, &'static str); 2] {
    let (own, other) = match round.outcome() {
        Outcome::Win => ("winner", "loser"),
        Outcome::Loss => ("loser", "winner"),
        Outcome::Tie => ("even", "even"),
    };
    [(round.player.into(), own), (round.computer.into(), other)]
}
