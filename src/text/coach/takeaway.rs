//! The words for a game's lesson: its headline, its evidence, and the key to its picture.

use super::{ONE_SHOT, Voice};
use crate::battleship::coach::{
    Factor, GameResult, Hiding, HidingQuality, Highlight, Hundredths, LuckSign, Picture, Repeat,
    Weakness,
};
use crate::text::numbers::tenths;
use crate::text::{Wording, sentences, t};

/// Rounds to the nearest whole shot and drops the sign, as in "about 3 shots".
fn whole_shots(shots: Hundredths) -> Hundredths {
    (shots.abs() + ONE_SHOT / 2) / ONE_SHOT
}

fn followed_by(sentence: String, next: Option<String>) -> String {
    match next {
        Some(next) => sentences([sentence, next]),
        None => sentence,
    }
}

fn is_well_hidden(hiding: Hiding) -> bool {
    hiding.quality == HidingQuality::Good
}

/// Names the case of `$luck`. Less than half a shot either way is even.
fn luck_case(saved: Hundredths) -> &'static str {
    if whole_shots(saved) == 0 {
        "even"
    } else if saved > 0 {
        "good"
    } else {
        "bad"
    }
}

/// The sentence says whose luck it was, since one page can give the luck of both sides.
fn luck_of(who: &str, name: &str, saved: Hundredths) -> String {
    t!("proof-luck", who = who, name = name, luck = luck_case(saved), shots = whole_shots(saved))
}

/// Names one event that shows the luck, or else says that the hits came early or late.
fn sign_of_luck(saved: Hundredths, sign: Option<LuckSign>) -> String {
    match sign {
        Some(sign) => sign.words(),
        None => t!("proof-turned-up", luck = luck_case(saved)),
    }
}

impl Voice {
    pub(crate) fn question(&self, outcome: GameResult) -> String {
        let Self { who, name, .. } = self;
        match outcome {
            GameResult::Won => t!("why-won", who = *who, name = name),
            GameResult::Lost => t!("why-lost", who = *who, name = name),
            GameResult::Hunted => t!("why-hunt"),
        }
    }

    pub(crate) fn headline(&self, factor: Factor) -> String {
        let &Self { who, ref name, ref rival } = self;
        match factor {
            Factor::TooShort => t!("lead-too-short"),
            Factor::GaveUp { rival_left: None, .. } => t!("lead-hunt-left", who = who, name = name),
            Factor::GaveUp { is_own: true, .. } => t!("lead-gave-up", who = who, name = name),
            Factor::GaveUp { is_own: false, .. } => t!("lead-gave-up", who = "other", name = rival),
            Factor::PoorAim { weakness, .. } => match weakness {
                None => t!("lead-poor-aim", who = who, name = name),
                Some(Weakness::DamagedShips) => t!("lead-damaged-ships", who = who, name = name),
                Some(Weakness::WastedBlasts) => t!("lead-wasted-blasts", who = who, name = name),
                Some(Weakness::WrongDepth) => t!("lead-wrong-depth", who = who, name = name),
                Some(Weakness::IgnoredRanges) => t!("lead-ignored-ranges", who = who, name = name),
                Some(Weakness::UnlikelyWater) => t!("lead-unlikely-water", who = who, name = name),
            },
            Factor::BetterAim { .. } => {
                t!("lead-better-aim", who = who, name = name, rival = rival)
            }
            Factor::SteadyAim { .. } => t!("lead-steady-aim"),
            Factor::Hints { .. } => t!("lead-hints"),
            Factor::Remembered { .. } => t!("lead-remembered"),
            Factor::Outfoxed { .. } => t!("lead-outfoxed"),
            Factor::FoundQuickly { .. } => t!("lead-found-quickly"),
            Factor::OwnFleet(hiding) if is_well_hidden(hiding) => {
                t!("lead-hid-well", who = who, name = name)
            }
            Factor::OwnFleet(_) => t!("lead-hid-poorly", who = who, name = name),
            Factor::RivalFleet { hiding, .. } if is_well_hidden(hiding) => t!("lead-hard-fleet"),
            Factor::RivalFleet { .. } => t!("lead-easy-fleet"),
            Factor::OwnLuck { saved: 1.., aimed_well: true, .. } => {
                t!("lead-sharp-and-lucky", who = who, name = name)
            }
            Factor::OwnLuck { saved: 1.., .. } => t!("lead-lucky", who = who, name = name),
            Factor::OwnLuck { aimed_well: true, .. } => {
                t!("lead-sharp-but-unlucky", who = who, name = name)
            }
            Factor::OwnLuck { .. } => t!("lead-unlucky", who = who, name = name),
            Factor::RivalLuck { saved: 1.., .. } => t!("lead-lucky", who = "other", name = rival),
            Factor::RivalLuck { .. } => t!("lead-unlucky", who = "other", name = rival),
            Factor::Even { .. } => t!("lead-even"),
        }
    }

