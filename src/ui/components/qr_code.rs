//! A link as a picture, for a friend in the same room or a class at a projector.

use qrcodegen::{QrCode, QrCodeEcc};
use yew::prelude::*;

use super::Text;
use crate::app::AppMsg;
use crate::text::t;
use crate::ui::hooks::use_app;

/// A scanner needs this many blank modules, or squares, around the code.
const MARGIN: i32 = 4;

#[derive(PartialEq, Properties)]
pub(super) struct Props {
    pub(super) text: AttrValue,
}

#[component]
pub(super) fn QrPicture(Props { text }: &Props) -> Html {
    let fills_screen = use_state(|| false);
    let send = use_app().send;
    use_effect_with(text.clone(), move |text| _ = send.emit(AppMsg::PassedOn(text.to_string())));
    let Ok(code) = QrCode::encode_text(text, QrCodeEcc::Low) else {
        return html! { <p>{t!("qr-too-long")}</p> };
    };
    let modules = (0..code.size()).flat_map(|y| (0..code.size()).map(move |x| (x, y)));
    let dark = modules.filter(|&(x, y)| code.get_module(x, y));
    let path: String = dark.map(|(x, y)| format!("M{x} {y}h1v1h-1z")).collect();
    let side = code.size() + 2 * MARGIN;
    let class = classes!("qr-frame", fills_screen.then_some("projected"));
    let label = if *fills_screen { t!("qr-shrink") } else { t!("qr-fill-screen") };
    html! {
        <div {class}>
            <svg
                class="qr"
                role="img"
                aria-label={t!("qr-code")}
                viewBox={format!("-{MARGIN} -{MARGIN} {side} {side}")}
            >
                <path d={path} />
            </svg>
            <button type="button" class="button" onclick={move |_| fills_screen.set(!*fills_screen)}>
                <Text text={label} />
            </button>
        </div>
    }
}
