//! The page for a battle or a hunt of any setup: shots, replies and hints.

mod ending;
mod log;
mod phase;
mod tutorial;
mod view;

use std::rc::Rc;

pub(crate) use self::ending::{Ending, ToSend};
pub(crate) use self::log::{LogRow, ShotLog};
use self::phase::Phase;
pub(crate) use self::tutorial::Tutorial;
pub(crate) use self::view::{BattleView, ToldShot};
use crate::app::daily;
use crate::app::device::{Cue, HistoryStep};
use crate::app::duels::{DuelMsg, DuelUpdate};
use crate::app::feedback::{Cause, Field, Notice, Refusal};
use crate::app::open_game::{OpenGame, refuse_outdated};
use crate::app::page::{Handover, Next, Page, PracticeOrigin, Update};
use crate::app::session::Session;
use crate::app::starting;
use crate::app::target::Target;
use crate::battleship::coach::{BoardSummary, Hint, hint};
use crate::battleship::game::{BattleshipGame, Move};
use crate::battleship::opponents::BattleshipOpponent;
use crate::battleship::rules::{Seat, TargetingBoard};
use crate::storage::Game;

/// The extra delay before a reply to a shot that was fired in another tab, so that the other tab
/// makes the reply first.
const FOLLOWER_MILLISECONDS: u32 = 2000;
/// The extra delay before a first shot that is not the player's, so that the player can read the
/// introduction.
const INTRODUCTION_MILLISECONDS: u32 = 2000;
/// In pass and play, a shot stays in view this long. A sinking is animated in that time.
const CHANGE_OF_TURN_MILLISECONDS: u32 = 1300;

pub(crate) struct BattlePage {
    game: OpenGame<BattleshipGame>,
    phase: Phase,
    log: Rc<ShotLog>,
    /// The player acted before the reply's delay was over, so the reply was made at once. The
    /// status region then reports the reply together with the player's move. This can be true in
    /// any phase.
    was_hurried: bool,
    origin: Option<PracticeOrigin>,
}

#[derive(Clone)]
pub(crate) enum Msg {
    Fire(Target),
    SkipTutorial,
    Hint,
    DescribeBoard,
    Resign,
    NewGame,
    Rematch,
    PlayAgainst(BattleshipOpponent),
    /// The player will not watch the rest of a replay.
    SkipToEnd,
    Duel(DuelMsg),
}

impl BattlePage {
    pub(in crate::app) fn open(
        game: OpenGame<BattleshipGame>,
        handover: &Handover,
        session: &Session,
    ) -> Self {
        let mut phase = Phase::of(&game, session);
        if game.moves().last() == Some(&Move::Hint)
            && let Phase::Aiming { hint } = &mut phase
        {
            *hint = best_shot(&game);
        }
        let log = Rc::new(ShotLog::of(game.battle()));
        let origin = handover.practice.clone().filter(|origin| origin.practice == *game.id());
        Self { game, phase, log, was_hurried: false, origin }
    }

    fn play(&mut self, next: Move, session: &mut Session) -> Result<(), Refusal> {
        let mut game = self.game.clone();
        game.play(next).map_err(Field::Position.blame(Cause::Shot))?;
        self.game.save(game, session);
        if next == Move::Hint {
            self.phase = Phase::Aiming { hint: best_shot(&self.game) };
            return Ok(());
        }
        self.show_new_moves(session);
        if self.game.facts().is_shared() && !self.game.is_over() {
            self.phase = Phase::ChangingTurn;
        }
        if Tutorial::has_run_its_course(&self.game, session.profile()) {
            self.end_tutorial(session);
        }
        if let Move::Fire(_) = next {
            session.sound(cue_for_last_shot(&self.game));
        }
        Ok(())
    }

    fn end_tutorial(&self, session: &mut Session) {
        session.change_profile(|profile| Tutorial::end(&self.game, profile));
    }

