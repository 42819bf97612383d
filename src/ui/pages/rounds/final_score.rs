//! The ending of a game of Rock Paper Scissors: who won, why, and the final score.

use yew::prelude::*;

use crate::goals::Goal;
use crate::rps::rules::{Outcome, Round, Score, Weapon};
use crate::text::{Wording, t};
use crate::ui::components::{EndingCard, Exchanges, FigureTable, Tone};

#[derive(PartialEq, Properties)]
pub(super) struct Props {
    /// A game in which no round was played has no outcome.
    pub(super) outcome: Option<Outcome>,
    pub(super) score: Score,
    /// The player lost by quitting, whatever the score.
    pub(super) has_quit: bool,
    pub(super) earned: Vec<Goal>,
    pub(super) deciding_fact: AttrValue,
    /// A duel gives the rival's name here. Its few rounds are then shown in place of the counts.
    pub(super) friend: Option<String>,
    pub(super) rounds: Vec<Round>,
    pub(super) is_held_back: bool,
    /// The children offer what to do next.
    pub(super) children: Html,
}

#[component]
pub(super) fn FinalScore(props: &Props) -> Html {
    let Props { outcome, score, earned, deciding_fact, friend, rounds, children, .. } = props;
    let tone = match outcome {
        Some(Outcome::Win) => Tone::Victory,
        Some(Outcome::Loss) => Tone::Defeat,
        Some(Outcome::Tie) | None => Tone::Neither,
    };
    html! {
        <EndingCard
            {tone}
            headline={headline(props)}
            facts={html! { if outcome.is_some() { <p>{deciding_fact}</p> } }}
            earned={earned.clone()}
            is_held_back={props.is_held_back}
        >
            if let Some(name) = friend {
                <Exchanges names={[t!("you"), name.clone()]} rounds={rounds.clone()} />
            } else {
                <div class="score-heads">
                    <span class="caption">{t!("score-rounds")}</span>
                    <span class="caption">{t!("score-weapons")}</span>
                </div>
                <FigureTable figures={counts(score)} />
            }
            {children.clone()}
        </EndingCard>
    }
}

fn headline(Props { outcome, has_quit, friend, .. }: &Props) -> String {
    match (outcome, friend) {
        (Some(Outcome::Win), _) => t!("you-win"),
        (Some(Outcome::Loss), _) if *has_quit => t!("you-quit"),
        (Some(Outcome::Loss), Some(name)) => t!("name-wins", name = name),
        (Some(Outcome::Loss), None) => t!("computer-wins"),
        (Some(Outcome::Tie), _) => t!("score-draw"),
        (None, _) => t!("score-void"),
    }
}

/// Counts the rounds by their result, and then by the player's weapon.
fn counts(score: &Score) -> Vec<(String, String)> {
    let results = [
        (t!("score-losses"), score.losses),
        (t!("score-wins"), score.wins),
        (t!("score-ties"), score.ties),
    ];
    let weapons = Weapon::ALL.map(|weapon| (weapon.words(), score.chosen(weapon)));
    results.into_iter().chain(weapons).map(|(name, count)| (name, count.to_string())).collect()
}
