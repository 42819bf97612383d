//! Draws a try at a hunt: its islands, its captain's habit and fleets, and the shots fired so far.

use rand::seq::IndexedRandom;
use rand::{Rng, RngExt};

use super::AimingRule;
use crate::battleship::game::{BattleshipGame, Fleets, MissionTerms, Move, Setup};
use crate::battleship::opponents::{BattleshipOpponent, Gunner};
use crate::battleship::rules::{
    Cell, CellSet, Depth, Fleet, FleetBoard, HidingHabit, Rules, SIDE, Sea, Symmetry,
};
use crate::mission_name::MissionName;
use crate::seal::Nonce;

const WRECKS_SHOWN: usize = 3;
/// The rows and columns of an island.
const ISLAND_SIZES: [(u8, u8); 3] = [(2, 2), (2, 3), (3, 2)];
const HARBOUR_SIDE: u8 = 6;
/// A sea in which this many random fleets all fail is given up for another.
const FLEETS_TRIED: usize = 2000;

#[derive(Debug, PartialEq, Eq)]
pub(crate) struct Hunt {
    /// At most two ships may be afloat when the player begins, so that the odds are exact.
    pub(super) rules: Rules,
    pub(super) shots: usize,
    /// Each of these earns a star if every shot keeps to it.
    pub(super) aiming: [AimingRule; 2],
    pub(super) islands: usize,
    /// The captain has one of these habits, if any are listed.
    pub(super) habits: &'static [HidingKind],
    pub(super) takeover: Option<Takeover>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum HidingKind {
    Edge,
    /// Every cell of every ship is beside an island.
    Coast,
    /// Both ships keep to one part of the board.
    Harbour,
    /// The Submarine is right under the Carrier.
    Below,
    /// The Submarine is under the Carrier's mirror image.
    Mirrored,
}

/// The point at which the player takes over someone else's hunt.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Takeover {
    BothHit,
    /// Two ships are left, neither of them the shortest, in a well searched sea.
    TwoLeft,
    /// Three shots have missed, and told their ranges.
    ThreeRanges,
}

impl Hunt {
    pub(super) fn draw(&self, name: MissionName, rng: &mut impl Rng) -> BattleshipGame {
        // The habit is picked first, so that one which is easier to place is no likelier.
        let habit = self.habits.choose(rng).copied();
        loop {
            if let Some(game) = self.try_to_draw(name, habit, rng) {
                return game;
            }
        }
    }

    fn try_to_draw(
        &self,
        name: MissionName,
        habit: Option<HidingKind>,
        rng: &mut impl Rng,
    ) -> Option<BattleshipGame> {
        let islands = draw_islands(self.islands, rng)?;
        let sea = Sea { islands, habit: habit.map(|kind| kind.draw(islands, rng)) };
        let fleet = self.draw_fleet(|fleet| sea.allows(fleet), rng)?;
        let wrecks = match habit {
            Some(kind) => self.draw_wrecks(kind, sea, rng)?,
            None => Vec::new(),
        };
        let inherited = match self.takeover {
            Some(takeover) => takeover.draw(FleetBoard::in_sea(fleet.clone(), sea), rng)?,
            None => Vec::new(),
        };
        let terms =
            MissionTerms::Hunt { inherited_shots: inherited.len(), own_shots: self.shots, wrecks };
        let fleets = Fleets { sea, nonce: Some(Nonce::random(rng)), ..Fleets::hunted(fleet) };
        BattleshipGame::replay(Setup::Mission(name, terms), fleets, inherited)
    }

    fn draw_fleet(&self, suits: impl Fn(&Fleet) -> bool, rng: &mut impl Rng) -> Option<Fleet> {
        (0..FLEETS_TRIED).map(|_| Fleet::random(self.rules, rng)).find(suits)
    }

