//! The Yew components. They draw a page's view and emit its messages, and hold no rule.

mod components;
mod focus;
mod hooks;
mod pages;
mod root;
mod sender;
mod window;

use self::sender::Sender;
use crate::browser::{document, intl, slips};
use crate::text;

/// Starts the app in the element `#app`.
pub fn run() {
    yew::set_custom_panic_hook(Box::new(|panic| document::report_panic(&panic.to_string())));
    slips::ignore_all();
    text::dates::use_format(intl::format_day);
    // A page can carry a catalogue of its own, so that one can be tried without a build.
    if let Some(source) = document::find("#catalogue").and_then(|script| script.text_content()) {
        text::use_catalogue(&source);
    }
    if let Some(host) = document::find("#app") {
        yew::Renderer::<root::Root>::with_root(host.into()).render();
    }
}
