//! A player's profile: everything saved for them besides the games. It has pointers and summaries,
//! so that the app seldom needs to read every game.

use std::collections::BTreeMap;
use std::fmt;

use super::recent::remember;
use super::records::{self, ProfileRecord};
use super::store::Undo;
use super::{
    Contacts, Full, Game, GameId, GameKind, Ladder, Learner, OpponentMemory, PuzzleProgress,
    SavedGame, Store, Unreadable,
};
use crate::accounts::AccountId;
use crate::battleship::opponents::BattleshipOpponent;
use crate::battleship::rules::Rules;
use crate::calendar::{Day, Timestamp};
use crate::ordering::CollectByInsertion;
use crate::rps::opponents::RpsOpponent;
use crate::rps::rules::MatchLength;
use crate::voyage::VoyageProgress;

const ACCURACIES_KEPT: usize = 50;

/// Whose games and profile these are: the guest's, or those of a member (someone with an account).
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Owner {
    Guest,
    Member(AccountId),
}

impl fmt::Display for Owner {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Guest => f.write_str("guest"),
            Self::Member(id) => id.fmt(f),
        }
    }
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct Profile {
    pub(super) latest: BTreeMap<GameKind, GameId>,
    pub(crate) choices: Choices,
    pub(crate) memory: OpponentMemory,
    /// This is a lower bound. It is never shown, and only decides when to remind the player about
    /// backups.
    pub(crate) games_finished: u32,
    /// The `order` of the last game to finish, or of the last time an opponent was made to forget.
    pub(super) last_order: Timestamp,
    /// Whether the player has made a backup, or has been reminded to.
    pub(crate) knows_of_backups: bool,
    /// Whether the player has seen or skipped the first battle's tips.
    pub(crate) knows_battleship: bool,
    /// The same, for the tips of the first Sonar battle.
    pub(crate) knows_sonar: bool,
    /// The accuracy, in per cent, of each of the latest battles to be reviewed, oldest first. One
    /// goal needs it, and a review takes seconds.
    pub(super) accuracies: Vec<(GameId, u8)>,
    /// The par of each plain daily fleet that was sunk. They are cached because computing one simulates a
    /// whole game.
    pub(crate) pars: BTreeMap<Day, u8>,
    pub(crate) contacts: Contacts,
    pub(crate) ladder: Ladder,
    pub(crate) puzzles: PuzzleProgress,
    pub(crate) voyage: VoyageProgress,
    /// The player's best mind test is the one in which the fewest weapons were guessed.
    pub(crate) fewest_guessed: Option<usize>,
}

/// What was last chosen on the new-game screens.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Choices {
    pub(crate) rps_opponent: RpsOpponent,
    pub(crate) match_length: MatchLength,
    pub(crate) battleship_opponent: BattleshipOpponent,
    pub(crate) rules: Rules,
}

impl Profile {
    /// Returns an empty profile to use instead of an unreadable one. Its ladder is marked as
    /// behind, so that it will be rebuilt from the games.
    pub(crate) fn to_rebuild() -> Self {
        Self { ladder: Ladder { is_behind: true, ..Ladder::default() }, ..Self::default() }
    }

    /// The profile as it is to be merged into someone else's.
    pub(crate) fn for_another_player(mut self) -> Self {
        self.memory.drop_dates_of_forgetting();
        self
    }

    /// The latest game of this kind. It may since have been finished, or never have been saved.
    pub(super) fn latest(&self, kind: GameKind) -> Option<&GameId> {
        self.latest.get(&kind)
    }

    /// Wraps the game in a `SavedGame`, with the current time and the next `order`.
    pub(crate) fn stamp(&self, id: GameId, game: Game, now: Timestamp) -> SavedGame {
        SavedGame { id, played: now, order: self.next_order(now), game }
    }

    /// The next order is later than every one so far, even if the clock has been set back.
    fn next_order(&self, now: Timestamp) -> Timestamp {
        now.max(Timestamp(self.last_order.0.saturating_add(1)))
    }

    pub(crate) fn make_forget(&mut self, learner: Learner, now: Timestamp) {
        self.last_order = self.next_order(now);
        self.memory.forget(learner, self.last_order);
    }

    /// Joins two profiles of one player. The choices are those of the one that finished a game
    /// last. Fields that name games are not merged, because the caller updates them for each
    /// imported game.
    pub(super) fn merged_with(&self, other: &Self) -> Self {
        let is_other_later = other.last_order > self.last_order || !self.has_games();
        let later = if is_other_later { other } else { self };
        let earlier = if is_other_later { self } else { other };
        let mut merged = Self {
            choices: later.choices,
            memory: later.memory.merged_after(&earlier.memory),
            games_finished: self.games_finished.max(other.games_finished),
            last_order: self.last_order.max(other.last_order),
            knows_of_backups: self.knows_of_backups || other.knows_of_backups,
            knows_battleship: self.knows_battleship || other.knows_battleship,
            knows_sonar: self.knows_sonar || other.knows_sonar,
            pars: self.pars.clone().into_iter().chain(other.pars.clone()).collect_by_insertion(),
            contacts: self.contacts.merged_with(&other.contacts),
            fewest_guessed: self.fewest_guessed.into_iter().chain(other.fewest_guessed).min(),
            ..self.clone()
        };
        merged.puzzles.merge(&other.puzzles);
        merged.voyage.merge(&other.voyage);
        merged.ladder.merge(&other.ladder);
        merged
    }

