//! The parts of the page that Yew does not draw: the focus, the title and the theme.

use wasm_bindgen::{JsCast, UnwrapThrowExt};
use web_sys::{
    Document, Element, FocusOptions, HtmlElement, Node, ScrollIntoViewOptions,
    ScrollLogicalPosition,
};

use super::window;
use crate::storage::Theme;

pub(super) fn get() -> Document {
    window().document().unwrap_throw()
}

pub(crate) fn new_div() -> Element {
    get().create_element("div").unwrap_throw()
}

pub(crate) fn find(selector: &str) -> Option<HtmlElement> {
    get().query_selector(selector).ok()?.map(Element::unchecked_into)
}

pub(crate) fn find_in(parent: &Element, selector: &str) -> Option<HtmlElement> {
    parent.query_selector(selector).ok()?.map(Element::unchecked_into)
}

pub(crate) fn find_last(selector: &str) -> Option<HtmlElement> {
    let all = get().query_selector_all(selector).ok()?;
    all.get(all.length().checked_sub(1)?).map(Node::unchecked_into)
}

pub(crate) fn focus(element: Option<HtmlElement>) {
    if let Some(element) = element {
        _ = element.focus();
    }
}

pub(crate) fn focus_in_place(element: Option<HtmlElement>) {
    let options = FocusOptions::new();
    options.set_prevent_scroll(true);
    if let Some(element) = element {
        _ = element.focus_with_options(&options);
    }
}

/// The focus is lost when the element that had it leaves the page.
pub(crate) fn has_lost_focus() -> bool {
    get().active_element() == get().body().map(Element::from)
}

/// Scrolls by the least distance that shows the element.
pub(crate) fn bring_into_view(element: Option<HtmlElement>) {
    let options = ScrollIntoViewOptions::new();
    options.set_block(ScrollLogicalPosition::Nearest);
    if let Some(element) = element {
        element.scroll_into_view_with_scroll_into_view_options(&options);
    }
}

/// Brings a heading to the top of the window, with the focus.
pub(crate) fn scroll_to_and_focus(heading: Option<HtmlElement>) {
    if let Some(heading) = &heading {
        heading.scroll_into_view();
    }
    focus_in_place(heading);
}

pub(crate) fn has_focus_within(element: &Element) -> bool {
    element.matches(":focus-within") == Ok(true)
}

/// Sets CSS custom properties through the CSSOM, since the Content Security Policy forbids `style`
/// attributes.
pub(crate) fn set_numbers(
    element: Option<HtmlElement>,
    numbers: impl IntoIterator<Item = (&'static str, u8)>,
) {
    let Some(style) = element.map(|element| element.style()) else { return };
    for (name, number) in numbers {
        _ = style.set_property(name, &number.to_string());
    }
}

pub(crate) fn scroll_to_top() {
    window().scroll_to_with_x_and_y(0.0, 0.0);
}

pub(crate) fn set_title(title: &str) {
    get().set_title(title);
}

pub(crate) fn set_language(tag: &str) {
    set_on_root("lang", tag);
}

pub(crate) fn set_theme(theme: Theme) {
    let name = match theme {
        Theme::System => "system",
        Theme::Light => "light",
        Theme::Dark => "dark",
    };
    set_on_root("data-theme", name);
}

fn set_on_root(attribute: &str, value: &str) {
    if let Some(root) = get().document_element() {
        _ = root.set_attribute(attribute, value);
    }
}
