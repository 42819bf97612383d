//! The progress screen: the ratings, the personal bests and the goals.

mod badges;
mod rating_card;

use yew::prelude::*;

use self::badges::Badges;
use self::rating_card::{RatingCard, Scale};
use super::{HasComponent, PageProps};
use crate::app::Route;
use crate::app::pages::progress::ProgressPage;
use crate::text::{self, t};
use crate::ui::components::{Card, FigureTable, Link, Progress};

impl HasComponent for ProgressPage {
    type Component = ProgressScreen;
}

#[component]
pub(super) fn ProgressScreen(PageProps { view, .. }: &PageProps<ProgressPage>) -> Html {
    html! {
        <div class="page stack progress-page">
            <h1 tabindex="-1">{t!("progress")}</h1>
            <section class="card stack" aria-labelledby="rating">
                <div>
                    <h2 id="rating">{t!("rating")}</h2>
                    <p class="quiet">{t!("rating-about")}</p>
                </div>
                for rating in &view.ratings {
                    <RatingCard rating={rating.clone()} />
                }
                if let Some((done, total)) = view.grading {
                    <Progress label={t!("rating-progress")} {done} {total} />
                } else if view.ratings.is_empty() {
                    <Scale />
                    <div class="actions">
                        <Link class="button primary" to={Route::Battleship}>{t!("rating-empty")}</Link>
                    </div>
                }
            </section>
            <Card title={t!("bests")}>
                <FigureTable figures={text::progress::bests(&view.bests)} />
            </Card>
            <section class="card stack" aria-labelledby="goals">
                <h2 id="goals">{t!("goals-title")}</h2>
                <Badges earned={view.earned.clone()} />
            </section>
        </div>
    }
}
