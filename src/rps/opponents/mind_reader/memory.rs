//! What each side did the other times that the latest rounds looked as they do now.

use super::lean::Lean;
use crate::rps::rules::{Round, Weapon};

/// The share of its counts that a situation keeps each time that it comes up.
const KEPT: [f32; 3] = [1.0, 0.85, 0.5];
/// Imaginary rounds of even play, so that a single sighting is only a weak clue.
const DOUBT: f32 = 2.0;
/// More rates of forgetting, for the plain count of each side's weapons.
const MOODS_KEPT: [f32; 3] = [0.98, 0.95, 0.7];
/// How many of a situation's latest sequels are kept one by one, to be quoted to the player.
const QUOTED: usize = 10;

/// What weapons are measured from. Measured from a side's last weapon, Rock then Paper is the same
/// move as Paper then Scissors, so a habit such as cycling is learned three times as fast.
#[derive(Clone, Copy)]
pub(super) enum Origin {
    Rock,
    Player,
    Computer,
}

/// One way to describe the latest rounds: by how many of the player's weapons, by how many of the
/// computer's, and measured from what.
#[derive(Clone, Copy)]
pub(super) struct Context(pub(super) usize, pub(super) usize, pub(super) Origin);

/// The prior is trained on the head of this list: after a change there, run `arena rps-train`.
const CONTEXTS: &[Context] = &[
    Context(0, 0, Origin::Rock),
    Context(1, 0, Origin::Rock),
    Context(0, 1, Origin::Rock),
    Context(1, 1, Origin::Rock),
    Context(2, 0, Origin::Rock),
    Context(3, 0, Origin::Rock),
    Context(1, 0, Origin::Player),
    Context(0, 1, Origin::Computer),
    Context(1, 1, Origin::Player),
    Context(2, 0, Origin::Player),
    Context(0, 2, Origin::Computer),
    Context(2, 1, Origin::Player),
    Context(1, 2, Origin::Player),
    Context(2, 2, Origin::Player),
    Context(3, 0, Origin::Player),
    Context(4, 0, Origin::Player),
    Context(3, 3, Origin::Player),
    Context(6, 0, Origin::Player),
    Context(0, 2, Origin::Rock),
    Context(2, 2, Origin::Rock),
    Context(0, 3, Origin::Rock),
    Context(2, 1, Origin::Rock),
    Context(1, 2, Origin::Rock),
    Context(4, 0, Origin::Rock),
    Context(3, 3, Origin::Rock),
];

/// The weapons that followed one situation, at each rate of forgetting.
#[derive(Clone, Copy, Default)]
pub(super) struct Sequels {
    pub(super) player: [Lean; KEPT.len()],
    /// Worth counting because a player who is reading the computer goes by these.
    pub(super) computer: [Lean; KEPT.len()],
}

/// All that is known of one situation, with weapons measured from its context's origin.
#[derive(Clone, Copy, Default)]
struct Row {
    counts: Sequels,
    /// The player's, newest first.
    quoted: [Option<Weapon>; QUOTED],
}

/// Where a context finds the present in its table.
#[derive(Clone, Copy)]
struct Situation {
    row: usize,
    origin: Weapon,
}

impl Context {
    /// Its index in what `Memory::recall` gives. It must be one of `CONTEXTS`.
    pub(super) const fn place(self) -> usize {
        let mut place = 0;
        loop {
            let Context(players, computers, origin) = CONTEXTS[place];
            if players == self.0 && computers == self.1 && origin as u8 == self.2 as u8 {
                return place;
            }
            place += 1;
        }
    }

    /// `None` until the game has enough rounds.
    fn situation(self, latest: &[Round]) -> Option<Situation> {
        let Self(players, computers, origin) = self;
        let (players, computers) = (latest.get(..players)?, latest.get(..computers)?);
        let origin = match origin {
            Origin::Rock => Weapon::Rock,
            Origin::Player => players.first()?.player,
            Origin::Computer => computers.first()?.computer,
        };
        let mut row = 0;
        for round in players {
            row = row * 3 + round.player.steps_from(origin);
        }
        for round in computers {
            row = row * 3 + round.computer.steps_from(origin);
        }
        Some(Situation { row, origin })
    }
}

