//! What the app and `web/loader` tell each other.

use gloo_events::EventListener;
use web_sys::Event;

use super::{document, window};

/// Gives a language's catalogue, if the loader has downloaded it.
pub(crate) fn catalogue(language_tag: &str) -> Option<String> {
    // A page can carry a catalogue of its own, so that one can be tried without a build.
    let on_trial = document::find("#catalogue");
    let holder = on_trial.or(document::find(&format!("script[data-catalogue='{language_tag}']")));
    holder?.text_content().filter(|text| !text.is_empty())
}

pub(crate) fn on_new_catalogue(react: impl Fn() + 'static) -> EventListener {
    EventListener::new(&window(), "second-guess:catalogue", move |_| react())
}

/// Gives the language that was chosen on the first screen before the app started, if any.
pub(crate) fn chosen_language() -> Option<String> {
    document::find(":root")?.get_attribute("data-chosen-language")
}

/// The loader answers by carrying out a press that was made before the app started.
pub(crate) fn report_ready() {
    dispatch("second-guess:ready");
}

/// The loader answers with its crash screen.
pub(crate) fn report_panic(description: &str) {
    web_sys::console::error_1(&description.into());
    dispatch("second-guess:panic");
}

fn dispatch(kind: &str) {
    if let Ok(event) = Event::new(kind) {
        _ = window().dispatch_event(&event);
    }
}
