//! The page that shows a new account's recovery code, on the way to a game.

use yew::prelude::*;

use super::{HasComponent, PageProps};
use crate::app::UnsavedCode;
use crate::app::pages::recovery_code::{PutAway, RecoveryCodePage};
use crate::text::t;
use crate::ui::components::RecoveryCodeBanner;

impl HasComponent for RecoveryCodePage {
    type Component = RecoveryCode;
}

#[component]
pub(super) fn RecoveryCode(PageProps { view, send }: &PageProps<RecoveryCodePage>) -> Html {
    html! {
        <div class="narrow stack">
            <h1 tabindex="-1">{t!("recovery-code-first")}</h1>
            <p>{t!("recovery-code-then")}</p>
            <RecoveryCodeBanner
                code={UnsavedCode::Shown(view.code.clone())}
                onsaved={send.on(PutAway)}
            />
        </div>
    }
}
