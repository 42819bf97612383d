//! A duel between two other people, as an onlooker sees it.

use yew::prelude::*;

use crate::app::Route;
use crate::app::pages::who::{Attack, Watched};
use crate::duels::DuelGame;
use crate::people::{Pairing, Role};
use crate::text::{self, Wording, t};
use crate::ui::components::board::BoardPicture;
use crate::ui::components::{Card, Exchanges, Link, Text, TitleBar};

#[derive(PartialEq, Properties)]
pub(super) struct Props {
    pub(super) pairing: Pairing,
    pub(super) game: DuelGame,
    pub(super) watched: Watched,
    pub(super) onplay: Callback<MouseEvent>,
}

#[component]
pub(super) fn Watching(Props { pairing, game, watched, onplay }: &Props) -> Html {
    let names = Role::BOTH.map(|role| text::duels::watched_name(pairing, role));
    let [host, friend] = &names;
    let title = t!("watch-title", host = host, friend = friend);
    let moves = match watched {
        Watched::Waiting => Html::default(),
        Watched::Hunt { attack, .. } => attack_card(pairing, attack),
        Watched::Battle { attacks, .. } => {
            attacks.iter().map(|attack| attack_card(pairing, attack)).collect()
        }
        Watched::Match { rounds, .. } => {
            html! { <div class="card"><Exchanges {names} rounds={rounds.clone()} /></div> }
        }
    };
    html! {
        <div class="narrow stack onlooker">
            <TitleBar {title} chips={vec![Some(game.words())]} />
            <p><b><Text text={text::duels::watched_result(pairing, watched)} /></b></p>
            {moves}
            <p class="quiet">{t!("watch-nothing-saved")}</p>
            <div class="actions">
                <Link class="button primary" to={Route::Home}>{t!("all-games")}</Link>
                <button type="button" class="button" onclick={onplay}>{t!("watch-try")}</button>
            </div>
        </div>
    }
}

fn attack_card(pairing: &Pairing, Attack { by, shots, board }: &Attack) -> Html {
    let name = text::duels::watched_name(pairing, *by);
    html! {
        <Card title={t!("watch-shots", name = name, shots = shots)}>
            <div class="board-pictures">
                for &depth in board.rules.depths() {
                    <div>
                        if board.rules.has_subsea() {
                            <div class="caption">{depth.words()}</div>
                        }
                        <BoardPicture board={board.clone()} {depth} marks={Vec::new()} />
                    </div>
                }
            </div>
        </Card>
    }
}
