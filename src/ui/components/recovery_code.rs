//! A recovery code that its owner has not saved yet.

use yew::prelude::*;

use super::{CopyButton, FinalButton, Text};
use crate::app::UnsavedCode;
use crate::text::t;

#[derive(PartialEq, Properties)]
pub(crate) struct Props {
    pub(crate) code: UnsavedCode,
    pub(crate) onsaved: Callback<MouseEvent>,
    /// The children lead to a new code, and are shown only if this one is lost.
    #[prop_or_default]
    pub(crate) children: Html,
}

#[component]
pub(crate) fn RecoveryCodeBanner(Props { code, onsaved, children }: &Props) -> Html {
    let words = match code {
        UnsavedCode::Shown(code) => html! {
            <div>
                <b>{t!("recovery-code-title")}</b>{" "}
                <code translate="no"><Text text={code.as_str().to_owned()} /></code>
                <p class="quiet">{t!("recovery-code-about")}</p>
            </div>
        },
        UnsavedCode::Lost => html! { <p>{t!("recovery-code-lost")}</p> },
    };
    let action = match code {
        UnsavedCode::Shown(code) => html! { <CopyButton text={code.as_str().to_owned()} /> },
        UnsavedCode::Lost => children.clone(),
    };
    html! {
        <div class="banner recovery-code">
            {words}
            <div class="actions">
                {action}
                <FinalButton label={t!("recovery-code-saved")} onclick={onsaved} />
            </div>
        </div>
    }
}
