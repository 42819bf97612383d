//! Two players of missions. They are given what the screen shows, and nothing else.

use rand::RngExt;
use rand::rngs::StdRng;
use rand::seq::{IndexedRandom, IteratorRandom};

use super::hunter;
use crate::battleship::opponents::{BattleshipOpponent, Gunner};
use crate::battleship::rules::{Cell, CellSet, Fleet, Rules, Ship, TargetingBoard, VisibleBoard};
use crate::rps::rules::{Round, Weapon};
use crate::voyage::raids::RaidKind;
use crate::voyage::{Mission, Task};

/// The knowing player throws at random for this many rounds, to watch the machine.
const ROUNDS_WATCHED: usize = 10;

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Player {
    /// This one has read the clue, and understood it.
    Knowing,
    /// This one searches as Captain does, and hides and throws at random.
    Casual,
}

impl Player {
    pub(crate) fn aim(
        self,
        mission: &Mission,
        board: &TargetingBoard,
        wrecks: &[Fleet],
        rng: &mut StdRng,
    ) -> Cell {
        let Task::Hunt(hunt) = &mission.task else { panic!() };
        if self == Self::Casual {
            return Gunner::new(BattleshipOpponent::Captain, board.rules(), &[], rng.random())
                .aim(board)
                .unwrap();
        }
        hunter::aim(hunt, &VisibleBoard::enemy(board), wrecks, rng)
    }

    pub(crate) fn hide(self, mission: &Mission, shown: &[Cell], rng: &mut StdRng) -> Fleet {
        let Task::Hide(raid, _) = mission.task else { panic!() };
        if self == Self::Casual {
            return Fleet::random(Rules::Plus, rng);
        }
        let blasts = |aims: &[Cell]| {
            aims.iter().flat_map(|&aim| Rules::Plus.blast_cells(aim).iter()).collect::<CellSet>()
        };
        let struck = blasts(shown);
        let lines_from_start = |cell: Cell| match shown[0].row() == shown[1].row() {
            true => cell.row().abs_diff(shown[0].row()),
            false => cell.column().abs_diff(shown[0].column()),
        };
        let is_safe = |cell: Cell| match raid {
            RaidKind::Sweep | RaidKind::Bloodhound => lines_from_start(cell) > 5,
            RaidKind::Lanes => [Cell::row, Cell::column]
                .iter()
                .any(|line| struck.iter().all(|it| line(it) != line(cell))),
            RaidKind::Mirror => {
                let image = Cell::new(cell.row(), 11 - cell.column(), cell.depth()).unwrap();
                !struck.contains(cell) && !struck.contains(image)
            }
        };
        let suits = |ship: &Ship| {
            let is_bait = raid == RaidKind::Bloodhound && ship.cells().len() == 3;
            if is_bait {
                (ship.cells() - struck).is_empty()
            } else {
                ship.cells().iter().all(is_safe)
            }
        };
        loop {
            let ships = Rules::Plus
                .classes()
                .iter()
                .map(|class| class.placements().filter(suits).choose(rng).unwrap());
            if let Ok(fleet) = Fleet::from_ships(Rules::Plus, ships) {
                return fleet;
            }
        }
    }

    /// The knowing player tries out rules of the machine's kind, until one explains every round.
    pub(crate) fn throw(self, mission: &Mission, rounds: &[Round], rng: &mut StdRng) -> Weapon {
        let Task::Crack { machine, .. } = mission.task else { panic!() };
        if self == Self::Casual || rounds.len() < ROUNDS_WATCHED {
            return *Weapon::ALL.choose(rng).unwrap();
        }
        loop {
            let guess = machine.draw(rng);
            let explains = |played: usize| {
                guess.weapon_after(&rounds[..played]).is_none_or(|it| it == rounds[played].computer)
            };
            if (0..rounds.len()).all(explains) {
                return guess.weapon_after(rounds).unwrap().beaten_by();
            }
        }
    }
}
