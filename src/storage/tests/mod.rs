//! Tests of the formats, and of the store on its own. `journeys` has what a player would see of
//! them.

mod backup;
mod merge;
mod records;
mod store;
