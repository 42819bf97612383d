//! Numbers every berth (a possible placement of one ship), and tabulates what each shot would
//! strike in each berth.

use std::ops::Range;
use std::sync::OnceLock;

use strum::VariantArray;

use crate::battleship::rules::{
    Cell, CellSet, Ping, Rules, Sea, Ship, ShipKind, Symmetry, TargetingBoard,
};

/// A bit set of one ship's cells. Bit 0 is its top or left end.
pub(super) type Parts = u8;
/// No ship may have more cells than this.
pub(super) const MOST_PARTS: u32 = 5;
/// How many values of `Parts` there can be.
pub(super) const PART_SETS: usize = 1 << MOST_PARTS;

/// A blast is at most this wide, so no two of its cells are a multiple of this many lines apart.
const WIDEST_BLAST: u8 = 3;
/// How many bits a value of `Berth::blast_bits` needs.
pub(super) const BLAST_BITS: u32 = (WIDEST_BLAST * WIDEST_BLAST) as u32;

/// One possible placement of one ship.
pub(crate) struct Berth {
    pub(crate) ship: Ship,
    pub(crate) cells: Vec<Cell>,
    /// For each aim whose blast reaches this berth: its index in `Berths::aims`, and the parts
    /// struck.
    pub(super) reached_by: Vec<(u8, Parts)>,
    /// Maps a `Parts` value to a bit mask in which each cell of any one blast has its own bit. The
    /// lookahead uses it to compare the results of a shot.
    pub(super) blast_bits: [u16; PART_SETS],
}

impl Berth {
    fn new(ship: Ship) -> Self {
        let cells: Vec<Cell> = ship.cells().iter().collect();
        let mut blast_bits = [0; PART_SETS];
        for (part, cell) in cells.iter().enumerate() {
            let row = cell.row() % WIDEST_BLAST;
            let column = cell.column() % WIDEST_BLAST;
            let bit = 1 << (row * WIDEST_BLAST + column);
            for earlier_parts in 0..1 << part {
                blast_bits[earlier_parts | 1 << part] = blast_bits[earlier_parts] | bit;
            }
        }
        Self { ship, cells, reached_by: Vec::new(), blast_bits }
    }

    fn parts_among(&self, among: CellSet) -> Parts {
        let mut parts = 0;
        for (part, &cell) in self.cells.iter().enumerate() {
            if among.contains(cell) {
                parts |= 1 << part;
            }
        }
        parts
    }
}

/// A berth that agrees with the shots so far.
#[derive(Clone, Copy)]
pub(super) struct Fit {
    pub(super) berth: usize,
    pub(super) cells: CellSet,
    pub(super) intact: Parts,
    /// A bit set of the open hits that lie in this berth.
    pub(super) explains: u32,
}

pub(super) struct Fits {
    /// For each ship afloat, its possible berths, ignoring the other ships.
    pub(super) by_ship: Vec<Vec<Fit>>,
    /// A bit set of all the open hits. A whole fleet must cover every one of them.
    pub(super) open_hits: u32,
    /// A whole fleet must also touch each of these, which are the rings of the open pings.
    pub(super) rings: Vec<CellSet>,
    /// The sea may also tie one ship to the other.
    pub(super) sea: Sea,
    /// This is the berth of the first ship that sank. A prior by formations weighs the other ship by it.
    pub(super) wreck: Option<usize>,
}

/// The berths of one rule set. A berth's number is its index in `all`.
pub(crate) struct Berths {
    pub(super) rules: Rules,
    /// The berths come ship by ship, in the order of `Rules::classes`.
    pub(crate) all: Vec<Berth>,
    /// The aims whose whole blast is on the board. Other aims are never better, because each
    /// strikes a subset of the cells that one of these strikes.
    pub(crate) aims: Vec<Cell>,
    numbers_by_ship: Vec<(ShipKind, Range<usize>)>,
    /// The parts that a shot strikes, with a row for each aim and a column for each berth.
    strikes: Vec<Parts>,
    /// This has a row and a column for each cell. It is empty unless the rules tell ranges.
    distances: Vec<u8>,
}

