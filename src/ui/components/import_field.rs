//! The file field that takes a backup.

use web_sys::HtmlInputElement;
use yew::platform::spawn_local;
use yew::prelude::*;

use super::{REFUSAL_ID, RefusalAlert};
use crate::app::Field;
use crate::browser::files;
use crate::storage::{BackupError, TextFile};
use crate::text::t;
use crate::ui::hooks::use_refusal;

#[derive(PartialEq, Properties)]
pub(crate) struct Props {
    pub(crate) onread: Callback<Result<TextFile, BackupError>>,
}

#[component]
pub(crate) fn ImportField(Props { onread }: &Props) -> Html {
    let (onread, refusal) = (onread.clone(), use_refusal(Field::Backup));
    let onchange = move |event: Event| {
        let (input, onread) = (event.target_unchecked_into::<HtmlInputElement>(), onread.clone());
        let Some(file) = input.files().and_then(|files| files.get(0)) else { return };
        spawn_local(async move {
            onread.emit(files::read_backup(file.into()).await);
            // Or choosing the same file again would be no change.
            input.set_value("");
        });
    };
    html! {
        <div class="field import">
            <label for="backup">{t!("import")}</label>
            <input
                id="backup"
                type="file"
                aria-describedby={refusal.map(|_| REFUSAL_ID)}
                {onchange}
            />
            <RefusalAlert field={Field::Backup} />
        </div>
    }
}
