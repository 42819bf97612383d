//! The score of a match, with the player's row above the other side's. The children continue both rows.

use yew::prelude::*;

use crate::rps::rules::Score;
use crate::text::t;
use crate::ui::components::Text;

#[derive(PartialEq, Properties)]
pub(super) struct Props {
    pub(super) other_name: String,
    pub(super) score: Score,
    /// This many wins end the match. A duel has no such number, nor has a game until one quits.
    pub(super) target_wins: Option<usize>,
    pub(super) children: Html,
}

#[component]
pub(super) fn MatchScore(
    &Props { ref other_name, score, target_wins, ref children }: &Props,
) -> Html {
    html! {
        <div class="match-score">
            <dl>
                {side_row(t!("you"), score.wins, target_wins)}
                <div class="ties">
                    <dt>{t!("tied")}</dt>
                    <dd><Text text={score.ties.to_string()} /></dd>
                </div>
                {side_row(other_name.clone(), score.losses, target_wins)}
            </dl>
            {children.clone()}
        </div>
    }
}

/// Shows a side's name and wins, and a pip for each win that the match takes.
fn side_row(name: String, wins: usize, target_wins: Option<usize>) -> Html {
    html! {
        <div class="side-score">
            <dt>
                <bdi><Text text={name} /></bdi>
                if let Some(target_wins) = target_wins {
                    <span class="pips">
                        for pip in 0..target_wins {
                            <i class={classes!((pip < wins).then_some("scored"))} />
                        }
                    </span>
                }
            </dt>
            <dd><Text text={wins.to_string()} /></dd>
        </div>
    }
}
