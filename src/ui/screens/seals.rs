//! How to check that the computer did not change its move.

use yew::prelude::*;

use super::frame::view_link;
use crate::app::Route;
use crate::seal::Seal;
use crate::ui::Ui;
use crate::ui::parts::{aside, block, card, paragraph, title, words};

pub(super) fn seals(ui: &Ui, seals: &[(String, Seal)]) -> Html {
    let mut parts = vec![
        block(
            "title-bar",
            vec![
                title("How to check"),
                block("tools", vec![view_link(ui, "button", Route::Game, "Back to the game")]),
            ],
        ),
        paragraph(
            "Before you move, the computer writes its secret in a line of text with a random number, \
             the nonce, and shows you that text’s SHA-256 hash: the seal. Afterwards it shows the \
             text. If the text has the hash that you saw before, the computer did not change its move.",
        ),
        aside(
            "The seal does not stop you from cheating: the secret is in your own browser’s storage, \
             where you could read it.",
        ),
    ];
    parts.extend(seals.iter().map(|(name, seal)| describe(name, seal)));
    block("page reading stack", parts)
}

fn describe(name: &str, seal: &Seal) -> Html {
    let mut parts = vec![words("h3", "", "Seal"), words("code", "listing", &seal.hash)];
    match &seal.text {
        None => parts.push(aside("Still closed. Note it down, and come back after the reveal.")),
        Some(text) => parts.extend([
            words("h3", "", "Text"),
            words("code", "listing", text),
            words("h3", "", "Check it in a terminal, or with any SHA-256 tool"),
            words("code", "listing", &format!("printf %s '{text}' | sha256sum")),
        ]),
    }
    card("card seal-card", name, parts)
}
