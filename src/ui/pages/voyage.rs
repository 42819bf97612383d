//! The sea chart of the Voyage: a line of islands for each chapter.

use yew::prelude::*;

use super::{HasComponent, PageProps};
use crate::app::Route;
use crate::app::pages::voyage::VoyagePage;
use crate::text::{self, Wording, t};
use crate::ui::components::{Link, MissionPicture, Stars, Symbol, Text};
use crate::voyage::{CHAPTERS, Mission, STARS, VoyageProgress};

impl HasComponent for VoyagePage {
    type Component = Voyage;
}

#[component]
pub(super) fn Voyage(PageProps { view, .. }: &PageProps<VoyagePage>) -> Html {
    let progress = &view.progress;
    let stars =
        t!("stars-earned", earned = progress.total_stars(), stars = STARS * Mission::all().count());
    html! {
        <div class="page stack voyage">
            <div class="spread">
                <div class="about">
                    <h1 tabindex="-1">{t!("voyage")}</h1>
                    <span class="chip"><Text text={stars} /></span>
                    <p class="quiet">{t!("voyage-about")}{" "}{t!("hints-cost-stars")}</p>
                </div>
                if let Some(next) = progress.suggestion() {
                    <Link class="button primary" to={Route::Mission(next)}>{t!("next-mission")}</Link>
                }
            </div>
            <div class="sea-chart">
                for index in 0..CHAPTERS.len() {
                    {chapter(index, progress)}
                }
                <Symbol class="art compass-rose" id="compass" />
            </div>
        </div>
    }
}

fn chapter(index: usize, progress: &VoyageProgress) -> Html {
    let missions_to_open = progress.missions_to_open(index);
    html! {
        <section class={classes!("chapter", (missions_to_open > 0).then_some("uncharted"))}>
            <div class="about">
                <h2>{text::voyage::chapter(index)}</h2>
                if missions_to_open > 0 {
                    <Text text={t!("chapter-closed", missions = missions_to_open, before = index)} />
                }
            </div>
            <ol>
                for mission in &CHAPTERS[index] {
                    {port(mission, progress)}
                }
            </ol>
        </section>
    }
}

/// The link holds only the name, and the style sheet stretches it over the island.
fn port(mission: &'static Mission, progress: &VoyageProgress) -> Html {
    let stars = progress.stars(mission);
    let is_next = progress.suggestion() == Some(mission);
    html! {
        <li class={classes!("port", (stars > 0).then_some("reached"), is_next.then_some("next"))}>
            <svg class="course" viewBox="0 0 100 40" preserveAspectRatio="none" aria-hidden="true">
                <path d="M0 20Q25 0 50 20T100 20" />
            </svg>
            <div class="isle">
                <Symbol class="shore" id="isle" />
                <MissionPicture {mission} />
                if is_next {
                    <Symbol class="sail" id="sail" />
                }
            </div>
            <Link to={Route::Mission(mission)}>
                <Text text={t!("mission-link", number = mission.number(), title = mission.words())} />
            </Link>
            if progress.is_open(mission) {
                <Stars earned={stars} />
            }
        </li>
    }
}
