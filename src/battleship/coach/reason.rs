//! Why a shot got its grade, in words. They suit either seat, so they never say "you".

use super::{Grade, per_cent};
use crate::battleship::odds::{Berths, Odds, pattern};
use crate::battleship::opponents::BattleshipOpponent;
use crate::battleship::rules::{Cell, Depth, Rules, SIDE, ShipKind, TargetingBoard};

const NUMBERS: [&str; 10] =
    ["no", "one", "two", "three", "four", "five", "six", "seven", "eight", "nine"];
/// A gap in chances, in per cent, that is worth a sentence.
const CLEARLY: u8 = 10;
const SLIGHTLY: u8 = 2;

/// What was known before a shot.
pub(super) struct Knowledge<'a> {
    pub(super) board: &'a TargetingBoard,
    pub(super) odds: &'a Odds,
    pub(super) hider: Option<BattleshipOpponent>,
}

/// What could be expected of one aim. Chances are in per cent.
struct Prospect {
    aim: Cell,
    hits: u8,
    sinks: u8,
    /// The chance of its likeliest cell to hold a ship that is already damaged.
    follows_up: u8,
    blast: usize,
    fresh: usize,
    /// The fresh cells on which a ship could lie.
    live: usize,
    /// The possible berths that it reaches.
    berths: usize,
    reaches_border: bool,
}

