//! What a battle's page is waiting for.

use super::{Ending, ToSend};
use crate::app::daily;
use crate::app::open_game::OpenGame;
use crate::app::rating::RatingOfGame;
use crate::app::session::Session;
use crate::battleship::coach::Hint;
use crate::battleship::game::{BattleshipGame, DailyKind};
use crate::battleship::opponents::Thought;
use crate::calendar::Day;

pub(super) enum Phase {
    /// In pass and play, a shot stays in view for a moment before the two seas change places.
    ChangingTurn,
    /// It is the viewer's turn. A hint is kept until they fire, and asking again is not counted.
    Aiming { hint: Option<Hint> },
    /// The next move is the computer's, or came in a link. It is made after a pause.
    AwaitingReply {
        follows_another_tab: bool,
        /// The computer starts to think when the pause is over.
        thought: Option<Thought>,
    },
    Over {
        ending: Box<Ending>,
        /// Today's date, if this is a daily hunt's ending and today's hunt is finished.
        day_done: Option<Day>,
        rating: Option<Box<RatingOfGame>>,
    },
}

impl Phase {
    /// Gives the phase that follows the game's last shot or resignation.
    pub(super) fn of(game: &OpenGame<BattleshipGame>, session: &Session) -> Self {
        if let Some(ending) = Ending::of(game, session) {
            let day_done = game.facts().daily.and_then(|it| today_if_done(it.kind, session));
            let rating = RatingOfGame::of(game.id(), &game.as_game(), session).map(Box::new);
            Self::Over { ending: Box::new(ending), day_done, rating }
        } else if game.awaits_reply() {
            Self::AwaitingReply { follows_another_tab: false, thought: None }
        } else {
            Self::Aiming { hint: None }
        }
    }

    /// Does one step of the computer's thinking, and says whether the reply needs more of them.
    pub(super) fn think(&mut self, game: &BattleshipGame) -> bool {
        let Self::AwaitingReply { thought, .. } = self else { return false };
        match thought {
            Some(thought) => thought.step(),
            None => *thought = game.start_thinking(),
        }
        thought.as_ref().is_some_and(Thought::has_much_left)
    }

    pub(super) fn take_thought(&mut self) -> Option<Thought> {
        let Self::AwaitingReply { thought, .. } = self else { return None };
        thought.take()
    }

    pub(super) fn ending(&self) -> Option<&Ending> {
        let Self::Over { ending, .. } = self else { return None };
        Some(ending)
    }

    pub(super) fn rating(&self) -> Option<&RatingOfGame> {
        let Self::Over { rating, .. } = self else { return None };
        rating.as_deref()
    }

    pub(super) fn what_to_send_mut(&mut self) -> Option<&mut ToSend> {
        let Self::Over { ending, .. } = self else { return None };
        ending.to_send.as_mut()
    }

    /// Gives the hint that the viewer may see now.
    pub(super) fn hint(&self) -> Option<&Hint> {
        let Self::Aiming { hint } = self else { return None };
        hint.as_ref()
    }

    /// The day or the saved hunts may have changed since a daily hunt's ending was worked out.
    pub(super) fn refresh_daily_ending(&mut self, session: &Session) {
        if let Self::Over { ending, day_done, .. } = self
            && let Some(ToSend::Daily(ending)) = &mut ending.to_send
        {
            ending.refresh_streak(session);
            *day_done = today_if_done(ending.daily.kind, session);
        }
    }

    /// Gives `None` unless this is a daily hunt's ending and there is no hunt to play now.
    pub(super) fn minutes_to_next_daily(&self, session: &Session) -> Option<u16> {
        let Self::Over { day_done: Some(day), .. } = *self else { return None };
        (day == session.device.today()).then(|| session.device.minutes_to_midnight())
    }
}

/// This reads today's hunt from storage, which is too much work for every view.
fn today_if_done(kind: DailyKind, session: &Session) -> Option<Day> {
    let is_done = daily::minutes_to_next(kind, session).is_some();
    is_done.then(|| session.device.today())
}
