//! Holds an ending back while the game's last move is animated.

use gloo_timers::callback::Timeout;
use yew::prelude::*;

use crate::browser::media;

/// Is true for `milliseconds` from when `has_ended` turns true. It is never true for a game that
/// was already over when it was opened, or if the player has asked for less motion.
#[hook]
pub(crate) fn use_last_move_in_flight(has_ended: bool, milliseconds: u32) -> bool {
    let has_landed = use_state_eq(|| {
        has_ended || media("(prefers-reduced-motion: reduce)").is_some_and(|list| list.matches())
    });
    let is_in_flight = has_ended && !*has_landed;
    use_effect_with(is_in_flight, move |&is_in_flight| {
        let timer = is_in_flight.then(|| Timeout::new(milliseconds, move || has_landed.set(true)));
        move || drop(timer)
    });
    is_in_flight
}
