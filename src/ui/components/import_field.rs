//! The file field that takes a backup.

use web_sys::HtmlInputElement;
use yew::platform::spawn_local;
use yew::prelude::*;

use super::{REFUSAL_ID, RefusalAlert};
use crate::app::{Cause, Field, Import, Numbered};
use crate::browser::files;
use crate::text::t;
use crate::ui::hooks::use_refusal;

#[derive(PartialEq, Properties)]
pub(crate) struct Props {
    pub(crate) onimport: Callback<Import>,
    /// The games of a backup whose name is taken would go to the guest, not to a member.
    pub(crate) is_for_guest: bool,
}

#[component]
pub(crate) fn ImportField(Props { onimport, is_for_guest }: &Props) -> Html {
    let onread = onimport.reform(Import::File);
    let refusal = use_refusal(Field::Backup);
    let cause = refusal.as_ref().map(|Numbered(_, refusal)| &refusal.cause);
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
            // Otherwise choosing the same file again would be no change.
            input.set_value("");
        });
    };
    html! {
        <div class="field import">
            <label for="backup">{t!("import")}</label>
            // The browser's own button speaks the browser's language, so it lies unseen over ours.
            <div class="file">
                <input
                    id="backup"
                    type="file"
                    aria-describedby={refusal.map(|_| REFUSAL_ID)}
                    {onchange}
                />
                <span class="button small" aria-hidden="true">{t!("import-choose")}</span>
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
