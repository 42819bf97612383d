//! A battle or a hunt, whatever its setup.

mod ending;
mod fleet_status;
mod log;
mod report;
mod targeting;

use yew::prelude::*;

use self::ending::EndingCard;
use self::fleet_status::{EnemyFleet, OwnFleet};
use self::log::Log;
use self::report::Report;
use self::targeting::Targeting;
use super::{Drawn, PageProps};
use crate::app::pages::battle::{BattlePage, Msg, Stage, Waters};
use crate::battleship::game::Setup;
use crate::text::{self, Wording, t};
use crate::ui::Sender;
use crate::ui::components::board::{BoardDrawing, Boards};
use crate::ui::components::{
    BattleshipRules, Card, Confirm, ConfirmNewGame, HandOver, SealLine, TitleBar,
};

impl Drawn for BattlePage {
    type Component = Battle;
    const HAS_OWN_STATUS: bool = true;
}

#[component]
pub(super) fn Battle(PageProps { view, send }: &PageProps<BattlePage>) -> Html {
    let (rules, setup, is_over) = (view.rules, &view.setup, view.ending.is_some());
    let chips = vec![
        Some(text::battle::occasion(setup, view.viewer)),
        (!is_over).then(|| t!("shot-number", number = view.shots_fired + 1)),
        view.has_hints.then(|| t!("with-hints")),
    ];
    let stage = match &view.stage {
        Stage::Waters(waters) => html! {
            <Theatre
                setup={setup.clone()}
                waters={(**waters).clone()}
                {is_over}
                send={send.clone()}
            />
        },
        Stage::HandOver(board) => html! {
            <HandOver to={view.viewer} onready={send.on(Msg::Ready)}>
                if let Some((board, aim)) = board.as_ref().and_then(|it| Some((it, it.latest?))) {
                    <div class="water">
                        <BoardDrawing board={board.clone()} depth={aim.depth()} />
                    </div>
                }
            </HandOver>
        },
    };
    let seal_label = setup.opponent().map(|opponent| match is_over {
        true => t!("seal-of-fleet-open", opponent = opponent.words()),
        false => t!("seal-of-fleet-closed", opponent = opponent.words()),
    });
    html! {
        <div class={classes!("game", (!rules.has_subsea()).then_some("single"))}>
            <TitleBar title={rules.words()} {chips}>
                <BattleshipRules {rules} />
                if !is_over && matches!(view.stage, Stage::Waters(_)) {
                    <Tools setup={setup.clone()} send={send.clone()} />
                }
            </TitleBar>
            <Report
                setup={setup.clone()}
                {rules}
                told={view.told.clone()}
                ending={view.ending.as_ref().map(|ending| (ending.winner, ending.resigned))}
            />
            if let Some(ending) = view.ending.clone() {
                <EndingCard
                    game={view.id.clone()}
                    setup={setup.clone()}
                    is_won={ending.winner == view.viewer}
                    shots={view.shots_fired}
                    {ending}
                    onrematch={send.on(Msg::Rematch)}
                />
            }
            {stage}
            if let Some((label, seal)) = seal_label.zip(view.seal.clone()) {
                <SealLine game={view.id.clone()} {label} {seal} />
            }
        </div>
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

#[derive(PartialEq, Properties)]
struct TheatreProps {
    setup: Setup,
    waters: Waters,
    is_over: bool,
    send: Sender<Msg>,
}

/// The enemy's waters, beside the player's own and the log.
#[component]
fn Theatre(TheatreProps { setup, waters, is_over, send }: &TheatreProps) -> Html {
    let Waters { enemy, own, hint, awaits_reply, log } = waters.clone();
    html! {
        <div class="theatre">
            <Card class="waters" title={t!("enemy-waters")}>
                <EnemyFleet board={enemy.clone()} />
                if *is_over {
                    <Boards attention={enemy.latest} board={enemy.clone()} />
                } else {
                    <Targeting board={enemy.clone()} {hint} {awaits_reply} send={send.clone()} />
                }
            </Card>
            <div class="card panel">
                if let Some(board) = own {
                    <section class="own">
                        <h2>{t!("your-waters")}</h2>
                        <Boards board={board.clone()} is_small=true />
                        <OwnFleet {board} />
                    </section>
                }
                <Log setup={setup.clone()} rules={enemy.rules} columns={log} />
            </div>
        </div>
    }
}
