//! What a mission asks for, while it is being played.

use yew::prelude::*;

use super::stars::StarList;
use crate::app::Briefing;
use crate::battleship::rules::Rules;
use crate::text::{self, t};
use crate::ui::components::Text;
use crate::ui::components::board::Mark;
use crate::voyage::{Mission, StarResult};

#[derive(PartialEq, Properties)]
pub(crate) struct Props {
    pub(crate) mission: &'static Mission,
    /// This says how the try stands, such as how many shots are left.
    #[prop_or_default]
    pub(crate) count: Option<String>,
    #[prop_or_default]
    pub(crate) has_hints: bool,
    /// A screen reader is told what the briefing's marks show on a board under these rules.
    #[prop_or_default]
    pub(crate) marked: Option<(Briefing, Rules)>,
}

#[component]
pub(crate) fn Brief(&Props { mission, ref count, has_hints, ref marked }: &Props) -> Html {
    let skill = has_hints.then_some(StarResult::LostToHint);
    html! {
        <section class="brief" aria-labelledby="brief">
            <div class="spread">
                <h2 id="brief">{t!("mission-number", number = mission.number())}</h2>
                if let Some(text) = count.clone() {
                    <b><Text {text} /></b>
                }
            </div>
            <StarList {mission} results={[None, skill, skill]} />
            if let Some((briefing, rules)) = marked {
                for (index, fleet) in briefing.wrecks.iter().enumerate() {
                    <p class="visually-hidden">{text::voyage::wreck(index + 1, fleet)}</p>
                }
                if !briefing.first_shots.is_empty() {
                    <p class="visually-hidden">{text::voyage::first_shots(*rules, &briefing.first_shots)}</p>
                }
            }
        </section>
    }
}

/// Marks the captain's earlier wrecks, or the raid's first shots.
pub(crate) fn briefing_marks(briefing: Option<&Briefing>) -> Vec<Mark> {
    let Some(briefing) = briefing else { return Vec::new() };
    let mut marks = Vec::new();
    for (number, fleet) in (1..).zip(&briefing.wrecks) {
        marks.extend(fleet.ships().iter().map(|&ship| Mark::EarlierWreck { ship, number }));
    }
    marks.extend(
        (1..).zip(&briefing.first_shots).map(|(number, &aim)| Mark::Planned { aim, number }),
    );
    marks
}
