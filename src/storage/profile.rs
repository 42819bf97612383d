//! What is kept for a player besides the games, so that nothing has to search through those.

use std::fmt;

use super::records::ProfileRecord;
use super::{Game, GameId, SavedGame, Slot, Store, Unreadable};
use crate::accounts::AccountId;
use crate::battleship;
use crate::battleship::game::Mode;
use crate::battleship::opponents::Gunner;
use crate::battleship::rules::{Fleet, Rules};
use crate::calendar::Day;
use crate::rps;
use crate::rps::game::MatchLength;
use crate::rps::rules::Round;

const RPS_GAMES_REMEMBERED: usize = 3;
const ROUNDS_REMEMBERED: usize = 100;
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
    pub(super) current: [Option<GameId>; Slot::ALL.len()],
    pub(crate) choices: Choices,
    pub(crate) lessons: Lessons,
    pub(crate) games_finished: u32,
    /// The daily streak up to and including this day, so that a long one is not counted again.
    pub(crate) streak: Option<(Day, u16)>,
    /// They have made a backup, or have been reminded to.
    pub(crate) knows_of_backups: bool,
    /// Of the latest battles, in per cent. A review takes seconds, so the history keeps these.
    pub(super) accuracies: Vec<(GameId, u8)>,
}

/// What was last chosen on the new-game screens.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Choices {
    pub(crate) rps_opponent: rps::opponents::RpsOpponent,
    pub(crate) goal: MatchLength,
    pub(crate) battleship_opponent: battleship::opponents::BattleshipOpponent,
    pub(crate) rules: Rules,
}

/// What Mind Reader and Admiral know of this player's finished games, oldest first.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct Lessons {
    pub(crate) rounds: Vec<Vec<Round>>,
    pub(super) fleets: [Vec<Fleet>; Rules::ALL.len()],
}

impl Lessons {
    pub(crate) fn fleets(&self, rules: Rules) -> &[Fleet] {
        &self.fleets[rules as usize]
    }

    pub(crate) fn forget_fleets(&mut self) {
        self.fleets = Default::default();
    }

    fn learn(&mut self, game: &Game) {
        match game {
            Game::Rps(game) if !game.rounds().is_empty() => {
                let first = game.rounds().len().saturating_sub(ROUNDS_REMEMBERED);
                remember(&mut self.rounds, game.rounds()[first..].to_vec(), RPS_GAMES_REMEMBERED);
            }
            Game::Battle(game) => {
                if let (Mode::Computer { .. }, Some(fleet)) = (game.mode(), game.own_fleet()) {
                    let fleets = &mut self.fleets[fleet.rules() as usize];
                    remember(fleets, fleet.clone(), Gunner::FLEETS_REMEMBERED);
                }
            }
            _ => {}
        }
    }
}

fn remember<T>(memory: &mut Vec<T>, latest: T, most: usize) {
    if memory.len() >= most {
        memory.remove(0);
    }
    memory.push(latest);
}

impl Profile {
    /// It may since have been finished, or never have been saved.
    pub(crate) fn current(&self, slot: Slot) -> Option<&GameId> {
        self.current[slot as usize].as_ref()
    }

    pub(crate) fn make_current(&mut self, saved: &SavedGame) {
        self.current[saved.game.slot() as usize] = Some(saved.id.clone());
    }

    pub(crate) fn accuracy(&self, id: &GameId) -> Option<u8> {
        self.accuracies.iter().find(|(graded, _)| graded == id).map(|&(_, accuracy)| accuracy)
    }

    pub(crate) fn note_accuracy(&mut self, id: GameId, accuracy: u8) {
        self.forget_accuracy(&id);
        remember(&mut self.accuracies, (id, accuracy), ACCURACIES_KEPT);
    }

    fn forget_accuracy(&mut self, id: &GameId) {
        self.accuracies.retain(|(graded, _)| graded != id);
    }

    pub(crate) fn count_finished(&mut self, SavedGame { id, game, .. }: &SavedGame) {
        self.games_finished = self.games_finished.saturating_add(game.counts().into());
        self.lessons.learn(game);
        // A friend's fleet that is hunted again, after pruning, has the same id.
        self.forget_accuracy(id);
    }
}

pub(super) fn profile_key(owner: Owner) -> String {
    format!("profile:{owner}")
}

impl Store {
    pub(crate) fn profile(&self, owner: Owner) -> Result<Profile, Unreadable> {
        self.find(&profile_key(owner), &ProfileRecord::read).record.map(Option::unwrap_or_default)
    }

    pub(crate) fn save_profile(&mut self, owner: Owner, profile: &Profile) {
        let key = self.find(&profile_key(owner), &ProfileRecord::read).key;
        self.write(&key, ProfileRecord::write(profile));
    }

    pub(super) fn delete_profile(&mut self, owner: Owner) {
        self.remove_with_forerunners(&profile_key(owner));
    }

    /// The game that `slot` resumes.
    pub(crate) fn unfinished(
        &self,
        owner: Owner,
        profile: &Profile,
        slot: Slot,
    ) -> Option<SavedGame> {
        self.game(owner, profile.current(slot)?).ok()?.filter(|saved| !saved.game.is_over())
    }
}