impl Knowledge<'_> {
    pub(super) fn reason(&self, grade: Grade, aim: Cell, best: Cell) -> String {
        let taken = self.prospect(aim);
        if grade == Grade::Best {
            return self.praise(&taken);
        }
        let best = self.prospect(best);
        let comparison = self.comparison(grade, &taken, &best);
        // The odds say enough about a shot that was nearly as good.
        match self.fault(&taken, &best).filter(|_| grade > Grade::Good) {
            Some(fault) => format!("{fault}. {comparison}"),
            None => comparison,
        }
    }

    fn prospect(&self, aim: Cell) -> Prospect {
        let (rules, fresh) = (self.board.rules(), self.board.fresh(aim));
        let (hits, sinks) = self.odds.of_hitting_and_sinking(aim);
        let mut prospect = Prospect {
            aim,
            hits: per_cent(hits),
            sinks: per_cent(sinks),
            follows_up: 0,
            blast: rules.blast(aim).len(),
            fresh: fresh.len(),
            live: 0,
            berths: 0,
            reaches_border: false,
        };
        let (any, damaged) = (self.odds.by_cell(), self.odds.by_cell_if_damaged(true));
        for cell in fresh.iter().filter(|cell| any[cell.index()] > 0.0) {
            prospect.live += 1;
            prospect.follows_up = prospect.follows_up.max(per_cent(damaged[cell.index()]));
            prospect.reaches_border |=
                matches!((cell.row(), cell.column()), (1 | SIDE, _) | (_, 1 | SIDE));
        }
        for (berth, &chance) in Berths::of(rules).all.iter().zip(self.odds.by_berth()) {
            prospect.berths += usize::from(chance > 0.0 && berth.ship.cells().meets(fresh));
        }
        prospect
    }

    fn praise(&self, taken: &Prospect) -> String {
        match (taken.hits, taken.sinks) {
            (_, 100) if self.board.afloat().count() == 1 => {
                "It was sure to sink the last ship.".into()
            }
            (_, 100) => "It was sure to sink a ship.".into(),
            (100, _) => "It was sure to hit.".into(),
            (hits, _) => {
                format!("Its chance of a hit was {hits}%, and no shot was clearly better.")
            }
        }
    }

    fn comparison(&self, grade: Grade, taken: &Prospect, best: &Prospect) -> String {
        let there = self.board.rules().write_position(best.aim);
        let (of, ours, theirs) =
            if best.sinks > taken.sinks + SLIGHTLY && best.hits < taken.hits + CLEARLY {
                ("sinking a ship", taken.sinks, best.sinks)
            } else {
                ("a hit", taken.hits, best.hits)
            };
        // A slight gap explains a small cost, but not a large one.
        if theirs > ours + if grade > Grade::Good { SLIGHTLY.min(ours / 10) } else { 0 } {
            return format!("Its chance of {of} was {ours}%, against {theirs}% at {there}.");
        }
        let merit = if best.follows_up > 0 && best.live > taken.live {
            "also searches more new water"
        } else if taken.follows_up > 0 && best.follows_up == 0 {
            "searches for another ship, and the damaged one could wait"
        } else if taken.follows_up > 0 {
            "gains more for the rest of the game"
        } else {
            "leaves water that is quicker to search"
        };
        format!("Its chance of a hit was {ours}%, but {there} {merit}.")
    }

    /// The plainest thing that is wrong with a shot and not with the best one.
    fn fault(&self, taken: &Prospect, best: &Prospect) -> Option<String> {
        let dived = taken.aim.depth() == Depth::Subsea && best.aim.depth() == Depth::Surface;
        let smallest = self.board.afloat().last()?.kind;
        Some(if dived && smallest == ShipKind::Carrier {
            "Only the Carrier was left, and it cannot dive".into()
        } else if taken.follows_up == 0 && best.follows_up >= CLEARLY && best.hits > taken.hits {
            "A damaged ship was still afloat, and this shot could not reach it".into()
        } else if taken.hits == 0 {
            "No ship afloat could have been there".into()
        } else if let Some(fault) = self.fault_of_depth(taken, best).or(wasted_blast(taken, best)) {
            fault
        } else if taken.follows_up > 0 {
            return (best.follows_up >= taken.follows_up + CLEARLY)
                .then(|| "The damaged ship was more likely to lie another way".into());
        } else if taken.berths * 3 <= best.berths * 2 {
            let (few, many) = (taken.berths, best.berths);
            format!(
                "It tested {few} of the places where a ship could lie; the best shot tests {many}"
            )
        } else if self.hider == Some(BattleshipOpponent::Admiral)
            && (best.reaches_border && !taken.reaches_border)
            && best.hits > taken.hits
        {
            "Admiral likes to hide along the border".into()
        } else if self.leaves_pattern(taken.aim, best.aim) {
            let every = ["second", "third", "fourth", "fifth"];
            let every = every[usize::from(self.board.afloat().last()?.length) - 2];
            format!(
                "Searching every {every} diagonal is enough to find the {smallest}, and this shot \
                 was off the set with the fewest cells left"
            )
        } else {
            return None;
        })
    }

    fn fault_of_depth(&self, taken: &Prospect, best: &Prospect) -> Option<String> {
        let largest = self.board.afloat().next()?.kind;
        if best.hits <= taken.hits || !self.board.open_hits().is_empty() {
            return None;
        }
        let mut subsea = 0.0;
        let berths = &Berths::of(self.board.rules()).all;
        for (berth, chance) in berths.iter().zip(self.odds.by_berth()) {
            if berth.ship.start().depth() == Depth::Subsea {
                subsea += chance;
            }
        }
        match (taken.aim.depth(), best.aim.depth(), largest, per_cent(subsea)) {
            (Depth::Subsea, Depth::Surface, ShipKind::Carrier, _) => {
                Some("The Carrier was still to be found, and it cannot dive".into())
            }
            (Depth::Surface, Depth::Subsea, ShipKind::Submarine, subsea @ 60..) => {
                Some(format!("Only the Submarine was left, {subsea}% likely to be subsea"))
            }
            _ => None,
        }
    }

    fn leaves_pattern(&self, taken: Cell, best: Cell) -> bool {
        let pattern = pattern(self.board, self.odds);
        self.board.rules() == Rules::Classic && pattern.contains(best) && !pattern.contains(taken)
    }
}

fn wasted_blast(taken: &Prospect, best: &Prospect) -> Option<String> {
    let blast = NUMBERS[taken.blast];
    Some(if taken.live + 2 > best.live {
        return None;
    } else if taken.fresh + 2 <= taken.blast {
        format!("Of its {blast} cells, {} were already struck", NUMBERS[taken.blast - taken.fresh])
    } else if taken.blast < best.blast {
        format!("The edge of the board cut the blast to {blast} cells")
    } else {
        format!("Only {} of its {blast} cells could hold a ship", NUMBERS[taken.live])
    })
}