    /// The wrecks are all marked on one board. So none lies over another, unless that is the habit.
    fn draw_wrecks(&self, habit: HidingKind, sea: Sea, rng: &mut impl Rng) -> Option<Vec<Fleet>> {
        let from_above = |fleet: &Fleet| -> CellSet {
            fleet.cells().iter().map(|cell| cell.at_depth(Depth::Surface)).collect()
        };
        let mut wrecks = Vec::new();
        let mut marked = CellSet::EMPTY;
        while wrecks.len() < WRECKS_SHOWN {
            let is_clear = |fleet: &Fleet| {
                let cells = from_above(fleet);
                !cells.intersects(marked)
                    && (habit == HidingKind::Below || cells.len() == fleet.cells().len())
            };
            let wreck = self.draw_fleet(|fleet| sea.allows(fleet) && is_clear(fleet), rng)?;
            marked |= from_above(&wreck);
            wrecks.push(wreck);
        }
        Some(wrecks)
    }
}

/// Returns `None` if there was no room. Islands never touch, so each is seen as one.
fn draw_islands(count: usize, rng: &mut impl Rng) -> Option<CellSet> {
    let mut islands = CellSet::EMPTY;
    for _ in 0..count {
        let &(rows, columns) = ISLAND_SIZES.choose(rng)?;
        let taken = with_neighbours(islands);
        let mut places = (0..SIDE).map(|_| draw_area(rows, columns, rng));
        islands |= places.find(|place| !place.intersects(taken))?;
    }
    Some(islands)
}

/// Draws a rectangle, at both depths.
fn draw_area(rows: u8, columns: u8, rng: &mut impl Rng) -> CellSet {
    let top = rng.random_range(1..=SIDE + 1 - rows);
    let left = rng.random_range(1..=SIDE + 1 - columns);
    cells_where(|cell| {
        (top..top + rows).contains(&cell.row()) && (left..left + columns).contains(&cell.column())
    })
}

fn cells_where(belongs: impl Fn(&Cell) -> bool) -> CellSet {
    Depth::Surface.cells().chain(Depth::Subsea.cells()).filter(belongs).collect()
}

impl HidingKind {
    fn draw(self, islands: CellSet, rng: &mut impl Rng) -> HidingHabit {
        match self {
            Self::Edge => HidingHabit::Within(edge()),
            Self::Coast => HidingHabit::Within(with_neighbours(islands)),
            Self::Harbour => HidingHabit::Within(draw_area(HARBOUR_SIDE, HARBOUR_SIDE, rng)),
            Self::Below => HidingHabit::Shadow(Symmetry::new(0)),
            // These two flip the rows and the columns.
            Self::Mirrored => HidingHabit::Shadow(Symmetry::new(rng.random_range(1..=2))),
        }
    }
}

pub(super) fn edge() -> CellSet {
    cells_where(|cell| [cell.row(), cell.column()].iter().any(|&line| line == 1 || line == SIDE))
}

pub(super) fn with_neighbours(cells: CellSet) -> CellSet {
    cells.iter().fold(cells, |grown, cell| grown | CellSet::nearer_than(2, cell))
}

impl Takeover {
    /// Fires until the hunt is ready to be taken over. Returns `None` if it went another way.
    fn draw(self, mut target: FleetBoard, rng: &mut impl Rng) -> Option<Vec<Move>> {
        let (shooter, shots) = match self {
            Self::BothHit => (BattleshipOpponent::Cadet, 6..=12),
            Self::TwoLeft => (BattleshipOpponent::Captain, 36..=55),
            Self::ThreeRanges => (BattleshipOpponent::Cadet, 3..=3),
        };
        let gunner = Gunner::new(shooter, target.fleet().rules(), &[], rng.random());
        let mut moves = Vec::new();
        while moves.len() < *shots.start() || !self.is_reached(&target) {
            if moves.len() == *shots.end() {
                return None;
            }
            let aim = gunner.aim(target.targeting())?;
            target.fire(aim).ok()?;
            moves.push(Move::Fire(aim));
        }
        Some(moves)
    }

    fn is_reached(self, target: &FleetBoard) -> bool {
        let board = target.targeting();
        let ships = target.fleet().ships();
        match self {
            Self::BothHit => {
                let is_grazed =
                    |cells: CellSet| (1..cells.len() - 1).contains(&(cells & board.hits()).len());
                ships.iter().all(|ship| is_grazed(ship.cells()))
            }
            Self::TwoLeft => {
                let is_shortest_sunk = ships.last().is_some_and(|ship| board.sunk().contains(ship));
                board.afloat().count() == 2 && is_shortest_sunk && board.open_hits().is_empty()
            }
            Self::ThreeRanges => board.hits().is_empty(),
        }
    }
}