    pub(crate) fn evidence(&self, factor: Factor) -> String {
        let &Self { who, ref name, ref rival } = self;
        match factor {
            Factor::TooShort => t!("proof-too-short"),
            Factor::GaveUp { left, rival_left: None, .. } => {
                t!("proof-hunt-left", shots = whole_shots(left))
            }
            Factor::GaveUp { left, rival_left: Some(rival_left), .. } => {
                t!(
                    "proof-gave-up",
                    who = who,
                    name = name,
                    rival = rival,
                    shots = whole_shots(left),
                    rival_shots = whole_shots(rival_left)
                )
            }
            Factor::PoorAim { wasted, shots, weakness } => {
                let waste = t!("proof-poor-aim", wasted = whole_shots(wasted), shots = shots);
                followed_by(waste, weakness.as_ref().map(Weakness::words))
            }
            Factor::BetterAim { wasted, rival_wasted } => sentences([
                t!("proof-waste", who = who, name = name, shots = whole_shots(wasted)),
                t!("proof-waste", who = "other", name = rival, shots = whole_shots(rival_wasted)),
            ]),
            Factor::SteadyAim { accuracy, saved } => {
                sentences([t!("proof-steady-aim", accuracy = accuracy), luck_of(who, name, saved)])
            }
            Factor::Hints { hints, shots } => t!("proof-hints", hints = hints, shots = shots),
            Factor::Remembered { repeat, first_hit } => {
                let habit = repeat.as_ref().map_or_else(|| t!("proof-habit"), Repeat::words);
                let first_hit = first_hit.map(|shot| t!("proof-looked-there", number = shot + 1));
                followed_by(habit, first_hit)
            }
            Factor::Outfoxed { delay } => t!("proof-outfoxed", shots = whole_shots(delay)),
            Factor::FoundQuickly { shots, is_memory_saved: false } => {
                t!("proof-found-quickly", shots = shots)
            }
            Factor::FoundQuickly { shots, is_memory_saved: true } => {
                t!("proof-stumbled", shots = shots)
            }
            Factor::OwnFleet(hiding) => followed_by(shots_to_sink(hiding), hiding_tip(hiding)),
            Factor::RivalFleet { hiding, is_on_border } => {
                let tip = (is_well_hidden(hiding) && is_on_border).then(|| t!("tip-border"));
                followed_by(shots_to_sink(hiding), tip)
            }
            Factor::OwnLuck { saved, sign, .. } => {
                sentences([sign_of_luck(saved, sign), luck_of(who, name, saved)])
            }
            Factor::RivalLuck { saved, sign } => {
                sentences([sign_of_luck(saved, sign), luck_of("other", rival, saved)])
            }
            Factor::Even { saved, rival_saved } => {
                let rival_luck = rival_saved.map(|saved| luck_of("other", rival, saved));
                followed_by(luck_of(who, name, saved), rival_luck)
            }
        }
    }

    pub(crate) fn caption(&self, picture: &Picture) -> String {
        match picture.highlight {
            Highlight::Fleet if picture.board.is_own => {
                t!("picture-own-fleet", who = self.who, name = &self.name)
            }
            Highlight::Fleet => t!("picture-rival-fleet"),
            Highlight::Expected(_) => t!("picture-expected"),
            Highlight::PoorShots(_) => t!("picture-poor-shots"),
            Highlight::GoodShots(_) => t!("picture-good-shots"),
            Highlight::LuckyShot(_) => t!("picture-lucky-shot"),
        }
    }
}

/// Gives a seat's luck as a label, such as `Lucky`, and then an amount, such as `by about 2 shots`.
pub(crate) fn luck_figure(saved: Hundredths) -> (String, String) {
    match whole_shots(saved) {
        0 => (t!("luck-even"), t!("luck-even-about")),
        shots => (t!("luck-word", luck = luck_case(saved)), t!("luck-about", shots = shots)),
    }
}

/// Says how many shots it takes to sink this fleet, and how many to sink a usual one.
pub(super) fn shots_to_sink(hiding: Hiding) -> String {
    t!("hiding-shots", shots = tenths(hiding.shots), usual = tenths(hiding.usual_shots))
}

pub(super) fn hiding_tip(hiding: Hiding) -> Option<String> {
    if hiding.wants_room {
        Some(t!("hiding-tip-room"))
    } else if hiding.wants_border {
        Some(t!("hiding-tip"))
    } else {
        None
    }
}

/// A weakness is worded as a tip on how to mend it.
impl Wording for Weakness {
    fn words(&self) -> String {
        match self {
            Self::DamagedShips => t!("tip-damaged-ships"),
            Self::WastedBlasts => t!("tip-wasted-blasts"),
            Self::WrongDepth => t!("tip-wrong-depth"),
            Self::IgnoredRanges => t!("tip-ignored-ranges"),
            Self::UnlikelyWater => t!("tip-unlikely-water"),
        }
    }
}

impl Wording for Repeat {
    fn words(&self) -> String {
        t!("proof-repeat", ship = self.ship.kind().words(), times = self.times, games = self.games)
    }
}

impl Wording for LuckSign {
    fn words(&self) -> String {
        match *self {
            Self::LongShot { shot, chance } => {
                t!("proof-long-shot", number = shot + 1, chance = chance)
            }
            Self::MissesInARow(misses) => t!("proof-misses", misses = misses),
            Self::StillHidden(ship) => t!("proof-still-hidden", ship = ship.words()),
        }
    }
}
