//! The Yew components. They draw a page's view and emit its messages, and hold no game rules.

mod components;
mod focus;
mod frame;
mod hooks;
mod language;
mod pages;
#[cfg(not(target_arch = "wasm32"))]
pub(crate) mod prerender;
mod root;
mod sender;
mod window;

use self::sender::Sender;
use crate::browser::{document, double_press, loader};

/// Starts the app in the element `#app`.
#[cfg(target_arch = "wasm32")]
pub fn run() {
    yew::set_custom_panic_hook(Box::new(|panic| loader::report_panic(&panic.to_string())));
    double_press::ignore_double_presses();
    if let Some(host) = document::find("#app") {
        yew::Renderer::<root::Root>::with_root(host.into()).render();
    }
}
