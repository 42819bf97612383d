//! A game of any kind, with its id and times.

use super::GameId;
use crate::accounts::UserName;
use crate::battleship::game::{BattleshipGame, Move, Placing, Setup, SetupKind};
use crate::battleship::rules::{Rules, Seat};
use crate::calendar::{Day, Timestamp};
use crate::duels::{Duel, DuelPhase};
use crate::goals::Opponent;
use crate::notation::Link;
use crate::people::{DuelId, Role};
use crate::rps::duel::RpsDuel;
use crate::rps::game::{RpsGame, RpsSetup};
use crate::rps::rules::Outcome;

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct SavedGame {
    pub(crate) id: GameId,
    /// When its latest move was made.
    pub(crate) played: Timestamp,
    /// What games are sorted by: `played`, unless the clock was behind an earlier game's.
    pub(crate) order: Timestamp,
    pub(crate) game: Game,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Game {
    Rps(RpsGame),
    /// The role is the player's.
    RpsDuel(Role, RpsDuel),
    Placing(Placing),
    Battle(Box<BattleshipGame>),
    /// A challenge that the player has sent, stored as its link.
    Sent(Link),
}

/// A player has at most one game of each kind to resume, except for daily hunts, duels and
/// missions.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum GameKind {
    Rps,
    Battleship(SetupKind),
    RpsDuel,
    Sent,
    MindTest,
    RpsMission,
}

impl Game {
    /// What `viewer` has to play, watch or look back on. `None` for a host with no answer yet.
    pub(crate) fn of_duel(viewer: Role, duel: Duel) -> Option<Self> {
        if viewer == Role::Host && duel.phase() == DuelPhase::Challenged {
            return None;
        }
        match duel {
            Duel::Battle(duel) => duel.game(viewer).map(Self::from),
            Duel::Rps(duel) => Some(Self::RpsDuel(viewer, duel)),
        }
    }

    /// The player's role, and the duel as it stands now.
    pub(crate) fn duel(&self) -> Option<(Role, Duel)> {
        match self {
            Self::RpsDuel(viewer, duel) => Some((*viewer, Duel::Rps(duel.clone()))),
            Self::Battle(game) => game.duel().map(|(viewer, duel)| (viewer, Duel::Battle(duel))),
            Self::Rps(_) | Self::Placing(_) | Self::Sent(_) => None,
        }
    }

    pub(crate) fn kind(&self) -> GameKind {
        match self {
            Self::Rps(game) => match game.setup() {
                RpsSetup::Match(..) => GameKind::Rps,
                RpsSetup::MindTest => GameKind::MindTest,
                RpsSetup::Mission { .. } => GameKind::RpsMission,
            },
            Self::RpsDuel(..) => GameKind::RpsDuel,
            Self::Placing(placing) => GameKind::Battleship(placing.setup().into()),
            Self::Battle(game) => GameKind::Battleship(game.setup().into()),
            Self::Sent(_) => GameKind::Sent,
        }
    }

    pub(crate) fn is_over(&self) -> bool {
        match self {
            Self::Rps(game) => game.outcome().is_some(),
            Self::RpsDuel(_, duel) => duel.is_over(),
            Self::Placing(_) | Self::Sent(_) => false,
            Self::Battle(game) => game.is_over(),
        }
    }

    /// Only Battleship has a choice of rules.
    pub(crate) fn rules(&self) -> Option<Rules> {
        match self {
            Self::Placing(placing) => Some(placing.draft().rules()),
            Self::Battle(game) => Some(game.rules()),
            Self::Rps(_) | Self::RpsDuel(..) | Self::Sent(_) => None,
        }
    }

    pub(crate) fn opponent(&self) -> Option<Opponent> {
        match self {
            Self::Rps(game) => game.setup().opponent().map(Opponent::Rps),
            Self::Placing(placing) => placing.setup().facts().opponent().map(Opponent::Battleship),
            Self::Battle(game) => game.facts().opponent().map(Opponent::Battleship),
            Self::RpsDuel(..) | Self::Sent(_) => None,
        }
    }

    /// How the game counts in the player's wins and losses. An unfinished game has no outcome. Nor
    /// has a game between two people at this device, nor one that ran until the player quit, since
    /// anyone can stop when ahead.
    pub(crate) fn outcome(&self) -> Option<Outcome> {
        if !self.is_over() || !self.is_in_history() {
            return None;
        }
        match self {
            Self::Rps(game) if game.setup().is_open_ended() => None,
            Self::Rps(game) => game.outcome(),
            Self::RpsDuel(viewer, duel) => duel.outcome(*viewer),
            Self::Battle(game) if game.setup().duel().is_some() && game.facts().is_hunt() => None,
            Self::Battle(game) if game.facts().is_shared() => None,
            Self::Battle(game) => Some(if game.is_won() { Outcome::Win } else { Outcome::Loss }),
            Self::Placing(_) | Self::Sent(_) => None,
        }
    }

