//! Keeps the player's place as pages come and go: the focus, the scrolling and the tab's title.

use web_sys::HtmlElement;
use yew::prelude::*;

use crate::browser::{document, scroll};
use crate::text::t;

/// After each drawing, gives the focus to the page's landing, if that is new or the focus has
/// nowhere else to be. The landing is the last element marked `data-landing`, or else the heading.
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
            // On iOS a tap leaves the focus nowhere, and the page must not jump for that.
            document::focus_in_place(landing);
        }
        scroll::return_to_place();
    });
}

/// A landing on a page that fills the screen is marked `in-place`, and is not scrolled to.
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
