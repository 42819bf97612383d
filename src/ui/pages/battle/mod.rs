//! The screen for a battle or a hunt of any setup. Its parts are the cells of one CSS grid.

mod daily;
mod ending;
mod enemy;
mod log;
mod report;
mod table_head;
mod targeting;
mod tools;

use yew::prelude::*;

use self::ending::BattleEnding;
use self::enemy::Enemy;
use self::log::LogPanel;
use self::table_head::TableHead;
use self::targeting::Targeting;
use super::{HasComponent, PageProps};
use crate::app::MissionEnding;
use crate::app::pages::battle::{BattlePage, BattleView, Msg};
use crate::battleship::rules::{Seat, VisibleBoard};
use crate::text::{self, Wording, t};
use crate::ui::Sender;
use crate::ui::components::board::{Boards, FleetRow};
use crate::ui::components::{Brief, TitleBar, briefing_marks};
use crate::ui::hooks::{use_app, use_last_move_in_flight};

/// The last shell flies and its ship sinks in this time. `styles/impact.css` has the animation.
const SINKING_MILLISECONDS: u32 = 1300;

impl HasComponent for BattlePage {
    type Component = Battle;
    const HAS_OWN_STATUS: bool = true;
    const IS_ON_STAGE: bool = true;
}

#[component]
pub(super) fn Battle(PageProps { view, send }: &PageProps<BattlePage>) -> Html {
    let facts = &view.facts;
    let rules = view.rules;
    let has_menu = use_app().menu_slot.is_some();
    let was_won_by_shot =
        view.ending.as_ref().is_some_and(|ending| ending.animates_shot_by(ending.winner));
    let is_last_shot_in_flight = use_last_move_in_flight(was_won_by_shot, SINKING_MILLISECONDS);
    let class = classes!(
        "battle",
        (!rules.has_subsea()).then_some("single"),
        facts.is_hunt().then_some("hunt"),
        view.briefing.is_some().then_some("mission"),
        is_last_shot_in_flight.then_some("last-shot"),
        (view.ending.is_some() && !is_last_shot_in_flight).then_some("over"),
        facts.is_shared().then_some(if view.viewer == Seat::First {
            "first-seat"
        } else {
            "second-seat"
        }),
    );
    html! {
        <div {class}>
            <TitleBar title={rules.words()} chips={chips(view)} />
            {report::status(view)}
            {both_sides(view, send)}
            if let Some(ending) = view.ending.clone() {
                <BattleEnding
                    game={view.id.clone()}
                    facts={facts.clone()}
                    shots_fired={view.shots_fired}
                    {ending}
                    earned={view.earned.clone()}
                    rating={view.rating.map(|news| text::progress::news(rules, news))}
                    next_daily={view.next_daily}
                    is_held_back={is_last_shot_in_flight}
                    send={send.clone()}
                />
            }
            {tools::tool_bar(view, has_menu, send)}
            if !has_menu {
                <LogPanel facts={facts.clone()} {rules} log={view.waters.log.clone()} />
            }
        </div>
    }
}

fn chips(view: &BattleView) -> Vec<Option<String>> {
    // A daily hunt's name stands where the enemy's would, so only its day is left to tell.
    let occasion = match view.facts.daily {
        Some(daily) => text::locale::day(daily.day),
        None => text::battle::occasion(&view.facts, view.viewer),
    };
    let repeats_enemys_name = occasion == text::battle::enemy_of(&view.facts, view.viewer);
    vec![
        (!repeats_enemys_name && !view.facts.is_shared()).then_some(occasion),
        view.ending.is_none().then(|| t!("shot-number", number = view.shots_fired + 1)),
        view.has_hints.then(|| t!("with-hints")),
    ]
}

/// Draws the enemy and both sides' waters, with the way to fire if there is one.
fn both_sides(view: &BattleView, send: &Sender<Msg>) -> Html {
    let waters = &view.waters;
    let enemy = waters.enemy.clone();
    let animates_shot_by = |shooter| match &view.ending {
        Some(ending) => ending.animates_shot_by(shooter),
        // When the seas change places, neither shot is a new one.
        None if view.facts.is_shared() => view.is_changing_turn && shooter == view.viewer,
        None => true,
    };
    let marks = briefing_marks(view.briefing.as_ref());
    let beside_board = html! {
        if let Some(board) = waters.own.clone() {
            <OwnWaters {board} animates_latest_shot={animates_shot_by(view.viewer.other())} />
        } else if let Some(briefing) = view.briefing.clone() {
            <Brief
                mission={briefing.mission}
                count={view.shots_left.map(|shots| t!("shots-left", shots = shots))}
                has_hints={view.has_hints}
                marked={(briefing, view.rules)}
            />
        }
    };
    html! {
        <>
            if let Some(table) = view.facts.table().cloned() {
                <TableHead
                    {table}
                    facts={view.facts.clone()}
                    shooter={view.viewer}
                    winner={view.ending.as_ref().map(|ending| ending.winner)}
                    board={enemy.clone()}
                />
            } else {
                <Enemy
                    facts={view.facts.clone()}
                    viewer={view.viewer}
                    presence={view.presence}
                    board={enemy.clone()}
                    tutorial={view.tutorial}
                    is_finished={view.ending.as_ref().and_then(|it| it.mission.as_ref()).map(MissionEnding::is_finished)}
                />
            }
            if view.is_playing() {
                <Targeting
                    board={enemy}
                    lasting_marks={marks}
                    is_mission={view.briefing.is_some()}
                    hint={waters.hint.clone()}
                    tutorial={view.tutorial}
                    animates_latest_shot={animates_shot_by(view.viewer)}
                    awaits_reply={waters.awaits_reply}
                    is_changing_turn={view.is_changing_turn}
                    send={send.clone()}
                >
                    {beside_board}
                </Targeting>
            } else {
                <Boards
                    cell_to_show={enemy.latest_aim()}
                    marks={if enemy.is_own { Vec::new() } else { marks }}
                    board={enemy}
                    animates_latest_shot={animates_shot_by(view.viewer)}
                />
                {beside_board}
                if view.ending.is_none() {
                    <div class="entry">
                        <button type="button" class="button" onclick={send.on(Msg::SkipToEnd)}>
                            {t!("skip-to-end")}
                        </button>
                    </div>
                }
            }
        </>
    }
}

#[derive(PartialEq, Properties)]
struct OwnProps {
    board: VisibleBoard,
    animates_latest_shot: bool,
}

#[component]
fn OwnWaters(OwnProps { board, animates_latest_shot }: &OwnProps) -> Html {
    html! {
        <section class="own">
            // The section is a CSS container, which can arrange only what is inside it.
            <div>
                <div class="own-fleet">
                    <h2>{t!("your-waters")}</h2>
                    <FleetRow board={board.clone()} />
                </div>
                <Boards board={board.clone()} is_small=true animates_latest_shot={*animates_latest_shot} />
            </div>
        </section>
    }
}
