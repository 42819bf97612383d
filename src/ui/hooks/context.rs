//! What any component may need without being given it as a prop.
//!
//! A change of context draws all its readers again. So the notice and the refusal, which change
//! during a game, each have a context of their own.

use wasm_bindgen::UnwrapThrowExt;
use web_sys::Element;
use yew::prelude::*;

use crate::app::{AppMsg, Field, Notice, Numbered, Refusal};
use crate::storage::Switches;
use crate::ui::Sender;

/// What stays the same from one move to the next.
#[derive(Clone, PartialEq)]
pub(crate) struct AppContext {
    /// A slow password hash is about to be worked out.
    pub(crate) is_busy: bool,
    /// The app runs from an iOS home screen, where its storage is apart from Safari's.
    pub(crate) is_installed_on_ios: bool,
    pub(crate) switches: Switches,
    pub(crate) language_tag: &'static str,
    /// A game's tools go in this element of the header's menu. A wide screen has no menu.
    pub(crate) menu_slot: Option<Element>,
    pub(crate) send: Sender<AppMsg>,
}

type LatestNotice = Option<Numbered<Notice>>;
type LatestRefusal = Option<Numbered<Refusal>>;

#[derive(PartialEq, Properties)]
pub(crate) struct Props {
    pub(crate) app: AppContext,
    pub(crate) notice: LatestNotice,
    pub(crate) refusal: LatestRefusal,
    pub(crate) children: Html,
}

#[component]
pub(crate) fn Contexts(Props { app, notice, refusal, children }: &Props) -> Html {
    html! {
        <ContextProvider<AppContext> context={app.clone()}>
            <ContextProvider<LatestNotice> context={notice.clone()}>
                <ContextProvider<LatestRefusal> context={refusal.clone()}>
                    {children.clone()}
                </ContextProvider<LatestRefusal>>
            </ContextProvider<LatestNotice>>
        </ContextProvider<AppContext>>
    }
}

#[hook]
pub(crate) fn use_app() -> AppContext {
    use_context().expect_throw("Root provides the context")
}

#[hook]
pub(crate) fn use_notice() -> Option<Numbered<Notice>> {
    use_context::<LatestNotice>().flatten()
}

/// Gives the latest refusal, if it is about this field.
#[hook]
pub(crate) fn use_refusal(field: Field) -> Option<Numbered<Refusal>> {
    let latest = use_context::<LatestRefusal>().flatten();
    latest.filter(|refusal| refusal.message.field == field)
}

/// Calls `react` each time that the `awaited` notice is given.
#[hook]
pub(crate) fn use_on_notice(awaited: Option<Notice>, react: Callback<()>) {
    let given = use_notice().filter(|notice| Some(&notice.message) == awaited.as_ref());
    // A notice that stood before this component was first drawn is not about it.
    let given_earlier = use_memo((), |()| given.clone());
    use_effect_with(given, move |given| {
        if given.is_some() && *given != *given_earlier {
            react.emit(());
        }
    });
}
