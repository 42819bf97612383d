//! The card of one of the two games, with its quick start and its set-up.

use yew::prelude::*;

use crate::app::{Quick, Route};
use crate::text::t;
use crate::ui::components::{Art, Drawing, Link, QuickStart, Text};

#[derive(PartialEq, Properties)]
pub(super) struct Props {
    pub(super) title: AttrValue,
    pub(super) drawing: Drawing,
    pub(super) game: Quick,
    /// The quick start is the screen's main button.
    #[prop_or_default]
    pub(super) is_main: bool,
    pub(super) set_up: Route,
    /// The note is shown beside the title.
    #[prop_or_default]
    pub(super) note: Option<String>,
    pub(super) is_in_progress: bool,
    pub(super) onplay: Callback<Quick>,
    pub(super) children: Html,
}

#[component]
pub(super) fn GameCard(props: &Props) -> Html {
    let game = &*props.title;
    let link_text = if props.is_in_progress {
        t!("games-resume", game = game)
    } else {
        t!("games-set-up", game = game)
    };
    let link_class = if props.is_in_progress { "button" } else { "aside" };
    html! {
        <section class="card game-card">
            <div class="game-heading">
            <Art drawing={props.drawing} />
            <div class="about">
                <h2>{&props.title}</h2>
                if let Some(text) = props.note.clone() {
                    <span class="chip"><Text {text} /></span>
                }
            </div>
            <div class="actions">
                <QuickStart game={props.game} is_main={props.is_main} onplay={&props.onplay} />
                <Link class={link_class} to={props.set_up.clone()}>
                    <Text text={link_text} />
                </Link>
            </div>
        </div>
        {props.children.clone()}
        </section>
    }
}
