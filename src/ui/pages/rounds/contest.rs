//! The parts of a game that is won or lost: a match against the computer, or a duel.

use yew::prelude::*;

use super::Parts;
use super::final_score::FinalScore;
use super::match_score::MatchScore;
use super::round_history::RoundHistory;
use crate::app::Route;
use crate::app::duels::DuelEnding;
use crate::app::pages::rounds::{ComputerView, Msg, OtherSide, ROUNDS_SHOWN, RoundsView};
use crate::app::presence::Presence;
use crate::people::Person;
use crate::rps::duel::DUEL_ROUNDS;
use crate::rps::opponents::RpsOpponent;
use crate::rps::rules::Outcome;
use crate::text::{self, Wording, t};
use crate::ui::Sender;
use crate::ui::components::{Avatar, DuelNextSteps, Face, NextGames, Portrait, Rival, TitleBar};

pub(super) fn against_computer(
    view: &RoundsView,
    computer: &ComputerView,
    is_held_back: bool,
    send: &Sender<Msg>,
) -> Parts {
    let Presence { mood, remark } = computer.presence;
    let picture = html! { <Portrait face={Face::from(computer.opponent)} {mood} /> };
    let remark = remark.map(|remark| text::voices::in_rounds(computer.opponent, remark));
    let rival = html! { <Rival {picture} name={computer.opponent.words()} {remark} /> };
    let target_wins = computer.length.wins();
    let length = match target_wins {
        Some(wins) => t!("chip-first-to", wins = wins),
        None => t!("chip-length-open"),
    };
    let next_steps = html! {
        if let Some(what_next) = computer.what_next {
            <NextGames<RpsOpponent>
                {what_next}
                review={(view.rounds_played > 0).then(|| Route::review(view.id.clone()))}
                new_game={Route::Rps}
                onrematch={send.on(Msg::Rematch)}
                onplay={send.with(Msg::PlayAgainst)}
            />
        }
    };
    Parts {
        class: None,
        head: head(view, length, rival, target_wins),
        ending: final_score(view, None, is_held_back, next_steps),
    }
}

pub(super) fn against_friend(
    view: &RoundsView,
    friend: &Person,
    ending: Option<&DuelEnding>,
    is_held_back: bool,
    send: &Sender<Msg>,
) -> Parts {
    let picture = html! { <Avatar person={friend.clone()} /> };
    let rival = html! { <Rival {picture} name={friend.words()} remark={None::<String>} /> };
    let next_steps = html! {
        if let Some(ending) = ending.cloned() {
            <DuelNextSteps {ending} send={send.map(Msg::Duel)} />
        }
    };
    Parts {
        class: Some("by-link"),
        head: head(view, t!("round-count", rounds = DUEL_ROUNDS), rival, None),
        ending: final_score(view, Some(friend.words()), is_held_back, next_steps),
    }
}

fn head(view: &RoundsView, length: String, rival: Html, target_wins: Option<usize>) -> Html {
    let name = view.against.words();
    html! {
        <>
            <TitleBar title={t!("game-rps")} chips={vec![Some(t!("against", opponent = &name)), Some(length)]} />
            {rival}
            <MatchScore other_name={name} score={view.score} {target_wins}>
                <RoundHistory
                    latest_rounds={view.latest_rounds.clone()}
                    rounds_played={view.rounds_played}
                    columns={ROUNDS_SHOWN}
                />
            </MatchScore>
        </>
    }
}

fn final_score(
    view: &RoundsView,
    friend: Option<String>,
    is_held_back: bool,
    next_steps: Html,
) -> Option<Html> {
    let outcome = view.outcome?;
    Some(html! {
        <FinalScore
            outcome={(view.rounds_played > 0 || friend.is_some()).then_some(outcome)}
            score={view.score}
            earned={view.earned.clone()}
            has_quit={view.has_player_quit()}
            deciding_fact={deciding_fact(view, outcome)}
            {friend}
            rounds={view.latest_rounds.clone()}
            {is_held_back}
        >
            {next_steps}
        </FinalScore>
    })
}

fn deciding_fact(view: &RoundsView, outcome: Outcome) -> String {
    let name = view.against.words();
    if let OtherSide::Computer(ComputerView { deciding_weapon: Some((weapon, rounds)), .. }) =
        view.against
    {
        let winner = if outcome == Outcome::Win { "you" } else { "other" };
        t!("decider-weapon", winner = winner, name = name, weapon = weapon.words(), rounds = rounds)
    } else if view.has_player_quit() {
        t!("score-quit-early")
    } else if view.was_quit_early {
        t!("score-name-quit", name = name)
    } else {
        t!("decider-score", wins = view.score.wins, losses = view.score.losses)
    }
}
