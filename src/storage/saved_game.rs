//! A game of any kind, as it is kept.

use super::GameId;
use crate::battleship::game::{BattleshipGame, Placing, SetupKind};
use crate::calendar::Moment;
use crate::duels::{Duel, Phase};
use crate::goals::Opponent;
use crate::notation::Link;
use crate::people::{DuelId, Role};
use crate::rps::duel::RpsDuel;
use crate::rps::game::RpsGame;
use crate::rps::rules::Outcome;

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct SavedGame {
    pub(crate) id: GameId,
    /// When its latest move was made.
    pub(crate) played: Moment,
    /// What games are sorted by: `played`, unless the clock was behind an earlier game's.
    pub(crate) order: Moment,
    pub(crate) game: Game,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Game {
    Rps(RpsGame),
    /// With the player's role.
    RpsDuel(Role, RpsDuel),
    Placing(Placing),
    Battle(Box<BattleshipGame>),
    /// A challenge of the player's, as the link that sets it.
    Sent(Link),
}

/// A player has one game of each kind to resume, at most, dailies and duels aside.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum GameKind {
    Rps,
    Battleship(SetupKind),
    RpsDuel,
    Sent,
}

impl Game {
    /// What `viewer` has to play, watch or look back on. `None` for a host with no answer yet.
    pub(crate) fn of_duel(viewer: Role, duel: Duel) -> Option<Self> {
        match duel {
            _ if (viewer, duel.phase()) == (Role::Host, Phase::Challenged) => None,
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
            Self::Rps(_) => GameKind::Rps,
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

    pub(crate) fn opponent(&self) -> Option<Opponent> {
        match self {
            Self::Rps(game) => Some(Opponent::Rps(game.opponent())),
            Self::Placing(placing) => placing.setup().opponent().map(Opponent::Battleship),
            Self::Battle(game) => game.setup().opponent().map(Opponent::Battleship),
            Self::RpsDuel(..) | Self::Sent(_) => None,
        }
    }

    /// For the player's record. An unfinished game or duel has none, nor has a game between two
    /// people at this device, nor one that ran until the player quit: anyone can stop when ahead.
    pub(crate) fn outcome(&self) -> Option<Outcome> {
        match self {
            _ if !self.is_over() || !self.counts() => None,
            Self::Rps(game) => game.length().wins().and(game.outcome()),
            Self::RpsDuel(viewer, duel) => duel.outcome(*viewer),
            Self::Battle(game) if game.setup().duel().is_some() && game.setup().is_hunt() => None,
            Self::Battle(game) if game.setup().is_shared() => None,
            Self::Battle(game) => Some(if game.is_won() { Outcome::Win } else { Outcome::Loss }),
            Self::Placing(_) | Self::Sent(_) => None,
        }
    }

    /// Whether the history lists it.
    pub(crate) fn counts(&self) -> bool {
        match self {
            Self::Rps(game) => !game.is_void(),
            Self::RpsDuel(..) => true,
            Self::Placing(placing) => placing.setup().counts(),
            Self::Battle(game) => game.setup().counts(),
            Self::Sent(_) => false,
        }
    }

    /// Whether this is `earlier`, played on as far or further. A duel has one copy only, so one
    /// that has ended stands for any other, and the first to be saved stays.
    pub(super) fn continues(&self, earlier: &Self) -> bool {
        if let (Some((id, progress)), Some((other, earlier))) =
            (self.duel_progress(), earlier.duel_progress())
        {
            return id == other && progress >= earlier;
        }
        match (self, earlier) {
            (Self::Rps(game), Self::Rps(earlier)) => game.continues(earlier),
            (Self::Battle(game), Self::Battle(earlier)) => game.continues(earlier),
            (Self::Placing(placing), Self::Placing(earlier)) => placing.continues(earlier),
            (Self::Battle(_), Self::Placing(_)) => self.kind() == earlier.kind(),
            (Self::Sent(link), Self::Sent(earlier)) => {
                link == earlier
                    || link.challenge().is_some_and(|it| Some(it) == earlier.challenge())
            }
            _ => false,
        }
    }

    /// Which side of which duel, and how far it has come.
    fn duel_progress(&self) -> Option<((DuelId, Role), (Phase, usize))> {
        let moves = match self {
            _ if self.is_over() => usize::MAX,
            Self::Battle(game) => game.moves().len(),
            Self::RpsDuel(_, duel) => duel.answers().len(),
            Self::Rps(_) | Self::Placing(_) | Self::Sent(_) => 0,
        };
        self.duel().map(|(role, duel)| ((duel.pairing().id(), role), (duel.phase(), moves)))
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
