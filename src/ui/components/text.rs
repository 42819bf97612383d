//! Words that can change while they are on the page, or that the catalogue stresses.

use yew::prelude::*;

use crate::text::{Stress, spans};

#[derive(PartialEq, Properties)]
pub(crate) struct Props {
    pub(crate) text: AttrValue,
}

/// Use this for text that can change while its element stays, or that has the catalogue's tags.
/// Other text can be a plain string.
///
/// A browser's page translator replaces each text node, so Yew would update a node that is no
/// longer on the page. Here the text is the `span`'s key, so Yew replaces the whole `span` instead.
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
