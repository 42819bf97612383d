//! The page that says why there is nothing at an address.

use yew::prelude::*;

use super::{HasComponent, PageProps};
use crate::app::Route;
use crate::app::pages::missing::MissingPage;
use crate::text::{Wording, t};
use crate::ui::components::{Alert, Link};

impl HasComponent for MissingPage {
    type Component = Missing;
}

#[component]
pub(super) fn Missing(PageProps { view, .. }: &PageProps<MissingPage>) -> Html {
    html! {
        <div class="narrow card stack">
            <h1 tabindex="-1">{t!("missing-title")}</h1>
            <Alert text={view.words()} />
            <Link class="button primary" to={Route::Home}>{t!("missing-way-out")}</Link>
        </div>
    }
}
