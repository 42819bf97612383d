//! What could be said of one side's shots, should it turn out to have decided the game.

use super::memory::Recall;
use super::side::{Delays, Side};
use super::{Factor, Hiding, Hundredths, Stroke, Summary, Weakness};
use crate::battleship::rules::Shot;

/// Accuracies. Below the first, aim counts double: luck is no lesson for so wild a shooter.
pub(super) const WILD: u8 = 60;
pub(super) const SHARP: u8 = 85;
/// Anyone else is not told off for less.
const NOTABLE_WASTE: Hundredths = 150;
/// A hit at these odds or less, in per cent, and a run of this many misses are worth a sentence.
const LONG_ODDS: u8 = 25;
const LONG_RUN: usize = 5;

/// A side that fired, with its figures.
pub(super) struct Shooter<'a> {
    pub(super) side: &'a Side,
    pub(super) summary: Summary,
    pub(super) hiding: Hiding,
    pub(super) delays: Delays,
}

impl<'a> Shooter<'a> {
    pub(super) fn of(side: &'a Side) -> Option<Self> {
        let (summary, hiding) = (side.review.summary()?, side.hiding?);
        Some(Self { side, delays: side.delays(&summary, hiding), summary, hiding })
    }

    fn shots(&self) -> &[Shot] {
        self.side.target.targeting().shots()
    }

    /// With its weight, which is none unless there is a poor shot to show.
    pub(super) fn poor_aim(&self) -> (Hundredths, Factor) {
        let (wasted, weakness) = (self.delays.aim, Weakness::behind(self.side.review.verdicts()));
        let weight = match self.summary.accuracy {
            _ if self.summary.costliest.is_empty() => 0,
            ..WILD => 2 * wasted,
            _ if wasted < NOTABLE_WASTE => 0,
            _ => wasted,
        };
        (weight, Factor::PoorAim { wasted, shots: self.shots().len(), weakness })
    }

    /// Of the rival, who sought the own fleet.
    pub(super) fn what_hiding_did(&self) -> Factor {
        match self.side.memory() {
            Some(memory) if self.side.foresaw_target() => {
                let (repeat, fleet) = (memory.repeat, self.side.target.fleet());
                let named = repeat.map_or(fleet.cells(), |it| it.ship.cells());
                let first_hit = self.shots().iter().position(|shot| shot.hits.meets(named));
                Factor::Remembered { repeat, first_hit }
            }
            _ if self.side.was_misled() => Factor::Outfoxed { delay: self.delays.hiding },
            _ => Factor::OwnFleet(self.hiding),
        }
    }

    pub(super) fn what_it_sought(&self) -> Factor {
        let ships = self.side.target.fleet().ships();
        let is_on_border = ships.iter().any(|ship| ship.lines_from_border().0 == 0);
        Factor::RivalFleet { hiding: self.hiding, is_on_border }
    }

    pub(super) fn own_luck(&self) -> Factor {
        let (saved, aimed_well) = (-self.delays.all_luck, self.summary.accuracy >= SHARP);
        Factor::OwnLuck { saved, aimed_well, stroke: self.stroke() }
    }

    pub(super) fn rival_luck(&self) -> Factor {
        let saved = -self.delays.all_luck;
        match self.side.recall {
            Recall::Unrecorded if saved > 0 => Factor::FoundQuickly { shots: self.shots().len() },
            _ => Factor::RivalLuck { saved, stroke: self.stroke() },
        }
    }

    fn stroke(&self) -> Option<Stroke> {
        if self.delays.all_luck > 0 {
            let run = self.shots().split(Shot::is_hit).map(<[Shot]>::len).max()?;
            return (run >= LONG_RUN).then_some(Stroke::MissesInARow(run));
        }
        let verdicts = self.side.review.verdicts().iter().enumerate();
        let (shot, luckiest) = verdicts.max_by_key(|(_, verdict)| verdict.luck)?;
        let is_long = self.shots().get(shot)?.is_hit() && luckiest.chance <= LONG_ODDS;
        is_long.then_some(Stroke::LongShot { shot, chance: luckiest.chance })
    }
}
