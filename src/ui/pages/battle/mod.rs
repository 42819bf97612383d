//! A battle or a hunt, whatever its setup. Its parts are the cells of one CSS grid.

mod ending;
mod enemy;
mod log;
mod report;
mod targeting;

use yew::prelude::*;

use self::ending::EndingCard;
use self::enemy::Enemy;
use self::log::Log;
use self::report::Report;
use self::targeting::Targeting;
use super::{Drawn, PageProps};
use crate::app::pages::battle::{BattlePage, BattleView, Msg, Stage, Waters};
use crate::battleship::game::Setup;
use crate::battleship::rules::VisibleBoard;
use crate::text::{self, Wording, t};
use crate::ui::Sender;
use crate::ui::components::board::{Boards, FleetRow, LatestShot};
use crate::ui::components::{
    BattleshipRules, Confirm, ConfirmNewGame, HandOver, TitleBar, ToolBar,
};

impl Drawn for BattlePage {
    type Component = Battle;
    const HAS_OWN_STATUS: bool = true;
    const IS_STAGED: bool = true;
}

#[component]
pub(super) fn Battle(PageProps { view, send }: &PageProps<BattlePage>) -> Html {
    let (rules, setup, is_over) = (view.rules, &view.setup, view.ending.is_some());
    let waters = match &view.stage {
        Stage::Waters(waters) => Some(&**waters),
        Stage::HandOver(_) => None,
    };
    let chips = vec![
        Some(text::battle::occasion(setup, view.viewer))
            .filter(|it| *it != text::battle::side(setup, view.viewer.other())),
        (!is_over).then(|| t!("shot-number", number = view.shots_fired + 1)),
        view.has_hints.then(|| t!("with-hints")),
    ];
    let class = classes!(
        "battle",
        (!rules.has_subsea()).then_some("single"),
        setup.is_hunt().then_some("hunt"),
        is_over.then_some("over"),
        waters.is_none().then_some("between-turns"),
    );
    html! {
        <div {class}>
            <TitleBar title={rules.words()} {chips} />
            <Report
                setup={setup.clone()}
                {rules}
                told={view.told.clone()}
                is_told_afresh={view.is_told_afresh}
                ending={view.ending.as_ref().map(|ending| (ending.winner, ending.resigned))}
            />
            if let Some(waters) = waters {
                {theatre(view, waters, send)}
            }
            if let Stage::HandOver(board) = &view.stage {
                <HandOver to={view.viewer} onready={send.on(Msg::Ready)}>
                    if let Some(board) = board.clone() {
                        <LatestShot {board} />
                    }
                </HandOver>
            }
            <ToolBar sealed={setup.opponent().map(|_| view.id.clone())}>
                <BattleshipRules {rules} />
                if !is_over && waters.is_some() {
                    <Tools setup={setup.clone()} send={send.clone()} />
                }
            </ToolBar>
            if let Some(waters) = waters {
                <Log setup={setup.clone()} {rules} columns={waters.log.clone()} />
            }
        </div>
    }
}

/// Both sides' waters, with the way to fire or else the ending.
fn theatre(view: &BattleView, waters: &Waters, send: &Sender<Msg>) -> Html {
    let Waters { enemy, own, hint, awaits_reply, .. } = waters.clone();
    // Once it is over, only the shot that ended it is staged.
    let is_live = |shooter| {
        view.ending.as_ref().is_none_or(|it| it.winner == shooter && it.resigned.is_none())
    };
    let own =
        own.map(|board| html! { <OwnWaters {board} is_live={is_live(view.viewer.other())} /> });
    let own = own.unwrap_or_default();
    html! {
        <>
            <Enemy
                setup={view.setup.clone()}
                seat={view.viewer.other()}
                presence={view.presence}
                board={enemy.clone()}
                onskip={view.lesson.map(|_| send.on(Msg::SkipLesson))}
            />
            if let Some(ending) = view.ending.clone() {
                <Boards
                    attention={enemy.latest_aim()}
                    board={enemy}
                    is_live={is_live(view.viewer)}
                />
                {own}
                <EndingCard
                    game={view.id.clone()}
                    setup={view.setup.clone()}
                    is_won={ending.winner == view.viewer}
                    shots={view.shots_fired}
                    {ending}
                    onrematch={send.on(Msg::Rematch)}
                />
            } else {
                <Targeting
                    board={enemy}
                    {hint}
                    lesson={view.lesson}
                    {awaits_reply}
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
    is_live: bool,
}

#[component]
fn OwnWaters(OwnProps { board, is_live }: &OwnProps) -> Html {
    html! {
        <section class="own">
            <h2>{t!("your-waters")}</h2>
            <Boards board={board.clone()} is_small=true is_live={*is_live} />
            <FleetRow board={board.clone()} />
        </section>
    }
}

#[derive(PartialEq, Properties)]
struct ToolsProps {
    setup: Setup,
    send: Sender<Msg>,
}

#[component]
fn Tools(ToolsProps { setup, send }: &ToolsProps) -> Html {
    let consequence = if setup.counts() { t!("resign-battle") } else { t!("resign-practice") };
    html! {
        <>
            if !setup.is_hunt() {
                <ConfirmNewGame
                    consequence={t!("battle-leaving")}
                    onconfirm={send.on(Msg::NewGame)}
                />
            }
            <Confirm
                opener={t!("resign")}
                question={t!("resign-question")}
                {consequence}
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
