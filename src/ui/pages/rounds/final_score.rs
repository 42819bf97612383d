//! The final score.

use yew::prelude::*;

use crate::goals::Goal;
use crate::rps::rules::{Outcome, Round, Score, Weapon};
use crate::text::{Wording, t};
use crate::ui::components::{Art, Drawing, Exchanges, FigureTable, Finale, GoalNews};

#[derive(PartialEq, Properties)]
pub(super) struct Props {
    /// A game with no round has none.
    pub(super) outcome: Option<Outcome>,
    pub(super) score: Score,
    /// The player lost by quitting, whatever the score.
    pub(super) has_quit: bool,
    pub(super) earned: Vec<Goal>,
    pub(super) fact: AttrValue,
    /// The rival's name, in a duel. Its few rounds are shown in place of the counts.
    pub(super) friend: Option<String>,
    pub(super) rounds: Vec<Round>,
    /// What to do next.
    pub(super) children: Html,
}

#[component]
pub(super) fn FinalScore(
    Props { outcome, score, has_quit, earned, fact, friend, rounds, children }: &Props,
) -> Html {
    let results = [
        (t!("score-losses"), score.losses),
        (t!("score-wins"), score.wins),
        (t!("score-ties"), score.ties),
    ];
    let weapons = Weapon::ALL.map(|weapon| (weapon.words(), score.chosen(weapon)));
    let figures = results.into_iter().chain(weapons).map(|(name, count)| (name, count.to_string()));
    let is_won = *outcome == Some(Outcome::Win);
    let (drawing, headline) = match outcome {
        Some(Outcome::Win) => (Drawing::Pennant, t!("you-win")),
        Some(Outcome::Loss) if *has_quit => (Drawing::Buoy, t!("you-quit")),
        Some(Outcome::Loss) => (
            Drawing::Buoy,
            friend
                .as_ref()
                .map_or_else(|| t!("computer-wins"), |name| t!("name-wins", name = name)),
        ),
        Some(Outcome::Tie) => (Drawing::Logo, t!("score-draw")),
        None => (Drawing::Logo, t!("score-void")),
    };
    html! {
        <>
            if is_won || *outcome == Some(Outcome::Loss) {
                <Finale {is_won} />
            }
            <div class={classes!("ending", is_won.then_some("victory"))}>
                <Art {drawing} />
                <div class="verdict">
                    <h2 data-landing="" tabindex="-1">{headline}</h2>
                    if outcome.is_some() {
                        <p>{fact}</p>
                    }
                    <GoalNews goals={earned.clone()} />
                </div>
                if let Some(name) = friend {
                    <Exchanges names={[t!("you"), name.clone()]} rounds={rounds.clone()} />
                } else {
                    <div class="score-heads">
                        <span class="caption">{t!("score-rounds")}</span>
                        <span class="caption">{t!("score-weapons")}</span>
                    </div>
                    <FigureTable figures={figures.collect::<Vec<_>>()} />
                }
                {children.clone()}
            </div>
        </>
    }
}