    fn show_new_moves(&mut self, session: &Session) {
        self.phase = Phase::of(&self.game, session);
        Rc::make_mut(&mut self.log).catch_up(self.game.battle());
    }

    /// Makes the reply that is awaited, and says whether there was one.
    fn reply(&mut self, session: &mut Session) -> bool {
        let reply = match self.phase.take_thought() {
            Some(thought) => thought.aim().map(Move::Fire),
            None => self.game.reply(),
        };
        reply.is_some_and(|reply| self.play(reply, session).is_ok())
    }

    fn give_hint(&mut self, session: &mut Session) -> Result<(), Refusal> {
        if self.phase.hint().is_none() {
            self.play(Move::Hint, session)?;
        }
        self.tell_hint(session);
        Ok(())
    }

    fn hint_notice(&self) -> Option<Notice> {
        let &Hint { aim, chance, reason, .. } = self.phase.hint()?;
        Some(Notice::Hint { rules: self.game.rules(), aim, chance, reason })
    }

    fn tell_hint(&self, session: &mut Session) {
        if let Some(notice) = self.hint_notice() {
            session.feedback.tell(notice);
        }
    }

    fn update_duel(&mut self, msg: DuelMsg, session: &mut Session) -> Update {
        let Some(ToSend::Duel(ending)) = self.phase.what_to_send_mut() else {
            return Ok(Next::Stay);
        };
        Ok(match ending.update(msg, session)? {
            DuelUpdate::Signed(signed) => {
                let Game::Battle(game) = *signed else { return Ok(Next::Refresh) };
                self.game.follow(*game, session);
                Next::Stay
            }
            DuelUpdate::Then(next) => next,
        })
    }

    fn skip_to_end(&mut self, session: &mut Session) {
        let mut game = self.game.clone();
        if game.awaits_reply() && game.play_scripted().is_ok() {
            self.game.save(game, session);
            self.show_new_moves(session);
        }
    }

    /// Shows the game as another tab has left it.
    fn follow_another_tab(&mut self, game: BattleshipGame, session: &mut Session) {
        session.feedback.notice = None;
        *self = Self::open(OpenGame::new(self.game.id().clone(), game), &self.handover(), session);
        self.tell_hint(session);
        if let Phase::AwaitingReply { follows_another_tab, .. } = &mut self.phase {
            *follows_another_tab = true;
        }
    }

    /// While a shot stays in view in pass and play, the screen is still that of the seat that fired it.
    fn shown_seat(&self) -> Seat {
        let viewer = viewer(&self.game);
        if matches!(self.phase, Phase::ChangingTurn) { viewer.other() } else { viewer }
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
        // After the device wakes from sleep, a click can arrive before the timer notices the new
        // date.
        if daily::has_lapsed(&self.game, session) {
            return Ok(self.sync(session));
        }
        let shown_seat = self.shown_seat();
        if let Phase::ChangingTurn = self.phase {
            // A cell that is pressed now is in the sea of the shot before, so it is no aim.
            if let Msg::Fire(Target::Pressed(_)) = msg {
                return Ok(Next::Stay);
            }
            self.phase = Phase::Aiming { hint: None };
        }
        // If the player acts during the computer's pause, make the reply now so that the input is
        // not lost.
        let is_hurried = self.reply(session);
        let is_aiming = matches!(self.phase, Phase::Aiming { .. });
        match msg {
            Msg::Rematch => return Ok(starting::rematch(&self.game, session)),
            Msg::PlayAgainst(opponent) => {
                session.change_profile(|profile| profile.choices.battleship_opponent = opponent);
                return Ok(starting::battle_like(&self.game, opponent, session));
            }
            Msg::Duel(msg) => return self.update_duel(msg, session),
            Msg::SkipToEnd => self.skip_to_end(session),
            // The other messages can only come from a player whose turn it is.
            _ if !is_aiming => {}
            Msg::Fire(target) => self.play(Move::Fire(target.cell(self.game.rules())?), session)?,
            Msg::SkipTutorial => self.end_tutorial(session),
            Msg::Hint => self.give_hint(session)?,
            Msg::DescribeBoard => {
                let summary = BoardSummary::of(viewers_target(&self.game));
                session.feedback.tell(Notice::BoardSummary(summary));
            }
            Msg::Resign => self.play(Move::Resign(shown_seat), session)?,
            Msg::NewGame => return Ok(self.game.start_anew(session)),
        }
        self.was_hurried = is_hurried;
        Ok(Next::Stay)
    }

