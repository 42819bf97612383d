//! The hooks that components share.

mod arrangement;
mod context;
mod input;
mod last_move;

pub(super) use arrangement::{Arrangement, use_arrangement};
pub(super) use context::{AppContext, Contexts, use_app, use_notice, use_on_notice, use_refusal};
pub(super) use input::{Input, use_initial_name, use_input};
pub(super) use last_move::use_last_move_in_flight;
