//! Builds the possible explanations of a game's result from one side's shots.
//!
//! Each `as_` method gives one such `Factor`, and `weighing` picks among them.

use super::decider::smallest_unhit_ship;
use super::delays::Delays;
use super::memory::Recall;
use super::side::Side;
use super::{Factor, Grade, Hiding, Hundredths, LuckSign, ONE_SHOT, Summary, Weakness};
use crate::battleship::rules::{Ship, Shot};

/// A hit is mentioned as lucky if its chance, in per cent, was at most this.
const LONG_ODDS: u8 = 25;
/// A run of at least this many misses is mentioned as unlucky.
const LONG_RUN: usize = 5;

/// A side that fired, with its figures.
pub(super) struct Shooter<'a> {
    pub(super) side: &'a Side,
    pub(super) summary: Summary,
    /// How well the fleet that it fired at was hidden.
    hiding: Hiding,
    pub(super) delays: Delays,
}

impl<'a> Shooter<'a> {
    /// Returns `None` if the side never fired, or its review is not done.
    pub(super) fn of(side: &'a Side) -> Option<Self> {
        let summary = side.review.summary()?;
        let hiding = side.hiding?;
        let delays = Delays::of(side, &summary, hiding);
        Some(Self { side, summary, hiding, delays })
    }

    fn shots(&self) -> &[Shot] {
        self.side.target.targeting().shots()
    }

    /// The figure is negative for bad luck.
    pub(super) fn saved_by_luck(&self) -> Hundredths {
        -self.summary.lost_to_luck
    }

    pub(super) fn as_poor_aim(&self) -> Factor {
        let weakness = Weakness::behind(self.side.review.verdicts());
        Factor::PoorAim { wasted: self.delays.aim, shots: self.shots().len(), weakness }
    }

    /// Returns `praise`, or `Factor::Hints` if hints chose at least half of the shots.
    pub(super) fn praise_unless_hinted(&self, praise: Factor) -> Factor {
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

    /// Call this on the rival, whose search shows how well the reviewed seat hid its fleet.
    pub(super) fn as_own_hiding(&self) -> Factor {
        if let Some(memory) = self.side.memory()
            && self.side.foresaw_target()
        {
            let expected_cells = match memory.repeat {
                Some(repeat) => repeat.ship.cells(),
                None => self.side.target.fleet().cells(),
            };
            let first_hit =
                self.shots().iter().position(|shot| shot.hits.intersects(expected_cells));
            Factor::Remembered { repeat: memory.repeat, first_hit }
        } else if self.side.was_misled() {
            Factor::Outfoxed { delay: self.delays.hiding }
        } else {
            Factor::OwnFleet(self.hiding)
        }
    }

    /// Call this on the reviewed seat, whose search shows how well the rival hid its fleet.
    pub(super) fn as_rival_hiding(&self) -> Factor {
        let ships = self.side.target.fleet().ships();
        let is_on_border = ships.iter().any(Ship::lies_along_edge);
        Factor::RivalFleet { hiding: self.hiding, is_on_border }
    }

    pub(super) fn as_own_luck(&self) -> Factor {
        let aimed_well = self.summary.is_well_aimed() && !self.was_led_by_hints();
        Factor::OwnLuck { saved: self.saved_by_luck(), aimed_well, sign: self.sign_of_luck() }
    }

    pub(super) fn as_rival_luck(&self) -> Factor {
        let saved = self.saved_by_luck();
        match self.side.recall {
            Recall::Unrecorded if saved > 0 => {
                Factor::FoundQuickly { shots: self.shots().len(), is_memory_saved: false }
            }
            _ => Factor::RivalLuck { saved, sign: self.sign_of_luck() },
        }
    }

    /// Handles an opponent that was misled by its memory but still won quickly. Its wrong odds make
    /// it seem unlucky, so its luck cannot explain the result.
    pub(super) fn as_quick_despite_memory(&self) -> Option<Factor> {
        let shots = self.shots().len();
        let saved = self.hiding.usual_shots - ONE_SHOT * shots as Hundredths;
        let is_quick = saved >= ONE_SHOT;
        let has_sunk_fleet = self.side.target.targeting().is_cleared();
        (self.side.was_misled() && has_sunk_fleet && is_quick)
            .then_some(Factor::FoundQuickly { shots, is_memory_saved: true })
    }

    fn sign_of_luck(&self) -> Option<LuckSign> {
        if self.saved_by_luck() > 0 { self.sign_of_good_luck() } else { self.sign_of_bad_luck() }
    }

    fn sign_of_bad_luck(&self) -> Option<LuckSign> {
        let longest_run = self.shots().split(Shot::is_hit).map(<[Shot]>::len).max()?;
        if longest_run >= LONG_RUN {
            return Some(LuckSign::MissesInARow(longest_run));
        }
        smallest_unhit_ship(&self.side.target).map(|ship| LuckSign::StillHidden(ship.kind()))
    }

    fn sign_of_good_luck(&self) -> Option<LuckSign> {
        let verdicts = self.side.review.verdicts().iter().enumerate();
        let (shot, luckiest) = verdicts.max_by_key(|(_, verdict)| verdict.luck)?;
        let is_long_shot = self.shots().get(shot)?.is_hit() && luckiest.chance <= LONG_ODDS;
        is_long_shot.then_some(LuckSign::LongShot { shot, chance: luckiest.chance })
    }
}
