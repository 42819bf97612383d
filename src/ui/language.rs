//! Puts the page into the player's language.

use yew::prelude::*;

use crate::browser::fields::Fields;
use crate::browser::intl::{self, BrowserLocale};
use crate::browser::{document, loader};
use crate::text::{self, LANGUAGES, Language};

pub(super) struct Languages {
    /// The whole page is keyed with this language's tag. A component is drawn again only when its
    /// props change, so new words need new components; what was entered in the old ones is kept.
    pub(super) shown: &'static Language,
    /// The player wants this language, whose catalogue has not arrived yet.
    pub(super) awaited: Option<&'static Language>,
}

#[hook]
pub(super) fn use_language(chosen: Option<String>) -> Languages {
    let redraw = use_force_update();
    use_effect_with((), |()| {
        let listener = loader::on_new_catalogue(move || redraw.force_update());
        move || drop(listener)
    });

    let wanted = *use_memo(chosen, |chosen| Language::pick(chosen.as_deref(), &intl::languages()));
    // The loader starts the app only when one catalogue has arrived.
    let last_shown = use_mut_ref(|| LANGUAGES.iter().find(|it| has_arrived(it)).unwrap_or(wanted));
    if *last_shown.borrow() != wanted && has_arrived(wanted) {
        last_shown.replace(wanted);
    }
    let shown = *last_shown.borrow();

    let fields = use_memo(shown, |shown| {
        text::use_catalogue(shown.tag, &loader::catalogue(shown.tag).unwrap_or_default());
        text::locale::use_locale(BrowserLocale::new(&shown.locale(&intl::languages())));
        document::set_language(shown.tag);
        Fields::read()
    });
    use_effect_with(shown, move |_| (*fields).clone().restore());
    Languages { shown, awaited: (shown != wanted).then_some(wanted) }
}

fn has_arrived(language: &Language) -> bool {
    loader::catalogue(language.tag).is_some()
}
