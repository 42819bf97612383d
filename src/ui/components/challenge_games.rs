//! The three games that a friend can be challenged to.

use yew::prelude::*;

use super::Link;
use crate::app::Route;
use crate::battleship::rules::Rules;
use crate::duels::DuelGame;
use crate::text::{rule_sets, t};

#[derive(PartialEq, Properties)]
pub(crate) struct Props {
    pub(crate) chosen: DuelGame,
}

#[component]
pub(crate) fn ChallengeGames(Props { chosen }: &Props) -> Html {
    let battles = Rules::OFFERED
        .iter()
        .copied()
        .map(|rules| (DuelGame::Battleship(rules), rule_sets::short_name(rules)));
    let games = battles.chain([(DuelGame::Rps, t!("game-rps"))]);
    html! {
        <div class="challenge-games" role="group" aria-label={t!("history-game")}>
            for (game, name) in games {
                <Link to={Route::Challenge(game)} is_current={game == *chosen}>{name}</Link>
            }
        </div>
    }
}
