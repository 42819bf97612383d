//! The other side: its face, its words and what is left of its fleet.

use yew::prelude::*;

use crate::app::pages::battle::Tutorial;
use crate::app::presence::{BattleRemark, Mood, Presence};
use crate::battleship::game::{Seating, SetupFacts, SetupKind};
use crate::battleship::rules::{Seat, VisibleBoard};
use crate::text::{self, Wording, t};
use crate::ui::components::board::FleetRow;
use crate::ui::components::{Art, Avatar, Drawing, Face, MissionHead, Portrait, Rival, Text};
use crate::voyage::Mission;

#[derive(PartialEq, Properties)]
pub(super) struct Props {
    pub(super) facts: SetupFacts,
    pub(super) viewer: Seat,
    pub(super) presence: Option<Presence<BattleRemark>>,
    pub(super) board: VisibleBoard,
    pub(super) tutorial: Option<Tutorial>,
    /// Once a try at a mission is over, this says whether it finished the mission.
    pub(super) is_finished: Option<bool>,
}

#[component]
pub(super) fn Enemy(
    Props { facts, viewer, presence, board, tutorial, is_finished }: &Props,
) -> Html {
    let fleet = html! {
        <>
            <h2 class="visually-hidden">{if board.is_own { t!("your-waters") } else { t!("enemy-waters") }}</h2>
            <FleetRow board={board.clone()} />
        </>
    };
    if let Some(mission) = Mission::of_battle(facts) {
        let mood = mood_in_mission(board);
        return html! { <MissionHead {mission} {mood} is_finished={*is_finished}>{fleet}</MissionHead> };
    }
    let name = text::battle::enemy_of(facts, *viewer);
    let picture = picture(facts, *presence);
    let remark = remark(facts, *presence);
    let tip = tutorial.map(|tip| html! { <p class="remark tip"><Text text={tip.words()} /></p> });
    html! { <Rival {picture} {name} {remark} in_place_of_remark={tip}>{fleet}</Rival> }
}

fn mood_in_mission(board: &VisibleBoard) -> Mood {
    match &board.latest {
        Some(latest) if latest.shot.is_hit() && board.is_own => Mood::Pleased,
        Some(latest) if latest.shot.is_hit() => Mood::Worried,
        _ => Mood::Calm,
    }
}

fn picture(facts: &SetupFacts, presence: Option<Presence<BattleRemark>>) -> Html {
    if let Some(opponent) = facts.opponent()
        && let Some(Presence { mood, .. }) = presence
    {
        return html! { <Portrait face={Face::from(opponent)} {mood} /> };
    }
    if let Seating::Duel { rival, .. } = &facts.seating {
        return html! { <Avatar person={rival.clone()} /> };
    }
    let drawing = match facts.kind {
        SetupKind::PassAndPlay => Drawing::People,
        SetupKind::Challenge | SetupKind::FriendHunt | SetupKind::Duel => Drawing::Letter,
        SetupKind::Mission => Drawing::Compass,
        SetupKind::Daily => Drawing::Calendar,
        SetupKind::Computer | SetupKind::Practice => Drawing::Buoy,
    };
    html! { <Art {drawing} /> }
}

fn remark(facts: &SetupFacts, presence: Option<Presence<BattleRemark>>) -> Option<String> {
    Some(text::voices::in_battle(facts.opponent()?, presence?.remark?))
}
