//! A link as a picture, for a friend in the same room.

use qrcodegen::{QrCode, QrCodeEcc};
use yew::prelude::*;

use crate::text::t;

/// A scanner needs this many blank modules, or squares, around the code.
const MARGIN: i32 = 4;

#[derive(PartialEq, Properties)]
pub(super) struct Props {
    pub(super) text: AttrValue,
}

#[component]
pub(super) fn QrPicture(Props { text }: &Props) -> Html {
    let Ok(code) = QrCode::encode_text(text, QrCodeEcc::Low) else {
        return html! { <p>{t!("qr-too-long")}</p> };
    };
    let modules = (0..code.size()).flat_map(|y| (0..code.size()).map(move |x| (x, y)));
    let dark = modules.filter(|&(x, y)| code.get_module(x, y));
    let path: String = dark.map(|(x, y)| format!("M{x} {y}h1v1h-1z")).collect();
    let side = code.size() + 2 * MARGIN;
    html! {
        <svg
            class="qr"
            role="img"
            aria-label={t!("qr-code")}
            viewBox={format!("-{MARGIN} -{MARGIN} {side} {side}")}
        >
            <path d={path} />
        </svg>
    }
}
