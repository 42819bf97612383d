//! What the shooter knows: the shots so far and their results. Opponents and the coach are given
//! this instead of the fleet, so they cannot cheat.

use super::{Cell, CellSet, Rules, Sea, Ship, ShipClass};

/// A shot, with all that the shooter learns from it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Shot {
    /// The cell at the centre of the blast.
    pub(crate) aim: Cell,
    /// These are only the cells that this shot was the first to hit.
    pub(crate) hits: CellSet,
    pub(crate) sunk: Vec<Ship>,
    /// Under the Sonar rules, a shot that leaves a ship afloat has a range. `Ping` says what it means.
    pub(crate) range: Option<u8>,
}

impl Shot {
    pub(crate) fn miss(aim: Cell) -> Self {
        Self { aim, hits: CellSet::EMPTY, sunk: Vec::new(), range: None }
    }

    pub(crate) fn is_hit(&self) -> bool {
        !self.hits.is_empty()
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum ShotError {
    /// Every cell of the blast has been struck before.
    NothingNew,
    NoSuchDepth,
    Over,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct TargetingBoard {
    rules: Rules,
    sea: Sea,
    shots: Vec<Shot>,
    struck: CellSet,
    /// The cells that the last shot was the first to strike.
    last_struck: CellSet,
    hits: CellSet,
    sunk: Vec<Ship>,
}

impl TargetingBoard {
    pub(crate) fn new(rules: Rules) -> Self {
        Self::in_sea(rules, Sea::default())
    }

    pub(crate) fn in_sea(rules: Rules, sea: Sea) -> Self {
        Self {
            rules,
            sea,
            shots: Vec::new(),
            struck: rules.cells().filter(|&cell| sea.islands.contains(cell)).collect(),
            last_struck: CellSet::EMPTY,
            hits: CellSet::EMPTY,
            sunk: Vec::new(),
        }
    }

    pub(crate) fn record(&mut self, shot: Shot) {
        self.last_struck = self.new_cells(shot.aim);
        self.struck |= self.last_struck;
        self.hits |= shot.hits;
        self.sunk.extend(&shot.sunk);
        self.shots.push(shot);
    }

    /// The targeting board as it was after the first `shots` shots.
    pub(crate) fn after(&self, shots: usize) -> Self {
        let mut board = Self::in_sea(self.rules, self.sea);
        for shot in self.shots.iter().take(shots) {
            board.record(shot.clone());
        }
        board
    }

    pub(crate) fn rules(&self) -> Rules {
        self.rules
    }

    pub(crate) fn sea(&self) -> Sea {
        self.sea
    }

    pub(crate) fn shots(&self) -> &[Shot] {
        &self.shots
    }

    /// Every cell that a blast has reached, whether it was a hit or a miss. Islands count as
    /// struck from the start, since a shot can learn nothing there.
    pub(crate) fn struck(&self) -> CellSet {
        self.struck
    }

    pub(super) fn last_struck(&self) -> CellSet {
        self.last_struck
    }

    pub(crate) fn hits(&self) -> CellSet {
        self.hits
    }

    /// The "open" hits: those on ships that are still afloat.
    pub(crate) fn open_hits(&self) -> CellSet {
        self.sunk.iter().fold(self.hits, |open, ship| open - ship.cells())
    }

    /// The misses and the cells of sunk ships. No ship afloat can lie on them.
    pub(crate) fn ruled_out(&self) -> CellSet {
        self.struck - self.open_hits()
    }

    pub(crate) fn sunk(&self) -> &[Ship] {
        &self.sunk
    }

    /// The ships that are not yet sunk, longest first.
    pub(crate) fn afloat(&self) -> impl Iterator<Item = ShipClass> {
        let classes = self.rules.classes().iter().copied();
        classes.filter(|class| self.sunk.iter().all(|ship| ship.kind() != class.kind))
    }

    pub(crate) fn shortest_afloat(&self) -> Option<ShipClass> {
        self.afloat().last()
    }

    /// Whether every ship is sunk.
    pub(crate) fn is_cleared(&self) -> bool {
        self.afloat().next().is_none()
    }

    /// The cells of the blast at `aim` that no earlier shot has struck.
    pub(crate) fn new_cells(&self, aim: Cell) -> CellSet {
        self.rules.blast_cells(aim) - self.struck
    }

    pub(crate) fn check(&self, aim: Cell) -> Result<(), ShotError> {
        if self.is_cleared() {
            Err(ShotError::Over)
        } else if !self.rules.depths().contains(&aim.depth()) {
            Err(ShotError::NoSuchDepth)
        } else if self.new_cells(aim).is_empty() {
            Err(ShotError::NothingNew)
        } else {
            Ok(())
        }
    }

    /// Every aim that would strike a new cell, in reading order.
    pub(crate) fn legal_aims(&self) -> impl Iterator<Item = Cell> {
        self.rules.cells().filter(|&aim| !self.new_cells(aim).is_empty())
    }
}
