//! The one component that owns the app, and feeds it messages, timers and the window's events.

use yew::prelude::*;

use super::components::{Header, NoticeBar, RefusalAlert, StorageAlerts};
use super::focus::use_landing;
use super::hooks::{AppContext, Arrangement, Contexts, use_arrangement};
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
            // A message was accepted if it left no refusal.
            app.borrow().session().feedback().refusal.is_none()
        })
    });
    let send = &*send;
    let app = app.borrow();
    let session = app.session();

    use_window_events(send.clone());
    use_tick(app.delay(), send.on(AppMsg::Tick));
    use_effect_with(session.preferences().theme, |&theme| document::set_theme(theme));
    use_leave_warning(session.would_lose_moves());
    use_landing(app.visit());
    let language = use_language(session.preferences().language.clone());

    let arrangement = use_arrangement();
    let menu_slot = use_memo((), |()| document::new_div());

    let context = AppContext {
        is_busy: app.is_busy(),
        switches: session.preferences().switches,
        language_tag: language,
        menu_slot: (arrangement != Arrangement::Wide).then(|| (*menu_slot).clone()),
        send: send.clone(),
    };
    let notice = session.feedback().notice.clone();
    let refusal = session.feedback().refusal.clone();
    let stage = pages::is_staged(app.page()).then_some("stage");
    // When a key changes, Yew replaces that element and all the components in it. Yew heeds a key
    // only in a list, so each keyed element is wrapped in `<>`.
    html! {
        <><Contexts key={language} app={context} {notice} {refusal}>
            <div class={classes!(arrangement.classes(), stage)}>
                // `Header` and `StorageAlerts` take a `Sender`, which compares equal between
                // renders. A new `Callback` would not, and they would render again at each move.
                <Header
                    player={session.player().map(Into::into)}
                    route={app.route().clone()}
                    visit={app.visit()}
                    send={send.clone()}
                />
                // With a `tabindex`, a click on empty space focuses `main` instead of `body`.
                <main tabindex="-1">
                    <StorageAlerts
                        is_blocked={session.is_storage_blocked()}
                        has_unsaved={session.has_unsaved()}
                        unreadable={session.unreadable()}
                        send={send.clone()}
                    />
                    <RefusalAlert field={Field::Page} />
                    if !pages::has_own_status(app.page()) {
                        <NoticeBar />
                    }
                    // The key gives each opened page new components, and so empty fields.
                    <><div key={app.visit()}>{pages::draw(app.page(), session, send)}</div></>
                </main>
            </div>
        </Contexts></>
    }
}
