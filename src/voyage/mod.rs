//! The Voyage: missions in chapters, each of which teaches one idea. `docs/voyage.md` describes it.
//!
//! | To learn | Read |
//! |---|---|
//! | What the missions are | `missions` |
//! | How a try is drawn | `hunts`, `raids` and `machines` |
//! | How a try earns its stars | `report`, and `aiming` for a hunt |
//! | Which missions are open | `progress` |

mod aiming;
mod hunts;
mod machines;
mod missions;
mod progress;
mod raids;
mod report;
#[cfg(test)]
pub(crate) mod tests;

use rand::Rng;
use strum::IntoStaticStr;

pub(crate) use self::aiming::AimingRule;
pub(crate) use self::hunts::Hunt;
use self::machines::MachineKind;
pub(crate) use self::missions::{CHAPTERS, MISSIONS_IN_CHAPTER};
pub(crate) use self::progress::{MISSIONS_TO_SAIL_ON, VoyageProgress};
use self::raids::RaidKind;
pub(crate) use self::report::{Report, STARS, Star, StarResult};
use crate::battleship::game::{BattleshipGame, MissionTerms, Placing, Setup, SetupFacts};
use crate::battleship::rules::Rules;
use crate::mission_name::MissionName;
use crate::rps::game::{RpsGame, RpsSetup, Secret};

/// Random weapons seldom win this many rounds in a row: in about 1 try of 100, if it has 40 rounds.
const RUN_FOR_A_STAR: usize = 7;

#[derive(Debug, PartialEq, Eq)]
pub(crate) struct Mission {
    pub(crate) name: MissionName,
    pub(crate) task: Task,
    pub(crate) rival: Option<VoyageRival>,
}

#[derive(Debug, PartialEq, Eq)]
pub(crate) enum Task {
    Hunt(Hunt),
    /// The player hides a fleet from this raid, for these two stars after the first.
    Hide(RaidKind, [Star; 2]),
    /// The player has this many `rounds` to crack a machine, and must win `wins` of them.
    Crack {
        machine: MachineKind,
        rounds: usize,
        wins: usize,
    },
}

/// The character on whom a chapter ends. Its variant, in kebab case, is its case in
/// the catalogues.
#[derive(Clone, Copy, Debug, PartialEq, Eq, IntoStaticStr)]
#[strum(serialize_all = "kebab-case")]
pub(crate) enum VoyageRival {
    Limpet,
    Cog,
    Mirage,
    Riddle,
}

/// A try at a mission, before the player's first move.
pub(crate) enum NewTry {
    Hunt(Box<BattleshipGame>),
    Hide(Placing),
    Crack(RpsGame),
}

impl Mission {
    pub(crate) fn all() -> impl Iterator<Item = &'static Self> + Clone {
        CHAPTERS.iter().flatten()
    }

    pub(crate) fn named(name: &str) -> Option<&'static Self> {
        Self::all().find(|mission| mission.name.0 == name)
    }

    /// Every `MissionName` comes from `CHAPTERS`, so the first mission never has to stand in.
    pub(crate) fn of(name: MissionName) -> &'static Self {
        Self::named(name.0).unwrap_or(&CHAPTERS[0][0])
    }

    pub(crate) fn of_battle(facts: &SetupFacts) -> Option<&'static Self> {
        facts.mission.map(Self::of)
    }

    pub(crate) fn of_rounds(setup: &RpsSetup) -> Option<&'static Self> {
        let RpsSetup::Mission { name, .. } = setup else { return None };
        Some(Self::of(*name))
    }

    /// Missions are numbered from 1.
    pub(crate) fn numbered(number: usize) -> Option<&'static Self> {
        Self::all().nth(number.checked_sub(1)?)
    }

    pub(crate) fn number(&self) -> usize {
        Self::all().take_while(|mission| mission.name != self.name).count() + 1
    }

    /// The index of its chapter in `CHAPTERS`.
    pub(crate) fn chapter(&self) -> usize {
        (self.number() - 1) / MISSIONS_IN_CHAPTER
    }

    /// The first star is for finishing, and the others are for skill.
    pub(crate) fn stars(&self) -> [Star; STARS] {
        match self.task {
            Task::Hunt(Hunt { shots, aiming: [first, second], .. }) => {
                [Star::SinkWithin(shots), Star::Aim(first), Star::Aim(second)]
            }
            Task::Hide(_, [first, second]) => [Star::StayAfloat, first, second],
            Task::Crack { wins, .. } => {
                [Star::Win(wins), Star::WinInARow(RUN_FOR_A_STAR), Star::Crack]
            }
        }
    }

    pub(crate) fn has_habit(&self) -> bool {
        matches!(&self.task, Task::Hunt(hunt) if !hunt.habits.is_empty())
    }

    /// Everything that is secret is drawn afresh, so there is no answer to remember.
    pub(crate) fn new_try(&self, rng: &mut impl Rng) -> NewTry {
        let name = self.name;
        match &self.task {
            Task::Hunt(hunt) => NewTry::Hunt(Box::new(hunt.draw(name, rng))),
            Task::Hide(raid, _) => {
                let setup = Setup::Mission(name, MissionTerms::Hide(raid.draw(rng)));
                NewTry::Hide(Placing::new(setup, Rules::Plus))
            }
            &Task::Crack { machine, rounds, .. } => {
                let setup = RpsSetup::Mission { name, machine: machine.draw(rng), rounds };
                let first = Secret::choose(&setup.mind(&[], &[]), rng);
                NewTry::Crack(RpsGame::new(setup, first))
            }
        }
    }
}
