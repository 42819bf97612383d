//! The alerts that say what is wrong with storage, on whichever page is open.

use yew::prelude::*;

use super::Alert;
use crate::app::{AppMsg, UnreadableRecord};
use crate::text::{Wording, t};
use crate::ui::Sender;

#[derive(PartialEq, Properties)]
pub(crate) struct Props {
    pub(crate) is_blocked: bool,
    pub(crate) has_unsaved: bool,
    pub(crate) unreadable: Option<UnreadableRecord>,
    pub(crate) send: Sender<AppMsg>,
}

#[component]
pub(crate) fn StorageAlerts(props: &Props) -> Html {
    let onclick = props.send.on(AppMsg::IgnoreUnreadable);
    html! {
        <>
            if props.is_blocked {
                <Alert text={t!("storage-blocked")} />
            } else if props.has_unsaved {
                <Alert text={t!("storage-full")} />
            }
            if let Some(record) = props.unreadable {
                <div class="banner">
                    <Alert text={record.words()} />
                    <button type="button" class="button" {onclick}>
                        {t!("unreadable-ignore")}
                    </button>
                </div>
            }
        </>
    }
}
