//! Rock Paper Scissors: the latest reveal, beside the next round or the final score.

mod final_score;
mod next_round;
mod reveal;

use yew::prelude::*;

use self::final_score::FinalScore;
use self::next_round::NextRound;
use self::reveal::Reveal;
use super::{Drawn, PageProps};
use crate::app::pages::rounds::{Msg, RoundsPage};
use crate::text::{Wording, t};
use crate::ui::components::{ConfirmNewGame, RpsRules, SealLine, TitleBar};

impl Drawn for RoundsPage {
    type Component = Rounds;
    const HAS_OWN_STATUS: bool = true;
}

#[component]
pub(super) fn Rounds(PageProps { view, send }: &PageProps<RoundsPage>) -> Html {
    let (length, consequence) = match view.length.wins() {
        Some(wins) => (t!("chip-first-to", wins = wins), t!("leaving-match")),
        None => (t!("chip-length-open"), t!("leaving-open-game")),
    };
    let chips = vec![Some(t!("against", opponent = view.opponent.words())), Some(length)];
    html! {
        <div class="game duel">
            <TitleBar title={t!("game-rps")} {chips}>
                <RpsRules />
                if view.outcome.is_none() {
                    <ConfirmNewGame {consequence} onconfirm={send.on(Msg::NewGame)} />
                }
            </TitleBar>
            <div class="arena">
                <Reveal
                    opponent={view.opponent}
                    score={view.score}
                    rounds_played={view.rounds_played}
                    latest={view.latest_rounds.clone()}
                    reason={view.last_reason.clone()}
                />
                if let Some(outcome) = view.outcome {
                    <FinalScore
                        game={view.id.clone()}
                        {outcome}
                        score={view.score}
                        was_quit_early={view.was_quit_early}
                        onrematch={send.on(Msg::Rematch)}
                    />
                } else {
                    <NextRound
                        number={view.rounds_played + 1}
                        is_match={view.length.wins().is_some()}
                        onenter={send.with(Msg::Enter)}
                    />
                }
            </div>
            if let Some((number, seal)) = &view.seal {
                <SealLine
                    game={view.id.clone()}
                    label={t!("seal-of-round", number = number)}
                    seal={seal.clone()}
                />
            }
        </div>
    }
}
