//! Saves and restores the values of the page's inputs, and the focus. A change of language needs
//! this, since it replaces every element.

use wasm_bindgen::JsCast;
use web_sys::{Event, EventInit, HtmlInputElement};

use super::document;

const FIELDS: &str = ":is(form input, input[id]):not([readonly], [type=file])";

#[derive(Clone)]
pub(crate) struct Fields {
    /// Entries are matched by their order in the page, since a checkbox may have no id.
    entries: Vec<Entry>,
    focused_id: Option<String>,
}

impl Fields {
    pub(crate) fn read() -> Self {
        Self {
            entries: inputs().iter().map(Entry::read).collect(),
            focused_id: document::get().active_element().map(|element| element.id()),
        }
    }

    pub(crate) fn restore(self) {
        for (entry, input) in self.entries.iter().zip(inputs()) {
            if entry.id == input.id() {
                entry.restore(&input);
            }
        }
        let focused = self.focused_id.and_then(|id| document::get().get_element_by_id(&id));
        document::focus_in_place(focused.map(JsCast::unchecked_into));
    }
}

#[derive(Clone)]
struct Entry {
    id: String,
    text: String,
    is_ticked: bool,
}

impl Entry {
    fn read(input: &HtmlInputElement) -> Self {
        Self { id: input.id(), text: input.value(), is_ticked: input.checked() }
    }

    /// Also fires the `click` or `input` event, so that the input's component updates its state.
    fn restore(&self, input: &HtmlInputElement) {
        if input.checked() != self.is_ticked {
            input.click();
        }
        if input.value() != self.text {
            input.set_value(&self.text);
            let bubbling = EventInit::new();
            bubbling.set_bubbles(true);
            if let Ok(event) = Event::new_with_event_init_dict("input", &bubbling) {
                _ = input.dispatch_event(&event);
            }
        }
    }
}

fn inputs() -> Vec<HtmlInputElement> {
    let Ok(all) = document::get().query_selector_all(FIELDS) else { return Vec::new() };
    (0..all.length()).filter_map(|place| all.get(place)).map(JsCast::unchecked_into).collect()
}
