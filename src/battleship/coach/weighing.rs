//! Weighs aim, hiding and luck against each other, in shots, to find what decided a game.

use super::shooter::{SHARP, Shooter, WILD};
use super::side::{Side, overlap};
use super::{Factor, Hundredths, Picture, Standing, Takeaway};
use crate::battleship::rules::{Battle, Seat};

/// Less than this decides nothing.
const SHOT: Hundredths = 100;

/// A finished game, seen from one seat.
pub(super) struct Contest<'a> {
    pub(super) battle: &'a Battle,
    pub(super) seat: Seat,
    pub(super) own: &'a Side,
    pub(super) rival: Option<&'a Side>,
}

impl Contest<'_> {
    pub(super) fn takeaway(&self) -> Takeaway {
        let outcome = match self.rival {
            None => Standing::Hunted,
            Some(_) if self.battle.winner() == Some(self.seat) => Standing::Won,
            Some(_) => Standing::Lost,
        };
        let factor = match (Shooter::of(self.own), self.rival.map(Shooter::of)) {
            (Some(own), None) => self.of_hunt(&own),
            (Some(own), Some(Some(rival))) => self.of_battle(&own, &rival, outcome),
            _ => Factor::TooShort,
        };
        Takeaway { outcome, factor, picture: Picture::of(factor, self.own, self.rival) }
    }

    fn of_battle(&self, own: &Shooter, rival: &Shooter, outcome: Standing) -> Factor {
        let (left, rival_left) = (own.summary.left, rival.summary.left);
        let margin = if outcome == Standing::Won { rival_left - left } else { left - rival_left };
        // Whoever resigns while needing half as many shots again was losing anyway.
        let was_open = margin < SHOT.max(left.min(rival_left) / 2);
        if let Some(seat) = self.battle.resigned().filter(|_| was_open) {
            return Factor::GaveUp {
                is_own: seat == self.seat,
                left,
                rival_left: Some(rival_left),
            };
        }
        let (ours, theirs) = (own.delays, rival.delays);
        let edge = theirs.luck - ours.luck;
        let is_rivals = edge.signum() * (theirs.all_luck + ours.all_luck) > 0;
        let luck = if is_rivals { rival.rival_luck() } else { own.own_luck() };
        let (hiding, seeking) = (rival.what_hiding_did(), own.what_it_sought());
        let (shelter, search) = (theirs.by_hiding_place(), ours.by_hiding_place());
        // Two fleets that were both well hidden, or both poorly, cancel out.
        let both = overlap(shelter, search);
        let (net_shelter, search) = (shelter - both, search - both);
        if outcome == Standing::Won {
            let aim = Factor::BetterAim { wasted: ours.aim, rival_wasted: theirs.aim };
            let gain = theirs.aim - ours.aim;
            return weightiest([
                (edge, luck),
                (-search, seeking),
                (net_shelter, hiding),
                (gain, aim),
            ]);
        }
        let aim = own.poor_aim();
        // A habit will lose the next game too, so it counts double.
        let exposure = if rival.side.foresaw_target() { -2 * shelter } else { -net_shelter };
        let would_have_won = aim.0 > 0 && ours.aim >= margin && own.summary.accuracy < SHARP;
        match weightiest([(-edge, luck), (search, seeking), (exposure, hiding), aim]) {
            // These are no excuse where better aim alone would have turned the game.
            Factor::OwnLuck { .. } | Factor::RivalLuck { .. } | Factor::RivalFleet { .. }
                if would_have_won =>
            {
                aim.1
            }
            factor => factor,
        }
    }

    /// A hunt is set against the usual number of shots.
    fn of_hunt(&self, own: &Shooter) -> Factor {
        let (delays, accuracy, aim) = (own.delays, own.summary.accuracy, own.poor_aim());
        let (search, fleet, luck) =
            (delays.by_hiding_place(), own.what_it_sought(), own.own_luck());
        let factor = if self.battle.resigned().is_some() {
            let was_lost = accuracy < WILD && delays.aim >= 2 * SHOT;
            let gave_up = Factor::GaveUp { is_own: true, left: own.summary.left, rival_left: None };
            if was_lost { aim.1 } else { gave_up }
        } else if delays.aim + delays.hiding + delays.luck > 0 {
            weightiest([(delays.luck, luck), (search, fleet), aim])
        } else {
            weightiest([(-delays.luck, luck), (-search, fleet)])
        };
        match factor {
            Factor::Even if accuracy >= SHARP => Factor::SteadyAim { accuracy },
            factor => factor,
        }
    }
}

/// The last of the weightiest.
fn weightiest(factors: impl IntoIterator<Item = (Hundredths, Factor)>) -> Factor {
    let telling = factors.into_iter().filter(|&(shots, _)| shots >= SHOT);
    telling.max_by_key(|&(shots, _)| shots).map_or(Factor::Even, |(_, factor)| factor)
}