pub(super) struct Memory {
    /// Of this game, newest first.
    latest: Vec<Round>,
    /// A table for each context, and in it a row for each situation.
    tables: Vec<Vec<Row>>,
    /// For each rate, the fading counts of the player's weapons and of the computer's.
    moods: [[Lean; 2]; MOODS_KEPT.len()],
}

impl Memory {
    /// How many of the latest rounds are kept whole.
    pub(super) const DEPTH: usize = 6;

    pub(super) fn new() -> Self {
        let table =
            |context: &Context| vec![Row::default(); 3_usize.pow((context.0 + context.1) as u32)];
        let tables = CONTEXTS.iter().map(table).collect();
        Self { latest: Vec::new(), tables, moods: Default::default() }
    }

    /// The counts stay, but the next round follows nothing.
    pub(super) fn start_game(&mut self) {
        self.latest.clear();
    }

    pub(super) fn latest(&self) -> &[Round] {
        &self.latest
    }

    pub(super) fn observe(&mut self, round: Round) {
        for (context, table) in CONTEXTS.iter().zip(&mut self.tables) {
            let Some(Situation { row, origin }) = context.situation(&self.latest) else { continue };
            let (player, computer) =
                (measured(round.player, origin), measured(round.computer, origin));
            let Row { counts, quoted } = &mut table[row];
            quoted.copy_within(..QUOTED - 1, 1);
            quoted[0] = Some(player);
            for (rate, &kept) in KEPT.iter().enumerate() {
                counts.player[rate] = counts.player[rate] * kept + Lean::only(player);
                counts.computer[rate] = counts.computer[rate] * kept + Lean::only(computer);
            }
        }
        for ([player, computer], kept) in self.moods.iter_mut().zip(MOODS_KEPT) {
            *player = *player * kept + Lean::only(round.player);
            *computer = *computer * kept + Lean::only(round.computer);
        }
        self.latest.truncate(Self::DEPTH - 1);
        self.latest.insert(0, round);
    }

    /// For each context, how far its counts lean from even play in the present situation.
    pub(super) fn recall(&self) -> Vec<Sequels> {
        let mut recalled = vec![Sequels::default(); CONTEXTS.len()];
        for ((context, table), leans) in CONTEXTS.iter().zip(&self.tables).zip(&mut recalled) {
            let Some(Situation { row, origin }) = context.situation(&self.latest) else { continue };
            let counts = &table[row].counts;
            for rate in 0..KEPT.len() {
                leans.player[rate] = lean(counts.player[rate]).turned(origin as usize);
                leans.computer[rate] = lean(counts.computer[rate]).turned(origin as usize);
            }
        }
        recalled
    }

    /// How far each side's weapons have leant lately, whatever the situation.
    pub(super) fn moods(&self) -> [[Lean; 2]; MOODS_KEPT.len()] {
        self.moods.map(|sides| sides.map(lean))
    }

    /// Of the latest times that this context saw the present situation, in how many the player did
    /// what playing `weapon` would be now, and how many times that is.
    pub(super) fn sightings(&self, context: Context, weapon: Weapon) -> (usize, usize) {
        let Some(Situation { row, origin }) = context.situation(&self.latest) else {
            return (0, 0);
        };
        let sequels = || self.tables[context.place()][row].quoted.iter().flatten();
        (sequels().filter(|&&sequel| sequel == measured(weapon, origin)).count(), sequels().count())
    }
}

/// What `weapon` would be if `origin` were Rock.
fn measured(weapon: Weapon, origin: Weapon) -> Weapon {
    Weapon::ALL[weapon.steps_from(origin)]
}

#[inline(always)]
fn lean(counts: Lean) -> Lean {
    counts.centred() * (1.0 / (counts.total() + DOUBT))
}
