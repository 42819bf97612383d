//! The one component that owns the app, and feeds it messages, timers and the window's events.

use yew::prelude::*;

use super::components::{Alert, StorageAlerts};
use super::focus::use_landing;
use super::frame::Frame;
use super::hooks::{AppContext, Arrangement, Contexts, use_arrangement};
use super::language::use_language;
use super::window::{use_leave_warning, use_tick, use_window_events};
use super::{Sender, pages};
use crate::app::{App, AppMsg};
use crate::browser::device::{self, Browser};
use crate::browser::{document, loader, local_storage};
use crate::text::t;

#[component]
pub(super) fn Root() -> Html {
    let app = use_mut_ref(start_app);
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
    let languages = use_language(session.preferences().language.clone());

    let arrangement = use_arrangement();
    let menu_slot = use_memo((), |()| document::new_div());
    use_effect_with((), |()| loader::report_ready());

    let context = AppContext {
        is_busy: app.is_busy(),
        is_installed_on_ios: device::is_installed_on_ios(),
        switches: session.preferences().switches,
        language_tag: languages.shown.tag,
        menu_slot: (arrangement != Arrangement::Wide).then(|| (*menu_slot).clone()),
        send: send.clone(),
    };
    let notice = session.feedback().notice.clone();
    let refusal = session.feedback().refusal.clone();
    let stage = pages::is_staged(app.page()).then_some("stage");
    let alerts = html! {
        <>
            <StorageAlerts
                is_blocked={session.is_storage_blocked()}
                has_unsaved={session.has_unsaved()}
                unreadable={session.unreadable()}
                send={send.clone()}
            />
            if let Some(awaited) = languages.awaited {
                <Alert text={t!("language-awaited", language = awaited.name)} />
            }
        </>
    };
    let frame = Frame {
        class: classes!(arrangement.classes(), stage),
        player: session.player().map(Into::into),
        route: app.route().clone(),
        visit: app.visit(),
        alerts,
        page_has_own_status: pages::has_own_status(app.page()),
    };
    // When the key changes, Yew replaces all the components inside. Yew heeds a key only in a list,
    // which the `<>` makes.
    html! {
        <><Contexts key={languages.shown.tag} app={context} {notice} {refusal}>
            {frame.around(pages::draw(app.page(), session, send), send)}
        </Contexts></>
    }
}

fn start_app() -> App {
    let device = Box::new(Browser::default());
    let mut app = App::new(local_storage::open(), device, device::secure_rng(), &device::address());
    if let Some(tag) = loader::chosen_language() {
        app.dispatch(AppMsg::ChooseLanguage(tag));
    }
    app
}
