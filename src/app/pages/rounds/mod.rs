//! A game of Rock Paper Scissors, against the computer or a friend's throws, and its final score.

mod computer;
mod friend;

use self::computer::ComputerMatch;
pub(crate) use self::computer::ComputerView;
use self::friend::FriendMatch;
use crate::app::device::Cue;
use crate::app::duels::{DuelEnding, DuelMsg};
use crate::app::feedback::{Cause, Field, Refusal};
use crate::app::open_game::OpenGame;
use crate::app::page::{Next, Page, Update};
use crate::app::session::Session;
use crate::goals::Goal;
use crate::people::{Person, Role};
use crate::rps::duel::RpsDuel;
use crate::rps::game::RpsGame;
use crate::rps::opponents::RpsOpponent;
use crate::rps::rules::{Entry, Outcome, Round, Score};
use crate::storage::GameId;

const ROUNDS_SHOWN: usize = 12;

pub(crate) enum RoundsPage {
    Computer(Box<ComputerMatch>),
    Friend(Box<FriendMatch>),
}

#[derive(Clone)]
pub(crate) enum Msg {
    /// The player has pressed this key, or the button that stands for it.
    Enter(char),
    /// These two answer the question that `Q` brings up.
    Quit,
    KeepPlaying,
    NewGame,
    Rematch,
    PlayAgainst(RpsOpponent),
    Duel(DuelMsg),
}

#[derive(PartialEq)]
pub(crate) struct RoundsView {
    pub(crate) id: GameId,
    pub(crate) against: OtherSide,
    pub(crate) score: Score,
    pub(crate) rounds_played: usize,
    /// The oldest of these rounds comes first.
    pub(crate) latest_rounds: Vec<Round>,
    pub(crate) outcome: Option<Outcome>,
    /// The match ended because someone quit. In a duel that is always the friend.
    pub(crate) was_quit_early: bool,
    /// Quitting would lose the match, so the player is asked first.
    pub(crate) asks_before_quitting: bool,
    pub(crate) earned: Vec<Goal>,
}

#[derive(Clone, PartialEq)]
pub(crate) enum OtherSide {
    Computer(ComputerView),
    Friend { rival: Person, ending: Option<Box<DuelEnding>> },
}

impl RoundsView {
    /// Whether the player lost by quitting. In a duel it may be their friend who did.
    pub(crate) fn has_player_quit(&self) -> bool {
        self.was_quit_early && self.outcome == Some(Outcome::Loss)
    }

    fn new(id: &GameId, against: OtherSide, rounds: &[Round], score: Score) -> Self {
        Self {
            id: id.clone(),
            against,
            score,
            rounds_played: rounds.len(),
            latest_rounds: rounds[rounds.len().saturating_sub(ROUNDS_SHOWN)..].to_vec(),
            outcome: None,
            was_quit_early: false,
            asks_before_quitting: false,
            earned: Vec::new(),
        }
    }
}

impl RoundsPage {
    pub(in crate::app) fn against_computer(game: OpenGame<RpsGame>, session: &Session) -> Self {
        Self::Computer(Box::new(ComputerMatch::open(game, session)))
    }

    pub(in crate::app) fn against_friend(
        game: OpenGame<(Role, RpsDuel)>,
        session: &Session,
    ) -> Self {
        Self::Friend(Box::new(FriendMatch::open(game, session)))
    }
}

impl Page for RoundsPage {
    type Msg = Msg;
    type View = RoundsView;

    fn view(&self, session: &Session) -> RoundsView {
        match self {
            Self::Computer(game) => game.view(session),
            Self::Friend(game) => game.view(),
        }
    }

    fn update(&mut self, msg: Msg, session: &mut Session) -> Update {
        match self {
            Self::Computer(game) => game.update(msg, session),
            Self::Friend(game) => game.update(msg, session),
        }
    }

    fn sync(&mut self, session: &mut Session) -> Next {
        match self {
            Self::Computer(page) => page.game.sync(session),
            Self::Friend(page) => page.game.sync(session),
        }
    }
}

fn entry(key: char) -> Result<Entry, Refusal> {
    Entry::from_key(key).map_err(Field::Move.blame(Cause::Entry))
}

fn cue(outcome: Option<Outcome>, rounds: &[Round]) -> Cue {
    match (outcome, rounds.last().map(|round| round.outcome())) {
        (Some(Outcome::Win), _) => Cue::Win,
        (Some(Outcome::Loss), _) => Cue::Loss,
        (None, Some(Outcome::Win)) => Cue::Point,
        (None, Some(Outcome::Loss)) => Cue::PointLost,
        (Some(Outcome::Tie) | None, _) => Cue::Tie,
    }
}
