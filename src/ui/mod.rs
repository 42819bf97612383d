//! The Yew components. They draw the app's state and emit actions, and hold no rule.

mod board;
mod chart;
mod dialog;
mod form;
mod handle;
mod header;
mod parts;
mod root;
mod screens;
mod share;
mod shell;

use self::handle::Ui;
use crate::browser::{input, page};

/// Starts the app in the element `#app`.
pub fn run() {
    yew::set_custom_panic_hook(Box::new(|panic| page::report_panic(&panic.to_string())));
    input::ignore_slips();
    if let Some(host) = page::find("#app") {
        yew::Renderer::<root::Root>::with_root(host.into()).render();
    }
}
