//! The goals that a game has just earned, in its ending.

use yew::prelude::*;

use super::Text;
use crate::goals::Goal;
use crate::text;

#[derive(PartialEq, Properties)]
pub(crate) struct Props {
    pub(crate) goals: Vec<Goal>,
}

#[component]
pub(crate) fn GoalNews(Props { goals }: &Props) -> Html {
    html! {
        if !goals.is_empty() {
            <p class="goal-news"><Text text={text::goals::earned(goals)} /></p>
        }
    }
}
