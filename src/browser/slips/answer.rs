//! When the answer to a form is drawn. A password hash can put that long after the press.

use wasm_bindgen::prelude::{Closure, JsValue};
use wasm_bindgen::{JsCast, UnwrapThrowExt};
use web_sys::{MutationObserver, MutationObserverInit};

use crate::browser::{document, window};

pub(super) fn is_pending() -> bool {
    document::find("[data-busy]").is_some()
}

pub(super) struct AnswerWatch(MutationObserver);

impl AnswerWatch {
    /// `onanswer` is given the time, on the clock that stamps events.
    pub(super) fn new(onanswer: impl Fn(f64) + 'static) -> Self {
        let ondrawing =
            Closure::<dyn Fn(JsValue, MutationObserver)>::new(move |_, watch: MutationObserver| {
                if !is_pending() {
                    watch.disconnect();
                    window().performance().inspect(|clock| onanswer(clock.now()));
                }
            });
        Self(MutationObserver::new(ondrawing.into_js_value().unchecked_ref()).unwrap_throw())
    }

    /// Waits for the next drawing in which nothing is busy.
    pub(super) fn start(&self) {
        let changes = MutationObserverInit::new();
        changes.set_subtree(true);
        changes.set_child_list(true);
        changes.set_attributes(true);
        _ = self.0.observe_with_options(&document::get(), &changes);
    }
}
