//! Grades the player's rated games in short steps, and makes ratings of them.

use crate::app::session::Session;
use crate::battleship::coach::Review;
use crate::battleship::coach::rating::{GAMES_IN_RATING, Losses};
use crate::battleship::rules::{FleetBoard, Rules};
use crate::storage::{Fingerprint, Game, GameId, RatedGame, RatedGames, RatedShots};

/// It works on its own copy of the games, so that it ends even if there is no room to save a grade.
pub(super) struct Grading {
    games: RatedGames,
    /// The game to grade next comes last.
    waiting: Vec<RatedGame>,
    review: Option<Review>,
}

impl Grading {
    /// Sets out to grade those of `wanted` that have no grade.
    pub(super) fn new(games: &RatedGames, wanted: &[&RatedGame]) -> Self {
        let waiting = wanted.iter().filter(|game| game.losses().is_none());
        Self {
            games: games.clone(),
            waiting: waiting.map(|&game| game.clone()).collect(),
            review: None,
        }
    }

    pub(super) fn games(&self) -> &RatedGames {
        &self.games
    }

    pub(super) fn games_waiting(&self) -> usize {
        self.waiting.len()
    }

    pub(super) fn delay(&self) -> Option<u32> {
        (!self.waiting.is_empty()).then_some(0)
    }

    pub(super) fn step(&mut self, session: &mut Session) {
        let Some(RatedGame { key, shots, .. }) = self.waiting.last() else { return };
        let RatedShots::Ungraded { fleet, aims, hider } = shots else { return };
        let review = self.review.get_or_insert_with(|| {
            let mut target = FleetBoard::new(fleet.clone());
            for &aim in aims {
                // Only a damaged profile can hold a shot that is refused, which is then left out.
                _ = target.fire(aim);
            }
            Review::new(&target, *hider)
        });
        review.step();
        let Some(losses) = review.losses() else { return };
        self.games.grade(*key, losses);
        session.cache_in_profile(|profile| profile.ladder.rated.grade(*key, losses));
        self.review = None;
        self.waiting.pop();
    }
}

/// Adds up the last of these games, as many as make a rating. Gives `None` until they are graded.
pub(super) fn latest_losses(games: &[&RatedGame]) -> Option<Losses> {
    let latest = games.iter().rev().take(GAMES_IN_RATING);
    Some(Losses::total(latest.map(|game| game.losses()).collect::<Option<Vec<_>>>()?))
}

/// What an ending says of the rating.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum RatingNews {
    Awaited,
    First(i32),
    Moved { rating: i32, change: i32 },
}

/// Works out how one game moved the rating.
pub(super) struct RatingOfGame {
    key: Fingerprint,
    rules: Rules,
    pub(super) grading: Grading,
}

impl RatingOfGame {
    /// Gives `None` for a game that is not rated, or no longer.
    pub(super) fn of(id: &GameId, game: &Game, session: &Session) -> Option<Self> {
        let rated = &session.profile().ladder.rated;
        let key = RatedGame::key_of(id, game);
        let rules = game.rules()?;
        let games = up_to(key, rated.under(rules))?;
        // The rating before this game reaches one game further back.
        let wanted = &games[games.len().saturating_sub(GAMES_IN_RATING + 1)..];
        Some(Self { key, rules, grading: Grading::new(rated, wanted) })
    }

    pub(super) fn news(&self) -> RatingNews {
        if !self.grading.waiting.is_empty() {
            return RatingNews::Awaited;
        }
        let games = up_to(self.key, self.grading.games.under(self.rules)).unwrap_or_default();
        let rate = |games| latest_losses(games)?.rating(self.rules);
        let before = games.split_last().and_then(|(_, earlier)| rate(earlier));
        match (rate(&games), before) {
            (None, _) => RatingNews::Awaited,
            (Some(rating), None) => RatingNews::First(rating),
            (Some(rating), Some(before)) => RatingNews::Moved { rating, change: rating - before },
        }
    }
}

/// Drops the games after the one that has this key.
fn up_to(key: Fingerprint, mut games: Vec<&RatedGame>) -> Option<Vec<&RatedGame>> {
    games.truncate(games.iter().position(|game| game.key == key)? + 1);
    Some(games)
}
