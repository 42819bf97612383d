//! What the viewer may see of a battle. The view has no place for a fleet that is hidden from them,
//! or for a shot that is still to come.

use std::rc::Rc;

use super::{BattlePage, Ending, Phase, ShotLog, Tutorial};
use crate::app::daily;
use crate::app::presence::{BattleRemark, Mood, Presence};
use crate::app::rating::{RatingNews, RatingOfGame};
use crate::app::route::Route;
use crate::app::session::Session;
use crate::app::voyage::Briefing;
use crate::battleship::coach::Hint;
use crate::battleship::game::{BattleshipGame, SetupFacts};
use crate::battleship::rules::{Rules, Seat, Shot, VisibleBoard};
use crate::calendar::Day;
use crate::goals::Goal;
use crate::storage::GameId;

#[derive(PartialEq)]
pub(crate) struct BattleView {
    pub(crate) id: GameId,
    pub(crate) facts: SetupFacts,
    pub(crate) rules: Rules,
    /// The page shows this seat's side of the battle.
    pub(crate) viewer: Seat,
    /// The viewer has fired this many shots.
    pub(crate) shots_fired: usize,
    pub(crate) has_hints: bool,
    /// Only a mission has a limit on shots, and a briefing.
    pub(crate) shots_left: Option<usize>,
    pub(crate) briefing: Option<Briefing>,
    /// The shots that the status region reports, in the order fired.
    pub(crate) told: Vec<ToldShot>,
    /// Whether the last shot in `told` has only just been fired. If so, the status region reports
    /// it instead of any notice.
    pub(crate) is_told_afresh: bool,
    pub(crate) waters: Waters,
    /// In pass and play the viewer has just fired, and the other player is about to become the viewer.
    pub(crate) is_changing_turn: bool,
    pub(crate) ending: Option<Ending>,
    pub(crate) earned: Vec<Goal>,
    pub(crate) rating: Option<RatingNews>,
    /// Only the computer has a mood and makes remarks.
    pub(crate) presence: Option<Presence<BattleRemark>>,
    pub(crate) tutorial: Option<Tutorial>,
    /// A daily hunt that is not today's says which day it belongs to.
    pub(crate) other_day: Option<Day>,
    /// After a daily hunt, the next is this many minutes away, unless it is there to play.
    pub(crate) next_daily: Option<u16>,
    /// A practice leads back to the review that it was begun from.
    pub(crate) way_back: Option<Route>,
}

#[derive(Clone, PartialEq)]
pub(crate) struct ToldShot {
    pub(crate) shooter: Seat,
    /// A seat's shots are numbered from 1.
    pub(crate) number: usize,
    pub(crate) shot: Shot,
}

#[derive(PartialEq)]
pub(crate) struct Waters {
    pub(crate) enemy: VisibleBoard,
    /// This is `None` in a hunt, where the player has no fleet.
    pub(crate) own: Option<VisibleBoard>,
    pub(crate) hint: Option<Hint>,
    pub(crate) awaits_reply: bool,
    pub(crate) log: Rc<ShotLog>,
}

impl BattleView {
    pub(super) fn of(page: &BattlePage, session: &Session) -> Self {
        let game = &page.game;
        let is_changing_turn = matches!(page.phase, Phase::ChangingTurn);
        let viewer = page.shown_seat();
        let tutorial = Tutorial::now(game, session.profile());
        let is_silent = tutorial.is_some() || !session.preferences().switches.voices;
        Self {
            id: game.id().clone(),
            facts: game.facts().clone(),
            rules: game.rules(),
            viewer,
            shots_fired: game.battle().shot_count(viewer),
            has_hints: game.hints() > 0,
            shots_left: game.battle().shots_left(),
            briefing: Briefing::of(game.setup()),
            told: shots_to_tell(game, page.was_hurried),
            is_told_afresh: page.was_hurried,
            waters: waters(page, viewer),
            is_changing_turn,
            ending: page.phase.ending().cloned(),
            earned: game.earned(),
            rating: page.phase.rating().map(RatingOfGame::news),
            presence: presence(game, session).map(|presence| presence.silenced_if(is_silent)),
            tutorial,
            other_day: daily::other_day(game, session),
            next_daily: page.phase.minutes_to_next_daily(session),
            way_back: page.origin.as_ref().map(|origin| origin.review.clone()),
        }
    }

    /// Says whether the viewer has moves of their own still to make.
    pub(crate) fn is_playing(&self) -> bool {
        self.ending.is_none() && !self.facts.is_replay()
    }
}

fn presence(game: &BattleshipGame, session: &Session) -> Option<Presence<BattleRemark>> {
    game.facts().opponent()?;
    let battle = game.battle();
    if battle.resigned().is_some() {
        return Some(Presence { mood: Mood::Pleased, remark: None });
    }
    let fired = battle.target_of(Seat::Second)?.targeting();
    let taken = battle.enemy_board().targeting();
    Some(Presence::in_battle(fired, taken, || fleets_remembered(game, session)))
}

fn fleets_remembered(game: &BattleshipGame, session: &Session) -> usize {
    // What the opponent remembers is of no use against a fleet that the player did not place.
    if game.fleets().dealt.first {
        return 0;
    }
    session.profile().memory.fleets(game.rules()).len()
}

fn waters(page: &BattlePage, viewer: Seat) -> Waters {
    // Pass and play is played in the open, so neither player is shown even their own ships.
    let is_in_the_open = page.game.facts().is_shared() && !page.game.is_over();
    let own = page.game.battle().target_of(viewer.other()).map(|own| {
        if is_in_the_open { VisibleBoard::enemy(own.targeting()) } else { VisibleBoard::own(own) }
    });
    Waters {
        enemy: enemy_waters(&page.game, viewer),
        own,
        hint: page.phase.hint().cloned(),
        awaits_reply: matches!(page.phase, Phase::AwaitingReply { .. }),
        log: Rc::clone(&page.log),
    }
}

fn enemy_waters(game: &BattleshipGame, viewer: Seat) -> VisibleBoard {
    let target = game.battle().facing(viewer);
    if game.facts().is_player_hunted() {
        VisibleBoard::own(target)
    } else if game.is_over() {
        VisibleBoard::revealed(target)
    } else {
        VisibleBoard::enemy(target.targeting())
    }
}

fn shots_to_tell(game: &BattleshipGame, was_hurried: bool) -> Vec<ToldShot> {
    let battle = game.battle();
    let inherited_shots = game.facts().inherited_shots;
    let is_just_taken_over =
        inherited_shots > 0 && battle.shot_count(Seat::First) == inherited_shots;
    if battle.resigned().is_some() || is_just_taken_over {
        return Vec::new();
    }
    let shooters: &[Seat] = match battle.last_shooter() {
        None => &[],
        Some(Seat::First) if was_hurried => &[Seat::Second, Seat::First],
        Some(Seat::First) => &[Seat::First],
        Some(Seat::Second) if game.facts().is_shared() => &[Seat::Second],
        Some(Seat::Second) => &[Seat::First, Seat::Second],
    };
    let last_shot_by = |&shooter: &Seat| {
        let shot = battle.last_shot(shooter)?.clone();
        Some(ToldShot { shooter, number: battle.shot_count(shooter), shot })
    };
    shooters.iter().filter_map(last_shot_by).collect()
}
