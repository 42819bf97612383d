//! The ladder is a player's lasting progress: goals earned, wins and losses against each opponent,
//! daily hunts won, and the games that are rated. It is kept when games are deleted, and every page
//! reads these facts from it.

use std::collections::{BTreeMap, BTreeSet};

use super::counter::{Counter, Fingerprint};
use super::{Game, GameId, RatedGames, SavedGame, WinRecord};
use crate::battleship::game::Move;
use crate::calendar::Day;
use crate::goals::{Goal, Opponent};
use crate::notation::Notation;
use crate::ordering::CollectByInsertion;
use crate::rps::rules::Outcome;

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct Ladder {
    pub(crate) earned: BTreeSet<Goal>,
    pub(super) results: BTreeMap<Opponent, Results>,
    /// The days whose hunts were begun in time and won. Streaks are made of these.
    pub(crate) daily_wins: BTreeSet<Day>,
    pub(crate) rated: RatedGames,
    /// Whether some saved games may still be missing from the ladder. `app::ladder::catch_up` adds
    /// them and clears this flag.
    pub(crate) is_behind: bool,
}

/// The player's games against one opponent. No such game can be tied.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(super) struct Results {
    pub(super) won: Counter,
    pub(super) lost: Counter,
}

impl Ladder {
    /// The wins and losses against each opponent.
    pub(crate) fn records(&self) -> BTreeMap<Opponent, WinRecord> {
        let record = |(&opponent, Results { won, lost }): (&Opponent, &Results)| {
            (opponent, WinRecord { won: won.total(), lost: lost.total(), tied: 0 })
        };
        self.results.iter().map(record).collect_by_insertion()
    }

    /// Counts a game that has just ended.
    pub(super) fn count(&mut self, saved: &SavedGame) {
        self.rated.add(saved);
        self.daily_wins.extend(saved.game.daily_win());
        if let Some(counter) = self.counter_for(&saved.game) {
            counter.count(fingerprint(&saved.id, &saved.game));
        }
    }

    /// Adds the results of any of these games that the ladder lacks. No game is counted twice, so
    /// calling this with every saved game rebuilds all but the goals.
    pub(crate) fn add_missing_games(&mut self, games: &[SavedGame]) {
        for saved in games {
            self.rated.add(saved);
            self.daily_wins.extend(saved.game.daily_win());
            if let Some(counter) = self.counter_for(&saved.game) {
                counter.include(fingerprint(&saved.id, &saved.game));
            }
        }
    }

    /// `is_behind` is not merged. The caller sets it, since it also depends on the imported games.
    pub(super) fn merge(&mut self, other: &Self) {
        self.rated.merge(&other.rated);
        self.earned.extend(&other.earned);
        self.daily_wins.extend(&other.daily_wins);
        for (&opponent, theirs) in &other.results {
            let own = self.results.entry(opponent).or_default();
            own.won.merge(&theirs.won);
            own.lost.merge(&theirs.lost);
        }
    }

    fn counter_for(&mut self, game: &Game) -> Option<&mut Counter> {
        let outcome = game.outcome()?;
        let results = self.results.entry(game.opponent()?).or_default();
        match outcome {
            Outcome::Win => Some(&mut results.won),
            Outcome::Loss => Some(&mut results.lost),
            Outcome::Tie => None,
        }
    }
}

/// Two copies of a game that were played differently are two games. Hints make no difference.
pub(super) fn fingerprint(id: &GameId, game: &Game) -> Fingerprint {
    let moves = match game {
        Game::Rps(game) => game.rounds().to_vec().to_notation(),
        Game::Battle(game) => {
            let moves = game.moves().iter().copied().filter(|&made| made != Move::Hint);
            moves.collect::<Vec<_>>().to_notation()
        }
        Game::RpsDuel(..) | Game::Placing(_) | Game::Sent(_) => String::new(),
    };
    Fingerprint::of(&format!("{} {moves}", id.original()))
}
