//! The name of a mission of the Voyage.

/// Saved games and stars are stored under this name, so missions can be reordered. `voyage` has the
/// mission that it stands for.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct MissionName(pub(crate) &'static str);
