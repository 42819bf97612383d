//! The other side: its face, its words and what is left of its fleet.

use yew::prelude::*;

use crate::app::presence::{BattleRemark, Presence};
use crate::battleship::game::{Seating, SetupFacts, SetupKind};
use crate::battleship::rules::{Seat, VisibleBoard};
use crate::text::{self, t};
use crate::ui::components::board::FleetRow;
use crate::ui::components::{Art, Avatar, Drawing, Face, Portrait, Rival};

#[derive(PartialEq, Properties)]
pub(super) struct Props {
    pub(super) facts: SetupFacts,
    pub(super) viewer: Seat,
    pub(super) presence: Option<Presence<BattleRemark>>,
    pub(super) board: VisibleBoard,
    /// This skips the tutorial, and is `None` once that is over.
    pub(super) onskip: Option<Callback<MouseEvent>>,
}

#[component]
pub(super) fn Enemy(Props { facts, viewer, presence, board, onskip }: &Props) -> Html {
    let name = text::battle::enemy_of(facts, *viewer);
    let picture = picture(facts, *presence);
    let remark = remark(facts, *presence);
    html! {
        <Rival {picture} {name} {remark}>
            if let Some(onclick) = onskip {
                <button type="button" class="aside" {onclick}>{t!("lesson-skip")}</button>
            }
            <h2 class="visually-hidden">{t!("enemy-waters")}</h2>
            <FleetRow board={board.clone()} />
        </Rival>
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
        SetupKind::Daily => Drawing::Calendar,
        SetupKind::Computer | SetupKind::Practice => Drawing::Buoy,
    };
    html! { <Art {drawing} /> }
}

fn remark(facts: &SetupFacts, presence: Option<Presence<BattleRemark>>) -> Option<String> {
    Some(text::voices::in_battle(facts.opponent()?, presence?.remark?))
}
