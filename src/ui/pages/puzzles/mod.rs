//! The puzzle page, which is laid out as a battle is.

mod bulletin;
mod level_steps;
mod waters;

use yew::prelude::*;

use self::bulletin::Bulletin;
use self::level_steps::LevelSteps;
use self::waters::Waters;
use super::{HasComponent, PageProps};
use crate::app::pages::puzzles::{Msg, PuzzlesPage};
use crate::battleship::rules::VisibleBoard;
use crate::text::{Wording, t};
use crate::ui::components::board::FleetRow;
use crate::ui::components::{Art, BattleshipRules, Drawing, Rival, Text, TitleBar, ToolBar};

impl HasComponent for PuzzlesPage {
    type Component = Puzzles;
    const HAS_OWN_STATUS: bool = true;
    const IS_ON_STAGE: bool = true;
}

#[component]
pub(super) fn Puzzles(PageProps { view, send }: &PageProps<PuzzlesPage>) -> Html {
    // The order of the shots is no part of a puzzle.
    let board = VisibleBoard { latest: None, ..VisibleBoard::enemy(view.puzzle.board()) };
    let rules = board.rules;
    let question = html! {
        <h2 class="remark" tabindex="-1" data-landing="in-place">
            <Text text={view.puzzle.goal().words()} />
        </h2>
    };
    html! {
        <div class={classes!("battle", "puzzle", (!rules.has_subsea()).then_some("single"))}>
            <TitleBar title={t!("puzzles")} chips={vec![Some(rules.words())]} />
            <Rival
                picture={html! { <Art drawing={Drawing::Buoy} /> }}
                name={t!("puzzle-level", level = view.rank.level())}
                remark={None::<String>}
                in_place_of_remark={question}
            >
                <LevelSteps rank={view.rank} />
                <FleetRow board={board.clone()} />
            </Rival>
            <Bulletin view={view.clone()} />
            <Waters {board} stage={view.stage.clone()} send={send.clone()} />
            <ToolBar>
                <BattleshipRules {rules} />
                <button type="button" class="button" data-closes-menu="" onclick={send.on(Msg::DescribeBoard)}>
                    {t!("battle-read-board")}
                </button>
                <p class="solved"><Text text={t!("puzzle-solved", count = view.solved)} /></p>
            </ToolBar>
        </div>
    }
}
