//! What the status region says of a battle.

use yew::prelude::*;

use crate::app::pages::battle::{BattleView, ToldShot};
use crate::text::battle::{headline, name_of, report, resignation};
use crate::text::{daily, duels, rule_sets, sentences, t};
use crate::ui::components::board::BoardHelp;
use crate::ui::components::{Status, Text};
use crate::ui::hooks::use_notice;

/// Each line has a key, so that a reply is announced without repeating the player's shot.
#[derive(PartialEq)]
struct Line {
    key: String,
    text: String,
}

#[derive(PartialEq, Properties)]
struct Props {
    lines: Vec<Line>,
    is_told_afresh: bool,
    awaits_players_first_shot: bool,
    /// This says what a friend's link has opened.
    introduction: Option<String>,
}

pub(super) fn status(view: &BattleView) -> Html {
    let shot_line = |ToldShot { shooter, number, shot }: &ToldShot| Line {
        key: format!("{shooter:?} {number}"),
        text: report(&view.facts, view.rules, *shooter, shot),
    };
    let mut lines: Vec<Line> = view.told.iter().map(shot_line).collect();
    let awaits_players_first_shot =
        view.told.is_empty() && view.ending.is_none() && !view.waters.awaits_reply;
    if let Some(ending) = &view.ending {
        let result = t!("report-headline", headline = headline(&view.facts, ending.winner));
        let text = match ending.resigned {
            Some(seat) => sentences([resignation(&view.facts, seat), result]),
            None => result,
        };
        lines.push(Line { key: "ending".into(), text });
    } else if view.facts.is_shared() {
        if !view.is_changing_turn {
            let text = t!("report-turn", name = name_of(&view.facts, view.viewer));
            lines.push(Line { key: format!("turn of {:?}", view.viewer), text });
        }
    } else if awaits_players_first_shot {
        lines.push(Line { key: "opening".into(), text: opening(view) });
    } else if view.told.is_empty() {
        lines.push(Line { key: "waiting".into(), text: t!("battle-opening-waits") });
    }
    let is_introduced = view.ending.is_none() && (view.shots_fired == 0 || view.facts.is_replay());
    let introduction = if is_introduced { duels::introduction(&view.facts.seating) } else { None };
    html! {
        <Report {lines} is_told_afresh={view.is_told_afresh} {awaits_players_first_shot} {introduction} />
    }
}

fn opening(view: &BattleView) -> String {
    match view.other_day {
        Some(day) => daily::not_today(day),
        None => rule_sets::opening(view.rules),
    }
}

#[component]
fn Report(props: &Props) -> Html {
    let Props { lines, is_told_afresh, awaits_players_first_shot, introduction } = props;
    let has_notice = use_notice().is_some();
    html! {
        <div class="bulletin">
            if let Some(text) = introduction.clone() {
                <p class="introduction"><Text {text} /></p>
            }
            <Status class="lines-told" is_kept={*is_told_afresh}>
                for Line { key, text } in lines {
                    <span key={key.as_str()}><Text text={text.clone()} />{" "}</span>
                }
            </Status>
            if *awaits_players_first_shot && !has_notice {
                <BoardHelp with_mouse={t!("battle-by-mouse")} with_finger={t!("battle-by-finger")} />
            }
        </div>
    }
}
