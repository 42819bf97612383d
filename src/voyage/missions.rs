//! The missions. A new one is a row here, and its cases in the catalogues' `mission-` messages.
//! `tests` then plays it, to check that it is fair.

use super::AimingRule::{
    CouldHit, FinishShips, FullBlasts, GoodOdds, OnNewestRing, OutsideRings, SpreadOut,
    SureSinkings, SurfaceFirst,
};
use super::Star::{KeepCarrier, KeepCarrierUnhit, LoseNoShip, TakeNoHit};
use super::hunts::{HidingKind, Hunt, Takeover};
use super::machines::MachineKind;
use super::raids::RaidKind;
use super::{AimingRule, Mission, Star, Task, VoyageRival};
use crate::battleship::rules::Rules::{self, Classic, Giants, Minnows, Plus, Sonar};
use crate::mission_name::MissionName;

pub(crate) const MISSIONS_IN_CHAPTER: usize = 6;

const UNSEEN: [Star; 2] = [LoseNoShip, TakeNoHit];
const ANY_AREA: &[HidingKind] = &[HidingKind::Edge, HidingKind::Coast, HidingKind::Harbour];

#[rustfmt::skip]
pub(crate) static CHAPTERS: [[Mission; MISSIONS_IN_CHAPTER]; 4] = [
    [
        hunt("first-light", sink(Plus, 25, [FullBlasts, SurfaceFirst])),
        crack("clockwork", MachineKind::Loop, 30, 8),
        hunt("islands", Hunt { islands: 6, ..sink(Plus, 20, [CouldHit, FinishShips]) }),
        hide("sweeper", RaidKind::Sweep, UNSEEN),
        hunt("ping", sink(Sonar, 12, [OnNewestRing, CouldHit])),
        hunt("limpet", Hunt { habits: &[HidingKind::Edge], ..sink(Plus, 26, [CouldHit, SurfaceFirst]) })
            .against(VoyageRival::Limpet),
    ],
    [
        hunt("relief", Hunt { takeover: Some(Takeover::BothHit), ..sink(Plus, 5, [FinishShips, SureSinkings]) }),
        crack("parrot", MachineKind::Echo, 30, 12),
        hunt("giants", sink(Giants, 12, [SpreadOut, FinishShips])),
        hide("lanes", RaidKind::Lanes, UNSEEN),
        hunt("shadow", Hunt { habits: &[HidingKind::Below], ..sink(Plus, 14, [CouldHit, SureSinkings]) }),
        crack("cog", MachineKind::Stubborn, 30, 14).against(VoyageRival::Cog),
    ],
    [
        hunt("gaps", Hunt { takeover: Some(Takeover::TwoLeft), ..sink(Classic, 28, [CouldHit, FinishShips]) }),
        hunt("harbour", Hunt { habits: &[HidingKind::Harbour], ..sink(Plus, 13, [CouldHit, FinishShips]) }),
        crack("abacus", MachineKind::Counter, 30, 14),
        hunt("minnows", sink(Minnows, 16, [OnNewestRing, OutsideRings])),
        hunt("smuggler", Hunt { islands: 3, habits: &[HidingKind::Coast], ..sink(Plus, 15, [CouldHit, GoodOdds]) }),
        hide("mirage", RaidKind::Mirror, UNSEEN).against(VoyageRival::Mirage),
    ],
    [
        hunt("reckoning", Hunt { takeover: Some(Takeover::ThreeRanges), ..sink(Sonar, 6, [GoodOdds, SureSinkings]) }),
        crack("long-echo", MachineKind::LateEcho, 40, 18),
        hunt("twins", Hunt { habits: &[HidingKind::Mirrored], ..sink(Plus, 14, [CouldHit, SureSinkings]) }),
        hide("decoy", RaidKind::Bloodhound, [KeepCarrier, KeepCarrierUnhit]),
        hunt("stranger", Hunt { islands: 2, habits: ANY_AREA, ..sink(Sonar, 8, [CouldHit, GoodOdds]) }),
        crack("riddle", MachineKind::SecondGuesser, 50, 22).against(VoyageRival::Riddle),
    ],
];

const fn sink(rules: Rules, shots: usize, aiming: [AimingRule; 2]) -> Hunt {
    Hunt { rules, shots, aiming, islands: 0, habits: &[], takeover: None }
}

const fn hunt(name: &'static str, hunt: Hunt) -> Mission {
    mission(name, Task::Hunt(hunt))
}

const fn hide(name: &'static str, raid: RaidKind, stars: [Star; 2]) -> Mission {
    mission(name, Task::Hide(raid, stars))
}

const fn crack(name: &'static str, machine: MachineKind, rounds: usize, wins: usize) -> Mission {
    mission(name, Task::Crack { machine, rounds, wins })
}

const fn mission(name: &'static str, task: Task) -> Mission {
    Mission { name: MissionName(name), task, rival: None }
}

impl Mission {
    const fn against(self, rival: VoyageRival) -> Self {
        Self { rival: Some(rival), ..self }
    }
}
