//! The page that says how to check that the computer did not change its move.

use yew::prelude::*;

use super::{HasComponent, PageProps};
use crate::app::Route;
use crate::app::pages::seals::{Sealed, SealsPage};
use crate::seal::Seal;
use crate::text::t;
use crate::ui::components::{Card, Link, TitleBar};

impl HasComponent for SealsPage {
    type Component = Seals;
}

#[component]
pub(super) fn Seals(PageProps { view, .. }: &PageProps<SealsPage>) -> Html {
    html! {
        <div class="page reading stack">
            <TitleBar title={t!("seals-title")}>
                <Link class="aside" to={Route::Game(view.id.clone())}>{t!("seals-back")}</Link>
            </TitleBar>
            <p>{t!("seals-method")}</p>
            <p class="quiet">{t!("seals-limit")}</p>
            for (sealed, seal) in view.seals.iter().cloned() {
                <SealCard {sealed} {seal} />
            }
        </div>
    }
}

#[derive(PartialEq, Properties)]
struct SealProps {
    sealed: Sealed,
    seal: Seal,
}

#[component]
fn SealCard(SealProps { sealed, seal }: &SealProps) -> Html {
    let title = match sealed {
        Sealed::Round(number) => t!("round-number", number = number),
        Sealed::Fleet => t!("seals-fleet"),
    };
    html! {
        <Card class="seal-card" {title}>
            <h3>{t!("seals-hash")}</h3>
            <code class="code-block">{&seal.hash}</code>
            if let Some(text) = &seal.text {
                <h3>{t!("seals-text")}</h3>
                <code class="code-block">{text}</code>
                <h3>{t!("seals-command")}</h3>
                <code class="code-block">{format!("printf %s '{text}' | sha256sum")}</code>
            } else {
                <p class="quiet">{t!("seals-closed")}</p>
            }
        </Card>
    }
}
