//! What surrounds every page: the header, the alerts and the status region.

use yew::prelude::*;

use super::Sender;
use super::components::{Header, NoticeBar, RefusalAlert, ShownPlayer};
use crate::app::{AppMsg, Field, Route};

pub(super) struct Frame {
    pub(super) class: Classes,
    pub(super) player: Option<ShownPlayer>,
    pub(super) route: Route,
    /// This is `App::visit`, which changes whenever a page is opened.
    pub(super) visit: u32,
    /// These are about the whole app, not about one page.
    pub(super) alerts: Html,
    pub(super) page_has_own_status: bool,
}

impl Frame {
    pub(super) fn around(self, page: Html, send: &Sender<AppMsg>) -> Html {
        let Self { class, player, route, visit, alerts, page_has_own_status } = self;
        html! {
            <div {class}>
                // `Header` takes a `Sender`, which compares equal between renders. A new `Callback`
                // would not, and the header would render again at each move.
                <Header {player} {route} {visit} send={send.clone()} />
                // With a `tabindex`, a click on empty space focuses `main` instead of `body`.
                <main tabindex="-1">
                    {alerts}
                    <RefusalAlert field={Field::Page} />
                    if !page_has_own_status {
                        <NoticeBar />
                    }
                    // The key gives each opened page new components, and so empty fields. Yew heeds
                    // a key only in a list, which the `<>` makes.
                    <><div key={visit}>{page}</div></>
                </main>
            </div>
        }
    }
}
