//! A section under its own heading.

use yew::prelude::*;

use super::Text;

#[derive(PartialEq, Properties)]
pub(crate) struct Props {
    pub(crate) title: AttrValue,
    #[prop_or(classes!("stack"))]
    pub(crate) class: Classes,
    pub(crate) children: Html,
}

#[component]
pub(crate) fn Card(Props { title, class, children }: &Props) -> Html {
    html! {
        <section class={classes!("card", class.clone())}>
            <h2><Text text={title} /></h2>
            {children.clone()}
        </section>
    }
}
