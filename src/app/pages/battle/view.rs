//! What the viewer may see of a battle. A fleet that is afloat and not theirs is not in it.

use super::{BattlePage, Lesson};
use crate::app::presence::{BattleRemark, Mood, Presence};
use crate::app::{Session, streak};
use crate::battleship::coach::{Decider, Hint, HuntScore};
use crate::battleship::game::{BattleshipGame, Setup};
use crate::battleship::rules::{Rules, Seat, Shot, VisibleBoard};
use crate::calendar::Day;
use crate::notation::Link;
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
    /// Of the computer, if it plays.
    pub(crate) presence: Option<Presence<BattleRemark>>,
    pub(crate) lesson: Option<Lesson>,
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
    /// Every shot of each seat that fires.
    pub(crate) log: Vec<(Seat, Vec<Shot>)>,
}

#[derive(Clone, PartialEq)]
pub(crate) struct Ending {
    pub(crate) winner: Seat,
    pub(crate) resigned: Option<Seat>,
    pub(crate) decider: Option<Decider>,
    pub(crate) score: Option<HuntScore>,
    pub(crate) shared: Option<Shared>,
}

/// What there is to send to other people.
#[derive(Clone, PartialEq)]
pub(crate) enum Shared {
    Link(Link),
    Daily { day: Day, score: HuntScore, shots: Vec<Shot>, streak: usize },
}

impl BattleView {
    pub(super) fn of(page: &BattlePage, session: &Session) -> Self {
        let (game, viewer) = (&page.game, page.viewer());
        let lesson = Lesson::now(game).filter(|_| !session.profile().knows_battleship);
        let is_silent = lesson.is_some() || !session.preferences().switches.voices;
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
            presence: presence(game, session).map(|it| it.silenced_if(is_silent)),
            lesson,
        }
    }
}

fn presence(game: &BattleshipGame, session: &Session) -> Option<Presence<BattleRemark>> {
    let battle = game.battle();
    let fired = game.setup().opponent().and(battle.target_of(Seat::Second))?.targeting();
    let remembered = session.profile().memory.fleets(game.rules()).len();
    Some(match battle.resigned() {
        Some(_) => Presence { mood: Mood::Pleased, remark: None },
        None => Presence::in_battle(fired, battle.quarry().targeting(), remembered),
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
            Some(_) => VisibleBoard::revealed(enemy),
            None => VisibleBoard::enemy(enemy.targeting()),
        },
        own: own.map(VisibleBoard::own),
        hint: page.hint.clone(),
        awaits_reply: page.game.awaits_reply(),
        log: Seat::ALL.into_iter().filter_map(shots).collect(),
    }))
}

fn told(game: &BattleshipGame, was_hurried: bool) -> Vec<ToldShot> {
    let battle = game.battle();
    let is_reply_owed = battle.shots_by(Seat::First) > battle.shots_by(Seat::Second);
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

impl Ending {
    pub(super) fn of(game: &BattleshipGame, session: &Session) -> Option<Self> {
        let (winner, score) = (game.battle().winner()?, HuntScore::of(game));
        let shared = match *game.setup() {
            Setup::FriendHunt => Some(Shared::Link(Link::Result(Box::new(game.clone())))),
            Setup::Daily(day) => score.map(|score| Shared::Daily {
                day,
                score,
                shots: game.battle().quarry().targeting().shots().to_vec(),
                streak: streak::up_to(day, session),
            }),
            Setup::Computer(_) | Setup::PassAndPlay | Setup::Challenge | Setup::Practice { .. } => {
                None
            }
        };
        let (resigned, decider) = (game.battle().resigned(), Decider::of(game.battle()));
        Some(Self { winner, resigned, decider, score, shared })
    }
}
