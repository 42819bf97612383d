//! A form with one button. It refuses through an alert, never through the browser's validation.

use yew::prelude::*;

use crate::ui::hooks::use_app;

#[derive(PartialEq, Properties)]
pub(crate) struct Props {
    pub(crate) submit: AttrValue,
    pub(crate) onsubmit: Callback<()>,
    /// The submit button is the main button of its screen or dialog.
    #[prop_or(true)]
    pub(crate) is_main: bool,
    /// This stands next to the submit button.
    #[prop_or_default]
    pub(crate) beside: Html,
    pub(crate) children: Html,
}

#[component]
pub(crate) fn Form(Props { submit, onsubmit, is_main, beside, children }: &Props) -> Html {
    let is_busy = use_app().is_busy;
    let onsubmit = onsubmit.reform(|event: SubmitEvent| event.prevent_default());
    html! {
        <form class="form" novalidate=true {onsubmit}>
            {children.clone()}
            <div class="actions">
                <button
                    class={classes!("button", is_main.then_some("primary"), is_busy.then_some("busy"))}
                    data-busy={is_busy.then_some("")}
                >
                    {submit}
                </button>
                {beside.clone()}
            </div>
        </form>
    }
}
