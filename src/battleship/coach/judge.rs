//! Judges one shot against the best one.

use super::{EFFORT, Grade, Hundredths, Knowledge, ONE_SHOT, Verdict, prior};
use crate::battleship::odds::{Appeal, Berths, Odds, Playoff, Prior, Search};
use crate::battleship::opponents::Hider;
use crate::battleship::rules::{Cell, Shot, TargetingBoard};

/// Computing the odds, or an estimate, takes about as long as simulating this many fleets.
const ESTIMATE_EFFORT: usize = 2000;

// With too many fleets to list, costs are estimated. These three figures were tuned on Classic.

/// Scales the expected misses to the area left to search. One miss is subtracted for each ship
/// still to be found, since its search ends with a hit. With this value, the "best play" that is
/// printed by `arena battleship-review` match Admiral's mean.
const SEARCH_MISSES_FACTOR: f32 = 3.27;
/// Discounts a shot that searches for a new ship while a damaged ship is afloat. The value makes
/// the mean luck in `arena battleship-review` close to zero.
const EARLY_SEARCH_DISCOUNT: f32 = 0.9;
/// A searching shot has its full value once this many cells of unfound ships are expected.
const CELLS_WORTH_A_SEARCH: f32 = 2.0;

pub(super) struct Judge {
    odds: Odds,
    search: Search,
    /// The search that would follow if the shot missed. Without it a shot would be blamed for the
    /// simple shooter's next choice too, and the player would then seem lucky to do better.
    after_miss: Option<Box<Playoff>>,
}

impl Judge {
    /// `aim` is the shot to be judged, or `None` at the end of a game.
    pub(super) fn new(board: &TargetingBoard, prior: &Prior, aim: Option<Cell>) -> Self {
        let odds = Odds::new(board, prior);
        let after_miss = aim.and_then(|aim| playoff_after_miss(board, prior, aim));
        Self { search: Search::new(board, &odds, EFFORT), odds, after_miss }
    }

    /// How long `search_step` or `verdict` takes, in fleets simulated.
    pub(super) fn effort(&self) -> usize {
        match &self.search {
            Search::Exact(playoff) => playoff.fleets(),
            Search::Estimated(_) => ESTIMATE_EFFORT,
        }
    }

    /// Does one step of the search. Returns false once nothing is left to do.
    pub(super) fn search_step(&mut self) -> bool {
        match &mut self.search {
            Search::Exact(playoff) => {
                playoff.play_next() || self.after_miss.as_mut().is_some_and(|next| next.play_next())
            }
            Search::Estimated(_) => false,
        }
    }

    /// The shots that best play needs from here, on average.
    pub(super) fn remaining(&self, board: &TargetingBoard) -> Hundredths {
        hundredths(match &self.search {
            Search::Exact(playoff) => playoff.best_so_far().map_or(0.0, |best| best.shots),
            Search::Estimated(_) => estimate_remaining(board, &self.odds),
        })
    }

    /// The verdict's luck is left at zero, since that depends on what happened next.
    pub(super) fn verdict(
        mut self,
        board: &TargetingBoard,
        hider: Option<Hider>,
        aim: Cell,
    ) -> Verdict {
        let (best, cost) = self.best_aim_and_cost(board, aim);
        let cost = hundredths(cost);
        let best = if cost == 0 { aim } else { best };
        let grade = Grade::of(cost);
        let remaining = self.remaining(board);
        let known = Knowledge::with_odds(board, self.odds, hider);
        let reason = match grade {
            Grade::Best => known.reason_for(aim),
            // The odds say enough about a shot that was nearly as good.
            Grade::Good => None,
            _ => known.reason_against(aim, best),
        };
        let fired = known.prospect(aim);
        let comparison = known.compare(grade, &fired, best);
        Verdict {
            aim,
            chance: fired.hit_chance,
            best,
            cost,
            grade,
            luck: 0,
            remaining,
            reason,
            comparison,
        }
    }

