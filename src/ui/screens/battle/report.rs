//! What the status region says of a battle.

use yew::prelude::*;

use crate::app::BattleScreen;
use crate::battleship::game::{BattleshipGame, Mode};
use crate::battleship::rules::{Seat, Shot};
use crate::ui::parts::{element, text, words};

/// Each sentence has a key, so the computer's reply is announced without repeating the player's shot.
pub(super) fn report(screen: &BattleScreen) -> Html {
    let (game, battle) = (&screen.game, &screen.game.battle);
    let (first, second) = (battle.shots_by(Seat::First), battle.shots_by(Seat::Second));
    let seats: &[Seat] = match game.mode() {
        _ if first == 0 || battle.resigned().is_some() => &[],
        _ if first > second && screen.was_hurried => &[Seat::Second, Seat::First],
        _ if first > second => &[Seat::First],
        Mode::PassAndPlay => &[Seat::Second],
        _ => &Seat::ALL,
    };
    let told = seats.iter().filter_map(|&seat| {
        let key = 2 * battle.shots_by(seat) + seat as usize;
        Some(sentence(key, shot(game, seat, battle.last_shot(seat)?)))
    });
    let mut sentences: Vec<Html> = told.collect();
    if game.is_over() {
        let resigned = battle.resigned().map(|seat| format!("{} resigned. ", game.name_of(seat)));
        sentences.push(sentence(
            0,
            vec![text(&format!("{}{}.", resigned.unwrap_or_default(), game.headline()))],
        ));
    } else if first == 0 {
        sentences.push(sentence(1, vec![text(if battle.rules().has_subsea() {
            "Each shot strikes 3×3 cells at one depth. The Carrier is on the surface; the Submarine may be at either depth."
        } else {
            "Each shot strikes one cell. Sink all five ships."
        })]));
    }
    sentences.into_iter().collect()
}

fn sentence(key: usize, parts: Vec<Html>) -> Html {
    html! { <span {key}>{parts}{" "}</span> }
}

fn shot(game: &BattleshipGame, seat: Seat, shot: &Shot) -> Vec<Html> {
    let rules = game.battle.rules();
    let mut parts = vec![text(&format!(
        "{} fired at {}: ",
        game.name_of(seat),
        rules.write_position(shot.aim)
    ))];
    parts.push(if shot.is_hit() { words("b", "struck-home", "hit") } else { text("miss") });
    parts.extend(shot.places_hit(rules).map(|places| text(&format!(" at {places}"))));
    parts.extend(match shot.sinkings() {
        Some(sinkings) => {
            let badge = words("b", "sinking", &sinkings);
            vec![text(", "), element("span", "with-stop", vec![badge, text(".")])]
        }
        None => vec![text(".")],
    });
    parts
}
