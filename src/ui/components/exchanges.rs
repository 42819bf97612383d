//! The rounds of a duel, with each round's two weapons one above the other.

use yew::prelude::*;

use super::{Art, Drawing};
use crate::rps::rules::{Outcome, Round};
use crate::text::{Wording, t};

#[derive(PartialEq, Properties)]
pub(crate) struct Props {
    /// The first name is that of each round's `player`, and the second is the other side's.
    pub(crate) names: [String; 2],
    pub(crate) rounds: Vec<Round>,
}

#[component]
pub(crate) fn Exchanges(Props { names, rounds }: &Props) -> Html {
    let hand = |round: &Round, side: usize| {
        let Hand { drawing, fate } = hands(*round)[side];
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

/// One side's weapon in a round.
#[derive(Clone, Copy)]
pub(crate) struct Hand {
    pub(crate) drawing: Drawing,
    /// This class says how the weapon fared.
    pub(crate) fate: &'static str,
}

/// Gives the player's hand, and then the other side's.
pub(crate) fn hands(round: Round) -> [Hand; 2] {
    let (own_fate, other_fate) = match round.outcome() {
        Outcome::Win => ("winner", "loser"),
        Outcome::Loss => ("loser", "winner"),
        Outcome::Tie => ("even", "even"),
    };
    [
        Hand { drawing: round.player.into(), fate: own_fate },
        Hand { drawing: round.computer.into(), fate: other_fate },
    ]
}
