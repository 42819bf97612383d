//! The file field that takes a backup.

use web_sys::HtmlInputElement;
use yew::platform::spawn_local;
use yew::prelude::*;

use super::{REFUSAL_ID, RefusalAlert};
use crate::app::{Cause, Field, Import};
use crate::browser::files;
use crate::text::t;
use crate::ui::hooks::use_refusal;

#[derive(PartialEq, Properties)]
pub(crate) struct Props {
    pub(crate) onimport: Callback<Import>,
    /// If another account has the backup's name, the field offers to import only its games. This
    /// says that the guest would get them, not a logged-in account.
    pub(crate) is_for_guest: bool,
}

#[component]
pub(crate) fn ImportField(Props { onimport, is_for_guest }: &Props) -> Html {
    let onread = onimport.reform(Import::File);
    let refusal = use_refusal(Field::Backup);
    let cause = refusal.as_ref().map(|refusal| &refusal.message.cause);
    let games_only = match cause {
        Some(Cause::BackupNameTaken { backup, .. }) => Some(Import::GamesOnly(backup.clone())),
        _ => None,
    };
    let onchange = move |event: Event| {
        let input = event.target_unchecked_into::<HtmlInputElement>();
        let onread = onread.clone();
        let Some(file) = input.files().and_then(|files| files.get(0)) else { return };
        spawn_local(async move {
            onread.emit(files::read_backup(file.into()).await);
            // Without this, choosing the same file again would fire no `change` event.
            input.set_value("");
        });
    };
    html! {
        <div class="import">
            // A file input's own text is in the browser's language. So `styles/forms.css` makes
            // the input transparent, and stretches it over the label, which looks like a link.
            <div class="file-link">
                <input
                    id="backup"
                    type="file"
                    aria-describedby={refusal.map(|_| REFUSAL_ID)}
                    {onchange}
                />
                <label for="backup" class="aside">{t!("import")}</label>
            </div>
            <RefusalAlert field={Field::Backup} />
            if let Some(games_only) = games_only {
                <button
                    type="button"
                    class="button"
                    onclick={onimport.reform(move |_| games_only.clone())}
                >
                    {if *is_for_guest { t!("import-for-guest") } else { t!("import-for-me") }}
                </button>
            }
        </div>
    }
}
