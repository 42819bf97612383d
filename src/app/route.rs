//! Addresses. They are all fragments, so any static host serves them and sees none of them.

use std::fmt;

use super::Quick;
use crate::accounts::UserName;
use crate::battleship::game::SetupKind;
use crate::battleship::rules::Seat;
use crate::storage::{GameId, GameKind};

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) enum Route {
    #[default]
    Home,
    LogIn,
    Register,
    Unlock(UserName),
    Recover,
    Rps,
    Battleship,
    PassAndPlay,
    Challenge,
    Daily,
    Quick(Quick),
    /// The code of a challenge or a result, not yet checked.
    Link(String),
    Game(GameId),
    Seal(GameId),
    /// One seat's shot. Here and in `History`, 0 is the first and the address says 1.
    Review(GameId, Seat, usize),
    History(usize),
    Settings,
    Unknown,
}

impl Route {
    pub(crate) fn review(id: GameId) -> Self {
        Self::Review(id, Seat::First, 0)
    }

    /// Where a game of this kind is begun.
    pub(crate) fn beginning(kind: GameKind) -> Self {
        let GameKind::Battleship(setup) = kind else { return Self::Rps };
        match setup {
            SetupKind::Computer => Self::Battleship,
            SetupKind::PassAndPlay => Self::PassAndPlay,
            SetupKind::Challenge => Self::Challenge,
            SetupKind::FriendHunt | SetupKind::Daily | SetupKind::Practice => Self::Home,
        }
    }

    pub(crate) fn parse(fragment: &str) -> Self {
        Self::read(fragment.trim_matches(['#', '/'])).unwrap_or(Self::Unknown)
    }

    fn read(path: &str) -> Option<Self> {
        let place = |number: &str| number.parse::<usize>().ok()?.checked_sub(1);
        Some(match path.split('/').collect::<Vec<_>>()[..] {
            ["c"] => Self::Link(String::new()),
            ["c", code, ..] => Self::Link(code.into()),
            ["unlock", name] => {
                Self::Unlock(UserName::parse(str::from_utf8(&hex::decode(name).ok()?).ok()?).ok()?)
            }
            ["history", page] => Self::History(place(page)?),
            ["game", id] => Self::Game(GameId::parse(id)?),
            ["game", id, "seal"] => Self::Seal(GameId::parse(id)?),
            ["game", id, "review"] => Self::review(GameId::parse(id)?),
            ["game", id, "review", seat, shot] => {
                Self::Review(GameId::parse(id)?, *Seat::ALL.get(place(seat)?)?, place(shot)?)
            }
            [""] => Self::Home,
            ["login"] => Self::LogIn,
            ["register"] => Self::Register,
            ["recover"] => Self::Recover,
            ["rps"] => Self::Rps,
            ["battleship"] => Self::Battleship,
            ["pass-and-play"] => Self::PassAndPlay,
            ["challenge"] => Self::Challenge,
            ["daily"] => Self::Daily,
            ["quick", "battle"] => Self::Quick(Quick::Battle),
            ["quick", "classic"] => Self::Quick(Quick::Classic),
            ["quick", "match"] => Self::Quick(Quick::Match),
            ["history"] => Self::History(0),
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
            Self::Home => Ok(()),
            Self::LogIn => f.write_str("login"),
            Self::Register => f.write_str("register"),
            Self::Recover => f.write_str("recover"),
            Self::Rps => f.write_str("rps"),
            Self::Battleship => f.write_str("battleship"),
            Self::PassAndPlay => f.write_str("pass-and-play"),
            Self::Challenge => f.write_str("challenge"),
            Self::Daily => f.write_str("daily"),
            Self::Quick(Quick::Battle) => f.write_str("quick/battle"),
            Self::Quick(Quick::Classic) => f.write_str("quick/classic"),
            Self::Quick(Quick::Match) => f.write_str("quick/match"),
            Self::History(0) => f.write_str("history"),
            Self::Settings => f.write_str("settings"),
            Self::Unknown => f.write_str("unknown"),
        }
    }
}
