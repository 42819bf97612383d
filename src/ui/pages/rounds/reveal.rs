//! The latest round: its two weapons as they clash, and the result in words.

use yew::prelude::*;

use crate::rps::opponents::Reason;
use crate::rps::rules::{Outcome, Round};
use crate::text::{self, Wording, t};
use crate::ui::components::{Art, Drawing, Status, Text};

#[derive(PartialEq, Properties)]
pub(super) struct Props {
    pub(super) number: usize,
    /// `None` before the first.
    pub(super) round: Option<Round>,
    pub(super) reason: Option<Reason>,
    pub(super) is_over: bool,
}

/// What tells of a round is keyed by it, to be announced and animated even if it repeats the last.
#[component]
pub(super) fn Reveal(&Props { number, round, ref reason, is_over }: &Props) -> Html {
    let hands = match round.map(|round| (round, round.outcome())) {
        None => [(Drawing::Sealed, "waiting"); 2],
        Some((Round { player, computer }, outcome)) => {
            let (own, other) = match outcome {
                Outcome::Win => ("winner", "loser"),
                Outcome::Loss => ("loser", "winner"),
                Outcome::Tie => ("even", "even"),
            };
            [(player.into(), own), (computer.into(), other)]
        }
    };
    let [(_, own_fate), _] = hands;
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
                                {t!("round-played", weapon = round.computer.words())}{" "}
                            </p>
                            <p><Text text={text::rps::result(round)} />{" "}</p>
                            if let Some(reason) = reason {
                                <p class="quiet">{reason.words()}</p>
                            }
                        } else if !is_over {
                            <p><Text text={t!("round-waiting")} /></p>
                        }
                    </div>
                </>
            </Status>
        </>
    }
}
