//! The foot of a duel's ending, in either game: the score, the link to send, and what to do next.

use yew::prelude::*;

use super::{Link, ShareLink, Text, YourNameField};
use crate::accounts::UserName;
use crate::app::Route;
use crate::app::duels::{DuelEnding, DuelMsg};
use crate::duels::{Duel, DuelPhase};
use crate::notation;
use crate::storage::GameId;
use crate::text::{self, Wording, sentences, t};
use crate::ui::Sender;
use crate::ui::hooks::use_input;

#[derive(PartialEq, Properties)]
pub(crate) struct Props {
    pub(crate) ending: DuelEnding,
    pub(crate) send: Sender<DuelMsg>,
}

#[component]
pub(crate) fn DuelNextSteps(Props { ending, send }: &Props) -> Html {
    let DuelEnding { role, ref duel, record, ref offer } = *ending;
    let (phase, is_sender, rival) = (duel.phase(), ending.is_sender(), duel.pairing().rival(role));
    let hints = match duel {
        Duel::Battle(duel) if phase == DuelPhase::Decided => {
            Some(text::duels::hints_used(role, duel))
        }
        Duel::Battle(_) | Duel::Rps(_) => None,
    };
    let standing = (phase == DuelPhase::Decided).then(|| text::duels::rivalry(rival, record));
    let leads_to_rematch = ending.leads_to_rematch();
    let offer = (offer.is_some() && phase == DuelPhase::Decided)
        .then(|| t!("next-rematch", name = rival.words()));
    let next_step = text::duels::next_step(role, duel);
    let (step, later) = match offer {
        Some(offer) if leads_to_rematch => (Some(offer), None),
        offer => (next_step, offer),
    };
    let (label, code_label) = match phase {
        DuelPhase::Replied => (t!("reply-link"), t!("reply-code")),
        DuelPhase::Challenged | DuelPhase::Hunted | DuelPhase::Decided => {
            (t!("result-link"), t!("result-code"))
        }
    };
    let share = html! {
        <ShareLink
            link={notation::Link::Duel(Box::new(duel.clone()), None)}
            {label}
            {code_label}
            is_main={phase != DuelPhase::Hunted && is_sender}
        />
    };
    html! {
        <div class="sequel">
            if let Some(text) = step {
                <p class="step"><Text {text} /></p>
            }
            if (phase, is_sender) == (DuelPhase::Hunted, true) {
                <button type="button" class="button primary" onclick={send.on(DuelMsg::Answer)}>
                    {t!("answer-with-fleet")}
                </button>
                <p class="quiet">{t!("or-send-score")}</p>
            }
            if ending.asks_for_name() {
                <Signature
                    name={duel.pairing().friend.name.clone()}
                    onsign={send.with(DuelMsg::Sign)}
                />
            }
            if is_sender {
                {share.clone()}
            }
            if let Some(standing) = standing {
                <p class="quiet"><Text text={sentences([standing].into_iter().chain(hints).chain(later))} /></p>
            }
            <div class="actions">
                if phase == DuelPhase::Decided {
                    <button
                        type="button"
                        class={classes!("button", leads_to_rematch.then_some("primary"))}
                        onclick={send.on(DuelMsg::Rematch)}
                    >
                        {t!("rematch")}
                    </button>
                }
                <Link class="button" to={Route::review(GameId::duel(duel.pairing().id()))}>
                    {t!("review")}
                </Link>
                <Link class="button" to={Route::Friends}>{t!("all-duels")}</Link>
            </div>
            if !is_sender && phase == DuelPhase::Decided {
                {share}
            }
        </div>
    }
}

#[derive(PartialEq, Properties)]
struct SignatureProps {
    name: Option<UserName>,
    onsign: Callback<String>,
}

/// The link follows the name as it is typed. A name that will not do is refused only once it is left.
#[component]
fn Signature(SignatureProps { name, onsign }: &SignatureProps) -> Html {
    let input = use_input();
    let (typing, left) = (input.clone(), input.clone());
    let oninput = onsign.filter_reform(move |_| {
        Some(typing.value()).filter(|typed| UserName::parse_if_given(typed).is_ok())
    });
    let onchange = onsign.filter_reform(move |_| {
        Some(left.value()).filter(|typed| UserName::parse_if_given(typed).is_err())
    });
    html! {
        <div
            oninput={move |event| _ = oninput.emit(event)}
            onchange={move |event| _ = onchange.emit(event)}
        >
            <YourNameField {input} initial={name.clone()} />
        </div>
    }
}
