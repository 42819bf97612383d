//! A battle or a hunt, whatever its setup: shots, replies and hints.

mod ending;
mod tutorial;
mod view;

pub(crate) use self::ending::{Ending, Shared};
pub(crate) use self::tutorial::Tutorial;
pub(crate) use self::view::{BattleView, Stage, ToldShot, Waters};
use crate::app::daily;
use crate::app::device::{Cue, HistoryStep};
use crate::app::duels::{DuelMsg, DuelUpdate};
use crate::app::feedback::{Cause, Field, Notice, Refusal};
use crate::app::open_game::{OpenGame, refuse_outdated};
use crate::app::page::{Handover, Next, Page, PracticeOrigin, Update};
use crate::app::route::Route;
use crate::app::session::Session;
use crate::app::starting;
use crate::app::target::Target;
use crate::battleship::coach::{BoardSummary, Hint, hint};
use crate::battleship::game::{BattleshipGame, Move};
use crate::battleship::rules::{Seat, TargetingBoard};
use crate::storage::Game;

/// The tab in which the shot was fired gets this long to reply first.
const FOLLOWER_MILLISECONDS: u32 = 2000;
/// A link's first words get this long to be read before its first shot.
const INTRODUCTION_MILLISECONDS: u32 = 2000;

pub(crate) struct BattlePage {
    game: OpenGame<BattleshipGame>,
    /// It stands until the next shot, and asking again counts for nothing.
    hint: Option<Hint>,
    /// Worked out once, since par takes a whole game's search.
    ending: Option<Ending>,
    is_handing_over: bool,
    /// The latest move came before the reply to the one before, which has thus not been told.
    was_hurried: bool,
    follows_another_tab: bool,
    origin: Option<PracticeOrigin>,
}

#[derive(Clone)]
pub(crate) enum Msg {
    /// The player whose turn it is has taken the device.
    Ready,
    Fire(Target),
    SkipTutorial,
    Hint,
    DescribeBoard,
    Resign,
    NewGame,
    Rematch,
    /// Of a battle that is being watched.
    SkipToEnd,
    Duel(DuelMsg),
}

impl BattlePage {
    pub(in crate::app) fn open(
        game: OpenGame<BattleshipGame>,
        handover: &Handover,
        session: &Session,
    ) -> Self {
        let mut page = Self {
            hint: None,
            ending: Ending::of(&game, session),
            is_handing_over: game.setup().is_shared() && !game.is_over(),
            was_hurried: false,
            follows_another_tab: false,
            origin: handover.practice.clone().filter(|origin| origin.practice == *game.id()),
            game,
        };
        if page.game.moves().last() == Some(&Move::Hint) {
            page.hint = page.best_shot();
        }
        page
    }

    /// Whose side of the battle the page shows.
    fn viewer(&self) -> Seat {
        let battle = self.game.battle();
        let shared = battle.turn().or(battle.winner()).filter(|_| self.game.setup().is_shared());
        shared.unwrap_or(Seat::First)
    }

    fn targeting(&self) -> &TargetingBoard {
        self.game.battle().facing(self.viewer()).targeting()
    }

    fn best_shot(&self) -> Option<Hint> {
        hint(self.targeting(), self.game.setup().hider(self.viewer()))
    }

    fn play(&mut self, next: Move, session: &mut Session) -> Result<(), Refusal> {
        let mut game = self.game.clone();
        let shooter = game.battle().turn().unwrap_or(Seat::First);
        game.play(next).map_err(Field::Position.blame(Cause::Shot))?;
        self.game.save(game, session);
        if next == Move::Hint {
            return Ok(());
        }
        (self.hint, self.follows_another_tab) = (None, false);
        self.ending = Ending::of(&self.game, session);
        self.conceal();
        let is_taught = Tutorial::applies_to(&self.game) && Tutorial::now(&self.game).is_none();
        if is_taught && !session.profile().knows_battleship {
            end_tutorial(session);
        }
        if let Move::Fire(_) = next {
            session.sound(cue(&self.game, shooter));
        }
        Ok(())
    }

    /// Whether there was a reply to make.
    fn reply(&mut self, session: &mut Session) -> bool {
        self.game.reply().is_some_and(|reply| self.play(reply, session).is_ok())
    }

    fn give_hint(&mut self, session: &mut Session) -> Result<(), Refusal> {
        if self.hint.is_none() {
            self.play(Move::Hint, session)?;
            self.hint = self.best_shot();
        }
        self.tell_hint(session);
        Ok(())
    }

    fn tell_hint(&self, session: &mut Session) {
        if let Some(Hint { aim, chance, reason, .. }) = self.hint {
            session.feedback.tell(Notice::Hint { rules: self.game.rules(), aim, chance, reason });
        }
    }

    /// The day or the saved hunts may have changed since the ending was worked out.
    fn refresh_streak(&mut self, session: &mut Session) {
        if let Some(Ending { shared: Some(Shared::Daily(ending)), .. }) = &mut self.ending {
            ending.refresh_streak(session);
        }
    }