impl Berths {
    /// The tables of a rule set are built when they are first needed.
    pub(crate) fn of(rules: Rules) -> &'static Self {
        const RULE_SETS: usize = Rules::VARIANTS.len();
        static TABLES: [OnceLock<Berths>; RULE_SETS] = [const { OnceLock::new() }; RULE_SETS];
        TABLES[rules as usize].get_or_init(|| Self::new(rules))
    }

    fn new(rules: Rules) -> Self {
        let mut all = Vec::new();
        let mut numbers_by_ship = Vec::new();
        for class in rules.classes() {
            let first = all.len();
            for ship in class.placements() {
                all.push(Berth::new(ship));
            }
            numbers_by_ship.push((class.kind, first..all.len()));
        }

        let radius = rules.blast_radius();
        let mut aims = Vec::new();
        let mut strikes = Vec::new();
        for aim in rules.cells() {
            let blast = rules.blast_cells(aim);
            let is_whole =
                aim.step(-radius, -radius).is_some() && aim.step(radius, radius).is_some();
            for berth in &mut all {
                let is_reached = blast.intersects(berth.ship.cells());
                let parts = if is_reached { berth.parts_among(blast) } else { 0 };
                strikes.push(parts);
                if is_reached && is_whole {
                    berth.reached_by.push((aims.len() as u8, parts));
                }
            }
            if is_whole {
                aims.push(aim);
            }
        }
        let mut distances = Vec::new();
        if rules.tells_range() {
            for aim in rules.cells() {
                distances.extend(rules.cells().map(|cell| cell.distance(aim)));
            }
        }
        Self { rules, all, aims, numbers_by_ship, strikes, distances }
    }

    /// The numbers of one ship's berths.
    pub(crate) fn of_ship(&self, kind: ShipKind) -> Range<usize> {
        let found = self.numbers_by_ship.iter().find(|(listed, _)| *listed == kind);
        found.map_or(0..0, |(_, numbers)| numbers.clone())
    }

    pub(crate) fn number(&self, ship: &Ship) -> Option<usize> {
        self.of_ship(ship.kind()).find(|&berth| {
            let lying_there = &self.all[berth].ship;
            lying_there.start() == ship.start() && lying_there.orientation() == ship.orientation()
        })
    }

    /// For each berth, the berth into which `symmetry` moves it.
    pub(crate) fn images(&self, symmetry: Symmetry) -> Vec<usize> {
        let image = |berth: &Berth| self.number(&symmetry.ship(self.rules, &berth.ship)?);
        self.all.iter().filter_map(image).collect()
    }

    /// The parts of each berth that a shot at `aim` strikes.
    pub(super) fn struck_by(&self, aim: Cell) -> &[Parts] {
        let row_start = aim.index() * self.all.len();
        &self.strikes[row_start..row_start + self.all.len()]
    }

    /// The distance from `aim` to each cell, by `Cell::index`.
    pub(super) fn distances_from(&self, aim: Cell) -> &[u8] {
        let cells = self.strikes.len() / self.all.len();
        &self.distances[aim.index() * cells..][..cells]
    }

    pub(super) fn fits(&self, board: &TargetingBoard) -> Fits {
        let by_ship = board.afloat().map(|class| self.fits_of(class.kind, board)).collect();
        let rings = board.open_pings().into_iter().rev().map(Ping::ring).collect();
        let open_hits = (1 << board.open_hits().len()) - 1;
        let wreck = board.sunk().first().and_then(|ship| self.number(ship));
        Fits { by_ship, open_hits, rings, sea: board.sea(), wreck }
    }

    fn fits_of(&self, kind: ShipKind, board: &TargetingBoard) -> Vec<Fit> {
        let open_hits = board.open_hits();
        let ruled_out = board.ruled_out() | board.inside_rings();
        let has_habit = board.sea().habit.is_some();
        let mut fits = Vec::new();
        for number in self.of_ship(kind) {
            let berth = &self.all[number];
            let cells = berth.ship.cells();
            if cells.intersects(ruled_out) || (has_habit && !keeps_to_habit(&berth.ship, board)) {
                continue;
            }
            let every_part = (1 << berth.cells.len()) - 1;
            let mut fit = Fit { berth: number, cells, intact: every_part, explains: 0 };
            if cells.intersects(open_hits) {
                fit.intact -= berth.parts_among(open_hits);
                for (bit, hit) in open_hits.iter().enumerate() {
                    fit.explains |= u32::from(cells.contains(hit)) << bit;
                }
            }
            // A ship with every cell hit would have been reported sunk, so it cannot be afloat
            // here.
            if fit.intact != 0 {
                fits.push(fit);
            }
        }
        fits
    }
}

fn keeps_to_habit(ship: &Ship, board: &TargetingBoard) -> bool {
    let sea = board.sea();
    sea.allows_ship(ship.cells()) && board.sunk().iter().all(|wreck| sea.allows_pair(wreck, ship))
}
