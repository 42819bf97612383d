//! Writes fractions of a shot, and lengths of time.

use super::{locale, t};
use crate::battleship::coach::Hundredths;

/// Writes 916 as `9.2`.
pub(crate) fn tenths(shots: Hundredths) -> String {
    locale::number((f64::from(shots) / 10.0).round() / 10.0, 1)
}

/// Writes 916 as `+9.2`.
pub(crate) fn signed_tenths(shots: Hundredths) -> String {
    format!("{}{}", if shots < 0 { '−' } else { '+' }, tenths(shots.abs()))
}

/// Writes `45 seconds`, or from two minutes up `3 minutes`, rounded up.
pub(crate) fn duration(seconds: u64) -> String {
    match seconds {
        ..120 => t!("seconds", count = seconds),
        _ => t!("minutes", count = seconds.div_ceil(60)),
    }
}
