//! The spellings of one-word values.
//!
//! An enum is spelt by its serde attributes, so a new variant needs nothing here. Renaming a
//! variant would change its spelling, and the test below would fail.

use serde::Serialize;
use serde::de::DeserializeOwned;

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

/// An enum whose variants hold nothing, so that serde writes each as one word.
trait OneWord: Serialize + DeserializeOwned {}

impl OneWord for BattleshipOpponent {}
impl OneWord for Goal {}
impl OneWord for MatchLength {}
impl OneWord for Orientation {}
impl OneWord for Outcome {}
impl OneWord for Role {}
impl OneWord for RpsOpponent {}
impl OneWord for Rules {}
impl OneWord for ShipKind {}
impl OneWord for Step {}
impl OneWord for Weapon {}

impl<T: OneWord> Notation for T {
    fn to_notation(&self) -> String {
        // This fails only for a variant that holds something.
        serde_plain::to_string(self).unwrap_or_default()
    }

    fn read(text: &str) -> Option<Self> {
        serde_plain::from_str(text).ok()
    }
}

impl Notation for Opponent {
    fn to_notation(&self) -> String {
        match self {
            Self::Rps(opponent) => opponent.to_notation(),
            Self::Battleship(opponent) => opponent.to_notation(),
        }
    }

    fn read(text: &str) -> Option<Self> {
        match RpsOpponent::read(text) {
            Some(opponent) => Some(Self::Rps(opponent)),
            None => BattleshipOpponent::read(text).map(Self::Battleship),
        }
    }
}

impl Notation for UserName {
    fn to_notation(&self) -> String {
        self.to_string()
    }

    fn read(text: &str) -> Option<Self> {
        Self::parse(text).ok()
    }
}

impl Notation for Day {
    fn to_notation(&self) -> String {
        self.to_string()
    }

    /// Every digit must be there, or a link that was cut short would name another day.
    fn read(text: &str) -> Option<Self> {
        Self::parse(text).filter(|day| day.to_notation() == text)
    }
}

impl Notation for Nonce {
    fn to_notation(&self) -> String {
        self.to_string()
    }

    fn read(text: &str) -> Option<Self> {
        Self::parse(text)
    }
}

#[cfg(test)]
mod tests {
    use strum::VariantArray;

    use super::*;

    /// Each spelling must read as the variant with that name, and be written back the same.
    fn assert_spellings<T: Notation + std::fmt::Debug>(spellings: &[(&str, &str)]) {
        for &(variant, spelling) in spellings {
            let value = T::read(spelling).unwrap_or_else(|| panic!("{spelling} does not read"));
            assert_eq!(format!("{value:?}"), variant);
            assert_eq!(value.to_notation(), spelling);
        }
    }

    #[test]
    fn the_spellings_of_battleship_never_change() {
        let ships = ["Carrier", "Battleship", "Cruiser", "Submarine", "Destroyer"];
        assert_spellings::<ShipKind>(&ships.map(|ship| (ship, ship)));
        assert_spellings::<Rules>(&[("Plus", "plus"), ("Classic", "classic")]);
        assert_spellings::<Orientation>(&[("Horizontal", "horizontal"), ("Vertical", "vertical")]);
        assert_spellings::<BattleshipOpponent>(&[
            ("Cadet", "cadet"),
            ("Captain", "captain"),
            ("Admiral", "admiral"),
        ]);
    }

    #[test]
    fn the_spellings_of_rock_paper_scissors_never_change() {
        assert_spellings::<Weapon>(&["Rock", "Paper", "Scissors"].map(|weapon| (weapon, weapon)));
        assert_spellings::<Outcome>(&[("Win", "win"), ("Loss", "loss"), ("Tie", "tie")]);
        assert_spellings::<Step>(&[
            ("Same", "same"),
            ("ToWhatBeatsIt", "beats"),
            ("ToWhatItBeats", "loses"),
        ]);
        assert_spellings::<RpsOpponent>(&[
            ("Tally", "tally"),
            ("Dice", "dice"),
            ("MindReader", "mind-reader"),
        ]);
        assert_spellings::<MatchLength>(&[
            ("UntilQuit", "until-quit"),
            ("FirstToThree", "first-to-3"),
            ("FirstToFive", "first-to-5"),
            ("FirstToTen", "first-to-10"),
        ]);
    }

    #[test]
    fn the_spellings_of_roles_and_goals_never_change() {
        assert_spellings::<Role>(&[("Host", "host"), ("Friend", "friend")]);
        assert_spellings::<Goal>(&[
            ("FirstWin", "first-win"),
            ("BeatTally", "beat-tally"),
            ("SinkDaily", "sink-daily"),
            ("BeatCaptain", "beat-captain"),
            ("BeatDice", "beat-dice"),
            ("WinClassic", "win-classic"),
            ("ShutOutTally", "shut-out-tally"),
            ("UnderPar", "under-par"),
            ("BeatAdmiral", "beat-admiral"),
            ("BeatMindReader", "beat-mind-reader"),
            ("Accurate", "accurate"),
            ("Unscathed", "unscathed"),
            ("NoHabit", "no-habit"),
            ("OutlastMemory", "outlast-memory"),
            ("LongMatch", "long-match"),
        ]);
    }

    #[test]
    fn no_two_opponents_share_a_spelling() {
        for opponent in BattleshipOpponent::VARIANTS.iter().copied().map(Opponent::Battleship) {
            assert_eq!(Opponent::read(&opponent.to_notation()), Some(opponent));
        }
    }
}
