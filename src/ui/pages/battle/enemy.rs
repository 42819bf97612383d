//! The other side: its face, its words and what is left of its fleet.

use yew::prelude::*;

use crate::app::presence::{BattleRemark, Presence};
use crate::battleship::game::Setup;
use crate::battleship::rules::{Seat, VisibleBoard};
use crate::text::{self, Wording, t};
use crate::ui::components::board::FleetRow;
use crate::ui::components::{Art, Avatar, Drawing, Face, Portrait, Rival};

#[derive(PartialEq, Properties)]
pub(super) struct Props {
    pub(super) setup: Setup,
    pub(super) seat: Seat,
    pub(super) presence: Option<Presence<BattleRemark>>,
    pub(super) board: VisibleBoard,
    /// While the lesson lasts.
    pub(super) onskip: Option<Callback<MouseEvent>>,
}

#[component]
pub(super) fn Enemy(Props { setup, seat, presence, board, onskip }: &Props) -> Html {
    let (picture, name, remark) = match setup.opponent().zip(*presence) {
        Some((opponent, Presence { mood, remark })) => (
            html! { <Portrait face={Face::from(opponent)} {mood} /> },
            opponent.words(),
            remark.map(|remark| text::voices::in_battle(opponent, remark)),
        ),
        None => (emblem(setup), text::battle::side(setup, *seat), None),
    };
    html! {
        <Rival {picture} {name} {remark}>
            if let Some(onclick) = onskip {
                <button type="button" class="aside" {onclick}>{t!("lesson-skip")}</button>
            }
            <h2 class="unseen">{t!("enemy-waters")}</h2>
            <FleetRow board={board.clone()} />
        </Rival>
    }
}

fn emblem(setup: &Setup) -> Html {
    let drawing = match setup {
        Setup::Duel(viewer, duel) => {
            return html! { <Avatar person={duel.pairing.rival(*viewer).clone()} /> };
        }
        Setup::PassAndPlay(_) => Drawing::People,
        Setup::Challenge(_) | Setup::FriendHunt => Drawing::Letter,
        Setup::Daily { .. } => Drawing::Calendar,
        Setup::Computer(_) | Setup::Practice { .. } => Drawing::Buoy,
    };
    html! { <Art {drawing} /> }
}
