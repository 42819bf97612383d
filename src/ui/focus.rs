//! Sets the focus, the scroll position and the tab's title when the page changes.

use web_sys::HtmlElement;
use yew::prelude::*;

use crate::browser::{document, scroll};
use crate::text::t;

/// A page's landing is the element that takes the focus when the page opens: the last one marked
/// `data-landing`, or else the `h1`. After each render, this focuses the landing if it is a new
/// element, or if the focused element has been removed.
///
/// `visit` is `App::visit`, which changes whenever a page is opened.
#[hook]
pub(super) fn use_landing(visit: u32) {
    use_effect_with((), |()| scroll::remember_places());
    let last_visit = use_mut_ref(|| visit);
    let last_landing = use_mut_ref(|| None::<HtmlElement>);
    use_effect(move || {
        let heading = document::find("#app h1");
        let landing = document::find_last("[data-landing]").or(heading.clone());
        let is_new_visit = last_visit.replace(visit) != visit;
        let is_new_landing = last_landing.replace(landing.clone()) != landing;
        if is_new_visit {
            document::scroll_to_top();
        }
        if is_new_landing {
            let heading = heading.and_then(|heading| heading.text_content()).unwrap_or_default();
            document::set_title(&t!("page-title", heading = heading));
            land_on(landing);
        } else if document::has_lost_focus() {
            // On iOS a tap on a button leaves the focus on `body`, which must not scroll the page.
            document::focus_in_place(landing);
        }
        scroll::return_to_place();
    });
}

/// Focuses the landing, and scrolls to it unless it is marked `data-landing="in-place"`.
fn land_on(landing: Option<HtmlElement>) {
    let Some(landing) = landing else { return };
    if document::has_focus_within(&landing) {
        return;
    }
    if landing.get_attribute("data-landing").as_deref() == Some("in-place") {
        document::focus_in_place(Some(landing));
    } else {
        document::focus(Some(landing));
    }
}
