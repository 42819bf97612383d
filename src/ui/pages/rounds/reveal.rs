//! The latest round: its two weapons as they clash, and the result in words.

use yew::prelude::*;

use crate::rps::opponents::Reason;
use crate::rps::rules::Round;
use crate::text::{self, Wording, t};
use crate::ui::components::{Art, Drawing, Status, Text, hands};

#[derive(PartialEq, Properties)]
pub(super) struct Props {
    pub(super) number: usize,
    /// `None` before the first.
    pub(super) round: Option<Round>,
    pub(super) reason: Option<Reason>,
    /// The name of whoever threw in advance, unless the computer plays.
    pub(super) friend: Option<String>,
    pub(super) is_over: bool,
}

/// What tells of a round is keyed by it, to be announced and animated even if it repeats the last.
#[component]
pub(super) fn Reveal(&Props { number, round, ref reason, ref friend, is_over }: &Props) -> Html {
    let hands = match round {
        None => [(Drawing::Sealed, "waiting"); 2],
        Some(round) => hands(round),
    };
    let [(_, own_fate), _] = hands;
    let played = |weapon: String| match friend {
        Some(name) => t!("round-name-played", name = name, weapon = weapon),
        None => t!("round-played", weapon = weapon),
    };
    let waiting =
        friend.as_ref().map_or_else(|| t!("round-waiting"), |name| t!("intro-throws", name = name));
    html! {
        <>
            <>
                <div key={number} class="clash">
                    for (drawing, fate) in hands {
                        <div class={classes!("hand", fate)}><Art {drawing} /></div>
                    }
                </div>
            </>
            <Status class="told">
                <>
                    // Children that differ only in their key count as unchanged.
                    <div key={number} class={own_fate} data-round={number.to_string()}>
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