    /// Whether both profiles have the same goals, wins and losses, daily wins, ratings, puzzle
    /// progress, stars, best mind test, ids in links and opponent memory.
    pub(super) fn has_same_progress_as(&self, other: &Self) -> bool {
        self.ladder.earned == other.ladder.earned
            && self.ladder.records() == other.ladder.records()
            && self.ladder.daily_wins == other.ladder.daily_wins
            && self.ladder.rated == other.ladder.rated
            && self.puzzles.rank == other.puzzles.rank
            && self.puzzles.solved() == other.puzzles.solved()
            && self.voyage == other.voyage
            && self.fewest_guessed == other.fewest_guessed
            && self.contacts.ids == other.contacts.ids
            && self.memory.rounds.entries == other.memory.rounds.entries
            && self.memory.fleets.entries == other.memory.fleets.entries
    }

    pub(crate) fn has_games(&self) -> bool {
        !self.latest.is_empty() || self.games_finished > 0
    }

    pub(crate) fn make_latest(&mut self, saved: &SavedGame) {
        self.latest.insert(saved.game.kind(), saved.id.clone());
        self.contacts.note(saved);
    }

    pub(crate) fn accuracy(&self, id: &GameId) -> Option<u8> {
        let (_, accuracy) = self.accuracies.iter().find(|(reviewed, _)| reviewed == id)?;
        Some(*accuracy)
    }

    pub(crate) fn note_accuracy(&mut self, id: GameId, accuracy: u8) {
        self.forget_accuracy(&id);
        remember(&mut self.accuracies, (id, accuracy), ACCURACIES_KEPT);
    }

    fn forget_accuracy(&mut self, id: &GameId) {
        self.accuracies.retain(|(reviewed, _)| reviewed != id);
    }

    pub(crate) fn count_finished(&mut self, saved: &SavedGame) {
        let SavedGame { id, game, order, .. } = saved;
        self.contacts.note(saved);
        self.last_order = self.last_order.max(*order);
        if game.is_in_history() {
            self.games_finished = self.games_finished.saturating_add(1);
        }
        self.memory.learn(saved);
        self.ladder.count(saved);
        // A friend's fleet that is hunted again, after pruning, has the same id.
        self.forget_accuracy(id);
    }
}

pub(super) fn profile_key(owner: Owner) -> String {
    format!("profile:{owner}")
}

impl Store {
    pub(crate) fn profile(&self, owner: Owner) -> Result<Profile, Unreadable> {
        self.find(&profile_key(owner), &records::read::<ProfileRecord>)
            .record
            .map(Option::unwrap_or_default)
    }

    pub(crate) fn save_profile(&mut self, owner: Owner, profile: &Profile) {
        let key = self.find(&profile_key(owner), &records::read::<ProfileRecord>).key;
        self.write(&key, records::write::<ProfileRecord>(profile));
    }

    /// Saves changes that can be worked out again, and so are not worth an alert where there is no
    /// room. Returns whether they were saved.
    pub(crate) fn save_profile_if_room(&mut self, owner: Owner, profile: &Profile) -> bool {
        self.write_profile(owner, profile, &mut Undo::default()).is_ok()
    }

    /// Writes the profile now or not at all.
    pub(super) fn write_profile(
        &mut self,
        owner: Owner,
        profile: &Profile,
        undo: &mut Undo,
    ) -> Result<(), Full> {
        let key = self.find(&profile_key(owner), &records::read::<ProfileRecord>).key;
        self.write_now(&key, &records::write::<ProfileRecord>(profile), undo)
    }

    pub(super) fn delete_profile(&mut self, owner: Owner) {
        self.remove_with_successors(&profile_key(owner));
    }

    /// The game of this kind that the player can resume.
    pub(crate) fn unfinished(
        &self,
        owner: Owner,
        profile: &Profile,
        kind: GameKind,
    ) -> Option<SavedGame> {
        self.latest(owner, profile, kind).filter(|saved| !saved.game.is_over())
    }

    /// Returns the latest game of this kind. The profile's id may be stale, so the kind is checked.
    pub(crate) fn latest(
        &self,
        owner: Owner,
        profile: &Profile,
        kind: GameKind,
    ) -> Option<SavedGame> {
        let id = profile.latest(kind)?;
        let Ok(Some(saved)) = self.game(owner, id) else { return None };
        (saved.game.kind() == kind).then_some(saved)
    }
}
