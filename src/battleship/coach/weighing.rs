//! Weighs aim, hiding and luck against each other, in shots, to find what decided a game.

use super::shooter::{Shooter, WILD};
use super::side::{Side, overlap};
use super::summary::SHARP;
use super::{Factor, GameResult, Hundredths, Picture, Takeaway};
use crate::battleship::rules::{Battle, Seat};

/// Less than this decides nothing.
const SHOT: Hundredths = 100;

/// Something that may have decided the game.
#[derive(Clone, Copy)]
pub(super) struct Candidate {
    /// The shots by which it moved the game toward its result. Negative if it worked against it.
    pub(super) weight: Hundredths,
    pub(super) factor: Factor,
}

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
            None => GameResult::Hunted,
            Some(_) if self.battle.winner() == Some(self.seat) => GameResult::Won,
            Some(_) => GameResult::Lost,
        };
        let own = Shooter::of(self.own);
        let factor = match (&own, self.rival.map(Shooter::of)) {
            (Some(own), None) => self.of_hunt(own),
            (Some(own), Some(Some(rival))) => self.of_battle(own, &rival, outcome),
            _ => Factor::TooShort,
        };
        let saved_by_luck = match factor {
            Factor::RivalLuck { .. } => None,
            _ => own.as_ref().map(Shooter::saved_by_luck),
        };
        let picture = Picture::of(factor, self.own, self.rival);
        Takeaway { outcome, factor, picture, saved_by_luck }
    }

    fn of_battle(&self, own: &Shooter, rival: &Shooter, outcome: GameResult) -> Factor {
        let left = own.summary.left;
        let rival_left = rival.summary.left;
        let has_won = outcome == GameResult::Won;
        let winners_lead = if has_won { rival_left - left } else { left - rival_left };
        // Whoever resigns while needing half as many shots again was losing anyway.
        let was_open = winners_lead < SHOT.max(left.min(rival_left) / 2);
        if was_open && let Some(seat) = self.battle.resigned() {
            let is_own = seat == self.seat;
            return Factor::GaveUp { is_own, left, rival_left: Some(rival_left) };
        }
        let factor = if has_won { why_won(own, rival) } else { why_lost(own, rival, winners_lead) };
        factor.unwrap_or(Factor::Even {
            saved: own.saved_by_luck(),
            rival_saved: Some(rival.saved_by_luck()),
        })
    }

    fn of_hunt(&self, own: &Shooter) -> Factor {
        if self.battle.resigned().is_none() {
            of_sunk_hunt(own)
        } else if own.summary.accuracy < WILD && own.delays.aim >= 2 * SHOT {
            own.poor_aim().factor
        } else {
            Factor::GaveUp { is_own: true, left: own.summary.left, rival_left: None }
        }
    }
}

fn why_won(own: &Shooter, rival: &Shooter) -> Option<Factor> {
    let places = HidingPlaces::of(own, rival);
    let luck_lead = own.saved_by_luck() - rival.saved_by_luck();
    let was_rival_unluckier = -rival.saved_by_luck() > own.saved_by_luck();
    let luck = if was_rival_unluckier { rival.rival_luck() } else { own.own_luck() };
    let better_aim = Factor::BetterAim { wasted: own.delays.aim, rival_wasted: rival.delays.aim };
    weightiest([
        Candidate { weight: rival.delays.luck - own.delays.luck, factor: luck },
        Candidate { weight: -places.delayed_own, factor: own.what_it_sought() },
        Candidate { weight: places.delayed_rival, factor: rival.what_hiding_did() },
        Candidate {
            weight: rival.delays.aim - own.delays.aim,
            factor: own.credit_for_aim(better_aim),
        },
    ])
    .or_else(|| luck_as_a_whole(luck_lead, luck))
}

fn why_lost(own: &Shooter, rival: &Shooter, winners_lead: Hundredths) -> Option<Factor> {
    let places = HidingPlaces::of(own, rival);
    let luck_lead = rival.saved_by_luck() - own.saved_by_luck();
    let was_rival_luckier = rival.saved_by_luck() > -own.saved_by_luck();
    let luck = if was_rival_luckier { rival.rival_luck() } else { own.own_luck() };
    let exposure = if rival.side.foresaw_target() {
        // A habit will lose the next game too, so it counts double.
        -2 * rival.delays.by_hiding_place()
    } else {
        -places.delayed_rival
    };
    let aim = own.poor_aim();
    let factor = weightiest([
        Candidate { weight: own.delays.luck - rival.delays.luck, factor: luck },
        Candidate { weight: places.delayed_own, factor: own.what_it_sought() },
        Candidate { weight: exposure, factor: rival.what_hiding_did() },
        aim,
    ])
    .or_else(|| luck_as_a_whole(luck_lead, luck))
    .or_else(|| rival.quick_despite_memory())?;
    let is_excuse = matches!(
        factor,
        Factor::OwnLuck { .. } | Factor::RivalLuck { .. } | Factor::RivalFleet { .. }
    );
    let better_aim_would_have_won =
        aim.weight > 0 && own.delays.aim >= winners_lead && own.summary.accuracy < SHARP;
    Some(if is_excuse && better_aim_would_have_won { aim.factor } else { factor })
}

/// A hunt that sank its fleet is set against the usual number of shots.
fn of_sunk_hunt(own: &Shooter) -> Factor {
    let delays = own.delays;
    let saved = own.saved_by_luck();
    let was_slow = delays.aim + delays.hiding + delays.luck > 0;
    let factor = if was_slow {
        weightiest([
            Candidate { weight: delays.luck, factor: own.own_luck() },
            Candidate { weight: delays.by_hiding_place(), factor: own.what_it_sought() },
            own.poor_aim(),
        ])
    } else {
        weightiest([
            Candidate { weight: -delays.luck, factor: own.own_luck() },
            Candidate { weight: -delays.by_hiding_place(), factor: own.what_it_sought() },
        ])
    };
    match factor.or_else(|| luck_as_a_whole(saved.abs(), own.own_luck())) {
        Some(factor) => factor,
        None if own.summary.is_well_aimed() => {
            own.credit_for_aim(Factor::SteadyAim { accuracy: own.summary.accuracy, saved })
        }
        None => Factor::Even { saved, rival_saved: None },
    }
}

/// The shots by which the place of its target delayed each side. Negative if it sped that side up.
struct HidingPlaces {
    delayed_own: Hundredths,
    delayed_rival: Hundredths,
}

impl HidingPlaces {
    fn of(own: &Shooter, rival: &Shooter) -> Self {
        let delayed_own = own.delays.by_hiding_place();
        let delayed_rival = rival.delays.by_hiding_place();
        // Two fleets that were both well hidden, or both poorly, cancel out.
        let shared = overlap(delayed_own, delayed_rival);
        Self { delayed_own: delayed_own - shared, delayed_rival: delayed_rival - shared }
    }
}

/// The page shows luck whole, with the part that a hiding place explains. A game in which that
/// comes to a shot cannot be called even.
fn luck_as_a_whole(weight: Hundredths, luck: Factor) -> Option<Factor> {
    (weight >= SHOT).then_some(luck)
}

/// The last of the weightiest, unless none weighs a whole shot.
fn weightiest(candidates: impl IntoIterator<Item = Candidate>) -> Option<Factor> {
    let telling = candidates.into_iter().filter(|candidate| candidate.weight >= SHOT);
    telling.max_by_key(|candidate| candidate.weight).map(|candidate| candidate.factor)
}
