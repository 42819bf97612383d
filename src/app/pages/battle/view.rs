//! What the viewer may see of a battle. A fleet that is afloat and not theirs is not in it.

use super::{BattlePage, Ending, Shared, Tutorial};
use crate::app::daily;
use crate::app::presence::{BattleRemark, Mood, Presence};
use crate::app::route::Route;
use crate::app::session::Session;
use crate::battleship::coach::Hint;
use crate::battleship::game::{BattleshipGame, Controller, Setup};
use crate::battleship::rules::{Rules, Seat, Shot, VisibleBoard};
use crate::calendar::Day;
use crate::goals::Goal;
use crate::storage::GameId;

#[derive(PartialEq)]
pub(crate) struct BattleView {
    pub(crate) id: GameId,
    pub(crate) setup: Setup,
    pub(crate) rules: Rules,
    pub(crate) viewer: Seat,
    /// The viewer's.
    pub(crate) shots_fired: usize,
    pub(crate) has_hints: bool,
    /// The shots for the status region, in the order fired.
    pub(crate) told: Vec<ToldShot>,
    /// The last of those has only just been fired, so no notice may take its place.
    pub(crate) is_told_afresh: bool,
    pub(crate) stage: Stage,
    pub(crate) ending: Option<Ending>,
    pub(crate) earned: Vec<Goal>,
    /// Of the computer, if it plays.
    pub(crate) presence: Option<Presence<BattleRemark>>,
    pub(crate) tutorial: Option<Tutorial>,
    /// The day of a daily hunt that is not today's.
    pub(crate) other_day: Option<Day>,
    /// After a daily hunt, the minutes until the next, unless it is there to play.
    pub(crate) next_daily: Option<u16>,
    /// The review that this practice was begun from.
    pub(crate) way_back: Option<Route>,
}

#[derive(Clone, PartialEq)]
pub(crate) struct ToldShot {
    pub(crate) shooter: Seat,
    /// Among that seat's shots, from 1.
    pub(crate) number: usize,
    pub(crate) shot: Shot,
}

#[derive(PartialEq)]
pub(crate) enum Stage {
    /// The device is on its way to the viewer. Both players know the board that was just fired at.
    HandOver(Option<VisibleBoard>),
    Waters(Box<Waters>),
}

#[derive(Clone, PartialEq)]
pub(crate) struct Waters {
    pub(crate) enemy: VisibleBoard,
    /// A hunter has none.
    pub(crate) own: Option<VisibleBoard>,
    pub(crate) hint: Option<Hint>,
    pub(crate) awaits_reply: bool,
    pub(crate) is_watched: bool,
    /// Every shot of each seat that fires.
    pub(crate) log: Vec<(Seat, Vec<Shot>)>,
}

impl BattleView {
    pub(super) fn of(page: &BattlePage, session: &Session) -> Self {
        let (game, viewer) = (&page.game, page.viewer());
        let tutorial = Tutorial::now(game).filter(|_| !session.profile().knows_battleship);
        let is_silent = tutorial.is_some() || !session.preferences().switches.voices;
        let shared = page.ending.as_ref().and_then(|ending| ending.shared.as_ref());
        let is_daily_over = matches!(shared, Some(Shared::Daily(_)));
        Self {
            id: game.id().clone(),
            setup: game.setup().clone(),
            rules: game.rules(),
            viewer,
            shots_fired: game.battle().shots_by(viewer),
            has_hints: game.hints() > 0,
            told: told(game, page.was_hurried),
            is_told_afresh: page.was_hurried,
            stage: stage(page),
            ending: page.ending.clone(),
            earned: game.earned(),
            presence: presence(game, session).map(|it| it.silenced_if(is_silent)),
            tutorial,
            other_day: daily::other_day(game, session),
            next_daily: is_daily_over.then(|| daily::wait(session)).flatten(),
            way_back: page.origin.as_ref().map(|origin| origin.review.clone()),
        }
    }
}

fn presence(game: &BattleshipGame, session: &Session) -> Option<Presence<BattleRemark>> {
    let battle = game.battle();
    let fired = game.setup().opponent().and(battle.target_of(Seat::Second))?.targeting();
    // What it remembers is of no use against a fleet that the player did not place.
    let remembered = if game.fleets().dealt.first {
        0
    } else {
        session.profile().memory.fleets(game.rules()).len()
    };
    Some(match battle.resigned() {
        Some(_) => Presence { mood: Mood::Pleased, remark: None },
        None => Presence::in_battle(fired, battle.enemy_board().targeting(), remembered),
    })
}

fn stage(page: &BattlePage) -> Stage {
    let (battle, viewer) = (page.game.battle(), page.viewer());
    let (enemy, own) = (battle.facing(viewer), battle.target_of(viewer.other()));
    if page.is_handing_over {
        return Stage::HandOver(own.map(|own| VisibleBoard::enemy(own.targeting())));
    }
    let shots = |seat| Some((seat, battle.target_of(seat)?.targeting().shots().to_vec()));
    Stage::Waters(Box::new(Waters {
        enemy: match battle.winner() {
            _ if page.game.setup().controller(viewer) == Controller::Rival => {
                VisibleBoard::own(enemy)
            }
            Some(_) => VisibleBoard::revealed(enemy),
            None => VisibleBoard::enemy(enemy.targeting()),
        },
        own: own.map(VisibleBoard::own),
        hint: page.hint.clone(),
        awaits_reply: page.game.awaits_reply(),
        is_watched: page.game.is_watched(),
        log: Seat::ALL.into_iter().filter_map(shots).collect(),
    }))
}

fn told(game: &BattleshipGame, was_hurried: bool) -> Vec<ToldShot> {
    let battle = game.battle();
    let is_reply_owed = battle.last_shooter() == Some(Seat::First);
    let shooters: &[Seat] = match is_reply_owed {
        _ if battle.resigned().is_some() => &[],
        true if was_hurried => &[Seat::Second, Seat::First],
        true => &[Seat::First],
        false if game.setup().is_shared() => &[Seat::Second],
        false => &Seat::ALL,
    };
    let tell = |&shooter: &Seat| {
        let (number, shot) = (battle.shots_by(shooter), battle.last_shot(shooter)?.clone());
        Some(ToldShot { shooter, number, shot })
    };
    shooters.iter().filter_map(tell).collect()
}
