//! A phone's one menu: the open game's tools, then the header's links. On a wide screen the style
//! sheet hides its button, and shows the links all the time.

use gloo_events::EventListener;
use wasm_bindgen::JsCast;
use yew::prelude::*;

use super::Symbol;
use crate::browser::{self, document, input};
use crate::text::t;
use crate::ui::hooks::use_app;

#[derive(PartialEq, Properties)]
pub(super) struct Props {
    /// The menu closes when this changes.
    pub(super) visit: u32,
    pub(super) children: Html,
}

#[component]
pub(super) fn Menu(Props { visit, children }: &Props) -> Html {
    let tools = use_app().menu_slot;
    let button = use_node_ref();
    let opened_in_visit = use_state_eq(|| None::<u32>);
    let is_open = tools.is_some() && *opened_in_visit == Some(*visit);
    let toggled = if is_open { None } else { Some(*visit) };
    let toggle = Callback::from(opened_in_visit.setter()).reform(move |_| toggled);
    let close = Callback::from(opened_in_visit.setter()).reform(|()| None);
    use_closing_events(is_open, button.clone(), close);
    html! {
        <>
            <button
                ref={button}
                type="button"
                class="menu"
                aria-expanded={is_open.to_string()}
                onclick={&toggle}
            >
                <Symbol class="icon" id="icon-menu" />
                <span class="visually-hidden">{t!("nav-menu")}</span>
            </button>
            // A press beside the menu closes it, and must not reach a board.
            <div class="menu-backdrop" hidden={!is_open} onclick={toggle} />
            <div class={classes!("menu-panel", is_open.then_some("open"))}>
                {tools.map(|slot| Html::VRef(slot.into()))}
                {children.clone()}
            </div>
        </>
    }
}

/// Closes the menu at Escape, when the focus leaves it, and at a press on a control that has
/// `data-closes-menu`. The listeners are on the window because the tools come through a portal,
/// whose events Yew sends to the game's components and not to this one.
#[hook]
fn use_closing_events(is_open: bool, button: NodeRef, close: Callback<()>) {
    use_effect_with(is_open, move |&is_open| {
        let close_if = |kind: &'static str, should_close: fn(&Event) -> bool| {
            let close = close.clone();
            let button = button.clone();
            EventListener::new(&browser::window(), kind, move |event| {
                if should_close(event) {
                    if is_in_header(event) {
                        document::focus_in_place(button.cast());
                    }
                    close.emit(());
                }
            })
        };
        let listeners = is_open.then(|| {
            [
                close_if("keydown", is_escape_outside_dialog),
                close_if("focusin", |event| !is_in_header(event)),
                close_if("click", |event| input::closest(event, "[data-closes-menu]").is_some()),
            ]
        });
        move || drop(listeners)
    });
}

fn is_in_header(event: &Event) -> bool {
    input::closest(event, "header").is_some()
}

fn is_escape_outside_dialog(event: &Event) -> bool {
    let is_escape = event.dyn_ref::<KeyboardEvent>().is_some_and(|key| key.key() == "Escape");
    is_escape && document::find("dialog[open]").is_none()
}
