//! What is kept for a player besides the games, so that nothing has to search through those.

use std::collections::BTreeMap;
use std::fmt;

use super::opponent_memory::remember;
use super::records::{self, ProfileRecord};
use super::store::Undo;
use super::{
    Contacts, Game, GameId, GameKind, Ladder, OpponentMemory, PuzzleProgress, SavedGame, Store,
    Unreadable,
};
use crate::accounts::AccountId;
use crate::battleship::opponents::BattleshipOpponent;
use crate::battleship::rules::Rules;
use crate::calendar::{Day, Moment};
use crate::rps::opponents::RpsOpponent;
use crate::rps::rules::MatchLength;

const ACCURACIES_KEPT: usize = 50;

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
    pub(crate) games_finished: u32,
    /// The `order` of the last game to finish.
    pub(super) last_order: Moment,
    /// At least so many daily hunts in a row were won, up to and including this day.
    pub(crate) streak: Option<(Day, u16)>,
    /// They have made a backup, or have been reminded to.
    pub(crate) knows_of_backups: bool,
    /// They have had the first battle's lesson, or have skipped it.
    pub(crate) knows_battleship: bool,
    /// Of the latest battles, oldest first, in per cent. A review takes seconds, so the history
    /// keeps these.
    pub(super) accuracies: Vec<(GameId, u8)>,
    /// Of the daily fleets that were sunk. Each takes a whole game's search.
    pub(crate) pars: BTreeMap<Day, u8>,
    pub(crate) contacts: Contacts,
    pub(crate) ladder: Ladder,
    pub(crate) puzzles: PuzzleProgress,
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
    /// It may since have been finished, or never have been saved.
    pub(super) fn latest(&self, kind: GameKind) -> Option<&GameId> {
        self.latest.get(&kind)
    }

    /// The game as it is to be saved now.
    pub(crate) fn stamp(&self, id: GameId, game: Game, now: Moment) -> SavedGame {
        let order = now.max(Moment(self.last_order.0.saturating_add(1)));
        SavedGame { id, played: now, order, game }
    }

    /// With what another copy of this player knows. Of the two, the one that has finished a game
    /// more lately has the say. Whatever names a game is left for the games to bring.
    pub(super) fn merged_with(&self, other: &Self) -> Self {
        let (earlier, later) = if other.last_order > self.last_order || !self.has_games() {
            (self, other)
        } else {
            (other, self)
        };
        Self {
            choices: later.choices,
            memory: later.memory.after(&earlier.memory),
            games_finished: self.games_finished.max(other.games_finished),
            last_order: self.last_order.max(other.last_order),
            streak: [self.streak, other.streak].into_iter().flatten().reduce(join_streaks),
            knows_of_backups: self.knows_of_backups || other.knows_of_backups,
            knows_battleship: self.knows_battleship || other.knows_battleship,
            pars: self.pars.clone().into_iter().chain(other.pars.clone()).collect(),
            contacts: self.contacts.merged_with(&other.contacts),
            puzzles: self.puzzles.merged_with(&other.puzzles),
            ladder: self.ladder.merged_with(&other.ladder),
            ..self.clone()
        }
    }

    pub(crate) fn has_games(&self) -> bool {
        !self.latest.is_empty() || self.games_finished > 0
    }

    pub(crate) fn make_latest(&mut self, saved: &SavedGame) {
        self.latest.insert(saved.game.kind(), saved.id.clone());
        self.contacts.note(saved);
    }

    pub(crate) fn accuracy(&self, id: &GameId) -> Option<u8> {
        self.accuracies.iter().find(|(graded, _)| graded == id).map(|&(_, accuracy)| accuracy)
    }

    pub(crate) fn note_accuracy(&mut self, id: GameId, accuracy: u8) {
        self.forget_accuracy(&id);
        remember(&mut self.accuracies, (id, accuracy), ACCURACIES_KEPT);
    }

    /// Those of `source`, oldest first, for its games that have come in as these copies.
    pub(super) fn take_accuracies(&mut self, source: &Self, copies: &[(GameId, SavedGame)]) {
        for (graded, accuracy) in &source.accuracies {
            if let Some((_, copy)) = copies.iter().find(|(id, _)| id == graded) {
                self.note_accuracy(copy.id.clone(), *accuracy);
            }
        }
    }

    fn forget_accuracy(&mut self, id: &GameId) {
        self.accuracies.retain(|(graded, _)| graded != id);
    }

    pub(crate) fn count_finished(&mut self, saved: &SavedGame) {
        let SavedGame { id, game, order, .. } = saved;
        self.contacts.note(saved);
        self.last_order = self.last_order.max(*order);
        self.games_finished = self.games_finished.saturating_add(game.counts().into());
        self.memory.learn(game);
        self.ladder.count(game);
        // A friend's fleet that is hunted again, after pruning, has the same id.
        self.forget_accuracy(id);
    }
}

/// The later streak, made longer by the earlier one if no day lies between them.
fn join_streaks(one: (Day, u16), other: (Day, u16)) -> (Day, u16) {
    let ((earlier, earlier_length), (last, length)) = (one.min(other), one.max(other));
    let mut days = (0..=length).zip(std::iter::successors(Some(last), |day| day.before()));
    let joined = days.find(|&(_, day)| day == earlier);
    (last, joined.map_or(length, |(since, _)| length.max(since.saturating_add(earlier_length))))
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

    /// For what can be worked out again, and so is not worth an alert where there is no room.
    pub(crate) fn save_profile_if_room(&mut self, owner: Owner, profile: &Profile) -> bool {
        let key = self.find(&profile_key(owner), &records::read::<ProfileRecord>).key;
        self.write_now(&key, &records::write::<ProfileRecord>(profile), &mut Undo::default())
            .is_ok()
    }

    pub(super) fn delete_profile(&mut self, owner: Owner) {
        self.remove_with_forerunners(&profile_key(owner));
    }

    /// The game of this kind that there is to resume.
    pub(crate) fn unfinished(
        &self,
        owner: Owner,
        profile: &Profile,
        kind: GameKind,
    ) -> Option<SavedGame> {
        self.latest(owner, profile, kind).filter(|saved| !saved.game.is_over())
    }

    /// The profile's pointer is only a hint, so a game of another kind is not followed.
    pub(crate) fn latest(
        &self,
        owner: Owner,
        profile: &Profile,
        kind: GameKind,
    ) -> Option<SavedGame> {
        self.game(owner, profile.latest(kind)?).ok()?.filter(|saved| saved.game.kind() == kind)
    }
}
