//! The one component that owns the app, and feeds it messages, timers and the window's events.

use yew::prelude::*;

use super::components::{Header, RefusalAlert, Status, StorageAlerts};
use super::focus::use_landing;
use super::hooks::AppContext;
use super::language::use_language;
use super::window::{use_leave_warning, use_tick, use_window_events};
use super::{Sender, pages};
use crate::app::{App, AppMsg, Field};
use crate::browser::device::{self, Browser};
use crate::browser::{document, local_storage};

#[component]
pub(super) fn Root() -> Html {
    let app = use_mut_ref(|| {
        let device = Box::new(Browser::default());
        App::new(local_storage::open(), device, device::secure_rng(), &device::address())
    });
    let redraw = use_force_update();
    let send = use_memo((), |()| {
        let app = app.clone();
        Sender::new(move |msg| {
            app.borrow_mut().dispatch(msg);
            redraw.force_update();
            app.borrow().session().feedback().refusal.is_none()
        })
    });
    let (app, send) = (app.borrow(), &*send);
    let session = app.session();

    use_window_events(send.clone());
    use_tick(app.delay(), send.on(AppMsg::Tick));
    use_effect_with(session.preferences().theme, |&theme| document::set_theme(theme));
    use_leave_warning(session.would_lose_moves());
    use_landing(app.visit());
    let language = use_language(session.preferences().language.clone());

    let context = AppContext {
        feedback: session.feedback().clone(),
        is_busy: app.is_busy(),
        switches: session.preferences().switches,
        language,
        send: send.clone(),
    };
    html! {
        <ContextProvider<AppContext> {context}>
            // Alone in its list, so that the key counts.
            <><div key={language} class={classes!(pages::is_staged(app.page()).then_some("stage"))}>
                <Header
                    player={session.player().map(Into::into)}
                    route={app.route().clone()}
                    visit={app.visit()}
                    onlogout={send.on(AppMsg::LogOut)}
                />
                // A click on empty space leaves the focus here, rather than nowhere.
                <main tabindex="-1">
                    <StorageAlerts
                        is_blocked={session.is_storage_blocked()}
                        has_unsaved={session.has_unsaved()}
                        unreadable={session.unreadable()}
                        onignore={send.on(AppMsg::IgnoreUnreadable)}
                    />
                    <RefusalAlert field={Field::Page} />
                    if !pages::has_own_status(app.page()) {
                        <Status class="notice" />
                    }
                    // Each visit has fresh fields.
                    <><div key={app.visit()}>{pages::draw(app.page(), session, send)}</div></>
                </main>
            </div></>
        </ContextProvider<AppContext>>
    }
}
