//! A message in which the catalogue stresses some words.

use yew::prelude::*;

use crate::text::{Stress, spans};

#[derive(PartialEq, Properties)]
pub(crate) struct Props {
    pub(crate) text: AttrValue,
}

#[component]
pub(crate) fn RichText(Props { text }: &Props) -> Html {
    let span = |(stress, words): (Stress, &str)| match stress {
        Stress::Plain => html! { {words} },
        Stress::Bold => html! { <b class="stressed">{words}</b> },
        Stress::Marked => html! { <b class="badge">{words}</b> },
    };
    spans(text).map(span).collect()
}
