//! What is typed in the page's fields, and where the focus is, carried over to a new drawing.

use wasm_bindgen::JsCast;
use web_sys::{Event, EventInit, HtmlInputElement};

use super::document;

#[derive(Clone)]
pub(crate) struct Fields {
    /// Each with its id.
    typed: Vec<(String, String)>,
    focused: Option<String>,
}

impl Fields {
    pub(crate) fn read() -> Self {
        let all = document::get().query_selector_all("input[id]:not([readonly], [type=file])").ok();
        let inputs =
            all.iter().flat_map(|all| (0..all.length()).filter_map(|place| all.get(place)));
        let inputs = inputs.map(JsCast::unchecked_into::<HtmlInputElement>);
        Self {
            typed: inputs.map(|input| (input.id(), input.value())).collect(),
            focused: document::get().active_element().map(|element| element.id()),
        }
    }

    pub(crate) fn restore(self) {
        let find = |id: &str| document::get().get_element_by_id(id);
        let bubbling = EventInit::new();
        bubbling.set_bubbles(true);
        for (id, text) in self.typed.iter().filter(|(_, text)| !text.is_empty()) {
            if let Some(input) = find(id).map(JsCast::unchecked_into::<HtmlInputElement>) {
                input.set_value(text);
                _ = Event::new_with_event_init_dict("input", &bubbling)
                    .map(|event| input.dispatch_event(&event));
            }
        }
        document::focus_in_place(self.focused.and_then(|id| find(&id)).map(JsCast::unchecked_into));
    }
}
