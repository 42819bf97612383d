//! The stars of a mission. One that is earned is filled, and any other is an outline.

use yew::prelude::*;

use crate::text::{self, Wording, t};
use crate::ui::components::{Symbol, Text};
use crate::voyage::{Mission, STARS, StarResult};

#[derive(PartialEq, Properties)]
pub(crate) struct Props {
    pub(crate) earned: usize,
}

#[component]
pub(crate) fn Stars(&Props { earned }: &Props) -> Html {
    html! {
        <span class="stars" role="img" aria-label={t!("stars-earned", earned = earned, stars = STARS)}>
            for index in 0..STARS {
                {star(index < earned)}
            }
        </span>
    }
}

#[derive(PartialEq, Properties)]
pub(super) struct ListProps {
    pub(super) mission: &'static Mission,
    /// A star has no result while it can still be earned.
    pub(super) results: [Option<StarResult>; STARS],
}

/// Says what each star is for.
#[component]
pub(super) fn StarList(&ListProps { mission, results }: &ListProps) -> Html {
    html! {
        <ul class="star-list">
            for (purpose, result) in mission.stars().into_iter().zip(results) {
                <li>
                    {star(result == Some(StarResult::Earned))}
                    <p>
                        {text::voyage::star(purpose, mission)}{" "}
                        if let Some(result) = result {
                            <em><Text text={result.words()} /></em>
                        }
                    </p>
                </li>
            }
        </ul>
    }
}

fn star(is_earned: bool) -> Html {
    html! { <Symbol class={if is_earned { "star earned" } else { "star" }} id="star" /> }
}
