//! The foot of a duel's ending, in either game: the score, the link to send, and what to do next.

use yew::prelude::*;

use super::{FoldedLink, Link, Text, YourNameField};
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
    let phase = ending.duel.phase();
    let is_decided = phase == DuelPhase::Decided;
    let is_sender = ending.is_sender();
    let pairing = ending.duel.pairing();
    let review = Route::review(GameId::duel(pairing.id()));
    // The field for a name takes the place of the review, which History also leads to.
    let is_crowded = is_decided && ending.asks_for_name();
    html! {
        <>
            if is_decided {
                <p class="quiet"><Text text={summing_up(ending)} /></p>
            }
            if let Some(text) = next_step(ending) {
                <p class="step"><Text {text} /></p>
            }
            <div class="actions">
                if phase == DuelPhase::Hunted && is_sender {
                    <button type="button" class="button primary" onclick={send.on(DuelMsg::Answer)}>
                        {t!("answer-with-fleet")}
                    </button>
                    <p class="quiet">{t!("or-send-score")}</p>
                }
                if is_sender {
                    {link_to_send(ending, send)}
                }
                if is_decided {
                    <button
                        type="button"
                        class={classes!("button", ending.leads_to_rematch().then_some("primary"))}
                        onclick={send.on(DuelMsg::Rematch)}
                    >
                        {t!("rematch")}
                    </button>
                }
                if !is_crowded {
                    <Link class="button" to={review}>{t!("review")}</Link>
                }
                if is_decided && !is_sender {
                    {link_to_send(ending, send)}
                }
            </div>
        </>
    }
}

fn next_step(ending: &DuelEnding) -> Option<String> {
    match rematch_offer(ending) {
        Some(offer) if ending.leads_to_rematch() => Some(offer),
        _ => text::duels::next_step(ending.role, &ending.duel),
    }
}

fn rematch_offer(ending: &DuelEnding) -> Option<String> {
    let is_offered = ending.offer.is_some() && ending.duel.phase() == DuelPhase::Decided;
    let rival = ending.duel.pairing().rival(ending.role);
    is_offered.then(|| t!("next-rematch", name = rival.words()))
}

/// Gives the record against this rival, the hints used, and any offer that is not the next step.
fn summing_up(ending: &DuelEnding) -> String {
    let rival = ending.duel.pairing().rival(ending.role);
    let mut all = vec![text::duels::rivalry(rival, ending.record)];
    if let Duel::Battle(duel) = &ending.duel {
        all.push(text::duels::hints_used(ending.role, duel));
    }
    if !ending.leads_to_rematch() {
        all.extend(rematch_offer(ending));
    }
    sentences(all)
}

fn link_to_send(ending: &DuelEnding, send: &Sender<DuelMsg>) -> Html {
    let phase = ending.duel.phase();
    let (label, code_label) = match phase {
        DuelPhase::Replied => (t!("reply-link"), t!("reply-code")),
        DuelPhase::Challenged | DuelPhase::Hunted | DuelPhase::Decided => {
            (t!("result-link"), t!("result-code"))
        }
    };
    let link = notation::Link::Duel(Box::new(ending.duel.clone()), None);
    let is_main = phase != DuelPhase::Hunted && ending.is_sender();
    let question = ending.asks_for_name().then(|| {
        let name = ending.duel.pairing().friend.name.clone();
        html! { <Signature {name} onsign={send.with(DuelMsg::Sign)} /> }
    });
    html! { <FoldedLink {link} {label} {code_label} {is_main} {question} /> }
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
    let sign_if = |should_sign: fn(&str) -> bool| {
        let input = input.clone();
        let onsign = onsign.clone();
        move || {
            let typed = input.value();
            if should_sign(&typed) {
                onsign.emit(typed);
            }
        }
    };
    let sign_if_valid = sign_if(|typed| UserName::parse_if_given(typed).is_ok());
    let sign_if_invalid = sign_if(|typed| UserName::parse_if_given(typed).is_err());
    html! {
        <div class="signature" oninput={move |_| sign_if_valid()} onchange={move |_| sign_if_invalid()}>
            <YourNameField {input} initial={name.clone()} />
        </div>
    }
}
