//! Finds out when the result of submitting a form is rendered. A password hash can delay that.

use wasm_bindgen::prelude::{Closure, JsValue};
use wasm_bindgen::{JsCast, UnwrapThrowExt};
use web_sys::{MutationObserver, MutationObserverInit};

use crate::browser::{document, window};

pub(super) fn is_pending() -> bool {
    document::find("[data-busy]").is_some()
}

pub(super) struct AnswerWatch {
    observer: MutationObserver,
}

impl AnswerWatch {
    /// `onanswer` is given `performance.now()`, which is comparable with an event's `timeStamp`.
    pub(super) fn new(onanswer: impl Fn(f64) + 'static) -> Self {
        // On a slow device Yew renders in slices, so the first mutation may precede `data-busy`.
        let mut was_pending = false;
        let ondrawing = Closure::<dyn FnMut(JsValue, MutationObserver)>::new(
            move |_, watch: MutationObserver| {
                let is_answered = was_pending && !is_pending();
                was_pending = is_pending();
                if is_answered {
                    watch.disconnect();
                    if let Some(clock) = window().performance() {
                        onanswer(clock.now());
                    }
                }
            },
        );
        let observer = MutationObserver::new(ondrawing.into_js_value().unchecked_ref());
        Self { observer: observer.unwrap_throw() }
    }

    /// Watches the page until a form has been busy and has stopped being so.
    pub(super) fn start(&self) {
        let changes = MutationObserverInit::new();
        changes.set_subtree(true);
        changes.set_child_list(true);
        changes.set_attributes(true);
        _ = self.observer.observe_with_options(&document::get(), &changes);
    }
}
