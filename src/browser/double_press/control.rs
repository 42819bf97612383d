//! The control that a press lands on.

use web_sys::{Element, Event};

use super::last_spot::Spot;
use crate::browser::{document, input};

const PRESSABLE: &str = "a, button, input, label, select, summary, textarea, [tabindex]";

/// An element with the name that it had at the time, since Yew reuses one for another purpose.
pub(super) struct Control {
    element: Element,
    name: Option<String>,
}

impl Control {
    pub(super) fn of(event: &Event) -> Option<Self> {
        input::closest(event, PRESSABLE).map(Self::new)
    }

    pub(super) fn at(Spot { x, y }: Spot) -> Option<Self> {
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

    /// Says whether pressing `self` after `first` is pressing something that the player has not seen.
    pub(super) fn has_replaced(&self, first: &Self) -> bool {
        if !self.is_same_element(first) {
            return true;
        }
        let is_renamed = self.name != first.name;
        !self.is_repeatable() && (is_renamed || self.acts_once())
    }

    /// A link in the header stays as it is, but has opened another screen.
    fn acts_once(&self) -> bool {
        self.is("a") || self.is_marked("data-once")
    }

    /// Gives the form that this control sends, if it is a submit button.
    pub(super) fn form(&self) -> Option<Element> {
        if !self.is("button:not([type=button])") {
            return None;
        }
        self.element.closest("form").ok()?
    }

    fn is(&self, selector: &str) -> bool {
        self.element.matches(selector) == Ok(true)
    }

    /// Of the marks on the control and the elements around it, only the nearest counts.
    fn is_marked(&self, mark: &str) -> bool {
        let marked = self.element.closest("[data-repeatable], [data-once]").ok().flatten();
        marked.is_some_and(|marked| marked.has_attribute(mark))
    }
}
