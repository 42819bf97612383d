//! The hooks that components share.

mod context;
mod input;

pub(super) use context::{AppContext, Contexts, use_app, use_notice, use_on_notice, use_refusal};
pub(super) use input::{Input, use_initial_name, use_input};
