//! The latest round: its two weapons as they clash, and the result in words.

use yew::prelude::*;

use crate::rps::opponents::Reason;
use crate::rps::rules::Round;
use crate::text::{self, Wording, t};
use crate::ui::components::{Art, Drawing, Hand, Status, Text, hands};

#[derive(PartialEq, Properties)]
pub(super) struct Props {
    pub(super) number: usize,
    /// There is none before the first round has been played.
    pub(super) round: Option<Round>,
    pub(super) reason: Option<Reason>,
    /// A duel gives the name of the friend, who threw in advance.
    pub(super) friend: Option<String>,
    pub(super) is_over: bool,
}

/// What tells of a round is keyed by it, to be announced and animated even if it repeats the last.
#[component]
pub(super) fn Reveal(&Props { number, round, ref reason, ref friend, is_over }: &Props) -> Html {
    let hands = match round {
        None => [Hand { drawing: Drawing::Sealed, fate: "waiting" }; 2],
        Some(round) => hands(round),
    };
    let [own_hand, _] = hands;
    let played = |weapon: String| match friend {
        Some(name) => t!("round-name-played", name = name, weapon = weapon),
        None => t!("round-played", weapon = weapon),
    };
    let waiting = match friend {
        Some(name) => t!("intro-throws", name = name),
        None => t!("round-waiting"),
    };
    html! {
        <>
            <>
                <div key={number} class="clash">
                    for Hand { drawing, fate } in hands {
                        <div class={classes!("hand", fate)}><Art {drawing} /></div>
                    }
                </div>
            </>
            <Status class="told">
                <>
                    // Yew takes children that differ only in their key as unchanged, hence `data-round`.
                    <div key={number} class={own_hand.fate} data-round={number.to_string()}>
                        if let Some(round) = round {
                            <p class="played">
                                {played(round.computer.words())}{" "}
                            </p>
                            <p><Text text={text::rps::result(round)} />{" "}</p>
                            if let Some(reason) = reason {
                                <p class="quiet">{reason.words()}</p>
                            }
                        } else if !is_over {
                            <p><Text text={waiting} /></p>
                        }
                    </div>
                </>
            </Status>
        </>
    }
}
