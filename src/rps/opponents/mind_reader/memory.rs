//! What each side did the other times that the latest rounds looked as they do now.

use super::lean::Lean;
use crate::rps::Round;

/// The share of its counts that a situation keeps each time that it comes up.
const KEPT: [f32; 3] = [1.0, 0.9, 0.5];
/// Imaginary rounds of even play, so that a single sighting is only a weak clue.
const DOUBT: f32 = 2.0;
/// How many of the latest rounds a situation can look at.
const DEPTH: usize = 6;

/// What weapons are measured from. Measured from a side's last weapon, Rock then Paper is the same
/// move as Paper then Scissors, so a habit such as cycling is learned three times as fast.
#[derive(Clone, Copy)]
enum Origin {
    Rock,
    Player,
    Computer,
}

/// One way to describe the latest rounds: by how many of the player's weapons, by how many of the
/// computer's, and measured from what.
#[derive(Clone, Copy)]
struct View(usize, usize, Origin);

const VIEWS: &[View] = &[
    View(0, 0, Origin::Rock),
    View(1, 0, Origin::Rock),
    View(0, 1, Origin::Rock),
    View(1, 1, Origin::Rock),
    View(2, 0, Origin::Rock),
    View(3, 0, Origin::Rock),
    View(1, 0, Origin::Player),
    View(0, 1, Origin::Computer),
    View(1, 1, Origin::Player),
    View(2, 0, Origin::Player),
    View(0, 2, Origin::Computer),
    View(2, 1, Origin::Player),
    View(1, 2, Origin::Player),
    View(2, 2, Origin::Player),
    View(3, 0, Origin::Player),
    View(4, 0, Origin::Player),
    View(3, 3, Origin::Player),
    View(6, 0, Origin::Player),
    View(0, 2, Origin::Rock),
    View(2, 2, Origin::Rock),
    View(0, 3, Origin::Rock),
    View(2, 1, Origin::Rock),
    View(1, 2, Origin::Rock),
    View(4, 0, Origin::Rock),
    View(0, 4, Origin::Rock),
    View(3, 3, Origin::Rock),
];

/// The weapons that followed one situation, at each rate of forgetting.
#[derive(Clone, Copy, Default)]
pub(super) struct Sequels {
    pub(super) player: [Lean; KEPT.len()],
    /// Worth counting because a player who is reading the computer goes by these.
    pub(super) computer: [Lean; KEPT.len()],
}

/// Where a view finds the present in its table.
#[derive(Clone, Copy)]
struct Situation {
    row: usize,
    origin: usize,
}

impl View {
    /// `None` until the game has enough rounds.
    fn situation(self, latest: &[Round]) -> Option<Situation> {
        let Self(players, computers, origin) = self;
        let (players, computers) = (latest.get(..players)?, latest.get(..computers)?);
        let origin = match origin {
            Origin::Rock => 0,
            Origin::Player => players.first()?.player as usize,
            Origin::Computer => computers.first()?.computer as usize,
        };
        let mut row = 0;
        for round in players {
            row = row * 3 + (round.player as usize + 3 - origin) % 3;
        }
        for round in computers {
            row = row * 3 + (round.computer as usize + 3 - origin) % 3;
        }
        Some(Situation { row, origin })
    }
}

pub(super) struct Memory {
    /// Of this game, newest first.
    latest: Vec<Round>,
    /// A table for each view, and in it a row for each situation.
    tables: Vec<Vec<Sequels>>,
}

impl Memory {
    pub(super) const CLUES: usize = VIEWS.len() * KEPT.len() * 2;

    pub(super) fn new() -> Self {
        let table = |view: &View| vec![Sequels::default(); 3_usize.pow((view.0 + view.1) as u32)];
        Self { latest: Vec::new(), tables: VIEWS.iter().map(table).collect() }
    }

    /// The counts stay, but the next round follows nothing.
    pub(super) fn start_game(&mut self) {
        self.latest.clear();
    }

    pub(super) fn latest(&self) -> &[Round] {
        &self.latest
    }

    pub(super) fn observe(&mut self, round: Round) {
        for (view, table) in VIEWS.iter().zip(&mut self.tables) {
            let Some(Situation { row, origin }) = view.situation(&self.latest) else { continue };
            let player = Lean::only(round.player).turned(3 - origin);
            let computer = Lean::only(round.computer).turned(3 - origin);
            let sequels = &mut table[row];
            for (rate, &kept) in KEPT.iter().enumerate() {
                sequels.player[rate] = sequels.player[rate] * kept + player;
                sequels.computer[rate] = sequels.computer[rate] * kept + computer;
            }
        }
        self.latest.truncate(DEPTH - 1);
        self.latest.insert(0, round);
    }

    /// For each view, how far its counts lean from even play in the present situation.
    pub(super) fn recall(&self) -> Vec<Sequels> {
        let mut recalled = vec![Sequels::default(); VIEWS.len()];
        for ((view, table), leans) in VIEWS.iter().zip(&self.tables).zip(&mut recalled) {
            let Some(Situation { row, origin }) = view.situation(&self.latest) else { continue };
            let lean =
                |counts: Lean| counts.centred().turned(origin) * (1.0 / (counts.total() + DOUBT));
            for rate in 0..KEPT.len() {
                leans.player[rate] = lean(table[row].player[rate]);
                leans.computer[rate] = lean(table[row].computer[rate]);
            }
        }
        recalled
    }
}
