//! Counts what each side played next, for each situation that the latest rounds can be in.
//!
//! A *context* is a way to describe the latest rounds, such as by the player's last two weapons. A
//! *situation* is one such description, such as Rock then Paper.

use super::echoes::Echoes;
use super::lean::Lean;
use crate::rps::rules::{Round, Weapon};

/// The decay factors. A situation's counts are multiplied by one of these each time it comes up.
const DECAYS: [f32; 3] = [1.0, 0.85, 0.5];
/// The index in `DECAYS` of the counts that never fade.
pub(super) const EVER: usize = 0;
/// The index in `DECAYS` of the counts that fade slowly.
pub(super) const LATELY: usize = 1;
/// A pseudo-count that is added to each total, so that one observation is only a weak clue.
const PSEUDO_COUNT: f32 = 2.0;
/// The decay factors for the overall count of each side's weapons.
const TREND_DECAYS: [f32; 3] = [0.98, 0.95, 0.7];
/// How many of the player's latest answers to a situation are kept one by one, so that a `Reason`
/// can cite them.
const QUOTED: usize = 10;

/// The weapon that a context measures other weapons relative to. Relative to a side's last weapon,
/// Rock then Paper is the same move as Paper then Scissors, so a habit such as cycling is learned
/// three times as fast.
#[derive(Clone, Copy)]
pub(super) enum Origin {
    Rock,
    Player,
    Computer,
}

/// One way to describe the latest rounds.
#[derive(Clone, Copy)]
pub(super) struct Context {
    /// How many of the player's latest weapons it looks at.
    pub(super) players: usize,
    /// How many of the computer's latest weapons it looks at.
    pub(super) computers: usize,
    pub(super) origin: Origin,
}

/// The prior is trained on the first `CONTEXTS_SHOWN` of these (see `prior.rs`). After changing
/// those, run `arena rps-train`.
const CONTEXTS: &[Context] = &[
    Context::new(0, 0, Origin::Rock),
    Context::new(1, 0, Origin::Rock),
    Context::new(0, 1, Origin::Rock),
    Context::new(1, 1, Origin::Rock),
    Context::new(2, 0, Origin::Rock),
    Context::new(3, 0, Origin::Rock),
    Context::new(1, 0, Origin::Player),
    Context::new(0, 1, Origin::Computer),
    Context::new(1, 1, Origin::Player),
    Context::new(2, 0, Origin::Player),
    Context::new(0, 2, Origin::Computer),
    Context::new(2, 1, Origin::Player),
    Context::new(1, 2, Origin::Player),
    Context::new(2, 2, Origin::Player),
    Context::new(3, 0, Origin::Player),
    Context::new(4, 0, Origin::Player),
    Context::new(3, 3, Origin::Player),
    Context::new(6, 0, Origin::Player),
    Context::new(0, 2, Origin::Rock),
    Context::new(2, 2, Origin::Rock),
    Context::new(0, 3, Origin::Rock),
    Context::new(2, 1, Origin::Rock),
    Context::new(1, 2, Origin::Rock),
    Context::new(4, 0, Origin::Rock),
    Context::new(3, 3, Origin::Rock),
];

/// The weapons that followed one situation, at each rate of forgetting.
#[derive(Clone, Copy, Default)]
pub(super) struct NextWeapons {
    pub(super) player: [Lean; DECAYS.len()],
    /// The computer's weapons are worth counting, because a player may be reacting to them.
    pub(super) computer: [Lean; DECAYS.len()],
}

/// All that is known of one situation, with weapons measured from its context's origin.
#[derive(Clone, Copy, Default)]
struct Row {
    counts: NextWeapons,
    /// The player's latest answers to the situation, newest first.
    quoted: [Option<Weapon>; QUOTED],
}

/// The present situation, as one context sees it.
#[derive(Clone, Copy)]
struct Situation {
    /// Its index in the context's table.
    row: usize,
    origin: Weapon,
}

/// Of the last `seen` times that a situation came up, the player gave one answer `done` times.
#[derive(Clone, Copy, Default)]
pub(super) struct Sightings {
    pub(super) done: usize,
    pub(super) seen: usize,
}

impl Sightings {
    /// How many more times the player gave that answer than not.
    pub(super) fn lead(self) -> usize {
        self.done.saturating_sub(self.seen - self.done)
    }
}

impl Context {
    pub(super) const fn new(players: usize, computers: usize, origin: Origin) -> Self {
        Self { players, computers, origin }
    }

