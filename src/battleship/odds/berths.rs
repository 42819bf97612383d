//! Every place where a ship can lie, numbered, with tables of what each shot would do to it.

use std::ops::Range;
use std::sync::OnceLock;

use crate::battleship::rules::{Cell, CellSet, Rules, Ship, ShipKind, TargetingBoard};

/// No rule set has more aims worth taking than this.
pub(super) const MOST_AIMS: usize = 128;

/// Some of one ship's cells, one bit each, from its top or left end.
pub(super) type Parts = u8;
pub(super) const PART_BITS: u32 = 5;
pub(super) const PART_SETS: usize = 1 << PART_BITS;

/// One place for one ship.
pub(crate) struct Berth {
    pub(crate) ship: Ship,
    pub(crate) cells: Vec<Cell>,
    /// The aims that reach it, by their place in `Berths::aims`, and what each strikes.
    pub(super) exposure: Vec<(u8, Parts)>,
    /// For each set of parts, nine bits that tell those cells from the others in a blast.
    pub(super) marks: [u16; PART_SETS],
}

impl Berth {
    fn new(ship: Ship) -> Self {
        let cells: Vec<Cell> = ship.cells().iter().collect();
        let mut marks = [0; PART_SETS];
        for (part, cell) in cells.iter().enumerate() {
            let mark = 1 << (cell.row() % 3 * 3 + cell.column() % 3);
            for earlier in 0..1 << part {
                marks[earlier | 1 << part] = marks[earlier] | mark;
            }
        }
        Self { ship, cells, exposure: Vec::new(), marks }
    }
}

/// A berth that the targeting board has not ruled out.
#[derive(Clone, Copy)]
pub(super) struct Fit {
    pub(super) berth: usize,
    pub(super) cells: CellSet,
    pub(super) intact: Parts,
    /// The open hits that it would explain, one bit each.
    pub(super) explains: u32,
}

pub(super) struct Fits {
    /// For each ship afloat, where it could lie whatever the others do.
    pub(super) by_ship: Vec<Vec<Fit>>,
    /// One bit for each open hit. A whole fleet must explain them all.
    pub(super) open_hits: u32,
}

pub(crate) struct Berths {
    /// Ship by ship, in the order of `Rules::classes`.
    pub(crate) all: Vec<Berth>,
    /// The aims whose whole blast is on the board. Any other strikes only part of what one of
    /// these does.
    pub(crate) aims: Vec<Cell>,
    by_ship: Vec<(ShipKind, Range<usize>)>,
    /// By the aim's cell, then by berth.
    strikes: Vec<Parts>,
}

impl Berths {
    pub(crate) fn of(rules: Rules) -> &'static Self {
        static TABLES: [OnceLock<Berths>; 2] = [OnceLock::new(), OnceLock::new()];
        TABLES[rules as usize].get_or_init(|| Self::new(rules))
    }

    fn new(rules: Rules) -> Self {
        let (mut all, mut by_ship) = (Vec::new(), Vec::new());
        for class in rules.classes() {
            let first = all.len();
            for ship in class.placements() {
                all.push(Berth::new(ship));
            }
            by_ship.push((class.kind, first..all.len()));
        }

        let radius = rules.blast_radius();
        let (mut aims, mut strikes) = (Vec::new(), Vec::new());
        for aim in rules.cells() {
            let blast = rules.blast(aim);
            let is_whole = aim.step(-radius, -radius).and(aim.step(radius, radius)).is_some();
            for berth in &mut all {
                let reached = blast.meets(berth.ship.cells());
                let parts = if reached { parts_among(&berth.cells, blast) } else { 0 };
                strikes.push(parts);
                if reached && is_whole {
                    berth.exposure.push((aims.len() as u8, parts));
                }
            }
            if is_whole {
                aims.push(aim);
            }
        }
        Self { all, aims, by_ship, strikes }
    }

    /// The numbers of one ship's berths.
    pub(crate) fn of_ship(&self, kind: ShipKind) -> Range<usize> {
        self.by_ship.iter().find(|ship| ship.0 == kind).map_or(0..0, |ship| ship.1.clone())
    }

    pub(crate) fn number(&self, ship: &Ship) -> Option<usize> {
        self.of_ship(ship.kind()).find(|&berth| {
            let lying_there = &self.all[berth].ship;
            lying_there.start() == ship.start() && lying_there.orientation() == ship.orientation()
        })
    }

    /// The parts of each berth that a shot at `aim` strikes.
    pub(super) fn struck_by(&self, aim: Cell) -> &[Parts] {
        &self.strikes[aim.index() * self.all.len()..][..self.all.len()]
    }

    pub(super) fn fits(&self, board: &TargetingBoard) -> Fits {
        let by_ship = board.afloat().map(|class| self.fits_of(class.kind, board)).collect();
        Fits { by_ship, open_hits: (1 << board.open_hits().len()) - 1 }
    }

    fn fits_of(&self, kind: ShipKind, board: &TargetingBoard) -> Vec<Fit> {
        let open = board.open_hits();
        let closed = board.struck() - open;
        let mut fits = Vec::new();
        for number in self.of_ship(kind) {
            let berth = &self.all[number];
            let cells = berth.ship.cells();
            if cells.meets(closed) {
                continue;
            }
            let whole = (1 << berth.cells.len()) - 1;
            let mut fit = Fit { berth: number, cells, intact: whole, explains: 0 };
            if cells.meets(open) {
                fit.intact -= parts_among(&berth.cells, open);
                for (bit, hit) in open.iter().enumerate() {
                    fit.explains |= u32::from(cells.contains(hit)) << bit;
                }
            }
            // Silence is evidence too: with every cell hit, it would have been reported sunk.
            if fit.intact != 0 {
                fits.push(fit);
            }
        }
        fits
    }
}

fn parts_among(cells: &[Cell], among: CellSet) -> Parts {
    cells.iter().rev().fold(0, |parts, &cell| parts << 1 | Parts::from(among.contains(cell)))
}
