//! The history screen: the record against each opponent, and the games themselves.

mod listings;
mod opponent_picture;
mod record;

use yew::prelude::*;

use self::listings::{FinishedGames, UnfinishedGames};
use self::record::RecordCard;
use super::{HasComponent, PageProps};
use crate::app::Route;
use crate::app::pages::history::HistoryPage;
use crate::text::t;
use crate::ui::components::{Art, Drawing, Link};

impl HasComponent for HistoryPage {
    type Component = History;
}

#[component]
pub(super) fn History(PageProps { view, .. }: &PageProps<HistoryPage>) -> Html {
    let games = &view.games;
    html! {
        <div class="page history stack">
            <h1 tabindex="-1">{t!("history")}</h1>
            if games.unreadable > 0 {
                <div class="banner">
                    <p>{t!("history-unreadable", games = games.unreadable)}</p>
                </div>
            }
            if games.total == 0 {
                <div class="card stack empty">
                    <Art drawing={Drawing::Weapons} />
                    <h2>{t!("history-empty-title")}</h2>
                    <p class="quiet">{t!("history-empty")}</p>
                    <Link class="button primary" to={Route::Home}>{t!("games-title")}</Link>
                </div>
            } else {
                if !games.records.is_empty() {
                    <RecordCard records={games.records.clone()} />
                }
                <FinishedGames games={games.clone()} />
            }
            if !games.unfinished.is_empty() {
                <UnfinishedGames games={games.clone()} />
            }
        </div>
    }
}
