//! The tables of finished and unfinished games.

use std::rc::Rc;

use yew::prelude::*;

use super::opponent_picture::OpponentPicture;
use crate::app::Route;
use crate::app::pages::history::{GameLists, GameProgress, Listing};
use crate::browser::device::day_of;
use crate::rps::rules::Outcome;
use crate::text::{self, Wording, locale, t};
use crate::ui::components::{Card, Link, Text};

#[derive(PartialEq, Properties)]
pub(super) struct Props {
    pub(super) games: Rc<GameLists>,
}

#[component]
pub(super) fn FinishedGames(Props { games }: &Props) -> Html {
    html! {
        <Card class="" title={t!("history-finished", games = games.total)}>
            {table(&games.finished)}
            if games.pages > 1 {
                {pager(games.page, games.pages)}
            }
        </Card>
    }
}

#[component]
pub(super) fn UnfinishedGames(Props { games }: &Props) -> Html {
    html! { <Card class="" title={t!("in-progress")}>{table(&games.unfinished)}</Card> }
}

fn table(games: &[Listing]) -> Html {
    html! {
        <table class="listings">
            <thead>
                <tr>
                    for name in [t!("history-game"), t!("history-result"), t!("history-open")] {
                        <th scope="col"><span class="visually-hidden">{name}</span></th>
                    }
                </tr>
            </thead>
            <tbody>{for games.iter().map(row)}</tbody>
        </table>
    }
}

fn row(game: &Listing) -> Html {
    let against = match &game.rival {
        Some(rival) => rival.words(),
        None => game.category.words(),
    };
    let day = game.day.unwrap_or_else(|| day_of(game.played));
    html! {
        <tr key={game.id.to_string()}>
            <th scope="row">
                <div class="pictured">
                    <OpponentPicture category={game.category} rival={game.rival.clone()} />
                    <div>
                        {text::history::title(&game.progress)}
                        <small><bdi>{against}</bdi>{" · "}<time>{locale::day(day)}</time></small>
                    </div>
                </div>
            </th>
            <td>
                if let Some(outcome) = game.outcome {
                    <b class={classes!(class_of(outcome))}><Text text={outcome.words()} /></b>
                    {" "}
                }
                {progress_text(&game.progress)}
            </td>
            <td>
                if game.is_over {
                    <Link to={Route::review(game.id.clone())}>{t!("review")}</Link>
                } else {
                    <Link to={Route::Game(game.id.clone())}>{t!("history-resume")}</Link>
                }
            </td>
        </tr>
    }
}

/// A browser may break a line at the dash of "0–5", so a score gets a `nowrap` span.
fn progress_text(progress: &GameProgress) -> Html {
    let words = progress.words();
    if let GameProgress::Rounds { score, .. } = progress
        && let score = text::history::match_score(*score)
        && let Some((before, after)) = words.split_once(&score)
    {
        // As in `Text`, the key gives new words a new element. Yew heeds a key only in a list, `<>`.
        return html! {
            <><span key={words.as_str()}>
                {before}<span class="unbroken">{score}</span>{after}
            </span></>
        };
    }
    html! { <Text text={words} /> }
}

fn class_of(outcome: Outcome) -> Option<&'static str> {
    match outcome {
        Outcome::Win => Some("won"),
        Outcome::Loss => Some("lost"),
        Outcome::Tie => None,
    }
}

/// `page` is counted from 0.
fn pager(page: usize, pages: usize) -> Html {
    html! {
        <div class="actions">
            if page > 0 {
                <Link class="button" to={Route::History(page - 1)}>{t!("history-newer")}</Link>
            }
            <p class="quiet"><Text text={t!("history-page", page = page + 1, pages = pages)} /></p>
            if page + 1 < pages {
                <Link class="button" to={Route::History(page + 1)}>{t!("history-older")}</Link>
            }
        </div>
    }
}
