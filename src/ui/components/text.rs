//! Words that can change while they are on the page, or that the catalogue stresses.

use yew::prelude::*;

use crate::text::{Stress, spans};

#[derive(PartialEq, Properties)]
pub(crate) struct Props {
    pub(crate) text: AttrValue,
}

/// A page translator swaps each text node for one of its own, and Yew's later changes to the old
/// one would be lost. So new words get a new element.
#[component]
pub(crate) fn Text(Props { text }: &Props) -> Html {
    let span = |(stress, words): (Stress, &str)| match stress {
        Stress::Plain => html! { {words} },
        Stress::Bold => html! { <b class="stressed">{words}</b> },
        Stress::Marked => html! { <b class="badge">{words}</b> },
        Stress::Spoken => html! { <span class="spoken">{words}</span> },
    };
    html! { <><span key={text.as_str()}>{for spans(text).map(span)}</span></> }
}