    /// The context's index in what `Memory::recall` gives. It must be one of `CONTEXTS`.
    pub(super) const fn index(self) -> usize {
        let mut index = 0;
        loop {
            let Self { players, computers, origin } = CONTEXTS[index];
            let is_same_origin = origin as u8 == self.origin as u8;
            if players == self.players && computers == self.computers && is_same_origin {
                return index;
            }
            index += 1;
        }
    }

    fn situations(self) -> usize {
        3_usize.pow((self.players + self.computers) as u32)
    }

    /// Gives `None` until the game has enough rounds.
    fn situation(self, latest: &[Round]) -> Option<Situation> {
        let players = latest.get(..self.players)?;
        let computers = latest.get(..self.computers)?;
        let origin = match self.origin {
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
    /// The latest rounds of this game, newest first.
    latest: Vec<Round>,
    /// A table for each context, and in it a row for each situation.
    tables: Vec<Vec<Row>>,
    /// For each rate, the fading counts of the player's weapons and of the computer's.
    trends: [[Lean; 2]; TREND_DECAYS.len()],
    pub(super) echoes: Echoes,
}

impl Memory {
    /// How many of the latest rounds are kept whole.
    pub(super) const DEPTH: usize = 6;

    pub(super) fn new() -> Self {
        let table = |context: &Context| vec![Row::default(); context.situations()];
        let tables = CONTEXTS.iter().map(table).collect();
        Self { latest: Vec::new(), tables, trends: Default::default(), echoes: Echoes::default() }
    }

    /// Keeps the counts, but forgets the latest rounds, which belong to the previous game.
    pub(super) fn start_game(&mut self) {
        self.latest.clear();
    }

    pub(super) fn latest(&self) -> &[Round] {
        &self.latest
    }

    pub(super) fn observe(&mut self, round: Round) {
        for (context, table) in CONTEXTS.iter().zip(&mut self.tables) {
            let Some(Situation { row, origin }) = context.situation(&self.latest) else { continue };
            let player = measured(round.player, origin);
            let computer = measured(round.computer, origin);
            let Row { counts, quoted } = &mut table[row];
            quoted.copy_within(..QUOTED - 1, 1);
            quoted[0] = Some(player);
            for (rate, &decay) in DECAYS.iter().enumerate() {
                counts.player[rate] = counts.player[rate] * decay + Lean::only(player);
                counts.computer[rate] = counts.computer[rate] * decay + Lean::only(computer);
            }
        }
        for ([player, computer], decay) in self.trends.iter_mut().zip(TREND_DECAYS) {
            *player = *player * decay + Lean::only(round.player);
            *computer = *computer * decay + Lean::only(round.computer);
        }
        self.echoes.observe(round);
        self.latest.truncate(Self::DEPTH - 1);
        self.latest.insert(0, round);
    }

    /// For each context, how far its counts lean from even play in the present situation.
    pub(super) fn recall(&self) -> Vec<NextWeapons> {
        let mut recalled = vec![NextWeapons::default(); CONTEXTS.len()];
        for ((context, table), leans) in CONTEXTS.iter().zip(&self.tables).zip(&mut recalled) {
            let Some(Situation { row, origin }) = context.situation(&self.latest) else { continue };
            let counts = &table[row].counts;
            for rate in 0..DECAYS.len() {
                leans.player[rate] = lean(counts.player[rate]).turned(origin as usize);
                leans.computer[rate] = lean(counts.computer[rate]).turned(origin as usize);
            }
        }
        recalled
    }

    /// How far each side's weapons have leant lately, whatever the situation.
    pub(super) fn trends(&self) -> [[Lean; 2]; TREND_DECAYS.len()] {
        self.trends.map(|sides| sides.map(lean))
    }

    /// How often, in the present situation, the player has done what playing `weapon` would be now.
    pub(super) fn sightings(&self, context: Context, weapon: Weapon) -> Sightings {
        let Some(Situation { row, origin }) = context.situation(&self.latest) else {
            return Sightings::default();
        };
        let answers = self.tables[context.index()][row].quoted.iter().flatten();
        let alike = answers.clone().filter(|&&answer| answer == measured(weapon, origin));
        Sightings { done: alike.count(), seen: answers.count() }
    }
}

/// What `weapon` would be if `origin` were Rock.
fn measured(weapon: Weapon, origin: Weapon) -> Weapon {
    Weapon::ALL[weapon.steps_from(origin)]
}

/// How far these counts are from even play. Few counts give only a weak lean.
#[inline(always)]
fn lean(counts: Lean) -> Lean {
    counts.centred() * (1.0 / (counts.total() + PSEUDO_COUNT))
}
