//! The ranges on a board: each shot's number, and the ring on which a ship lies. Both depths show
//! them all.

use yew::prelude::*;

use super::shapes;
use crate::battleship::rules::{Depth, Ping, VisibleBoard};

/// A ring and its number share a class for their colour. The shots take these in turn.
const COLOURS: [&str; 5] = ["ping-a", "ping-b", "ping-c", "ping-d", "ping-e"];
/// Rings meet just where a ship is, so they take turns at three lanes within the cells. Otherwise
/// the later ones would hide the earlier.
const LANES: [i8; 3] = [0, -2, 2];

pub(super) fn draw_rings(board: &VisibleBoard, is_latest_animated: bool) -> Html {
    let ring = |ping: &Ping| shapes::ring(ping.range, LANES[ping.shot % LANES.len()]);
    let class = |ping: &Ping| class_of(ping, board, is_latest_animated);
    html! {
        <g>
            for ping in latest_ping(board) {
                <g key={ping.shot} class={class(ping)} transform={shapes::at(ping.aim)}>
                    <path class="ping-band" d={shapes::band(ping.range)} />
                </g>
            }
            for ping in shown_pings(board) {
                <g key={ping.shot} class={class(ping)} transform={shapes::at(ping.aim)}>
                    <path class="ping-casing" d={ring(ping)} />
                    <path class="ping-line" d={ring(ping)} />
                </g>
            }
        </g>
    }
}

pub(super) fn draw_ranges(board: &VisibleBoard, depth: Depth, is_latest_animated: bool) -> Html {
    html! {
        for ping in shown_pings(board) {
            <g key={ping.shot} class={class_of(ping, board, is_latest_animated)} transform={shapes::at(ping.aim)}>
                <g class="ping-number" transform={step_aside(ping, board, depth)}>
                    <circle cx="5" cy="5" r="3.4" />
                    <text x="5" y="6.9">{ping.range}</text>
                </g>
            </g>
        }
    }
}

fn latest_ping(board: &VisibleBoard) -> Option<&Ping> {
    board.pings.last().filter(|ping| Some(ping.aim) == board.latest_aim())
}

/// The player's own boards are small, and show only the latest ping.
fn shown_pings(board: &VisibleBoard) -> impl Iterator<Item = &Ping> {
    board.pings.iter().filter(|&ping| !board.is_own || Some(ping) == latest_ping(board))
}

/// A ring fades once a ship has been hit on it, since it no longer leads to another.
fn class_of(ping: &Ping, board: &VisibleBoard, is_latest_animated: bool) -> Classes {
    let is_landing = is_latest_animated && Some(ping) == latest_ping(board);
    classes!(
        COLOURS[ping.shot % COLOURS.len()],
        is_landing.then_some("after-landing"),
        ping.ring().intersects(board.hits).then_some("spent"),
    )
}

/// A number moves to a corner of its cell where it would hide a hit, or lie under a later number.
fn step_aside(ping: &Ping, board: &VisibleBoard, depth: Depth) -> Option<&'static str> {
    let is_covered =
        shown_pings(board).any(|other| other.shot > ping.shot && other.aim.distance(ping.aim) == 0);
    let is_on_a_hit =
        board.hits.iter().any(|hit| hit.depth() == depth && hit.distance(ping.aim) == 0);
    if is_covered {
        Some("translate(4.5 4.5)")
    } else {
        is_on_a_hit.then_some("translate(-3.5 -3.5)")
    }
}
