//! The page that offers the choice between an unfinished game and a new one.

use yew::prelude::*;

use super::{HasComponent, PageProps};
use crate::app::pages::resume::{Msg, ResumePage};
use crate::text::{Wording, sentences, t};
use crate::ui::components::{FinalButton, Text};

impl HasComponent for ResumePage {
    type Component = Resume;
}

#[component]
pub(super) fn Resume(PageProps { view, send }: &PageProps<ResumePage>) -> Html {
    let choice =
        t!("resume-choice", unfinished = view.unfinished.words(), asked = view.asked.words());
    let cost = if view.is_loss { t!("resume-loss") } else { t!("resume-no-loss") };
    html! {
        <div class="narrow card stack">
            <h1 tabindex="-1">{t!("resume-title")}</h1>
            <p><Text text={sentences([choice, cost])} /></p>
            <div class="actions">
                <button type="button" class="button primary" onclick={send.on(Msg::Resume)}>
                    {t!("resume")}
                </button>
                <FinalButton label={t!("new-game")} onclick={send.on(Msg::NewGame)} />
            </div>
        </div>
    }
}
