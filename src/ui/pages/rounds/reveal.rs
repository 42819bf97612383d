//! The latest round: its two weapons as they clash, and the result in words.

use yew::prelude::*;

use crate::app::Field;
use crate::rps::opponents::Reason;
use crate::rps::rules::Round;
use crate::text::{self, Wording, t};
use crate::ui::components::{Hands, Status, Text};
use crate::ui::hooks::use_refusal;

#[derive(PartialEq, Properties)]
pub(super) struct Props {
    pub(super) number: usize,
    /// There is none before the first round has been played.
    pub(super) round: Option<Round>,
    pub(super) reason: Option<Reason>,
    /// A duel gives the name of the friend, who chose their weapons in advance.
    pub(super) friend: Option<String>,
    pub(super) is_over: bool,
}

/// The picture and the words are keyed by the round's number. A round that repeats the one before
/// it then still gets new elements, which restarts the CSS animation and makes a screen reader speak.
#[component]
pub(super) fn Reveal(&Props { number, round, ref reason, ref friend, is_over }: &Props) -> Html {
    let hands = round.map_or(Hands::WAITING, Hands::of);
    // `NextRound` shows a refusal in the place of the picture.
    let is_refused = use_refusal(Field::Move).is_some();
    let other_side_played = |weapon: String| match friend {
        Some(name) => t!("round-name-played", name = name, weapon = weapon),
        None => t!("round-played", weapon = weapon),
    };
    let first_prompt = match friend {
        Some(name) => t!("intro-throws", name = name),
        None => t!("round-waiting"),
    };
    // Yew heeds a key only in a list in which every item has one, so each has a fragment to itself.
    html! {
        <>
            <>
                <div key={number} class={classes!("clash", is_refused.then_some("refused"))}>
                    {hands.own.picture()}
                    {hands.other.picture()}
                </div>
            </>
            <Status class="round-result">
                <>
                    // Yew takes children that differ only in their key as unchanged, hence `data-round`.
                    <div key={number} class={hands.own.class()} data-round={number.to_string()}>
                        if let Some(round) = round {
                            <p>{other_side_played(round.computer.words())}{" "}</p>
                            <p><Text text={text::rps::result(round)} />{" "}</p>
                            if let Some(reason) = reason {
                                <p class="reason">{reason.words()}</p>
                            }
                        } else if !is_over {
                            <p><Text text={first_prompt} /></p>
                        }
                    </div>
                </>
            </Status>
        </>
    }
}
