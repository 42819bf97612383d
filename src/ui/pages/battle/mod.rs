//! The screen for a battle or a hunt of any setup. Its parts are the cells of one CSS grid.

mod daily;
mod ending;
mod enemy;
mod log;
mod report;
mod targeting;

use yew::prelude::*;

use self::ending::EndingCard;
use self::enemy::Enemy;
use self::log::Log;
use self::targeting::Targeting;
use super::{HasComponent, PageProps};
use crate::app::pages::battle::{BattlePage, BattleView, Msg, Stage, Waters};
use crate::battleship::game::SetupFacts;
use crate::battleship::rules::{Seat, VisibleBoard};
use crate::text::{self, Wording, t};
use crate::ui::Sender;
use crate::ui::components::board::{Boards, FleetRow, LatestShot};
use crate::ui::components::{
    BattleshipRules, Confirm, ConfirmNewGame, HandOver, Link, TitleBar, ToolBar,
};

impl HasComponent for BattlePage {
    type Component = Battle;
    const HAS_OWN_STATUS: bool = true;
    const IS_ON_STAGE: bool = true;
}

#[component]
pub(super) fn Battle(PageProps { view, send }: &PageProps<BattlePage>) -> Html {
    let facts = &view.facts;
    let rules = view.rules;
    let has_something_to_send = view.ending.as_ref().is_some_and(|ending| ending.to_send.is_some());
    let class = classes!(
        "battle",
        (!rules.has_subsea()).then_some("single"),
        facts.is_hunt().then_some("hunt"),
        view.ending.is_some().then_some("over"),
        has_something_to_send.then_some("sending"),
        view.waters().is_none().then_some("between-turns"),
    );
    html! {
        <div {class}>
            <TitleBar title={rules.words()} chips={chips(view)} />
            {report::status(view)}
            if let Some(waters) = view.waters() {
                {theatre(view, waters, send)}
            }
            if let Stage::HandOver(board) = &view.stage {
                <HandOver facts={facts.clone()} to={view.viewer} onready={send.on(Msg::Ready)}>
                    if let Some(board) = board.clone() {
                        <LatestShot {board} />
                    }
                </HandOver>
            }
            <ToolBar computer_game={facts.opponent().is_some().then(|| view.id.clone())}>
                if let Some(to) = view.way_back.clone() {
                    <Link class="button" {to}>{t!("review-return")}</Link>
                }
                <BattleshipRules {rules} />
                if view.is_playing() {
                    <Tools facts={facts.clone()} viewer={view.viewer} send={send.clone()} />
                }
            </ToolBar>
            if let Some(waters) = view.waters() {
                <Log facts={facts.clone()} {rules} log={waters.log.clone()} />
            }
        </div>
    }
}

fn chips(view: &BattleView) -> Vec<Option<String>> {
    let occasion = text::battle::occasion(&view.facts, view.viewer);
    let repeats_the_stage = occasion == text::battle::enemy_of(&view.facts, view.viewer);
    vec![
        (!repeats_the_stage).then_some(occasion),
        view.ending.is_none().then(|| t!("shot-number", number = view.shots_fired + 1)),
        view.has_hints.then(|| t!("with-hints")),
    ]
}

/// Draws both sides' waters, with the way to fire or else the ending.
fn theatre(view: &BattleView, waters: &Waters, send: &Sender<Msg>) -> Html {
    let enemy = waters.enemy.clone();
    let introduction = text::duels::introduction(&view.facts.seating);
    let animates_latest_shot =
        |shooter| view.ending.as_ref().is_none_or(|ending| ending.animates_shot_by(shooter));
    let own = match waters.own.clone() {
        Some(board) => {
            html! { <OwnWaters {board} animates_latest_shot={animates_latest_shot(view.viewer.other())} /> }
        }
        None => Html::default(),
    };
    html! {
        <>
            <Enemy
                facts={view.facts.clone()}
                viewer={view.viewer}
                presence={view.presence}
                board={enemy.clone()}
                onskip={view.tutorial.is_some().then(|| send.on(Msg::SkipTutorial))}
            />
            if let Some(ending) = view.ending.clone() {
                <Boards
                    cell_to_show={enemy.latest_aim()}
                    board={enemy}
                    animates_latest_shot={animates_latest_shot(view.viewer)}
                />
                {own}
                <EndingCard
                    game={view.id.clone()}
                    facts={view.facts.clone()}
                    shots_fired={view.shots_fired}
                    {ending}
                    earned={view.earned.clone()}
                    next_daily={view.next_daily}
                    send={send.clone()}
                />
            } else if view.facts.is_replay() {
                <Boards cell_to_show={enemy.latest_aim()} board={enemy} animates_latest_shot=true />
                {own}
                <div class="entry watching">
                    <p>{introduction}</p>
                    <button type="button" class="button" onclick={send.on(Msg::SkipToEnd)}>
                        {t!("skip-to-end")}
                    </button>
                </div>
            } else {
                <Targeting
                    board={enemy}
                    hint={waters.hint.clone()}
                    tutorial={view.tutorial}
                    introduction={if view.shots_fired == 0 { introduction } else { None }}
                    awaits_reply={waters.awaits_reply}
                    send={send.clone()}
                >
                    {own}
                </Targeting>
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
            <h2>{t!("your-waters")}</h2>
            <Boards board={board.clone()} is_small=true animates_latest_shot={*animates_latest_shot} />
            <FleetRow board={board.clone()} />
        </section>
    }
}

#[derive(PartialEq, Properties)]
struct ToolsProps {
    facts: SetupFacts,
    viewer: Seat,
    send: Sender<Msg>,
}

#[component]
fn Tools(ToolsProps { facts, viewer, send }: &ToolsProps) -> Html {
    html! {
        <>
            if facts.has_rematch {
                <ConfirmNewGame
                    consequence={t!("battle-leaving")}
                    onconfirm={send.on(Msg::NewGame)}
                />
            }
            <Confirm
                opener={t!("resign")}
                question={t!("resign-question")}
                consequence={text::battle::cost_of_resigning(facts, *viewer)}
                yes={t!("resign-yes")}
                no={t!("keep-playing")}
                onconfirm={send.on(Msg::Resign)}
            />
            <button type="button" class="button" onclick={send.on(Msg::DescribeBoard)}>
                {t!("battle-read-board")}
            </button>
        </>
    }
}