    fn delay(&self, session: &Session) -> Option<u32> {
        if let Some(rating) = self.phase.rating() {
            return rating.grading.delay();
        }
        if let Phase::ChangingTurn = self.phase {
            return Some(CHANGE_OF_TURN_MILLISECONDS);
        }
        let Phase::AwaitingReply { follows_another_tab, ref thought } = self.phase else {
            return None;
        };
        if thought.is_some() {
            return Some(0);
        }
        let pause = session.preferences().pace.milliseconds();
        let extra = if follows_another_tab {
            FOLLOWER_MILLISECONDS
        } else if self.game.moves().is_empty() {
            INTRODUCTION_MILLISECONDS
        } else if self.game.facts().is_replay() {
            // A replay runs at half speed, because the viewer must follow both sides' shots.
            pause
        } else {
            0
        };
        Some(pause + extra)
    }

    /// Makes the reply now that its pause is over, unless another tab has made it already. After the
    /// end, it grades the game.
    fn tick(&mut self, session: &mut Session) -> Next {
        if self.game.is_outdated(session) {
            return self.sync(session);
        }
        if let Phase::Over { rating: Some(rating), .. } = &mut self.phase {
            rating.grading.step(session);
            return Next::Stay;
        }
        if let Phase::ChangingTurn = self.phase {
            self.phase = Phase::Aiming { hint: None };
            return Next::Stay;
        }
        let needs_more_time = self.phase.think(&self.game);
        if !needs_more_time {
            self.reply(session);
        }
        Next::Stay
    }

    fn sync(&mut self, session: &mut Session) -> Next {
        match session.game(self.game.id()) {
            Some(Game::Battle(game)) if daily::has_lapsed(&game, session) => {
                Next::Go(daily::todays_route(&game), HistoryStep::Replace)
            }
            Some(Game::Battle(game)) if *game == *self.game => {
                self.phase.refresh_daily_ending(session);
                Next::Stay
            }
            Some(Game::Battle(game)) => {
                self.follow_another_tab(*game, session);
                Next::Stay
            }
            _ => self.game.sync(session),
        }
    }

    fn opening_notice(&self) -> Option<Notice> {
        self.hint_notice()
    }

    fn handover(&self) -> Handover {
        Handover { practice: self.origin.clone(), ..Handover::default() }
    }
}

/// Says whose side of the battle the page shows. A shared device shows the side that is to move,
/// and in the end the winner's.
fn viewer(game: &BattleshipGame) -> Seat {
    if !game.facts().is_shared() {
        return Seat::First;
    }
    match game.battle().winner() {
        Some(winner) => winner,
        None => game.battle().turn().unwrap_or(Seat::First),
    }
}

fn viewers_target(game: &BattleshipGame) -> &TargetingBoard {
    game.battle().facing(viewer(game)).targeting()
}

fn best_shot(game: &BattleshipGame) -> Option<Hint> {
    hint(viewers_target(game), game.hider(viewer(game)))
}

fn cue_for_last_shot(game: &BattleshipGame) -> Cue {
    let battle = game.battle();
    if let Some(winner) = battle.winner() {
        return if ending::is_victory(game.facts(), winner) { Cue::Win } else { Cue::Loss };
    }
    match battle.last_shooter().and_then(|shooter| battle.last_shot(shooter)) {
        Some(shot) if !shot.sunk.is_empty() => Cue::Sunk,
        Some(shot) if shot.is_hit() => Cue::Hit,
        _ => Cue::Miss,
    }
}
