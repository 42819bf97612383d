//! How a try at a mission ended: its stars, its lesson, and the way on.

use yew::prelude::*;

use super::stars::StarList;
use crate::app::{MissionEnding, Route};
use crate::text::{self, t};
use crate::ui::components::{EndingCard, Link, Tone};
use crate::voyage::STARS;

#[derive(PartialEq, Properties)]
pub(crate) struct Props {
    pub(crate) ending: MissionEnding,
    pub(crate) headline: AttrValue,
    /// A machine's secret rule is told here.
    #[prop_or_default]
    pub(crate) rule: Option<String>,
    #[prop_or_default]
    pub(crate) review: Option<Route>,
    pub(crate) is_held_back: bool,
    pub(crate) onretry: Callback<MouseEvent>,
}

#[component]
pub(crate) fn MissionCard(props: &Props) -> Html {
    let Props { ending, headline, rule, review, is_held_back, onretry } = props;
    let mission = ending.report.mission;
    let has_every_star = ending.report.stars_earned() == STARS;
    let facts = html! {
        <>
            <StarList {mission} results={ending.report.results.map(Some)} />
            if let Some(rule) = rule {
                <p class="lesson-line">{rule}</p>
            }
            if rule.is_none() || !has_every_star {
                <p class="lesson-line">{text::voyage::lesson(mission)}</p>
            }
        </>
    };
    let leads_on = ending.is_finished() && ending.next.is_some();
    let next = html! {
        if let Some(next) = ending.next {
            <Link class={classes!("button", leads_on.then_some("primary"))} to={Route::Mission(next)}>
                {t!("next-mission")}
            </Link>
        }
    };
    let retry = html! {
        <button type="button" class={classes!("button", (!leads_on).then_some("primary"))} onclick={onretry}>
            {t!("try-again")}
        </button>
    };
    html! {
        <EndingCard
            tone={if ending.is_finished() { Tone::Victory } else { Tone::Defeat }}
            {headline}
            {facts}
            earned={Vec::new()}
            is_held_back={*is_held_back}
        >
            <div class="actions">
                if leads_on {
                    {next}{retry}
                } else {
                    {retry}{next}
                }
                if let Some(to) = review.clone() {
                    <Link class="button" {to}>{t!("review")}</Link>
                }
                <Link class="button" to={Route::Voyage}>{t!("voyage")}</Link>
            </div>
        </EndingCard>
    }
}
