//! What an opponent that learns remembered of a player's earlier fleets.

use crate::battleship::game::{BattleshipGame, Controller};
use crate::battleship::odds::{Berths, Odds, Prior};
use crate::battleship::rules::{CellSet, Fleet, Seat, Ship, TargetingBoard};

/// How many of the latest fleets, including this game's, are searched for a `Repeat`.
const RECENT_FLEETS: usize = 5;
/// A cell is "expected" if the memory raised its chance by at least this share of the largest rise.
const EXPECTED_SHARE: f32 = 0.25;

/// What a seat knew of the hider before the first shot.
pub(super) enum Recall {
    Nothing,
    /// The opponent's first shot shows that it may have used a memory, but the saved game has none.
    Unrecorded,
    /// The opponent knew only that a person had placed the fleet, and searched by this prior.
    Wary(Prior),
    Habit(Memory),
}

pub(super) struct Memory {
    /// The opponent searched by this prior. The other fields tell what the memory added to it.
    pub(super) prior: Prior,
    /// The cells that the memory made much likelier.
    pub(super) expected: CellSet,
    /// The log2 of the factor by which the memory raised the odds of the real fleet. It is negative
    /// if the memory was misleading.
    pub(super) doublings: f32,
    pub(super) repeat: Option<Repeat>,
}

/// A ship that had the same placement in `times` of the last `games` games, including this one.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Repeat {
    pub(crate) ship: Ship,
    pub(crate) times: usize,
    pub(crate) games: usize,
}

impl Recall {
    pub(super) fn of(game: &BattleshipGame, seat: Seat) -> Self {
        let fleets = game.fleets();
        let Controller::Opponent(opponent) = game.facts().controller(seat) else {
            return Self::Nothing;
        };
        // A dealt fleet is random, so the opponent does not use the player's habits against it.
        if !opponent.learns() || fleets.dealt.includes(seat.other()) {
            return Self::Nothing;
        }
        let Some(gunner) = fleets.gunner(opponent) else { return Self::Nothing };
        let Some(target) = game.battle().target_of(seat) else { return Self::Nothing };
        if let Some(prior) = gunner.expectation(game.rules()) {
            return match gunner.habit(game.rules()) {
                Some(habit) => {
                    Self::Habit(Memory::new(prior, &habit, target.fleet(), &fleets.recalled))
                }
                None => Self::Wary(prior),
            };
        }
        let opening = gunner.aim(&TargetingBoard::new(game.rules()));
        match target.targeting().shots().first() {
            Some(shot) if Some(shot.aim) != opening => Self::Unrecorded,
            _ => Self::Nothing,
        }
    }
}

impl Memory {
    fn new(prior: Prior, habit: &Prior, fleet: &Fleet, earlier: &[Fleet]) -> Self {
        let rules = fleet.rules();
        let untouched = TargetingBoard::new(rules);
        let with_memory = Odds::new(&untouched, habit);
        let without_memory = Odds::new(&untouched, &Prior::uniform(rules));

        let berths = fleet.ships().iter().filter_map(|ship| Berths::of(rules).number(ship));
        let ratio = |berth: usize| with_memory.by_berth()[berth] / without_memory.by_berth()[berth];
        let doublings = berths.map(|berth| ratio(berth).log2()).sum();

        let chances = with_memory.by_cell().into_iter().zip(without_memory.by_cell());
        let gains: Vec<f32> = chances.map(|(with, without)| with - without).collect();
        let least = EXPECTED_SHARE * gains.iter().copied().fold(f32::MIN_POSITIVE, f32::max);
        let expected = rules.cells().filter(|cell| gains[cell.index()] >= least).collect();
        Self { prior, expected, doublings, repeat: Repeat::of(fleet, earlier) }
    }
}

impl Repeat {
    /// Finds the ship that repeated most. A tie goes to the largest.
    fn of(fleet: &Fleet, earlier: &[Fleet]) -> Option<Self> {
        let recent = || earlier.iter().rev().take(RECENT_FLEETS - 1).chain([fleet]);
        let repeats = fleet.ships().iter().rev().map(|ship| Self {
            ship: *ship,
            times: recent().filter(|fleet| fleet.ships().contains(ship)).count(),
            games: recent().count(),
        });
        repeats.max_by_key(|repeat| repeat.times).filter(|repeat| repeat.times > 1)
    }
}
