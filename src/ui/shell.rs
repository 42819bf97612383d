//! What stands around every screen.

use yew::prelude::*;

use super::header::Header;
use super::parts::{block, status, warning, when};
use super::{Ui, screens};
use crate::app::{Action, Field, Screen};

pub(super) fn shell(ui: &Ui) -> Html {
    let has_own_status = matches!(
        ui.screen,
        Screen::Rps(_) | Screen::Placing(_) | Screen::Battle(_) | Screen::Review(_)
    );
    html! {
        <>
            <Header ui={ui.clone()} />
            // A click on empty space leaves the focus here, rather than nowhere.
            <main tabindex="-1">
                {storage_alert(ui)}
                {trouble_alert(ui)}
                {ui.alert(Field::Screen)}
                {when(!has_own_status, || status("notice", ui.notice().unwrap_or_default()))}
                <><div key={ui.visits}>{screens::screen(ui)}</div></>
            </main>
        </>
    }
}

fn storage_alert(ui: &Ui) -> Html {
    if ui.is_storage_blocked {
        warning(
            "This browser is blocking storage, so nothing will be saved. You can play until you \
             close or reload this tab, and export a backup from Settings.",
        )
    } else {
        when(ui.has_unsaved, || {
            warning(
                "The save failed because this browser’s storage is full. Earlier data is whole, but \
                 your latest changes are not saved and will be lost on reload. In Settings, export \
                 a backup or delete older games.",
            )
        })
    }
}

fn trouble_alert(ui: &Ui) -> Html {
    ui.trouble.map_or_else(Html::default, |trouble| {
        block(
            "banner",
            vec![
                warning(&trouble.to_string()),
                ui.button("button", "Go on without it", Action::AcceptTrouble),
            ],
        )
    })
}
