//! The battle screen, for every mode: against the computer, a neighbour, a link or the day.

mod ending;
mod log;
mod report;

use yew::prelude::*;

use super::frame::{hand_over, new_game_button, seal_line, title_bar};
use super::rules;
use crate::app::{BattleScreen, Move};
use crate::battleship::game::Mode;
use crate::battleship::rules::{Depth, FleetBoard, VisibleBoard};
use crate::ui::Ui;
use crate::ui::board::{Aiming, Board, Purpose, Side, afloat, damage, draw_chart};
use crate::ui::dialog::{Question, confirm};
use crate::ui::parts::{block, card, status, when};

pub(super) use self::log::shot_words;

pub(super) fn battle(ui: &Ui, screen: &BattleScreen) -> Html {
    let game = &screen.game;
    let rules = game.battle.rules();
    let body = if screen.is_hidden {
        hand_over(ui, screen.viewer(), last_target(screen))
    } else {
        block("theatre", vec![enemy_waters(ui, screen), side_panel(screen)])
    };
    let seal = game.seal().map(|seal| {
        let deed = if game.is_over() {
            "’s seal is open: "
        } else {
            " sealed its fleet before your first shot: "
        };
        seal_line(ui, &[game.mode().name(), deed].concat(), &seal)
    });
    block(
        if rules.has_subsea() { "game" } else { "game single" },
        vec![
            title_bar(rules.title(), &chips(screen), tools(ui, screen)),
            status("card report", ui.notice().unwrap_or_else(|| report::report(screen))),
            when(game.is_over(), || ending::ending(ui, screen)),
            body,
            seal.unwrap_or_default(),
        ],
    )
}

fn chips(screen: &BattleScreen) -> [String; 3] {
    let game = &screen.game;
    let shots = game.battle.shots_by(screen.viewer());
    [
        match game.mode() {
            Mode::Computer { opponent, .. } => format!("against {}", opponent.name()),
            _ if game.is_shared() => screen.viewer().player_name().into(),
            Mode::Daily(day) => format!("Daily hunt, {day}"),
            mode => mode.name().into(),
        },
        if game.is_over() { String::new() } else { format!("shot {}", shots + 1) },
        if game.hints > 0 { "with hints".into() } else { String::new() },
    ]
}

fn tools(ui: &Ui, screen: &BattleScreen) -> Vec<Html> {
    let game = &screen.game;
    let mut tools = vec![rules::battleship(ui, game.battle.rules())];
    if !game.is_over() && !screen.is_hidden {
        let question = Question {
            opener: "Resign",
            title: "Resign this battle?",
            yes: "Yes, resign",
            no: "Keep playing",
        };
        let consequence = match game.mode() {
            Mode::Practice { .. } => "This ends the practice and shows the fleet.",
            _ => "Resigning counts as a loss, and shows the enemy fleet.",
        };
        tools.extend([
            when(game.own_fleet().is_some(), || {
                new_game_button(ui, "Once a shot has been fired, leaving counts as a loss.")
            }),
            confirm(ui, &question, consequence, Move::Resign.into()),
            ui.button("button", "Read board", Move::DescribeBoard.into()),
        ]);
    }
    tools
}

fn enemy_waters(ui: &Ui, screen: &BattleScreen) -> Html {
    let (waters, game) = (screen.target(), &screen.game);
    let board = |picture: VisibleBoard| Board {
        attention: picture.latest,
        ..Board::new(Side::Enemy, game.battle.rules(), picture)
    };
    let sea = if game.is_over() {
        board(VisibleBoard::revealed(waters)).draw()
    } else {
        let purpose =
            Purpose::Fire { hint: screen.hint.clone(), is_waiting: game.awaits_computer() };
        html! { <Aiming ui={ui.clone()} board={board(VisibleBoard::enemy(waters.targeting()))} {purpose} /> }
    };
    card("card waters", "Enemy waters", vec![afloat(waters.targeting()), sea])
}

fn side_panel(screen: &BattleScreen) -> Html {
    let own = screen.game.battle.target_of(screen.viewer().other()).map(|waters| {
        let picture = VisibleBoard::own(waters);
        let fleet = damage(&picture);
        card(
            "own",
            "Your waters",
            vec![Board::new(Side::OwnAtAGlance, waters.targeting().rules(), picture).draw(), fleet],
        )
    });
    block("card panel", vec![own.unwrap_or_default(), log::log(&screen.game)])
}

/// Where the shot just fired fell, which both players know.
fn last_target(screen: &BattleScreen) -> Html {
    let chart = screen.game.battle.target_of(screen.viewer().other()).map(FleetBoard::targeting);
    let drawing = chart.and_then(|chart| {
        let depth: Depth = chart.shots().last()?.aim.depth();
        Some(block(
            "water",
            vec![draw_chart(chart.rules(), &VisibleBoard::enemy(chart), depth, Vec::new())],
        ))
    });
    drawing.unwrap_or_default()
}
