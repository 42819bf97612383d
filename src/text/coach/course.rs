//! Says in words what the chart of the shots still needed shows.

use std::cmp::Ordering;

use crate::battleship::coach::Summary;
use crate::text::numbers::tenths;
use crate::text::t;

/// `shots` is how many shots were fired.
pub(crate) fn course(summary: &Summary, shots: usize) -> String {
    let trend = match summary.left.cmp(&summary.expected) {
        Ordering::Less => "fell",
        Ordering::Equal => "level",
        Ordering::Greater => "rose",
    };
    let from = tenths(summary.expected);
    let to = tenths(summary.left);
    t!("course-caption", trend = trend, from = from, to = to, shots = shots)
}
