//! The coach, checked on whole games.