    /// The game as it ends if the player leaves it for a new one. `None` if nothing has been played
    /// in it, so that there is nothing to keep.
    pub(crate) fn given_up(&self) -> Option<Self> {
        match self.clone() {
            Self::Rps(mut game) if !game.rounds().is_empty() => {
                game.quit();
                Some(game.into())
            }
            Self::Battle(mut game) if game.is_begun() => {
                let leaver =
                    if game.facts().is_shared() { game.battle().turn()? } else { Seat::First };
                game.play(Move::Resign(leaver)).ok()?;
                Some(Self::Battle(game))
            }
            Self::Rps(_)
            | Self::Battle(_)
            | Self::RpsDuel(..)
            | Self::Placing(_)
            | Self::Sent(_) => None,
        }
    }

    /// The day, if this is a daily hunt that was begun in time and won.
    pub(super) fn daily_win(&self) -> Option<Day> {
        let Self::Battle(hunt) = self else { return None };
        let Setup::Daily { daily, is_late: false } = *hunt.setup() else { return None };
        hunt.is_won().then_some(daily.day)
    }

    /// The same duel with the same moves, in which the friend has this name.
    pub(crate) fn with_friend_named(&self, name: UserName) -> Option<Self> {
        match self {
            Self::RpsDuel(viewer, duel) => {
                let mut duel = duel.clone();
                duel.pairing.friend.name = Some(name);
                Some(Self::RpsDuel(*viewer, duel))
            }
            Self::Battle(game) => {
                let (viewer, duel) = game.setup().duel()?;
                let mut duel = duel.clone();
                duel.pairing.friend.name = Some(name);
                game.with_setup(Setup::Duel(viewer, Box::new(duel))).map(Self::from)
            }
            Self::Rps(_) | Self::Placing(_) | Self::Sent(_) => None,
        }
    }

    /// Whether the history lists it.
    pub(crate) fn is_in_history(&self) -> bool {
        match self {
            Self::Rps(game) => game.setup().opponent().is_some() && !game.is_void(),
            Self::RpsDuel(..) => true,
            Self::Placing(placing) => placing.setup().facts().is_in_history,
            // A daily hunt is saved as soon as it is looked at.
            Self::Battle(hunt) if matches!(hunt.setup(), Setup::Daily { .. }) => hunt.is_begun(),
            Self::Battle(game) => game.facts().is_in_history,
            Self::Sent(_) => false,
        }
    }

    /// Whether this is the same game as `earlier`, with the same moves and perhaps more. A duel has
    /// only one copy, so a finished one continues any other at the same phase, whatever its moves.
    pub(super) fn continues(&self, earlier: &Self) -> bool {
        if let Some(now) = self.duel_side()
            && let Some(before) = earlier.duel_side()
        {
            return now.continues(&before);
        }
        match (self, earlier) {
            (Self::Rps(game), Self::Rps(earlier)) => game.continues(earlier),
            (Self::Battle(game), Self::Battle(earlier)) => game.continues(earlier),
            (Self::Placing(placing), Self::Placing(earlier)) => placing.continues(earlier),
            // Every try at a mission has the same id, so only its terms tell one from another.
            (Self::Battle(game), Self::Placing(placing)) if game.facts().mission.is_some() => {
                game.setup() == placing.setup()
            }
            (Self::Battle(_), Self::Placing(_)) => self.kind() == earlier.kind(),
            (Self::Sent(link), Self::Sent(earlier)) => {
                match (link.challenge(), earlier.challenge()) {
                    (Some(challenge), Some(earlier)) => challenge.is_same_as(earlier),
                    _ => link == earlier,
                }
            }
            _ => false,
        }
    }

    fn duel_side(&self) -> Option<DuelSide> {
        let (role, duel) = self.duel()?;
        let moves_made = match self {
            Self::Battle(game) => game.moves().len(),
            Self::RpsDuel(_, duel) => duel.answers().len(),
            Self::Rps(_) | Self::Placing(_) | Self::Sent(_) => 0,
        };
        let progress = if self.is_over() { Progress::Over } else { Progress::Moves(moves_made) };
        Some(DuelSide { id: duel.pairing().id(), role, phase: duel.phase(), progress })
    }
}

/// Which side of which duel a game is, and how far it has come.
struct DuelSide {
    id: DuelId,
    role: Role,
    phase: DuelPhase,
    progress: Progress,
}

/// How far the game of one phase has come. One that is over has come further than any other.
#[derive(PartialEq, PartialOrd)]
enum Progress {
    Moves(usize),
    Over,
}

impl DuelSide {
    fn continues(&self, earlier: &Self) -> bool {
        if self.id != earlier.id || self.role != earlier.role {
            return false;
        }
        if self.phase == earlier.phase {
            self.progress >= earlier.progress
        } else {
            self.phase > earlier.phase
        }
    }
}

impl From<BattleshipGame> for Game {
    fn from(game: BattleshipGame) -> Self {
        Self::Battle(Box::new(game))
    }
}

impl From<Placing> for Game {
    fn from(placing: Placing) -> Self {
        Self::Placing(placing)
    }
}

impl From<(Role, RpsDuel)> for Game {
    fn from((viewer, duel): (Role, RpsDuel)) -> Self {
        Self::RpsDuel(viewer, duel)
    }
}

impl From<RpsGame> for Game {
    fn from(game: RpsGame) -> Self {
        Self::Rps(game)
    }
}
