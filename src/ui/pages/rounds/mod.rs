//! Rock Paper Scissors. A match or a duel, the mind test and a mission each arrange the same parts.

mod contest;
mod final_score;
mod machine;
mod match_score;
mod mind_test;
mod next_round;
mod reveal;
mod round_history;
mod tools;

use yew::prelude::*;

use self::next_round::NextRound;
use self::reveal::Reveal;
use self::tools::{Tools, ToolsFor};
use super::{HasComponent, PageProps};
use crate::app::pages::rounds::{Msg, OtherSide, RoundsPage, RoundsView};
use crate::text::Wording;
use crate::ui::Sender;
use crate::ui::hooks::use_last_move_in_flight;

/// The last two weapons meet and settle in this time. `styles/rps.css` has the animation.
const CLASH_MILLISECONDS: u32 = 900;

impl HasComponent for RoundsPage {
    type Component = Rounds;
    const HAS_OWN_STATUS: bool = true;
    const IS_ON_STAGE: bool = true;
}

/// What differs from one way of playing to another.
struct Parts {
    class: Option<&'static str>,
    /// This is the title, the other side and the score.
    head: Html,
    /// This is `None` while the game goes on.
    ending: Option<Html>,
}

#[component]
pub(super) fn Rounds(PageProps { view, send }: &PageProps<RoundsPage>) -> Html {
    let is_over = view.outcome.is_some();
    let is_open_ended =
        matches!(&view.against, OtherSide::Computer(computer) if computer.length.wins().is_none());
    let was_ended_by_round = is_over && !is_open_ended && !view.was_quit_early;
    let is_held_back = use_last_move_in_flight(was_ended_by_round, CLASH_MILLISECONDS);
    let Parts { class, head, ending } = match &view.against {
        OtherSide::Computer(computer) => {
            contest::against_computer(view, computer, is_held_back, send)
        }
        OtherSide::Friend { rival, ending } => {
            contest::against_friend(view, rival, ending.as_deref(), is_held_back, send)
        }
        OtherSide::MindTest(test) => mind_test::parts(view, test, is_held_back, send),
        OtherSide::Machine(machine) => machine::parts(view, machine, is_held_back, send),
    };
    html! {
        <div class={classes!("duel", (is_over && !is_held_back).then_some("over"), class)}>
            {head}
            {reveal(view)}
            if let Some(ending) = ending {
                {ending}
            } else {
                <NextRound
                    number={view.rounds_played + 1}
                    is_match_point={view.is_match_point()}
                    send={send.clone()}
                />
            }
            {tools(view, send)}
        </div>
    }
}

fn reveal(view: &RoundsView) -> Html {
    let (reason, friend) = match &view.against {
        OtherSide::Computer(computer) => (computer.last_reason.clone(), None),
        OtherSide::Friend { rival, .. } => (None, Some(rival.words())),
        OtherSide::MindTest(_) | OtherSide::Machine(_) => (None, None),
    };
    html! {
        <Reveal
            number={view.rounds_played}
            round={view.latest_rounds.last().copied()}
            {reason}
            {friend}
            is_over={view.outcome.is_some()}
        />
    }
}

fn tools(view: &RoundsView, send: &Sender<Msg>) -> Html {
    let kind = match &view.against {
        OtherSide::Computer(computer) => ToolsFor::Match(computer.length),
        OtherSide::Friend { .. } => ToolsFor::Duel,
        OtherSide::MindTest(_) => ToolsFor::MindTest,
        OtherSide::Machine(_) => ToolsFor::Mission,
    };
    html! {
        <Tools
            id={view.id.clone()}
            {kind}
            is_over={view.outcome.is_some()}
            asks_before_quitting={view.asks_before_quitting}
            send={send.clone()}
        />
    }
}
