//! The games screen's one suggestion: the next mission of the Voyage.

use yew::prelude::*;

use crate::app::Route;
use crate::text::{Wording, t};
use crate::ui::components::{Art, Drawing, Link, MissionPicture, Text};
use crate::voyage::{Mission, STARS, VoyageProgress};

#[derive(PartialEq, Properties)]
pub(super) struct Props {
    pub(super) progress: VoyageProgress,
}

#[component]
pub(super) fn VoyageCard(Props { progress }: &Props) -> Html {
    let next = progress.suggestion();
    let stars =
        t!("stars-earned", earned = progress.total_stars(), stars = STARS * Mission::all().count());
    let about = match next {
        Some(mission) => t!("mission-named", number = mission.number(), title = mission.words()),
        None => t!("voyage-complete"),
    };
    html! {
        <section class="stage voyage-card">
            if let Some(mission) = next.filter(|mission| mission.rival.is_some()) {
                <MissionPicture {mission} />
            } else {
                <Art drawing={Drawing::Compass} />
            }
            <div class="about">
                <h2><Link to={Route::Voyage}>{t!("voyage")}</Link></h2>
                <span class="quiet"><Text text={stars} /></span>
                <p><Text text={about} /></p>
            </div>
            if let Some(mission) = next {
                <Link class="button" to={Route::Mission(mission)}>{t!("next-mission")}</Link>
            }
        </section>
    }
}