    fn follow_duel(&mut self, msg: DuelMsg, session: &mut Session) -> Update {
        let Some(Ending { shared: Some(Shared::Duel(ending)), .. }) = &mut self.ending else {
            return Ok(Next::Stay);
        };
        Ok(match ending.update(msg, session)? {
            DuelUpdate::Signed(Game::Battle(game)) => {
                self.game.follow(*game, session);
                Next::Stay
            }
            DuelUpdate::Signed(_) => Next::Refresh,
            DuelUpdate::Then(next) => next,
        })
    }

    fn skip_to_end(&mut self, session: &mut Session) {
        let mut game = self.game.clone();
        if game.awaits_reply() && game.play_recorded().is_ok() {
            self.game.save(game, session);
            self.ending = Ending::of(&self.game, session);
        }
    }
}

impl Page for BattlePage {
    type Msg = Msg;
    type View = BattleView;

    fn view(&self, session: &Session) -> BattleView {
        BattleView::of(self, session)
    }

    fn update(&mut self, msg: Msg, session: &mut Session) -> Update {
        if self.game.is_outdated(session) {
            return Ok(refuse_outdated(session));
        }
        // A device that wakes up can be pressed before it has looked at the clock.
        if daily::has_lapsed(&self.game, session) {
            return Ok(self.sync(session));
        }
        // A quick player does not wait for the computer's beat, and loses no input to it.
        let is_early = self.reply(session);
        match msg {
            Msg::Rematch => return Ok(starting::rematch(&self.game, session)),
            Msg::Duel(msg) => return self.follow_duel(msg, session),
            Msg::Ready => {
                self.is_handing_over = false;
                self.tell_hint(session);
            }
            Msg::SkipToEnd => self.skip_to_end(session),
            _ if self.game.is_over() || self.game.is_watched() || self.is_handing_over => {}
            Msg::Fire(target) => self.play(Move::Fire(target.cell(self.game.rules())?), session)?,
            Msg::SkipTutorial => end_tutorial(session),
            Msg::Hint => self.give_hint(session)?,
            Msg::DescribeBoard => {
                session.feedback.tell(Notice::BoardSummary(BoardSummary::of(self.targeting())));
            }
            Msg::Resign => self.play(Move::Resign(self.viewer()), session)?,
            Msg::NewGame => return Ok(self.game.start_anew(session)),
        }
        self.was_hurried = is_early;
        Ok(Next::Stay)
    }

    fn delay(&self, session: &Session) -> Option<u32> {
        let beat = session.preferences().pace.milliseconds();
        let lag = match self.game.moves() {
            _ if self.follows_another_tab => FOLLOWER_MILLISECONDS,
            [] => INTRODUCTION_MILLISECONDS,
            _ if self.game.is_watched() => beat,
            _ => 0,
        };
        self.game.awaits_reply().then_some(beat + lag)
    }

    /// The computer's beat is over, unless another tab has replied already.
    fn tick(&mut self, session: &mut Session) -> Next {
        if self.game.is_outdated(session) {
            return self.sync(session);
        }
        self.reply(session);
        Next::Stay
    }

    fn sync(&mut self, session: &mut Session) -> Next {
        match session.game(self.game.id()) {
            Some(Game::Battle(game)) if daily::has_lapsed(&game, session) => {
                Next::Go(Route::Daily(None), HistoryStep::Replace)
            }
            // Another tab has turned to today's hunt, and has dropped this one.
            None if daily::has_lapsed(&self.game, session) => {
                Next::Go(Route::Daily(None), HistoryStep::Replace)
            }
            Some(Game::Battle(game)) if *game == *self.game => {
                self.refresh_streak(session);
                Next::Stay
            }
            Some(Game::Battle(game)) => {
                session.feedback.notice = None;
                *self = Self::open(
                    OpenGame::new(self.game.id().clone(), *game),
                    &self.handover(),
                    session,
                );
                self.follows_another_tab = true;
                Next::Stay
            }
            _ => self.game.sync(session),
        }
    }

    fn opening_notice(&self) -> Option<Notice> {
        let Hint { aim, chance, reason, .. } =
            self.hint.clone().filter(|_| !self.is_handing_over)?;
        Some(Notice::Hint { rules: self.game.rules(), aim, chance, reason })
    }

    fn handover(&self) -> Handover {
        Handover { practice: self.origin.clone(), ..Handover::default() }
    }

    fn conceal(&mut self) {
        self.is_handing_over = self.game.setup().is_shared() && !self.game.is_over();
    }
}

fn end_tutorial(session: &mut Session) {
    session.change_profile(|profile| profile.knows_battleship = true);
}

/// For the shot that `shooter` has just fired.
fn cue(game: &BattleshipGame, shooter: Seat) -> Cue {
    match game.battle().last_shot(shooter) {
        _ if game.is_over() && shooter == Seat::Second && !game.setup().is_shared() => Cue::Loss,
        _ if game.is_over() => Cue::Win,
        Some(shot) if !shot.sunk.is_empty() => Cue::Sunk,
        Some(shot) if shot.is_hit() => Cue::Hit,
        _ => Cue::Miss,
    }
}
