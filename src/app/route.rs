//! The routes, and their URLs (called "addresses" in this code). Each is a URL fragment such as
//! `#/history`, so any static host works and the host never sees the route.

use std::fmt;

use percent_encoding::percent_decode_str;

use crate::accounts::UserName;
use crate::app::quick::Quick;
use crate::battleship::game::DailyKind::{self, Plain, Sonar};
use crate::battleship::game::SetupKind;
use crate::battleship::rules::{Rules, Seat};
use crate::calendar::Day;
use crate::duels::DuelGame;
use crate::notation::Notation;
use crate::people::DuelId;
use crate::storage::{GameId, GameKind};
use crate::voyage::Mission;

#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[cfg_attr(test, derive(strum::EnumDiscriminants))]
#[cfg_attr(test, strum_discriminants(name(RouteKind), derive(strum::VariantArray)))]
pub(crate) enum Route {
    #[default]
    Home,
    LogIn,
    Register,
    Unlock(UserName),
    Recover,
    RecoveryCode,
    Rps,
    Battleship,
    PassAndPlay,
    Challenge(DuelGame),
    /// Choosing the weapons for a rematch of this duel.
    RematchThrows(DuelId),
    Friends,
    /// The hunt of this day, or else of today.
    Daily(DailyKind, Option<Day>),
    /// The month that has this day, or else this month.
    Calendar(DailyKind, Option<Day>),
    Quick(Quick),
    MindTest,
    Voyage,
    /// This starts a try at the mission, or resumes one.
    Mission(&'static Mission),
    /// The code of a challenge or a result, not yet checked.
    Link(String),
    Game(GameId),
    Seal(GameId),
    /// The review at one shot of one seat. Indices in a `Route` count from 0, but from 1 in its
    /// URL.
    Review(GameId, Seat, usize),
    /// One of a seat's costliest shots, to try again.
    Trial(GameId, Seat, usize),
    /// The puzzle that comes from this battle.
    PuzzleFrom(GameId),
    /// One page of the history.
    History(usize),
    Progress,
    Settings,
    Puzzles,
    Unknown,
}

impl Route {
    pub(crate) const CHALLENGE: Self = Self::Challenge(DuelGame::Battleship(Rules::Plus));

    /// Whether it is a game that anyone can open, in any browser.
    pub(super) fn is_for_anyone(&self) -> bool {
        match self {
            Self::Game(id) => id.as_daily().is_some() || id.as_hunt().is_some(),
            _ => matches!(
                self,
                Self::Link(_)
                    | Self::Daily(..)
                    | Self::Quick(_)
                    | Self::MindTest
                    | Self::Voyage
                    | Self::Mission(_)
            ),
        }
    }

    /// Whether it is a page for logging in, registering, unlocking or recovering an account.
    pub(super) fn is_account_access(&self) -> bool {
        matches!(self, Self::LogIn | Self::Register | Self::Unlock(_) | Self::Recover)
    }

    /// The saved game that the address is about.
    pub(super) fn game(&self) -> Option<&GameId> {
        match self {
            Self::Game(id)
            | Self::Seal(id)
            | Self::Review(id, ..)
            | Self::Trial(id, ..)
            | Self::PuzzleFrom(id) => Some(id),
            _ => None,
        }
    }

    pub(crate) fn review(id: GameId) -> Self {
        Self::Review(id, Seat::First, 0)
    }

    /// Where a game of this kind is begun.
    pub(crate) fn beginning(kind: GameKind) -> Self {
        let GameKind::Battleship(setup) = kind else { return Self::Rps };
        match setup {
            SetupKind::Computer => Self::Battleship,
            SetupKind::PassAndPlay => Self::PassAndPlay,
            SetupKind::Challenge => Self::CHALLENGE,
            SetupKind::Mission => Self::Voyage,
            SetupKind::FriendHunt | SetupKind::Duel | SetupKind::Daily | SetupKind::Practice => {
                Self::Home
            }
        }
    }

    /// Parses a URL fragment. A chat app may have percent-encoded it again, or appended its own
    /// text.
    pub(crate) fn parse(fragment: &str) -> Self {
        let fragment = percent_decode_str(fragment).decode_utf8_lossy();
        let fragment = fragment.trim_start_matches(['#', '/']);
        if let Some(code) = fragment.strip_prefix("c/") {
            return Self::Link(code.into());
        }
        let is_end = |c: char| !c.is_ascii_alphanumeric() && !matches!(c, '/' | '-' | '_' | ':');
        let path = fragment.split(is_end).next().unwrap_or_default();
        let path = path.trim_end_matches(|c: char| c.is_ascii_punctuation());
        Self::read(path).unwrap_or(Self::Unknown)
    }

