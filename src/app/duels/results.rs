//! The answers to one challenge: their ranks, and how they are spread.

use std::cmp::Reverse;
use std::ops::RangeInclusive;

use super::{ChallengeScore, DuelListing};
use crate::app::session::Session;
use crate::battleship::odds::par::par;
use crate::duels::{Challenge, Hidden};
use crate::notation::Link;
use crate::ordering::sort_by_key;
use crate::people::Role;
use crate::rps::duel::DUEL_ROUNDS;
use crate::storage::GameId;

/// With more numbers of shots than this, several share a bar.
const MOST_BARS: usize = 12;
/// In this many of the 243 ways to play five rounds at random, 0 to 5 of them are won.
const WAYS_TO_WIN: [usize; DUEL_ROUNDS + 1] = [32, 80, 80, 40, 10, 1];

/// A challenge of the player's, with its answers.
#[derive(Clone, PartialEq)]
pub(crate) struct SentChallenge {
    pub(crate) id: GameId,
    pub(crate) link: Link,
    /// The best comes first.
    pub(crate) answers: Vec<Answer>,
    /// There is none until an answer has a score.
    pub(crate) spread: Option<Spread>,
}

#[derive(Clone, PartialEq)]
pub(crate) struct Answer {
    /// Equal answers share a rank, counted from 1. A reply that is still to be fought has no score,
    /// and so no rank.
    pub(crate) rank: Option<usize>,
    pub(crate) duel: DuelListing,
}

/// A histogram of the scores. It leaves out those who gave up.
#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Spread {
    /// Each bar is a range of shots, and the answers that took so many.
    Shots { par: usize, bars: Vec<(RangeInclusive<usize>, usize)> },
    /// For each number of rounds won: the answers, and how many chance would give.
    Wins(Vec<(usize, f64)>),
}

impl SentChallenge {
    pub(in crate::app) fn new(id: GameId, link: Link, session: &Session) -> Self {
        // A version 1 challenge has no id, so no answer can name it.
        let Some(challenge) = link.challenge() else {
            return Self { id, link, answers: Vec::new(), spread: None };
        };
        let is_answer = |id: &GameId| id.is_duel_of(challenge.id);
        let games = session.store.library_of(session.owner(), is_answer).games;
        let mut duels: Vec<DuelListing> = games.iter().filter_map(DuelListing::of).collect();
        duels.retain(|duel| duel.role == Role::Host);
        let spread = Spread::of(challenge, &duels);
        Self { id, link, answers: ranked(duels), spread }
    }
}

fn ranked(mut duels: Vec<DuelListing>) -> Vec<Answer> {
    let sort_key = |duel: &DuelListing| duel.score.map(ChallengeScore::sort_key);
    sort_by_key(&mut duels, |duel| {
        (Reverse(sort_key(duel)), duel.rival.name.as_ref().map(ToString::to_string))
    });
    let with_rank = |duel: &DuelListing| {
        let better = duels.partition_point(|other| sort_key(other) > sort_key(duel));
        Answer { rank: duel.score.is_some().then_some(better + 1), duel: duel.clone() }
    };
    duels.iter().map(with_rank).collect()
}

impl Spread {
    fn of(challenge: &Challenge, duels: &[DuelListing]) -> Option<Self> {
        let figure = |duel: &DuelListing| match duel.score? {
            ChallengeScore::Sunk { shots, .. } => Some(shots),
            ChallengeScore::Rounds { wins, .. } => Some(wins),
            ChallengeScore::GaveUp => None,
        };
        let figures: Vec<usize> = duels.iter().filter_map(figure).collect();
        let least = *figures.iter().min()?;
        let most = *figures.iter().max()?;
        let count =
            |range: &RangeInclusive<usize>| figures.iter().filter(|it| range.contains(it)).count();
        Some(match &challenge.hidden {
            Hidden::Fleet { fleet, .. } => {
                let par = par(fleet);
                let shots = least.min(par)..=most.max(par);
                let width = shots.clone().count().div_ceil(MOST_BARS);
                let ranges = shots.step_by(width).map(|first| first..=first + width - 1);
                Self::Shots {
                    par,
                    bars: ranges.map(|range| (range.clone(), count(&range))).collect(),
                }
            }
            Hidden::Throws(_) => {
                let all_ways: usize = WAYS_TO_WIN.iter().sum();
                let bar = |(wins, ways): (usize, usize)| {
                    (count(&(wins..=wins)), (figures.len() * ways) as f64 / all_ways as f64)
                };
                Self::Wins(WAYS_TO_WIN.into_iter().enumerate().map(bar).collect())
            }
        })
    }
}
