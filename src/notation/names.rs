//! One-word values.

use super::Notation;
use crate::accounts::UserName;
use crate::battleship::opponents::BattleshipOpponent;
use crate::battleship::rules::{Orientation, Rules, ShipKind};
use crate::calendar::Day;
use crate::goals::{Goal, Opponent};
use crate::people::Role;
use crate::rps::opponents::{RpsOpponent, Step};
use crate::rps::rules::{MatchLength, Outcome, Weapon};
use crate::seal::Nonce;

/// Implements `Notation` for an enum from one table, which the compiler holds to be complete.
macro_rules! spellings {
    ($type:ty { $($variant:ident $(($inner:path))? => $text:literal),+ $(,)? }) => {
        impl $crate::notation::Notation for $type {
            fn write(&self) -> String {
                match self {
                    $(Self::$variant $(($inner))? => $text.into()),+
                }
            }

            fn read(text: &str) -> Option<Self> {
                match text {
                    $($text => Some(Self::$variant $(($inner))?),)+
                    _ => None,
                }
            }
        }
    };
}
pub(crate) use spellings;

spellings!(Rules { Plus => "plus", Classic => "classic" });
spellings!(ShipKind {
    Carrier => "Carrier",
    Battleship => "Battleship",
    Cruiser => "Cruiser",
    Submarine => "Submarine",
    Destroyer => "Destroyer",
});
spellings!(Orientation { Horizontal => "horizontal", Vertical => "vertical" });
spellings!(BattleshipOpponent { Cadet => "cadet", Captain => "captain", Admiral => "admiral" });

spellings!(Role { Host => "host", Friend => "friend" });

spellings!(Weapon { Rock => "Rock", Paper => "Paper", Scissors => "Scissors" });
spellings!(Outcome { Win => "win", Loss => "loss", Tie => "tie" });
spellings!(Step { Same => "same", ToWhatBeatsIt => "beats", ToWhatItBeats => "loses" });
spellings!(RpsOpponent { Tally => "tally", Dice => "dice", MindReader => "mind-reader" });
spellings!(MatchLength {
    UntilQuit => "until-quit",
    FirstToThree => "first-to-3",
    FirstToFive => "first-to-5",
    FirstToTen => "first-to-10",
});

spellings!(Goal {
    FirstWin => "first-win",
    BeatTally => "beat-tally",
    SinkDaily => "sink-daily",
    BeatCaptain => "beat-captain",
    BeatDice => "beat-dice",
    WinClassic => "win-classic",
    ShutOutTally => "shut-out-tally",
    UnderPar => "under-par",
    BeatAdmiral => "beat-admiral",
    BeatMindReader => "beat-mind-reader",
    Accurate => "accurate",
    Unscathed => "unscathed",
    NoHabit => "no-habit",
    OutlastMemory => "outlast-memory",
    LongMatch => "long-match",
});

impl Notation for Opponent {
    fn write(&self) -> String {
        match self {
            Self::Rps(opponent) => opponent.write(),
            Self::Battleship(opponent) => opponent.write(),
        }
    }

    fn read(text: &str) -> Option<Self> {
        Notation::read(text).map(Self::Rps).or(Notation::read(text).map(Self::Battleship))
    }
}

impl Notation for UserName {
    fn write(&self) -> String {
        self.to_string()
    }

    fn read(text: &str) -> Option<Self> {
        Self::parse(text).ok()
    }
}

impl Notation for Day {
    fn write(&self) -> String {
        self.to_string()
    }

    /// Every digit must be there, or a link that was cut short would name another day.
    fn read(text: &str) -> Option<Self> {
        Self::parse(text).filter(|day| day.write() == text)
    }
}

impl Notation for Nonce {
    fn write(&self) -> String {
        self.to_string()
    }

    fn read(text: &str) -> Option<Self> {
        Self::parse(text)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn spelt<T: Notation + PartialEq>(values: impl IntoIterator<Item = T>) -> String {
        let spell = |value: T| Some(value.write()).filter(|text| T::read(text) == Some(value));
        values.into_iter().filter_map(spell).collect::<Vec<_>>().join(" ")
    }

    #[test]
    fn names_never_change() {
        let ships = Rules::Classic.classes().iter().map(|class| class.kind);
        assert_eq!(spelt(ships), "Carrier Battleship Cruiser Submarine Destroyer");
        assert_eq!(spelt(Rules::ALL), "plus classic");
        assert_eq!(spelt(Orientation::ALL), "horizontal vertical");
        assert_eq!(spelt(BattleshipOpponent::ALL), "cadet captain admiral");
        assert_eq!(spelt(Weapon::ALL), "Rock Paper Scissors");
        assert_eq!(spelt([Outcome::Win, Outcome::Loss, Outcome::Tie]), "win loss tie");
        assert_eq!(
            spelt([Step::Same, Step::ToWhatBeatsIt, Step::ToWhatItBeats]),
            "same beats loses"
        );
        assert_eq!(spelt(RpsOpponent::ALL), "tally dice mind-reader");
        assert_eq!(spelt(MatchLength::ALL), "until-quit first-to-3 first-to-5 first-to-10");
    }
}
