//! The lesson of a game: its headline, its evidence, and the key to its picture.

use super::Voice;
use crate::battleship::coach::{
    Factor, GameResult, Hiding, HidingQuality, Highlight, Hundredths, LuckSign, Picture, Repeat,
    Weakness,
};
use crate::text::numbers::tenths;
use crate::text::{Wording, sentences, t};

/// For "about 3 shots".
fn whole(shots: Hundredths) -> Hundredths {
    (shots.abs() + 50) / 100
}

fn is_good(hiding: Hiding) -> bool {
    hiding.quality == HidingQuality::Good
}

/// Picks a message's variant. Less than half a shot either way is even.
fn luck(saved: Hundredths) -> &'static str {
    match whole(saved) {
        0 => "even",
        _ if saved > 0 => "good",
        _ => "bad",
    }
}

/// It says whose luck it was, since a page can tell of both sides'.
fn luck_of(who: &str, name: &str, saved: Hundredths) -> String {
    t!("proof-luck", who = who, name = name, luck = luck(saved), shots = whole(saved))
}

fn sign_of_luck(saved: Hundredths, stroke: Option<LuckSign>) -> String {
    match stroke {
        Some(stroke) => stroke.words(),
        None => t!("proof-turned-up", luck = luck(saved)),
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
        let (who, name, rival) = (self.who, &self.name, &self.rival);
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
            Factor::OwnFleet(it) if is_good(it) => t!("lead-hid-well", who = who, name = name),
            Factor::OwnFleet(_) => t!("lead-hid-poorly", who = who, name = name),
            Factor::RivalFleet { hiding, .. } if is_good(hiding) => t!("lead-hard-fleet"),
            Factor::RivalFleet { .. } => t!("lead-easy-fleet"),
            Factor::OwnLuck { saved, aimed_well, .. } => match (saved > 0, aimed_well) {
                (true, true) => t!("lead-sharp-and-lucky", who = who, name = name),
                (true, false) => t!("lead-lucky", who = who, name = name),
                (false, true) => t!("lead-sharp-but-unlucky", who = who, name = name),
                (false, false) => t!("lead-unlucky", who = who, name = name),
            },
            Factor::RivalLuck { saved: 1.., .. } => t!("lead-lucky", who = "other", name = rival),
            Factor::RivalLuck { .. } => t!("lead-unlucky", who = "other", name = rival),
            Factor::Even { .. } => t!("lead-even"),
        }
    }

    pub(crate) fn evidence(&self, factor: Factor) -> String {
        let (who, name, rival) = (self.who, &self.name, &self.rival);
        match factor {
            Factor::TooShort => t!("proof-too-short"),
            Factor::GaveUp { left, rival_left: None, .. } => {
                t!("proof-hunt-left", shots = whole(left))
            }
            Factor::GaveUp { left, rival_left: Some(theirs), .. } => {
                let (shots, theirs) = (whole(left), whole(theirs));
                t!(
                    "proof-gave-up",
                    who = who,
                    name = name,
                    rival = rival,
                    shots = shots,
                    theirs = theirs
                )
            }
            Factor::PoorAim { wasted, shots, weakness } => {
                let waste = t!("proof-poor-aim", wasted = whole(wasted), shots = shots);
                sentences([waste].into_iter().chain(weakness.iter().map(Weakness::words)))
            }
            Factor::BetterAim { wasted, rival_wasted } => sentences([
                t!("proof-waste", who = who, name = name, shots = whole(wasted)),
                t!("proof-waste", who = "other", name = rival, shots = whole(rival_wasted)),
            ]),
            Factor::SteadyAim { accuracy, saved } => {
                sentences([t!("proof-steady-aim", accuracy = accuracy), luck_of(who, name, saved)])
            }
            Factor::Hints { hints, shots } => t!("proof-hints", hints = hints, shots = shots),
            Factor::Remembered { repeat, first_hit } => {
                let habit = repeat.as_ref().map_or_else(|| t!("proof-habit"), Repeat::words);
                let found = first_hit.map(|shot| t!("proof-looked-there", number = shot + 1));
                sentences([habit].into_iter().chain(found))
            }
            Factor::Outfoxed { delay } => t!("proof-outfoxed", shots = whole(delay)),
            Factor::FoundQuickly { shots, is_memory_saved: false } => {
                t!("proof-found-quickly", shots = shots)
            }
            Factor::FoundQuickly { shots, is_memory_saved: true } => {
                t!("proof-stumbled", shots = shots)
            }
            Factor::OwnFleet(hiding) => {
                sentences([search_time(hiding)].into_iter().chain(hiding_tip(hiding)))
            }
            Factor::RivalFleet { hiding, is_on_border } => {
                let tip = (is_good(hiding) && is_on_border).then(|| t!("tip-border"));
                sentences([search_time(hiding)].into_iter().chain(tip))
            }
            Factor::OwnLuck { saved, stroke, .. } => {
                sentences([sign_of_luck(saved, stroke), luck_of(who, name, saved)])
            }
            Factor::RivalLuck { saved, stroke } => {
                sentences([sign_of_luck(saved, stroke), luck_of("other", rival, saved)])
            }
            Factor::Even { saved, rival_saved } => {
                let rivals = rival_saved.map(|saved| luck_of("other", rival, saved));
                sentences([luck_of(who, name, saved)].into_iter().chain(rivals))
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

/// A word for a seat's luck, and how much of it there was.
pub(crate) fn luck_figure(saved: Hundredths) -> (String, String) {
    match whole(saved) {
        0 => (t!("luck-even"), t!("luck-even-about")),
        shots => (t!("luck-word", luck = luck(saved)), t!("luck-about", shots = shots)),
    }
}

pub(super) fn search_time(hiding: Hiding) -> String {
    t!("hiding-shots", shots = tenths(hiding.shots), usual = tenths(hiding.usual_shots))
}

pub(super) fn hiding_tip(hiding: Hiding) -> Option<String> {
    let room = hiding.wants_room.then(|| t!("hiding-tip-room"));
    room.or_else(|| hiding.wants_border.then(|| t!("hiding-tip")))
}

/// How to mend it.
impl Wording for Weakness {
    fn words(&self) -> String {
        match self {
            Self::DamagedShips => t!("tip-damaged-ships"),
            Self::WastedBlasts => t!("tip-wasted-blasts"),
            Self::WrongDepth => t!("tip-wrong-depth"),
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
