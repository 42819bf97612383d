//! The one component that owns the app, and feeds it actions, timers and the window's events.

use gloo_events::EventListener;
use gloo_timers::callback::Timeout;
use wasm_bindgen::JsCast;
use web_sys::{HtmlElement, StorageEvent};
use yew::prelude::*;

use super::{Ui, shell};
use crate::app::{Action, App, Route};
use crate::browser::device::{self, Browser};
use crate::browser::{self, local_storage, page};
use crate::storage;

pub(super) struct Root {
    app: App,
    dispatch: Callback<Action>,
    /// Dropping it cancels it.
    timer: Option<Timeout>,
    /// The visit and the element that were last given the focus.
    landing: (u32, Option<HtmlElement>),
    /// The alert that was last brought into view.
    refusal: Option<HtmlElement>,
}

impl Component for Root {
    type Message = Action;
    type Properties = ();

    fn create(context: &Context<Self>) -> Self {
        let dispatch = context.link().callback(|action| action);
        listen(&dispatch, "hashchange", |_| Some(Action::Open(Route::parse(&device::address()))));
        listen(&dispatch, "pagehide", |_| Some(Action::Conceal));
        listen(&dispatch, "pageshow", |_| Some(Action::Sync));
        listen(&dispatch, "storage", |event| {
            // There is no key when the site's data has been cleared.
            let key = event.unchecked_ref::<StorageEvent>().key();
            key.is_none_or(|key| storage::concerns_us(&key)).then_some(Action::Sync)
        });
        let browser = Box::new(Browser::default());
        let app =
            App::new(local_storage::open(), browser, device::secure_rng(), &device::address());
        Self { app, dispatch, timer: None, landing: (0, None), refusal: None }
    }

    fn update(&mut self, _: &Context<Self>, action: Action) -> bool {
        self.app.dispatch(action);
        true
    }

    fn view(&self, _: &Context<Self>) -> Html {
        shell::shell(&Ui::new(self.app.state().clone(), self.dispatch.clone()))
    }

    fn rendered(&mut self, _: &Context<Self>, _: bool) {
        let dispatch = self.dispatch.clone();
        let wake = |delay| Timeout::new(delay, move || dispatch.emit(Action::Continue));
        self.timer = self.app.delay().map(wake);
        page::set_theme(self.app.state().preferences.theme);
        self.land();
        self.show_refusal();
    }
}

impl Root {
    /// Focus goes to the innermost part that a screen marks as `.landing`, or else to its heading,
    /// whenever that is new or the focus has nowhere else to be.
    fn land(&mut self) {
        let heading = page::find("#app h1");
        let marked = page::find(".landing:not(:has(.landing))");
        let landing = (self.app.state().visits, marked.or(heading.clone()));
        if landing.0 != self.landing.0 {
            page::scroll_to_top();
        }
        if landing != self.landing {
            page::set_title(
                &heading.and_then(|heading| heading.text_content()).unwrap_or_default(),
            );
            page::focus(landing.1.clone().filter(|element| !page::has_focus_within(element)));
            self.landing = landing;
        } else if page::has_lost_focus() {
            // On iOS a tap leaves the focus nowhere, and the page must not jump for that.
            page::focus_in_place(landing.1);
        }
    }

    /// On a phone it may be below the board, and the game would seem to have frozen.
    fn show_refusal(&mut self) {
        let refusal = page::find("#refusal");
        if refusal != self.refusal {
            page::bring_into_view(refusal.clone());
            self.refusal = refusal;
        }
    }
}

/// For the life of the page, which is this component's too.
fn listen(dispatch: &Callback<Action>, kind: &'static str, action: fn(&Event) -> Option<Action>) {
    let dispatch = dispatch.clone();
    let listener = EventListener::new(&browser::window(), kind, move |event| {
        if let Some(action) = action(event) {
            dispatch.emit(action);
        }
    });
    listener.forget();
}
