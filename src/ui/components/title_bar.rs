//! A page's heading, with a few facts beside it and its tools at the end.

use yew::prelude::*;

use super::Text;

#[derive(PartialEq, Properties)]
pub(crate) struct Props {
    pub(crate) title: AttrValue,
    /// The chips that are `None` are left out.
    #[prop_or_default]
    pub(crate) chips: Vec<Option<String>>,
    #[prop_or_default]
    pub(crate) children: Html,
}

#[component]
pub(crate) fn TitleBar(Props { title, chips, children }: &Props) -> Html {
    html! {
        <div class="title-bar">
            <h1 tabindex="-1">{title}</h1>
            if !chips.is_empty() {
                <div class="chips">
                    for chip in chips.iter().flatten() {
                        <span class="chip"><Text text={chip.clone()} /></span>
                    }
                </div>
            }
            <div class="tools">{children.clone()}</div>
        </div>
    }
}
