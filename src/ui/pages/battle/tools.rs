//! The controls that a battle needs only now and then.

use yew::prelude::*;

use super::log::Log;
use crate::app::Route;
use crate::app::pages::battle::{BattleView, Msg};
use crate::battleship::game::{Daily, SetupFacts};
use crate::battleship::rules::Seat;
use crate::text::{self, t};
use crate::ui::Sender;
use crate::ui::components::{BattleshipRules, Confirm, ConfirmNewGame, Dialog, Link, ToolBar};

/// A phone, which `has_menu`, has no room for the log beside the boards, so there it is a dialog.
pub(super) fn tool_bar(view: &BattleView, has_menu: bool, send: &Sender<Msg>) -> Html {
    let facts = &view.facts;
    let rules = view.rules;
    // After a daily hunt the card offers the past hunts, unless it offers today's.
    let offers_calendar = view.ending.is_some() && view.next_daily.is_none();
    let ended_daily = if offers_calendar { facts.daily } else { None };
    html! {
        <ToolBar computer_game={facts.is_sealed.then(|| view.id.clone())}>
            if facts.mission.is_some() && view.ending.is_none() {
                <Link class="button" to={Route::Voyage}>{t!("voyage")}</Link>
            }
            if let Some(to) = view.way_back.clone() {
                <Link class="button" {to}>{t!("review-return")}</Link>
            }
            if let Some(Daily { kind, day }) = ended_daily {
                <Link class="button" to={Route::Calendar(kind, Some(day))}>{t!("calendar-way")}</Link>
            }
            <BattleshipRules {rules} />
            if has_menu {
                <Dialog opener={t!("log")} title={t!("log")}>
                    <Log facts={facts.clone()} {rules} log={view.waters.log.clone()} />
                </Dialog>
            }
            if view.is_playing() {
                <PlayersTools facts={facts.clone()} viewer={view.viewer} send={send.clone()} />
            }
            if view.tutorial.is_some() {
                <button type="button" class="button" data-closes-menu="" onclick={send.on(Msg::SkipTutorial)}>
                    {t!("lesson-skip")}
                </button>
            }
        </ToolBar>
    }
}

#[derive(PartialEq, Properties)]
struct Props {
    facts: SetupFacts,
    viewer: Seat,
    send: Sender<Msg>,
}

#[component]
fn PlayersTools(Props { facts, viewer, send }: &Props) -> Html {
    html! {
        <>
            if facts.has_rematch {
                <ConfirmNewGame consequence={t!("battle-leaving")} onconfirm={send.on(Msg::NewGame)} />
            }
            <Confirm
                opener={t!("resign")}
                question={t!("resign-question")}
                consequence={text::battle::cost_of_resigning(facts, *viewer)}
                yes={t!("resign-yes")}
                no={t!("keep-playing")}
                onconfirm={send.on(Msg::Resign)}
            />
            <button type="button" class="button" data-closes-menu="" onclick={send.on(Msg::DescribeBoard)}>
                {t!("battle-read-board")}
            </button>
        </>
    }
}
