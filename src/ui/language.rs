//! Puts the page into the player's language.

use yew::prelude::*;

use crate::browser::document;
use crate::browser::fields::Fields;
use crate::browser::intl::{self, BrowserLocale};
use crate::text::{self, Language};

/// Gives the language's tag, with which to key the whole page. A component is drawn again only when
/// its props change, so new words need new components; what was entered in the old ones is kept.
#[hook]
pub(super) fn use_language(chosen: Option<String>) -> &'static str {
    let latest_change = use_memo(chosen, |chosen| {
        let browser_languages = intl::languages();
        let language = Language::pick(chosen.as_deref(), &browser_languages);
        // A page can carry a catalogue of its own, so that one can be tried without a build.
        let on_trial = document::find("#catalogue").and_then(|script| script.text_content());
        text::use_catalogue(language.tag, on_trial.as_deref().unwrap_or(language.catalogue));
        text::locale::use_locale(BrowserLocale::new(&language.locale(&browser_languages)));
        document::set_language(language.tag);
        (language.tag, Fields::read())
    });
    let (tag, fields) = (*latest_change).clone();
    use_effect_with(tag, move |_| fields.restore());
    tag
}