    /// Returns the best aim, and the extra shots that `aim` needs on average.
    fn best_aim_and_cost(&mut self, board: &TargetingBoard, aim: Cell) -> (Cell, f32) {
        match &mut self.search {
            Search::Exact(playoff) => {
                let shots = playoff.play(aim);
                let Some(best) = playoff.best_so_far() else { return (aim, 0.0) };
                let chance_of_miss = 1.0 - self.odds.of_shot(aim).of_hitting;
                let saving = self.after_miss.as_ref().map_or(0.0, |next| next.saving());
                let cost = shots - chance_of_miss * saving - best.shots;
                // The best shot can still be fired next turn, so no shot can cost more than one
                // turn.
                (best.aim, cost.clamp(0.0, 1.0))
            }
            Search::Estimated(appeal) => {
                let best = appeal.best_aim().unwrap_or(aim);
                (best, estimate_cost(board, &self.odds, appeal, aim))
            }
        }
    }
}

fn playoff_after_miss(board: &TargetingBoard, prior: &Prior, aim: Cell) -> Option<Box<Playoff>> {
    // With ranges, a miss has no one result to search on from.
    if board.rules().tells_range() {
        return None;
    }
    let mut board = board.clone();
    board.record(Shot::miss(aim));
    match Search::new(&board, &Odds::new(&board, prior), EFFORT) {
        Search::Exact(playoff) => Some(playoff),
        Search::Estimated(_) => None,
    }
}

/// Gives the verdict on one shot in a single call, running every step of the search.
pub(super) fn judge_at_once(board: &TargetingBoard, hider: Option<Hider>, aim: Cell) -> Verdict {
    let mut judge = Judge::new(board, &prior(board.rules(), hider), Some(aim));
    while judge.search_step() {}
    judge.verdict(board, hider, aim)
}

fn hundredths(shots: f32) -> Hundredths {
    (shots * ONE_SHOT as f32 + 0.5) as Hundredths
}

fn estimate_cost(board: &TargetingBoard, odds: &Odds, appeal: &Appeal, aim: Cell) -> f32 {
    let mut share = appeal.share_of_best(aim);
    if !board.open_hits().is_empty() {
        // The damaged ship can be finished later, so a shot elsewhere is judged as a search for the
        // other ships.
        let finding = odds.by_cell_of_unfound_ships();
        let best = finding.iter().copied().fold(f32::MIN_POSITIVE, f32::max);
        let is_needed = (finding.iter().sum::<f32>() / CELLS_WORTH_A_SEARCH).min(1.0);
        share = share.max(EARLY_SEARCH_DISCOUNT * is_needed * finding[aim.index()] / best);
    }
    // The shortfall is squared, since a shot that is nearly as good would mostly have been
    // needed later anyway.
    (1.0 - share) * (1.0 - share)
}

fn estimate_remaining(board: &TargetingBoard, odds: &Odds) -> f32 {
    let berths = Berths::of(board.rules());
    let mut shots = -(board.open_hits().len() as f32);
    let mut area_to_search = 0.0;
    for class in board.afloat() {
        let mut unfound = 0.0;
        let mut squares = f32::MIN_POSITIVE;
        for berth in berths.of_ship(class.kind) {
            if !berths.all[berth].ship.cells().intersects(board.struck()) {
                let chance = odds.by_berth()[berth];
                unfound += chance;
                squares += chance * chance;
            }
        }
        // The effective number of berths: this many equally likely ones would be as uncertain.
        let choices = unfound * unfound / squares;
        let length = f32::from(class.length);
        area_to_search += unfound * choices / (length * length);
        shots += length - unfound;
    }
    let one_cell_at_a_time = shots + SEARCH_MISSES_FACTOR * area_to_search.sqrt();
    // A wider blast does the work of about as many shots as it is wide.
    let blast_width = 2 * board.rules().blast_radius() + 1;
    one_cell_at_a_time / f32::from(blast_width)
}
