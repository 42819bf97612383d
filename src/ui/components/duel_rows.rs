//! Duels in a list: each with its rival, how it stands, and a link to it.

use yew::prelude::*;

use super::{Avatar, Confirm, Link, Text};
use crate::app::Route;
use crate::app::duels::{DuelListing, DuelStatus};
use crate::browser::device::day_of;
use crate::rps::rules::Outcome;
use crate::storage::GameId;
use crate::text::{Wording, locale, t};

#[derive(PartialEq, Properties)]
pub(crate) struct RowProps {
    pub(crate) entry: DuelListing,
    /// The row's link is the screen's main button.
    #[prop_or_default]
    pub(crate) is_main: bool,
    /// This is the duel's rank among the answers to one challenge.
    #[prop_or_default]
    pub(crate) place: Option<usize>,
    #[prop_or_default]
    pub(crate) onremove: Option<Callback<GameId>>,
}

#[component]
pub(crate) fn DuelRow(RowProps { entry, is_main, place, onremove }: &RowProps) -> Html {
    let name = entry.rival.words();
    let id = entry.id.clone();
    let status_class = match entry.status {
        DuelStatus::Decided(Outcome::Win) => Some("won"),
        DuelStatus::Decided(Outcome::Loss) => Some("lost"),
        DuelStatus::YourMove => Some("awaited"),
        DuelStatus::Decided(Outcome::Tie) | DuelStatus::Hunted | DuelStatus::TheirMove => None,
    };
    let link_class = classes!("button", is_main.then_some("primary"));
    let link_text = match entry.status {
        DuelStatus::YourMove => t!("duel-play", name = &name),
        DuelStatus::TheirMove => t!("duel-send-again", name = &name),
        DuelStatus::Hunted | DuelStatus::Decided(_) => t!("duel-open", name = &name),
    };
    let detail = match entry.score {
        Some(score) if place.is_some() => t!("feat-of", name = &name, feat = score.words()),
        _ => {
            t!("game-on-day", game = entry.game.words(), day = locale::day(day_of(entry.played)))
        }
    };
    html! {
        <li class="duel-row">
            if let Some(place) = place {
                <b class="rank"><Text text={t!("place", place = place)} /></b>
            }
            <Avatar person={entry.rival.clone()} />
            <div class="about">
                <bdi translate="no"><Text text={name.clone()} /></bdi>
                <b class={classes!(status_class)}><Text text={entry.status.words()} /></b>
                <p class="quiet"><Text text={detail} /></p>
            </div>
            <div class="row-actions">
                <Link class={link_class} to={Route::Game(id.clone())}>
                    <Text text={link_text} />
                </Link>
                if let Some(onremove) = onremove {
                    <ConfirmRemoval
                        consequence={t!("remove-duel", name = name)}
                        onconfirm={onremove.reform(move |()| id.clone())}
                    />
                }
            </div>
        </li>
    }
}

#[derive(PartialEq, Properties)]
pub(crate) struct RankingProps {
    pub(crate) answers: Vec<(Option<usize>, DuelListing)>,
    #[prop_or_default]
    pub(crate) onremove: Option<Callback<GameId>>,
}

#[component]
pub(crate) fn Ranking(RankingProps { answers, onremove }: &RankingProps) -> Html {
    html! {
        if answers.is_empty() {
            <p class="quiet">{t!("no-answers")}</p>
        } else {
            <ol class="duel-rows" aria-label={t!("answers")}>
                for (place, entry) in answers.iter().cloned() {
                    <DuelRow
                        key={entry.id.to_string()}
                        entry={entry.clone()}
                        {place}
                        onremove={onremove.clone()}
                    />
                }
            </ol>
        }
    }
}

#[derive(PartialEq, Properties)]
pub(crate) struct RemovalProps {
    #[prop_or_else(|| t!("remove").into())]
    pub(crate) opener: AttrValue,
    pub(crate) consequence: AttrValue,
    pub(crate) onconfirm: Callback<()>,
}

#[component]
pub(crate) fn ConfirmRemoval(
    RemovalProps { opener, consequence, onconfirm }: &RemovalProps,
) -> Html {
    html! {
        <Confirm
            {opener}
            question={t!("remove-question")}
            {consequence}
            yes={t!("remove-yes")}
            no={t!("remove-no")}
            {onconfirm}
        />
    }
}
