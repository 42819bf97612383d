//! A game of Rock Paper Scissors, against the computer or a friend's weapons, and its final score.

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
use crate::app::presence::Mood;
use crate::app::session::Session;
use crate::app::voyage::MissionEnding;
use crate::goals::Goal;
use crate::people::{Person, Role};
use crate::rps::coach::MindTestResult;
use crate::rps::duel::{DUEL_ROUNDS, RpsDuel};
use crate::rps::game::RpsGame;
use crate::rps::opponents::{Machine, RpsOpponent};
use crate::rps::rules::{Entry, Outcome, Round, Score};
use crate::storage::GameId;
use crate::voyage::Mission;

/// The page shows this many of the latest rounds, which is enough for the whole of a duel.
pub(crate) const ROUNDS_SHOWN: usize = DUEL_ROUNDS;
/// A machine's rule takes more rounds to see.
pub(crate) const ROUNDS_SHOWN_OF_MACHINE: usize = 10;

pub(crate) enum RoundsPage {
    Computer(Box<ComputerMatch>),
    Friend(Box<FriendMatch>),
}

#[derive(Clone)]
pub(crate) enum Msg {
    /// The player has pressed this key, or the button that stands for it.
    Enter(char),
    /// The player has confirmed, in the dialog that `Q` opens, that they want to quit.
    Quit,
    /// The player has closed that dialog instead.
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
    MindTest(MindTestView),
    Machine(MachineView),
}

#[derive(Clone, PartialEq)]
pub(crate) struct MindTestView {
    pub(crate) mood: Mood,
    pub(crate) result: Option<MindTestResult>,
    pub(crate) fewest_guessed: Option<usize>,
}

#[derive(Clone, PartialEq)]
pub(crate) struct MachineView {
    pub(crate) mission: &'static Mission,
    pub(crate) rounds_left: usize,
    /// The rule is told once the mission is over.
    pub(crate) ending: Option<(MissionEnding, Machine)>,
}

impl RoundsView {
    /// Whether the player lost by quitting. In a duel it may be their friend who did.
    pub(crate) fn has_player_quit(&self) -> bool {
        self.was_quit_early && self.outcome == Some(Outcome::Loss)
    }

    /// Whether one more win, by either side, would end a match that is played to a number of wins.
    pub(crate) fn is_match_point(&self) -> bool {
        let OtherSide::Computer(computer) = &self.against else { return false };
        let leaders_wins = self.score.wins.max(self.score.losses);
        self.outcome.is_none() && computer.length.wins() == Some(leaders_wins + 1)
    }

    fn new(id: &GameId, against: OtherSide, rounds: &[Round], score: Score) -> Self {
        let is_machine = matches!(against, OtherSide::Machine(_));
        let shown = if is_machine { ROUNDS_SHOWN_OF_MACHINE } else { ROUNDS_SHOWN };
        Self {
            id: id.clone(),
            against,
            score,
            rounds_played: rounds.len(),
            latest_rounds: rounds[rounds.len().saturating_sub(shown)..].to_vec(),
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

fn read_entry(key: char) -> Result<Entry, Refusal> {
    Entry::from_key(key).map_err(Field::Move.blame(Cause::Entry))
}

/// Chooses the sound for the match's outcome, or else for that of the latest round.
fn sound_cue(outcome: Option<Outcome>, rounds: &[Round]) -> Cue {
    match (outcome, rounds.last().map(|round| round.outcome())) {
        (Some(Outcome::Win), _) => Cue::Win,
        (Some(Outcome::Loss), _) => Cue::Loss,
        (None, Some(Outcome::Win)) => Cue::Point,
        (None, Some(Outcome::Loss)) => Cue::PointLost,
        (Some(Outcome::Tie) | None, _) => Cue::Tie,
    }
}
