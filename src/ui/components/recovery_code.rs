//! A recovery code, the one time that it can be seen.

use yew::prelude::*;

use super::CopyButton;
use crate::accounts::RecoveryCode;
use crate::text::t;

#[derive(PartialEq, Properties)]
pub(crate) struct Props {
    pub(crate) code: RecoveryCode,
    pub(crate) onsaved: Callback<MouseEvent>,
}

#[component]
pub(crate) fn RecoveryCodeBanner(Props { code, onsaved }: &Props) -> Html {
    html! {
        <div class="banner keepsake">
            <div>
                <b>{t!("recovery-code-title")}</b>{" "}<code>{code.as_str()}</code>
                <p class="quiet">{t!("recovery-code-about")}</p>
            </div>
            <div class="actions">
                <CopyButton text={code.as_str().to_owned()} />
                <button type="button" class="button" onclick={onsaved}>
                    {t!("recovery-code-saved")}
                </button>
            </div>
        </div>
    }
}
