//! Every shot of a battle, the latest first.

use yew::prelude::*;

use crate::battleship::game::BattleshipGame;
use crate::battleship::rules::{FleetBoard, Rules, Seat, Shot, TargetingBoard};
use crate::ui::parts::{aside, card, scroller, table, text, words};

/// Such as `8,4,0 hit`.
pub(in crate::ui) fn shot_words(rules: Rules, shot: &Shot) -> String {
    let result =
        shot.sinkings().unwrap_or_else(|| if shot.is_hit() { "hit" } else { "miss" }.into());
    format!("{} {result}", rules.write_position(shot.aim))
}

pub(super) fn log(game: &BattleshipGame) -> Html {
    let (mut columns, mut charts) = (vec!["Shot"], Vec::<&TargetingBoard>::new());
    for seat in Seat::ALL {
        if let Some(chart) = game.battle.target_of(seat).map(FleetBoard::targeting) {
            columns.push(game.name_of(seat));
            charts.push(chart);
        }
    }
    let row = |number: usize| {
        let entry = |chart: &&TargetingBoard| match chart.shots().get(number) {
            Some(shot) => words(
                "span",
                if shot.is_hit() { "struck-home" } else { "" },
                &shot_words(chart.rules(), shot),
            ),
            None => Html::default(),
        };
        [text(&(number + 1).to_string())].into_iter().chain(charts.iter().map(entry)).collect()
    };
    let rows: Vec<Vec<Html>> = (0..game.battle.shots_by(Seat::First)).rev().map(row).collect();
    let content = if rows.is_empty() {
        aside("No shots yet.")
    } else {
        scroller("Shots so far", table("", &columns, rows))
    };
    card("log", "Log", vec![content])
}
