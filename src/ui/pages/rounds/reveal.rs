//! The score so far, and how the latest round went.

use yew::prelude::*;

use crate::rps::opponents::{Reason, RpsOpponent};
use crate::rps::rules::{Outcome, Round, Score, Weapon};
use crate::text::{self, Wording, t};
use crate::ui::components::{Art, Drawing, Scoreboard, Status};

#[derive(PartialEq, Properties)]
pub(super) struct Props {
    pub(super) opponent: RpsOpponent,
    pub(super) score: Score,
    pub(super) rounds_played: usize,
    /// The oldest first.
    pub(super) latest: Vec<Round>,
    pub(super) reason: Option<Reason>,
}

/// What tells of a round is keyed by it, to be announced and animated even if it repeats the last.
#[component]
pub(super) fn Reveal(Props { opponent, score, rounds_played, latest, reason }: &Props) -> Html {
    let counts =
        [(t!("you"), score.wins), (t!("tied"), score.ties), (opponent.words(), score.losses)];
    let last = latest.last().copied();
    let outcome = last.map(Round::outcome);
    html! {
        <div class="card reveal">
            <Scoreboard
                figures={Vec::from(counts.map(|(name, count)| (name, count.to_string())))}
            />
            <>
                <div key={*rounds_played} class="hands">
                    <Hand
                        weapon={last.map(|it| it.player)}
                        has_won={outcome == Some(Outcome::Win)}
                    />
                    <span class="quiet">{t!("round-versus")}</span>
                    <Hand
                        weapon={last.map(|it| it.computer)}
                        has_won={outcome == Some(Outcome::Loss)}
                    />
                </div>
            </>
            <Status class="told">
                <>
                    <div key={*rounds_played}>
                        if let Some(round) = last {
                            <p class="played">
                                {t!("round-played", weapon = round.computer.words())}{" "}
                            </p>
                            <p>{text::rps::result(round)}{" "}</p>
                            if let Some(reason) = reason {
                                <p class="quiet">{reason.words()}</p>
                            }
                        } else {
                            <p class="quiet">{t!("round-waiting")}</p>
                        }
                    </div>
                </>
            </Status>
            <div class="strip" aria-hidden="true">
                for round in latest {
                    {outcome_letter(round.outcome())}
                }
            </div>
        </div>
    }
}

fn outcome_letter(outcome: Outcome) -> Html {
    match outcome {
        Outcome::Win => html! { <i class="won">{t!("won-letter")}</i> },
        Outcome::Loss => html! { <i class="lost">{t!("lost-letter")}</i> },
        Outcome::Tie => html! { <i>{t!("tied-letter")}</i> },
    }
}

#[derive(PartialEq, Properties)]
struct HandProps {
    /// `None` before the first round.
    weapon: Option<Weapon>,
    has_won: bool,
}

#[component]
fn Hand(&HandProps { weapon, has_won }: &HandProps) -> Html {
    html! {
        <div class={classes!("hand", has_won.then_some("winner"))}>
            <Art drawing={weapon.map_or(Drawing::Sealed, Drawing::from)} />
        </div>
    }
}
