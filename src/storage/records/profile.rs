//! A player's profile as it is stored.

use std::collections::BTreeMap;
use std::ops::Not;

use serde::{Deserialize, Serialize};
use serde_with::serde_as;

use super::game_kind::GameKindRecord;
use super::ladder::LadderRecord;
use super::memory::MemoryRecord;
use super::puzzles::PuzzlesRecord;
use super::{AsText, Record};
use crate::accounts::UserName;
use crate::battleship::opponents::BattleshipOpponent;
use crate::battleship::rules::Rules;
use crate::calendar::{Day, Timestamp};
use crate::ordering::CollectByInsertion;
use crate::people::PersonId;
use crate::rps::opponents::RpsOpponent;
use crate::rps::rules::MatchLength;
use crate::storage::{Choices, Contacts, GameId, Profile, PuzzleProgress};
use crate::voyage::VoyageProgress;

#[serde_as]
#[derive(Serialize, Deserialize)]
pub(in crate::storage) struct ProfileRecord {
    #[serde_as(as = "BTreeMap<_, AsText>")]
    pub(super) latest: BTreeMap<GameKindRecord, GameId>,
    pub(super) rps_opponent: RpsOpponent,
    pub(super) match_length: MatchLength,
    pub(super) battleship_opponent: BattleshipOpponent,
    pub(super) rules: Rules,
    pub(super) memory: MemoryRecord,
    pub(super) games_finished: u32,
    pub(super) last_order: u64,
    pub(super) knows_of_backups: bool,
    #[serde(default, skip_serializing_if = "Not::not")]
    pub(super) knows_battleship: bool,
    #[serde(default, skip_serializing_if = "Not::not")]
    pub(super) knows_sonar: bool,
    #[serde_as(as = "Vec<(AsText, _)>")]
    pub(super) accuracies: Vec<(GameId, u8)>,
    #[serde_as(as = "Vec<(AsText, _)>")]
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub(super) pars: Vec<(Day, u8)>,
    #[serde_as(as = "Vec<AsText>")]
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub(super) ids: Vec<PersonId>,
    #[serde_as(as = "Option<AsText>")]
    #[serde(skip_serializing_if = "Option::is_none")]
    pub(super) link_name: Option<UserName>,
    #[serde_as(as = "Vec<AsText>")]
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub(super) open_duels: Vec<GameId>,
    #[serde_as(as = "Vec<AsText>")]
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub(super) unsent: Vec<GameId>,
    pub(super) ladder: LadderRecord,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub(super) puzzles: Option<PuzzlesRecord>,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub(super) stars: Vec<(String, usize)>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub(super) fewest_guessed: Option<usize>,
}

impl Record for ProfileRecord {
    type Value = Profile;

    fn of(profile: &Profile) -> Self {
        let Profile { latest, choices, accuracies, pars, contacts, .. } = profile.clone();
        Self {
            latest: latest
                .into_iter()
                .map(|(kind, id)| (GameKindRecord::of(kind), id))
                .collect_by_insertion(),
            rps_opponent: choices.rps_opponent,
            match_length: choices.match_length,
            battleship_opponent: choices.battleship_opponent,
            rules: choices.rules,
            memory: MemoryRecord::of(&profile.memory),
            games_finished: profile.games_finished,
            last_order: profile.last_order.0,
            knows_of_backups: profile.knows_of_backups,
            knows_battleship: profile.knows_battleship,
            knows_sonar: profile.knows_sonar,
            accuracies,
            pars: pars.into_iter().collect(),
            ids: contacts.ids,
            link_name: contacts.name,
            open_duels: contacts.open,
            unsent: contacts.unsent,
            ladder: LadderRecord::of(&profile.ladder),
            puzzles: PuzzlesRecord::of(&profile.puzzles),
            stars: profile.voyage.entries().map(|(name, stars)| (name.into(), stars)).collect(),
            fewest_guessed: profile.fewest_guessed,
        }
    }

    fn open(self) -> Option<Profile> {
        if self.accuracies.iter().any(|&(_, per_cent)| per_cent > 100) {
            return None;
        }
        let mut voyage = VoyageProgress::default();
        for (name, stars) in &self.stars {
            voyage.keep_best(name, *stars);
        }
        Some(Profile {
            voyage,
            fewest_guessed: self.fewest_guessed,
            latest: self
                .latest
                .into_iter()
                .map(|(kind, id)| (kind.open(), id))
                .collect_by_insertion(),
            choices: Choices {
                rps_opponent: self.rps_opponent,
                match_length: self.match_length,
                battleship_opponent: self.battleship_opponent,
                rules: self.rules,
            },
            memory: self.memory.open()?,
            games_finished: self.games_finished,
            last_order: Timestamp(self.last_order),
            knows_of_backups: self.knows_of_backups,
            knows_battleship: self.knows_battleship,
            knows_sonar: self.knows_sonar,
            accuracies: self.accuracies,
            pars: self.pars.into_iter().collect_by_insertion(),
            ladder: self.ladder.open()?,
            contacts: Contacts {
                ids: self.ids,
                name: self.link_name,
                open: self.open_duels,
                unsent: self.unsent,
            },
            puzzles: match self.puzzles {
                Some(puzzles) => puzzles.open()?,
                None => PuzzleProgress::default(),
            },
        })
    }
}
