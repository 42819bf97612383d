//! Finds what decided a game, by weighing aim, hiding and luck against each other in shots.
//!
//! 1. `Delays` says how many extra shots each of the three cost each side.
//! 2. Each becomes a `Candidate`, which weighs as much as it moved the game toward its result.
//! 3. The heaviest candidate decided the game, if it weighs a whole shot. If none does, a few
//!    plainer explanations are tried, and then the game is called even.
//!
//! Say that the player won, and lost 1 shot to aim and 2 to luck, while the rival lost 4 to aim and
//! 1 to luck. Aim then weighs 4 - 1 = 3, and luck 1 - 2 = -1, so the better aim decided it.
//!
//! "Own" means the seat whose review this is, and "rival" means the other seat.

use super::delays::common_part;
use super::shooter::Shooter;
use super::side::Side;
use super::summary::SHARP_ACCURACY;
use super::{Factor, GameResult, Hundredths, ONE_SHOT, Picture, Takeaway};
use crate::battleship::rules::{Battle, Seat};

/// Below this accuracy, in per cent, aim counts double, because such a player gains more from
/// advice on aim than from hearing about luck.
const LOW_ACCURACY: u8 = 60;
/// From `LOW_ACCURACY` up, aim is blamed only if it wasted at least this much.
const NOTABLE_WASTE: Hundredths = 150;
/// Below `LOW_ACCURACY`, aim is blamed for a resigned hunt if it wasted at least this much.
const WASTE_BEFORE_RESIGNING: Hundredths = 200;

/// Something that may have decided the game.
#[derive(Clone, Copy)]
struct Candidate {
    /// The shots by which it moved the game toward its result. They are negative if it worked
    /// against that result.
    weight: Hundredths,
    factor: Factor,
}

/// A finished game, seen from one seat.
pub(super) struct Contest<'a> {
    pub(super) battle: &'a Battle,
    pub(super) seat: Seat,
    pub(super) own: &'a Side,
    /// A hunt has no rival.
    pub(super) rival: Option<&'a Side>,
}

impl Contest<'_> {
    pub(super) fn takeaway(&self) -> Takeaway {
        let factor = self.deciding_factor().unwrap_or(Factor::TooShort);
        let saved_by_luck = match factor {
            Factor::RivalLuck { .. } => None,
            _ => Shooter::of(self.own).map(|own| own.saved_by_luck()),
        };
        let picture = Picture::of(factor, self.own, self.rival);
        Takeaway { outcome: self.outcome(), factor, picture, saved_by_luck }
    }

    fn outcome(&self) -> GameResult {
        if self.rival.is_none() {
            GameResult::Hunted
        } else if self.battle.winner() == Some(self.seat) {
            GameResult::Won
        } else {
            GameResult::Lost
        }
    }

    /// Returns `None` if a side never fired.
    fn deciding_factor(&self) -> Option<Factor> {
        let own = Shooter::of(self.own)?;
        Some(match self.rival {
            Some(rival) => self.what_decided_battle(&own, &Shooter::of(rival)?),
            None if self.battle.resigned().is_some() => what_decided_resigned_hunt(&own),
            None => what_decided_finished_hunt(&own),
        })
    }

    fn what_decided_battle(&self, own: &Shooter, rival: &Shooter) -> Factor {
        // These are the shots that each side still needed when the battle ended.
        let left = own.summary.left;
        let rival_left = rival.summary.left;
        let has_won = self.outcome() == GameResult::Won;
        let winners_lead = if has_won { rival_left - left } else { left - rival_left };

        // A side that resigns while needing 50% more shots than the other was losing anyway.
        let clear_lead = ONE_SHOT.max(left.min(rival_left) / 2);
        if let Some(resigned) = self.battle.resigned()
            && winners_lead < clear_lead
        {
            let is_own = resigned == self.seat;
            return Factor::GaveUp { is_own, left, rival_left: Some(rival_left) };
        }

        let factor = if has_won { why_won(own, rival) } else { why_lost(own, rival, winners_lead) };
        factor.unwrap_or(Factor::Even {
            saved: own.saved_by_luck(),
            rival_saved: Some(rival.saved_by_luck()),
        })
    }
}

/// Explains a win by whatever delayed the rival or sped up the reviewed seat.
fn why_won(own: &Shooter, rival: &Shooter) -> Option<Factor> {
    // Report the luck of the side whose luck contributed more to the win.
    let was_rival_unluckier = -rival.saved_by_luck() > own.saved_by_luck();
    let luck = Candidate {
        weight: rival.delays.luck - own.delays.luck,
        factor: if was_rival_unluckier { rival.as_rival_luck() } else { own.as_own_luck() },
    };
    let hiding = HidingDelays::of(own, rival);
    let rival_hid_poorly = Candidate { weight: -hiding.of_own, factor: own.as_rival_hiding() };
    let own_hid_well = Candidate { weight: hiding.of_rival, factor: rival.as_own_hiding() };
    let better_aim = Factor::BetterAim { wasted: own.delays.aim, rival_wasted: rival.delays.aim };
    let aim = Candidate {
        weight: rival.delays.aim - own.delays.aim,
        factor: own.praise_unless_hinted(better_aim),
    };

    let lead_in_luck = own.saved_by_luck() - rival.saved_by_luck();
    heaviest([luck, rival_hid_poorly, own_hid_well, aim])
        .or_else(|| luck_as_shown(lead_in_luck, luck.factor))
}

