//! The menu of languages, which lists each under its own name.

use web_sys::HtmlSelectElement;
use yew::prelude::*;

use crate::app::AppMsg;
use crate::text::{LANGUAGES, t};
use crate::ui::hooks::use_app;

#[component]
pub(crate) fn LanguageSelect() -> Html {
    let app = use_app();
    let onchange = app.send.with(|event: Event| {
        AppMsg::ChooseLanguage(event.target_unchecked_into::<HtmlSelectElement>().value())
    });
    html! {
        <div class="language">
            <label for="language">{t!("language")}</label>
            <select id="language" translate="no" {onchange}>
                for language in LANGUAGES {
                    <option
                        value={language.tag}
                        lang={language.tag}
                        selected={language.tag == app.language_tag}
                    >
                        {language.name}
                    </option>
                }
            </select>
        </div>
    }
}
