//! The picture, name and remark of whoever the player is up against, at the top of the stage.

use yew::prelude::*;

use super::Text;

#[derive(PartialEq, Properties)]
pub(crate) struct Props {
    pub(crate) picture: Html,
    pub(crate) name: AttrValue,
    pub(crate) remark: Option<String>,
    #[prop_or_default]
    pub(crate) children: Html,
}

#[component]
pub(crate) fn Rival(Props { picture, name, remark, children }: &Props) -> Html {
    html! {
        <div class="rival">
            {picture.clone()}
            <p class="name"><Text text={name} /></p>
            for remark in remark.iter() {
                <q key={remark.as_str()} class="remark">{remark}</q>
            }
            {children.clone()}
        </div>
    }
}
