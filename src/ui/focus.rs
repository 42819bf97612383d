//! Keeping the player's place as pages come and go.

use web_sys::HtmlElement;
use yew::prelude::*;

use crate::browser::{document, scroll};
use crate::text::t;

/// After each drawing, gives the focus to the last element marked `data-landing`, or else to the
/// page's heading, whenever that is new or the focus has nowhere else to be. One that
/// fills the screen is marked `data-landing="in-place"`, and is not scrolled to.
#[hook]
pub(super) fn use_landing(visit: u32) {
    use_effect_with((), |()| scroll::remember_places());
    let previous = use_mut_ref(|| (visit, None::<HtmlElement>));
    use_effect(move || {
        let heading = document::find("#app h1");
        let landing = document::find_last("[data-landing]").or(heading.clone());
        let (last_visit, last_landing) = previous.replace((visit, landing.clone()));
        if visit != last_visit {
            document::scroll_to_top();
        }
        if landing != last_landing {
            let heading = heading.and_then(|heading| heading.text_content()).unwrap_or_default();
            document::set_title(&t!("page-title", heading = heading));
            let landing = landing.filter(|element| !document::has_focus_within(element));
            match landing.as_ref().and_then(|it| it.get_attribute("data-landing")).as_deref() {
                Some("in-place") => document::focus_in_place(landing),
                _ => document::focus(landing),
            }
        } else if document::has_lost_focus() {
            // On iOS a tap leaves the focus nowhere, and the page must not jump for that.
            document::focus_in_place(landing);
        }
        scroll::return_to_place();
    });
}
