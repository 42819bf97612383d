//! What a press lands on.

use web_sys::{Element, Event};

use crate::browser::{document, input};

const PRESSABLE: &str = "a, button, input, label, select, summary, textarea, [tabindex]";

/// An element with the name that it had at the time, since Yew reuses one for another purpose.
#[derive(PartialEq)]
pub(super) struct Control {
    element: Element,
    name: Option<String>,
}

impl Control {
    pub(super) fn of(event: &Event) -> Option<Self> {
        input::closest(event, PRESSABLE).map(Self::new)
    }

    pub(super) fn at((x, y): (i32, i32)) -> Option<Self> {
        let top = document::get().element_from_point(x as f32, y as f32)?;
        top.closest(PRESSABLE).ok()?.map(Self::new)
    }

    fn new(element: Element) -> Self {
        let name = element.get_attribute("aria-label").or_else(|| element.text_content());
        Self { element, name }
    }

    pub(super) fn is_same_element(&self, other: &Self) -> bool {
        self.element == other.element
    }

    pub(super) fn is_cell(&self) -> bool {
        self.is("[role=gridcell]")
    }

    /// Fields count, since a second press selects a word or undoes a tick.
    pub(super) fn is_repeatable(&self) -> bool {
        self.is("input, label, select, textarea") || self.is_marked("data-repeatable")
    }

    /// Whether pressing `self` after `first` is pressing something that the player has not seen.
    pub(super) fn has_replaced(&self, first: &Self) -> bool {
        !self.is_same_element(first) || !self.is_repeatable() && (self != first || self.acts_once())
    }

    /// A link in the header stays as it is, but has opened another screen.
    fn acts_once(&self) -> bool {
        self.is("a") || self.is_marked("data-once")
    }

    /// The form that it sends, if it is a submit button.
    pub(super) fn form(&self) -> Option<Element> {
        self.element.closest("form").ok()?.filter(|_| self.is("button:not([type=button])"))
    }

    fn is(&self, selector: &str) -> bool {
        self.element.matches(selector) == Ok(true)
    }

    /// The nearest mark holds.
    fn is_marked(&self, mark: &str) -> bool {
        let marked = self.element.closest("[data-repeatable], [data-once]").ok().flatten();
        marked.is_some_and(|marked| marked.has_attribute(mark))
    }
}
