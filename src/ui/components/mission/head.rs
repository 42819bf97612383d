//! A mission's picture, name and clue, at the top of the stage.

use yew::prelude::*;

use crate::app::presence::Mood;
use crate::text::{self, Wording};
use crate::ui::components::{Art, Drawing, Face, Portrait, Rival, Text};
use crate::ui::hooks::use_app;
use crate::voyage::{Mission, Task};

#[derive(PartialEq, Properties)]
pub(crate) struct Props {
    pub(crate) mission: &'static Mission,
    #[prop_or(Mood::Calm)]
    pub(crate) mood: Mood,
    /// Once the try is over, this says whether it finished the mission.
    #[prop_or_default]
    pub(crate) is_finished: Option<bool>,
    /// The children stand beside the name.
    #[prop_or_default]
    pub(crate) children: Html,
}

/// The clue stays for the whole try, so that nothing under it moves. A rival has the last word.
#[component]
pub(crate) fn MissionHead(&Props { mission, mood, is_finished, ref children }: &Props) -> Html {
    let has_voices = use_app().switches.voices;
    let mood = match is_finished {
        Some(true) => Mood::Beaten,
        Some(false) => Mood::Pleased,
        None => mood,
    };
    let remark = match (mission.rival, is_finished) {
        (Some(rival), Some(is_beaten)) if has_voices => {
            Some(text::voyage::last_words(rival, is_beaten))
        }
        _ => None,
    };
    let clue = is_finished.is_none().then(|| {
        html! { <p class="remark tip"><Text text={text::voyage::clue(mission)} /></p> }
    });
    let picture = html! { <MissionPicture {mission} {mood} /> };
    html! {
        <Rival {picture} name={mission.words()} {remark} in_place_of_remark={clue}>
            {children.clone()}
        </Rival>
    }
}

#[derive(PartialEq, Properties)]
pub(crate) struct PictureProps {
    pub(crate) mission: &'static Mission,
    #[prop_or(Mood::Calm)]
    pub(crate) mood: Mood,
}

/// Shows the rival's face, or else the drawing of the mission's kind.
#[component]
pub(crate) fn MissionPicture(&PictureProps { mission, mood }: &PictureProps) -> Html {
    if let Some(rival) = mission.rival {
        return html! { <Portrait face={Face::from(rival)} {mood} /> };
    }
    let drawing = match mission.task {
        Task::Hunt(_) if mission.has_habit() => Drawing::Spyglass,
        Task::Hunt(_) => Drawing::Crosshair,
        Task::Hide(..) => Drawing::Buoy,
        Task::Crack { .. } => Drawing::Cog,
    };
    html! { <Art {drawing} /> }
}
