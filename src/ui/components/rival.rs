//! The picture, name and remark of whoever the player is up against, at the top of the stage.

use yew::prelude::*;

use super::Text;

#[derive(PartialEq, Properties)]
pub(crate) struct Props {
    pub(crate) picture: Html,
    pub(crate) name: AttrValue,
    pub(crate) remark: Option<String>,
    /// A tip or a question takes the room that is kept for a remark.
    #[prop_or_default]
    pub(crate) in_place_of_remark: Option<Html>,
    /// The children stand beside the name.
    #[prop_or_default]
    pub(crate) children: Html,
}

#[component]
pub(crate) fn Rival(Props { picture, name, remark, in_place_of_remark, children }: &Props) -> Html {
    html! {
        <div class="rival">
            {picture.clone()}
            <div class="name-row">
                <p class="name"><Text text={name} /></p>
                {children.clone()}
            </div>
            if let Some(other) = in_place_of_remark {
                {other.clone()}
            } else {
                // A new key restarts the CSS animation, and only an item of a list can have a key.
                for remark in remark.iter() {
                    <q key={remark.as_str()} class="remark">{remark}</q>
                }
            }
        </div>
    }
}