    fn read(path: &str) -> Option<Self> {
        let index = |number: &str| number.parse::<usize>().ok()?.checked_sub(1);
        let seat_numbered = |number| Seat::BOTH.get(index(number)?).copied();
        Some(match path.split('/').collect::<Vec<_>>()[..] {
            ["c"] => Self::Link(String::new()),
            ["unlock", name] => {
                let name = String::from_utf8(hex::decode(name).ok()?).ok()?;
                Self::Unlock(UserName::parse(&name).ok()?)
            }
            ["history", page] => Self::History(index(page)?),
            ["game", id] => Self::Game(GameId::parse(id)?),
            ["game", id, "seal"] => Self::Seal(GameId::parse(id)?),
            ["game", id, "review"] => Self::review(GameId::parse(id)?),
            ["game", id, "review", seat, shot] => {
                Self::Review(GameId::parse(id)?, seat_numbered(seat)?, index(shot)?)
            }
            ["game", id, "review", seat, "try", number] => {
                Self::Trial(GameId::parse(id)?, seat_numbered(seat)?, index(number)?)
            }
            ["game", id, "puzzle"] => Self::PuzzleFrom(GameId::parse(id)?),
            [""] => Self::Home,
            ["login"] => Self::LogIn,
            ["register"] => Self::Register,
            ["recover"] => Self::Recover,
            ["recovery-code"] => Self::RecoveryCode,
            ["rps"] => Self::Rps,
            ["battleship"] => Self::Battleship,
            ["pass-and-play"] => Self::PassAndPlay,
            ["challenge"] => Self::CHALLENGE,
            ["challenge", "rps"] => Self::Challenge(DuelGame::Rps),
            ["challenge", rules] => {
                let rules = Rules::read(rules)
                    .filter(|rules| *rules != Rules::default() && Rules::OFFERED.contains(rules))?;
                Self::Challenge(DuelGame::Battleship(rules))
            }
            ["challenge", "rps", duel] => Self::RematchThrows(DuelId::read(duel)?),
            ["friends"] => Self::Friends,
            ["daily"] => Self::Daily(Plain, None),
            ["daily", day] => Self::Daily(Plain, Some(Day::read(day)?)),
            ["sonar"] => Self::Daily(Sonar, None),
            ["sonar", "calendar"] => Self::Calendar(Sonar, None),
            ["sonar", "calendar", day] => Self::Calendar(Sonar, Some(Day::read(day)?)),
            ["sonar", day] => Self::Daily(Sonar, Some(Day::read(day)?)),
            ["calendar"] => Self::Calendar(Plain, None),
            ["calendar", day] => Self::Calendar(Plain, Some(Day::read(day)?)),
            ["quick", "battle"] => Self::Quick(Quick::Battle),
            ["quick", "classic"] => Self::Quick(Quick::Classic),
            ["quick", "match"] => Self::Quick(Quick::Match),
            ["history"] => Self::History(0),
            ["random"] => Self::MindTest,
            ["voyage"] => Self::Voyage,
            ["voyage", number] => Self::Mission(Mission::numbered(number.parse().ok()?)?),
            ["progress"] => Self::Progress,
            ["puzzles"] => Self::Puzzles,
            ["settings"] => Self::Settings,
            _ => return None,
        })
    }
}

impl fmt::Display for Route {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("#/")?;
        match self {
            Self::Link(code) => write!(f, "c/{code}"),
            Self::Unlock(name) => write!(f, "unlock/{}", hex::encode(name.to_string().as_bytes())),
            Self::History(page @ 1..) => write!(f, "history/{}", page + 1),
            Self::Game(id) => write!(f, "game/{id}"),
            Self::Seal(id) => write!(f, "game/{id}/seal"),
            Self::Review(id, Seat::First, 0) => write!(f, "game/{id}/review"),
            Self::Review(id, seat, shot) => {
                write!(f, "game/{id}/review/{}/{}", *seat as usize + 1, shot + 1)
            }
            Self::Trial(id, seat, number) => {
                write!(f, "game/{id}/review/{}/try/{}", *seat as usize + 1, number + 1)
            }
            Self::PuzzleFrom(id) => write!(f, "game/{id}/puzzle"),
            Self::Home => Ok(()),
            Self::LogIn => f.write_str("login"),
            Self::Register => f.write_str("register"),
            Self::Recover => f.write_str("recover"),
            Self::RecoveryCode => f.write_str("recovery-code"),
            Self::Rps => f.write_str("rps"),
            Self::Battleship => f.write_str("battleship"),
            Self::PassAndPlay => f.write_str("pass-and-play"),
            &Self::CHALLENGE => f.write_str("challenge"),
            Self::Challenge(DuelGame::Battleship(rules)) => {
                write!(f, "challenge/{}", rules.to_notation())
            }
            Self::Challenge(DuelGame::Rps) => f.write_str("challenge/rps"),
            Self::RematchThrows(duel) => write!(f, "challenge/rps/{}", duel.to_notation()),
            Self::Friends => f.write_str("friends"),
            Self::Daily(Plain, day) => write_with_day(f, "daily", *day),
            Self::Daily(Sonar, day) => write_with_day(f, "sonar", *day),
            Self::Calendar(Plain, day) => write_with_day(f, "calendar", *day),
            Self::Calendar(Sonar, day) => write_with_day(f, "sonar/calendar", *day),
            Self::Quick(Quick::Battle) => f.write_str("quick/battle"),
            Self::Quick(Quick::Classic) => f.write_str("quick/classic"),
            Self::Quick(Quick::Match) => f.write_str("quick/match"),
            Self::History(0) => f.write_str("history"),
            Self::MindTest => f.write_str("random"),
            Self::Voyage => f.write_str("voyage"),
            Self::Mission(mission) => write!(f, "voyage/{}", mission.number()),
            Self::Progress => f.write_str("progress"),
            Self::Puzzles => f.write_str("puzzles"),
            Self::Settings => f.write_str("settings"),
            Self::Unknown => f.write_str("unknown"),
        }
    }
}

fn write_with_day(f: &mut fmt::Formatter<'_>, path: &str, day: Option<Day>) -> fmt::Result {
    match day {
        Some(day) => write!(f, "{path}/{day}"),
        None => f.write_str(path),
    }
}
