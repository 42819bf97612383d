//! The Yew components. They draw a page's view and emit its messages, and hold no game rules.

mod components;
mod focus;
mod hooks;
mod language;
mod pages;
mod root;
mod sender;
mod window;

use self::sender::Sender;
use crate::browser::{document, double_press};

/// Starts the app in the element `#app`.
pub fn run() {
    yew::set_custom_panic_hook(Box::new(|panic| document::report_panic(&panic.to_string())));
    double_press::ignore_double_presses();
    if let Some(host) = document::find("#app") {
        yew::Renderer::<root::Root>::with_root(host.into()).render();
    }
}
