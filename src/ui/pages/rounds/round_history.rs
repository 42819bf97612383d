//! The latest rounds. Each is a column: the player's weapon, the outcome and the other side's weapon.

use yew::prelude::*;

use crate::rps::rules::{Outcome, Round};
use crate::text::{self, t};
use crate::ui::components::Hands;

#[derive(PartialEq, Properties)]
pub(super) struct Props {
    /// The oldest of these rounds comes first.
    pub(super) latest_rounds: Vec<Round>,
    pub(super) rounds_played: usize,
    pub(super) columns: usize,
}

#[component]
pub(super) fn RoundHistory(&Props { ref latest_rounds, rounds_played, columns }: &Props) -> Html {
    let first_number = rounds_played - latest_rounds.len() + 1;
    html! {
        <div class="round-history" role="group" aria-label={t!("round-history")}>
            for (number, index) in (first_number..).zip(0..columns) {
                {column(number, latest_rounds.get(index).copied())}
            }
        </div>
    }
}

/// A column is keyed by its round's number, so a new round adds one element and changes no other.
/// A round that is still to be played has an empty column, which keeps its room.
fn column(number: usize, round: Option<Round>) -> Html {
    let Some(round) = round else {
        return html! { <div key={format!("unplayed-{number}")} class="unplayed"><i /><i /></div> };
    };
    let hands = Hands::of(round);
    html! {
        <div key={number} role="img" aria-label={text::rps::past_round(number, round)}>
            {hands.own.picture()}
            {outcome_letter(round.outcome())}
            {hands.other.picture()}
        </div>
    }
}

fn outcome_letter(outcome: Outcome) -> Html {
    let (class, letter) = match outcome {
        Outcome::Win => ("win", t!("won-letter")),
        Outcome::Loss => ("loss", t!("lost-letter")),
        Outcome::Tie => ("tie", t!("tied-letter")),
    };
    html! { <b class={classes!("outcome-letter", class)}>{letter}</b> }
}
