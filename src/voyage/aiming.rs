//! The rules of good aim for which a hunt gives stars. Each judges a shot by what could be known
//! before it, and never by how it turned out. None asks for a shot that does not exist.

use super::hunts::with_neighbours;
use crate::battleship::odds::{FleetCount, Odds, Prior};
use crate::battleship::rules::{Cell, CellSet, Depth, TargetingBoard};

const CELLS_IN_A_FULL_BLAST: usize = 9;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum AimingRule {
    /// Until the first hit, all the cells of each blast are new.
    FullBlasts,
    /// Until the first hit, no blast touches an earlier one.
    SpreadOut,
    /// No shot dives while a ship that cannot dive is afloat.
    SurfaceFirst,
    /// A ship could be under the blast, given the islands, the ranges and the captain's habit.
    CouldHit,
    /// While a damaged ship is afloat, the shot could hit it.
    FinishShips,
    /// Where some shot is sure to sink a ship, the shot is such a one.
    SureSinkings,
    /// The shot has at least half of the best chance of a hit.
    GoodOdds,
    OnNewestRing,
    OutsideRings,
}

impl AimingRule {
    pub(super) fn allows(self, aim: Cell, board: &TargetingBoard) -> bool {
        let new_cells = board.new_cells(aim);
        let has_hit = !board.hits().is_empty();
        match self {
            Self::FullBlasts => {
                has_hit
                    || is_full(aim, board)
                    || !any_aim_at(aim.depth(), |other| is_full(other, board))
            }
            Self::SpreadOut => {
                let searched = with_neighbours(board.struck());
                let is_apart = |aim: Cell| !board.rules().blast_cells(aim).intersects(searched);
                let has_room =
                    any_aim_at(aim.depth(), |other| is_full(other, board) && is_apart(other));
                has_hit || is_apart(aim) || !has_room
            }
            Self::SurfaceFirst => {
                aim.depth() == Depth::Surface || board.afloat().all(|class| class.can_dive())
            }
            Self::CouldHit => FleetCount::of(board).is_none_or(|count| count.hit_by(aim) > 0),
            Self::FinishShips => {
                board.open_hits().is_empty() || could_hit_damaged_ship(new_cells, board)
            }
            Self::SureSinkings => takes_any_sure_sinking(aim, board),
            Self::GoodOdds => FleetCount::of(board)
                .is_none_or(|count| 2 * count.hit_by(aim) >= count.hit_by_likeliest_shot()),
            Self::OnNewestRing => {
                board.pings().last().is_none_or(|ping| ping.ring().intersects(new_cells))
            }
            Self::OutsideRings => !board.inside_rings().contains(aim),
        }
    }
}

fn is_full(aim: Cell, board: &TargetingBoard) -> bool {
    board.new_cells(aim).len() == CELLS_IN_A_FULL_BLAST
}

fn any_aim_at(depth: Depth, is_good: impl Fn(Cell) -> bool) -> bool {
    depth.cells().any(is_good)
}

fn could_hit_damaged_ship(new_cells: CellSet, board: &TargetingBoard) -> bool {
    let chances = Odds::new(board, &Prior::uniform(board.rules())).by_cell_of_damaged_ships();
    new_cells.iter().any(|cell| chances[cell.index()] > 0.0)
}

/// Only the sinking of a damaged ship is asked for, since few people could see any other.
fn takes_any_sure_sinking(aim: Cell, board: &TargetingBoard) -> bool {
    if board.open_hits().is_empty() {
        return true;
    }
    let Some(count) = FleetCount::of(board) else { return true };
    let is_sure = |aim: Cell| count.with_ship_sunk_by(aim) == count.fleets();
    let near_hits = with_neighbours(with_neighbours(board.open_hits()));
    is_sure(aim) || !near_hits.iter().any(|other| board.check(other).is_ok() && is_sure(other))
}
