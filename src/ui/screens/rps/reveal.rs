//! The score so far, and how the latest round went.

use yew::prelude::*;

use crate::rps::game::RpsGame;
use crate::rps::rules::{Outcome, Round, Weapon};
use crate::ui::Ui;
use crate::ui::parts::{art, aside, block, element, paragraph, status, words};

const ROUNDS_IN_STRIP: usize = 12;

pub(super) fn reveal(ui: &Ui, game: &RpsGame) -> Html {
    let (score, rounds) = (game.score(), game.rounds());
    let counts =
        [("You", score.wins), ("Tied", score.ties), (game.opponent().name(), score.losses)];
    let counts = counts.map(|(name, count)| {
        block("", vec![words("dt", "", name), words("dd", "", &count.to_string())])
    });
    // Keyed by the round, so that each is announced and animated even if it repeats the last.
    let anew = |content: Html| html! { <><div key={rounds.len()}>{content}</div></> };
    let told = match rounds.last() {
        Some(&round) => result(round, game.last_reason()),
        None => aside("The computer’s weapon shows here once you have chosen yours."),
    };
    block(
        "card reveal",
        vec![
            element("dl", "tally", counts.into()),
            anew(hands(rounds.last().copied())),
            status("told", ui.notice().unwrap_or_else(|| anew(told))),
            strip(&rounds[rounds.len().saturating_sub(ROUNDS_IN_STRIP)..]),
        ],
    )
}

fn hands(round: Option<Round>) -> Html {
    let hand = |weapon: Option<Weapon>, winning: Outcome| {
        let has_won = round.is_some_and(|round| round.outcome() == winning);
        block(
            if has_won { "hand winner" } else { "hand" },
            vec![art(weapon.map_or("Sealed", Weapon::name))],
        )
    };
    block(
        "hands",
        vec![
            hand(round.map(|round| round.player), Outcome::Win),
            words("span", "quiet", "vs"),
            hand(round.map(|round| round.computer), Outcome::Loss),
        ],
    )
}

fn result(round: Round, reason: Option<&str>) -> Html {
    let beats = |winner: Weapon| match winner {
        Weapon::Rock => "Rock blunts Scissors",
        Weapon::Paper => "Paper covers Rock",
        Weapon::Scissors => "Scissors cut Paper",
    };
    let verdict = match round.outcome() {
        Outcome::Win => format!("{}: you win the round. ", beats(round.player)),
        Outcome::Loss => format!("{}: you lose the round. ", beats(round.computer)),
        Outcome::Tie => "So did you: a tie. ".into(),
    };
    block(
        "",
        vec![
            words("p", "played", &format!("Computer played {}. ", round.computer)),
            paragraph(&verdict),
            reason.map(aside).unwrap_or_default(),
        ],
    )
}

fn strip(rounds: &[Round]) -> Html {
    let mark = |round: &Round| match round.outcome() {
        Outcome::Win => words("i", "won", "W"),
        Outcome::Loss => words("i", "lost", "L"),
        Outcome::Tie => words("i", "", "T"),
    };
    html! { <div class="strip" aria-hidden="true">{rounds.iter().map(mark).collect::<Vec<Html>>()}</div> }
}
