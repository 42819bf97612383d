//! The card of one of the other ways to play.

use yew::prelude::*;

use crate::app::Route;
use crate::text::t;
use crate::ui::components::{Art, Drawing, Link, Text};

#[derive(PartialEq, Properties)]
pub(super) struct Props {
    pub(super) to: Route,
    pub(super) drawing: Drawing,
    pub(super) title: AttrValue,
    pub(super) about: AttrValue,
    #[prop_or_default]
    pub(super) is_in_progress: bool,
    #[prop_or_default]
    pub(super) children: Html,
}

/// The link holds only the name, and the style sheet stretches it over the card.
#[component]
pub(super) fn ModeCard(props: &Props) -> Html {
    html! {
        <div class="card mode-card">
            <Art drawing={props.drawing} />
            <div class="about">
                <Link to={props.to.clone()}>{&props.title}</Link>
                if props.is_in_progress {
                    <span class="chip">{t!("in-progress")}</span>
                }
                <p class="quiet"><Text text={&props.about} /></p>
                {props.children.clone()}
            </div>
        </div>
    }
}
