//! Why a shot got its grade, in words. They suit either seat, so they never say "you".

use super::{Grade, per_cent};
use crate::battleship::odds::Odds;
use crate::battleship::{Cell, CellSet, Chart, Depth, ShipKind};

const NUMBERS: [&str; 10] =
    ["no", "one", "two", "three", "four", "five", "six", "seven", "eight", "nine"];
/// A gap in chances, in per cent, that is worth a sentence.
const CLEARLY: u8 = 15;

/// What could be known of a shot before it was fired.
pub(super) struct Prospect {
    aim: Cell,
    hits: u8,
    sinks: u8,
    blast: usize,
    fresh: CellSet,
    /// The fresh cells on which a ship could lie.
    live: usize,
}

impl Prospect {
    pub(super) fn new(chart: &Chart, odds: &Odds, aim: Cell) -> Self {
        let (fresh, by_cell) = (chart.fresh(aim), odds.by_cell());
        Self {
            aim,
            hits: per_cent(odds.of_hitting(aim)),
            sinks: per_cent(odds.sinkings(fresh)),
            blast: chart.rules().blast(aim).len(),
            fresh,
            live: fresh.iter().filter(|cell| by_cell[cell.index()] > 0.0).count(),
        }
    }

    fn is_beside_a_wound(&self, chart: &Chart) -> bool {
        let beside = |hit: Cell, (down, right)| {
            hit.step(down, right).is_some_and(|cell| self.fresh.contains(cell))
        };
        chart
            .open_hits()
            .iter()
            .any(|hit| [(0, 1), (1, 0), (0, -1), (-1, 0)].iter().any(|&way| beside(hit, way)))
    }
}

pub(super) fn reason(chart: &Chart, grade: Grade, taken: &Prospect, best: &Prospect) -> String {
    let (hits, there) = (taken.hits, chart.rules().write_position(best.aim));
    if grade == Grade::Best {
        return match (hits, taken.sinks) {
            (_, 100) if chart.afloat().count() == 1 => "It was sure to sink the last ship.".into(),
            (100, _) => "It was sure to hit.".into(),
            _ => format!("Its chance of a hit was {hits}%, and no shot was clearly better."),
        };
    }
    let comparison = if best.sinks >= taken.sinks + CLEARLY && best.hits < hits + CLEARLY {
        format!(
            "Its chance of sinking a ship was {}%, against {}% at {there}.",
            taken.sinks, best.sinks
        )
    } else if best.hits > hits {
        format!("Its chance of a hit was {hits}%, against {}% at {there}.", best.hits)
    } else {
        format!("Its chance of a hit was {hits}%, but {there} leaves less to do afterwards.")
    };
    match fault(chart, taken, best) {
        Some(fault) => format!("{fault}. {comparison}"),
        None => comparison,
    }
}

/// The plainest thing that is wrong with a shot and not with the best one.
fn fault(chart: &Chart, taken: &Prospect, best: &Prospect) -> Option<String> {
    let (fresh, blast) = (taken.fresh.len(), NUMBERS[taken.blast]);
    let dived = taken.aim.depth() == Depth::Subsea && best.aim.depth() == Depth::Surface;
    let is_afloat = |kind| chart.afloat().any(|class| class.kind == kind);
    Some(if dived && !is_afloat(ShipKind::Submarine) {
        "Only the Carrier was left, and it cannot dive".into()
    } else if best.is_beside_a_wound(chart)
        && !taken.is_beside_a_wound(chart)
        && best.hits > taken.hits
    {
        "A ship had been hit, and was still afloat".into()
    } else if taken.hits == 0 {
        "No ship afloat could have been there".into()
    } else if taken.blast < best.blast {
        format!("The edge of the board cut the blast to {blast} cells")
    } else if fresh + 2 <= best.fresh.len() {
        format!("Of its {blast} cells, {} were already struck", NUMBERS[taken.blast - fresh])
    } else if taken.live + 2 <= best.live {
        format!("Only {} of its {blast} cells could hold a ship", NUMBERS[taken.live])
    } else if dived && is_afloat(ShipKind::Carrier) && best.hits > taken.hits {
        "The surface had more to find, since the Carrier cannot dive".into()
    } else {
        return None;
    })
}
