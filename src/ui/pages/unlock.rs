//! The page that unlocks an account by its date of birth.

use yew::prelude::*;

use super::{HasComponent, PageProps};
use crate::app::Route;
use crate::app::pages::unlock::{TryBirthDate, UnlockPage};
use crate::text::numbers::duration;
use crate::text::t;
use crate::ui::components::{AccountFrame, BirthDateField, Form, Link, Text};
use crate::ui::hooks::use_input;

impl HasComponent for UnlockPage {
    type Component = Unlock;
}

#[component]
pub(super) fn Unlock(PageProps { view, send }: &PageProps<UnlockPage>) -> Html {
    let birth_date = use_input();
    let typed = birth_date.clone();
    html! {
        <AccountFrame title={t!("unlock-title")}>
            <p><Text text={t!("unlock-about", name = view.name.to_string())} /></p>
            <Form
                submit={t!("unlock-submit")}
                onsubmit={send.with(move |()| TryBirthDate(typed.value()))}
            >
                <BirthDateField input={birth_date} />
                if view.wait > 0 {
                    <p class="quiet">
                        <Text text={t!("unlock-countdown", wait = duration(view.wait))} />
                    </p>
                }
            </Form>
            <div class="links"><Link to={Route::Recover}>{t!("unlock-by-code")}</Link></div>
        </AccountFrame>
    }
}
