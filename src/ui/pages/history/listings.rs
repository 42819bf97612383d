//! A table of games, and the way to its other pages.

use yew::prelude::*;

use crate::app::Route;
use crate::app::pages::history::Listing;
use crate::browser::device::day_of;
use crate::rps::rules::Outcome;
use crate::text::{self, Wording, locale, t};
use crate::ui::components::{Link, Text};

#[derive(PartialEq, Properties)]
pub(super) struct ListingsProps {
    pub(super) games: Vec<Listing>,
}

#[component]
pub(super) fn Listings(ListingsProps { games }: &ListingsProps) -> Html {
    let look = |outcome| match outcome {
        Outcome::Win => Some("won"),
        Outcome::Loss => Some("lost"),
        Outcome::Tie => None,
    };
    html! {
        <table class="listings">
            <thead>
                <tr>
                    for name in [t!("history-game"), t!("history-result"), t!("history-open")] {
                        <th scope="col">{name}</th>
                    }
                </tr>
            </thead>
            <tbody>
                for game in games {
                    <tr key={game.id.to_string()}>
                        <th scope="row">
                            {text::history::title(&game.progress)}
                            <small>
                                <bdi>
                                    {game.rival.as_ref().map_or_else(|| game.against.words(), Wording::words)}
                                </bdi>
                                {" · "}
                                <time>
                                    {locale::day(game.day.unwrap_or_else(|| day_of(game.played)))}
                                </time>
                            </small>
                        </th>
                        <td>
                            if let Some(outcome) = game.outcome {
                                <b class={classes!(look(outcome))}>
                                <Text text={outcome.words()} />
                                </b>
                                {" "}
                            }
                            <Text text={game.progress.words()} />
                        </td>
                        <td>
                            if game.is_over {
                                <Link to={Route::review(game.id.clone())}>{t!("review")}</Link>
                            } else {
                                <Link to={Route::Game(game.id.clone())}>
                                    {t!("history-resume")}
                                </Link>
                            }
                        </td>
                    </tr>
                }
            </tbody>
        </table>
    }
}

#[derive(PartialEq, Properties)]
pub(super) struct PagerProps {
    /// From 0.
    pub(super) page: usize,
    pub(super) pages: usize,
}

#[component]
pub(super) fn Pager(&PagerProps { page, pages }: &PagerProps) -> Html {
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
