//! What an opponent remembers of this player, if anything, and the way to make it forget.

use yew::prelude::*;

use super::{Confirm, Text};
use crate::app::{Learner, Remembered};
use crate::text::t;

#[derive(PartialEq, Properties)]
pub(crate) struct Props {
    pub(crate) learner: Learner,
    pub(crate) remembered: Remembered,
    pub(crate) onforget: Callback<Learner>,
}

#[component]
pub(crate) fn LearnerMemory(&Props { learner, remembered, ref onforget }: &Props) -> Html {
    let Remembered { games, fleets } = remembered;
    let (count, name, sentence) = match learner {
        Learner::MindReader => (games, t!("mind-reader"), t!("remembers-games", games = games)),
        Learner::Admiral => (fleets, t!("admiral"), t!("remembers-fleets", fleets = fleets)),
    };
    let consequence = match learner {
        Learner::MindReader => t!("forget-games-about"),
        Learner::Admiral => t!("forget-fleets-about"),
    };
    html! {
        if count > 0 {
            <div class="quiet-links">
                <p class="quiet"><Text text={sentence} /></p>
                <Confirm
                    opener={t!("forget", opponent = &name)}
                    question={t!("forget-question", opponent = &name)}
                    {consequence}
                    yes={t!("forget-yes")}
                    no={t!("forget-no")}
                    onconfirm={onforget.reform(move |()| learner)}
                />
            </div>
        }
    }
}
