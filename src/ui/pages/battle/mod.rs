//! A battle or a hunt, whatever its setup. Its parts are the cells of one CSS grid.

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
use self::report::Report;
use self::targeting::Targeting;
use super::{Drawn, PageProps};
use crate::app::pages::battle::{BattlePage, BattleView, Msg, Stage, Waters};
use crate::battleship::game::Setup;
use crate::battleship::rules::{Seat, VisibleBoard};
use crate::text::{self, Wording, t};
use crate::ui::Sender;
use crate::ui::components::board::{Boards, FleetRow, LatestShot};
use crate::ui::components::{
    BattleshipRules, Confirm, ConfirmNewGame, HandOver, Link, TitleBar, ToolBar,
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
        view.ending.as_ref().and_then(|it| it.shared.as_ref()).map(|_| "sending"),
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
                awaits_reply={waters.is_some_and(|waters| waters.awaits_reply)}
                other_day={view.other_day}
                ending={view.ending.as_ref().map(|ending| (ending.winner, ending.resigned))}
            />
            if let Some(waters) = waters {
                {theatre(view, waters, send)}
            }
            if let Stage::HandOver(board) = &view.stage {
                <HandOver setup={setup.clone()} to={view.viewer} onready={send.on(Msg::Ready)}>
                    if let Some(board) = board.clone() {
                        <LatestShot {board} />
                    }
                </HandOver>
            }
            <ToolBar sealed={setup.opponent().map(|_| view.id.clone())}>
                if let Some(to) = view.way_back.clone() {
                    <Link class="button" {to}>{t!("review-return")}</Link>
                }
                <BattleshipRules {rules} />
                if !is_over && waters.is_some_and(|waters| !waters.is_watched) {
                    <Tools setup={setup.clone()} viewer={view.viewer} send={send.clone()} />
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
    let Waters { enemy, own, hint, awaits_reply, is_watched, .. } = waters.clone();
    let introduction = view.setup.duel().map(|(role, duel)| text::duels::introduction(role, duel));
    // Once it is over, only the shot that ended it is staged.
    let is_live = |shooter| {
        view.ending
            .as_ref()
            .is_none_or(|it| it.winner == shooter && it.resigned.is_none() && !it.is_revisited())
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
                onskip={view.tutorial.map(|_| send.on(Msg::SkipTutorial))}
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
                    viewer={view.viewer}
                    shots={view.shots_fired}
                    {ending}
                    earned={view.earned.clone()}
                    has_hints={view.has_hints}
                    next_daily={view.next_daily}
                    send={send.clone()}
                />
            } else if is_watched {
                <Boards attention={enemy.latest_aim()} board={enemy} is_live=true />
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
                    {hint}
                    tutorial={view.tutorial}
                    introduction={introduction.filter(|_| view.shots_fired == 0)}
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
    viewer: Seat,
    send: Sender<Msg>,
}

#[component]
fn Tools(ToolsProps { setup, viewer, send }: &ToolsProps) -> Html {
    let consequence = match Seat::ALL.map(|seat| text::battle::name_of(setup, seat)) {
        names if setup.is_shared() => t!(
            "resign-shared",
            loser = &names[*viewer as usize],
            winner = &names[viewer.other() as usize]
        ),
        _ if setup.counts() => t!("resign-battle"),
        _ => t!("resign-practice"),
    };
    html! {
        <>
            if setup.can_be_replayed() {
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
