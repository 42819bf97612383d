//! The formats, and the store on its own. `app::tests` has what a player would see of them.

mod backup;
mod merge;
mod records;
mod store;
