//! The field for the name that goes in a link. It may be left empty.

use yew::prelude::*;

use super::TextField;
use crate::accounts::UserName;
use crate::app::{AppMsg, Field};
use crate::text::t;
use crate::ui::hooks::{Input, use_app, use_initial_name};

#[derive(PartialEq, Properties)]
pub(crate) struct Props {
    pub(crate) input: Input,
    pub(crate) initial: Option<UserName>,
}

#[component]
pub(crate) fn YourNameField(Props { input, initial }: &Props) -> Html {
    use_initial_name(input.clone(), initial.clone());
    let typed = input.clone();
    let oninput = use_app().send.with(move |_| AppMsg::RememberName(typed.value()));
    html! {
        <div class="your-name" {oninput}>
            <TextField
                input={input.clone()}
                field={Field::Name}
                id="your-name"
                label={t!("field-your-name")}
                autocomplete="nickname"
            />
        </div>
    }
}
