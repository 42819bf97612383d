//! Second Guess: Rock Paper Scissors and Battleship+, played in the browser.
//!
//! `docs/architecture.md` maps the modules. Only the programs' entry points are public.

// A native build renders only the first screen, so much code looks unused there. The wasm build
// checks for dead code.
#![cfg_attr(not(target_arch = "wasm32"), allow(dead_code, unused_imports))]

mod accounts;
mod app;
mod battleship;
mod browser;
mod calendar;
mod duels;
mod goals;
#[cfg(test)]
mod journeys;
mod keyboards;
mod mission_name;
mod notation;
mod ordering;
mod people;
mod rps;
mod seal;
mod storage;
#[cfg(test)]
mod testing;
mod text;
mod ui;
mod voyage;

#[cfg(target_arch = "wasm32")]
#[doc(hidden)]
pub use ui::run as run_page;

#[cfg(not(target_arch = "wasm32"))]
#[warn(dead_code, unused_imports)]
mod arena;

#[cfg(not(target_arch = "wasm32"))]
#[doc(hidden)]
pub use {arena::run as run_arena, ui::prerender::first_screen_html};
