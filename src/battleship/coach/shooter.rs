//! What could be said of one side's shots, should it turn out to have decided the game.

use super::decider::smallest_unhit_ship;
use super::memory::Recall;
use super::side::{Delays, Side};
use super::weighing::Candidate;
use super::{Factor, Grade, Hiding, Hundredths, LuckSign, Summary, Weakness};
use crate::battleship::rules::Shot;

/// Below this accuracy, aim counts double: luck is no lesson for so wild a shooter.
pub(super) const WILD: u8 = 60;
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

    /// Negative for bad luck.
    pub(super) fn saved_by_luck(&self) -> Hundredths {
        -self.summary.lost_to_luck
    }

    /// It has no weight unless there is a poor shot to show.
    pub(super) fn poor_aim(&self) -> Candidate {
        let wasted = self.delays.aim;
        let weight = match self.summary.accuracy {
            _ if !self.summary.worst_grade.is_poor() => 0,
            ..WILD => 2 * wasted,
            _ if wasted < NOTABLE_WASTE => 0,
            _ => wasted,
        };
        let weakness = Weakness::behind(self.side.review.verdicts());
        Candidate {
            weight,
            factor: Factor::PoorAim { wasted, shots: self.shots().len(), weakness },
        }
    }

    /// This praise for its aim, unless the hints earned it.
    pub(super) fn credit_for_aim(&self, praise: Factor) -> Factor {
        if self.was_led_by_hints() {
            let shots = self.shots().len();
            Factor::Hints { hints: self.side.hints.min(shots), shots }
        } else {
            praise
        }
    }

    /// A hint is a best shot, so no more can have been followed than there were best shots.
    fn was_led_by_hints(&self) -> bool {
        let verdicts = self.side.review.verdicts();
        let best_shots = verdicts.iter().filter(|verdict| verdict.grade == Grade::Best).count();
        2 * self.side.hints.min(best_shots) >= verdicts.len()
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
        let aimed_well = self.summary.is_well_aimed() && !self.was_led_by_hints();
        Factor::OwnLuck { saved: self.saved_by_luck(), aimed_well, stroke: self.stroke() }
    }

    pub(super) fn rival_luck(&self) -> Factor {
        let saved = self.saved_by_luck();
        match self.side.recall {
            Recall::Unrecorded if saved > 0 => {
                Factor::FoundQuickly { shots: self.shots().len(), is_memory_saved: false }
            }
            _ => Factor::RivalLuck { saved, stroke: self.stroke() },
        }
    }

    /// By the false odds of its memory, Admiral seems unlucky even when it stumbles on the fleet.
    pub(super) fn quick_despite_memory(&self) -> Option<Factor> {
        let shots = self.shots().len();
        let is_quick = 100 * (shots as Hundredths + 1) <= self.hiding.usual_shots;
        let has_sunk_fleet = self.side.target.targeting().is_cleared();
        (self.side.was_misled() && has_sunk_fleet && is_quick)
            .then_some(Factor::FoundQuickly { shots, is_memory_saved: true })
    }

    fn stroke(&self) -> Option<LuckSign> {
        if self.saved_by_luck() > 0 { self.good_stroke() } else { self.bad_stroke() }
    }

    fn bad_stroke(&self) -> Option<LuckSign> {
        let run = self.shots().split(Shot::is_hit).map(<[Shot]>::len).max()?;
        if run >= LONG_RUN {
            return Some(LuckSign::MissesInARow(run));
        }
        smallest_unhit_ship(&self.side.target).map(|ship| LuckSign::StillHidden(ship.kind()))
    }

    fn good_stroke(&self) -> Option<LuckSign> {
        let verdicts = self.side.review.verdicts().iter().enumerate();
        let (shot, luckiest) = verdicts.max_by_key(|(_, verdict)| verdict.luck)?;
        let is_long = self.shots().get(shot)?.is_hit() && luckiest.chance <= LONG_ODDS;
        is_long.then_some(LuckSign::LongShot { shot, chance: luckiest.chance })
    }
}