/// Explains a loss by whatever delayed the reviewed seat or sped up the rival. Causes that the
/// player can improve get extra weight.
fn why_lost(own: &Shooter, rival: &Shooter, winners_lead: Hundredths) -> Option<Factor> {
    // Report the luck of the side whose luck contributed more to the loss.
    let was_rival_luckier = rival.saved_by_luck() > -own.saved_by_luck();
    let luck = Candidate {
        weight: own.delays.luck - rival.delays.luck,
        factor: if was_rival_luckier { rival.as_rival_luck() } else { own.as_own_luck() },
    };
    let hiding = HidingDelays::of(own, rival);
    let rival_hid_well = Candidate { weight: hiding.of_own, factor: own.as_rival_hiding() };
    let rival_sped_up_by = if rival.side.foresaw_target() {
        // A habit will lose the next game too, so it counts double.
        -2 * rival.delays.credited_to_hiding()
    } else {
        -hiding.of_rival
    };
    let own_hid_poorly = Candidate { weight: rival_sped_up_by, factor: rival.as_own_hiding() };
    let aim = poor_aim(own);

    let rivals_lead_in_luck = rival.saved_by_luck() - own.saved_by_luck();
    let factor = heaviest([luck, rival_hid_well, own_hid_poorly, aim])
        .or_else(|| luck_as_shown(rivals_lead_in_luck, luck.factor))
        .or_else(|| rival.as_quick_despite_memory())?;

    // The player is given no excuse for a game that better aim would have won.
    let is_excuse = matches!(
        factor,
        Factor::OwnLuck { .. } | Factor::RivalLuck { .. } | Factor::RivalFleet { .. }
    );
    let better_aim_would_have_won =
        aim.weight > 0 && own.delays.aim >= winners_lead && own.summary.accuracy < SHARP_ACCURACY;
    Some(if is_excuse && better_aim_would_have_won { aim.factor } else { factor })
}

fn what_decided_resigned_hunt(own: &Shooter) -> Factor {
    if own.summary.accuracy < LOW_ACCURACY && own.delays.aim >= WASTE_BEFORE_RESIGNING {
        own.as_poor_aim()
    } else {
        Factor::GaveUp { is_own: true, left: own.summary.left, rival_left: None }
    }
}

/// A hunt has no winner, so its result is that it was slower than usual, or quicker.
fn what_decided_finished_hunt(own: &Shooter) -> Factor {
    let luck = own.as_own_luck();
    let hiding = own.as_rival_hiding();
    let was_slow = own.delays.total() > 0;
    let heaviest = if was_slow {
        heaviest([
            Candidate { weight: own.delays.luck, factor: luck },
            Candidate { weight: own.delays.credited_to_hiding(), factor: hiding },
            poor_aim(own),
        ])
    } else {
        // Aim is no candidate here, since it can only lose shots.
        heaviest([
            Candidate { weight: -own.delays.luck, factor: luck },
            Candidate { weight: -own.delays.credited_to_hiding(), factor: hiding },
        ])
    };

    let saved = own.saved_by_luck();
    if let Some(factor) = heaviest.or_else(|| luck_as_shown(saved.abs(), luck)) {
        factor
    } else if own.summary.is_well_aimed() {
        own.praise_unless_hinted(Factor::SteadyAim { accuracy: own.summary.accuracy, saved })
    } else {
        Factor::Even { saved, rival_saved: None }
    }
}

/// Poor aim has no weight unless there is a poor shot to show.
fn poor_aim(own: &Shooter) -> Candidate {
    let wasted = own.delays.aim;
    let weight = if !own.summary.worst_grade.is_poor() {
        0
    } else if own.summary.accuracy < LOW_ACCURACY {
        2 * wasted
    } else if wasted >= NOTABLE_WASTE {
        wasted
    } else {
        0
    };
    Candidate { weight, factor: own.as_poor_aim() }
}

/// The shots by which each side was delayed by the hiding place of the fleet that it fired at.
struct HidingDelays {
    of_own: Hundredths,
    of_rival: Hundredths,
}

impl HidingDelays {
    fn of(own: &Shooter, rival: &Shooter) -> Self {
        let of_own = own.delays.credited_to_hiding();
        let of_rival = rival.delays.credited_to_hiding();
        // Two fleets that were both well hidden, or both poorly, cancel out.
        let shared = common_part(of_own, of_rival);
        Self { of_own: of_own - shared, of_rival: of_rival - shared }
    }
}

/// The review displays a side's total luck, including the part that is counted here as hiding. If
/// that total is a whole shot or more, calling the game even would contradict the display.
fn luck_as_shown(shown: Hundredths, luck: Factor) -> Option<Factor> {
    (shown >= ONE_SHOT).then_some(luck)
}

/// Returns `None` unless a candidate weighs a whole shot. A tie goes to the later one.
fn heaviest(candidates: impl IntoIterator<Item = Candidate>) -> Option<Factor> {
    let heaviest = candidates.into_iter().max_by_key(|candidate| candidate.weight)?;
    (heaviest.weight >= ONE_SHOT).then_some(heaviest.factor)
}
