//! A player's profile as it is stored.

use std::collections::BTreeMap;
use std::ops::Not;

use serde::{Deserialize, Serialize};

use super::ladder::LadderRecord;
use super::memory::MemoryRecord;
use super::puzzles::PuzzlesRecord;
use super::{Record, Spelt};
use crate::accounts::UserName;
use crate::battleship::game::SetupKind;
use crate::battleship::opponents::BattleshipOpponent;
use crate::battleship::rules::Rules;
use crate::calendar::{Day, Timestamp};
use crate::notation::spellings;
use crate::people::PersonId;
use crate::rps::opponents::RpsOpponent;
use crate::rps::rules::MatchLength;
use crate::storage::{Choices, Contacts, GameId, GameKind, Profile};

spellings!(GameKind {
    Rps => "rps",
    Battleship(SetupKind::Computer) => "battleship",
    Battleship(SetupKind::PassAndPlay) => "pass-and-play",
    Battleship(SetupKind::Challenge) => "challenge",
    Battleship(SetupKind::FriendHunt) => "hunt",
    Battleship(SetupKind::Daily) => "daily",
    Battleship(SetupKind::Practice) => "practice",
    Battleship(SetupKind::Duel) => "duel",
    RpsDuel => "rps-duel",
    Sent => "sent",
});

#[derive(Serialize, Deserialize)]
pub(in crate::storage) struct ProfileRecord {
    pub(super) latest: BTreeMap<Spelt<GameKind>, Spelt<GameId>>,
    pub(super) rps_opponent: Spelt<RpsOpponent>,
    pub(super) match_length: Spelt<MatchLength>,
    pub(super) battleship_opponent: Spelt<BattleshipOpponent>,
    pub(super) rules: Spelt<Rules>,
    pub(super) memory: MemoryRecord,
    pub(super) games_finished: u32,
    pub(super) last_order: u64,
    pub(super) knows_of_backups: bool,
    #[serde(default, skip_serializing_if = "Not::not")]
    pub(super) knows_battleship: bool,
    pub(super) accuracies: Vec<(Spelt<GameId>, u8)>,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub(super) pars: Vec<(Spelt<Day>, u8)>,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub(super) ids: Vec<Spelt<PersonId>>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub(super) link_name: Option<Spelt<UserName>>,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub(super) open_duels: Vec<Spelt<GameId>>,
    pub(super) ladder: LadderRecord,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub(super) puzzles: Option<PuzzlesRecord>,
}

impl Record for ProfileRecord {
    type Value = Profile;

    fn of(profile: &Profile) -> Self {
        let Profile { latest, choices, accuracies, pars, contacts, .. } = profile.clone();
        Self {
            latest: latest.into_iter().map(|(kind, id)| (Spelt(kind), Spelt(id))).collect(),
            rps_opponent: Spelt(choices.rps_opponent),
            match_length: Spelt(choices.match_length),
            battleship_opponent: Spelt(choices.battleship_opponent),
            rules: Spelt(choices.rules),
            memory: MemoryRecord::of(&profile.memory),
            games_finished: profile.games_finished,
            last_order: profile.last_order.0,
            knows_of_backups: profile.knows_of_backups,
            knows_battleship: profile.knows_battleship,
            accuracies: accuracies.into_iter().map(|(id, score)| (Spelt(id), score)).collect(),
            pars: pars.into_iter().map(|(day, par)| (Spelt(day), par)).collect(),
            ids: contacts.ids.into_iter().map(Spelt).collect(),
            link_name: contacts.name.map(Spelt),
            open_duels: contacts.open.into_iter().map(Spelt).collect(),
            ladder: LadderRecord::of(&profile.ladder),
            puzzles: PuzzlesRecord::of(&profile.puzzles),
        }
    }

    fn open(self) -> Option<Profile> {
        let accuracy = |(Spelt(id), score)| (score <= 100).then_some((id, score));
        Some(Profile {
            latest: self.latest.into_iter().map(|(kind, id)| (kind.0, id.0)).collect(),
            choices: Choices {
                rps_opponent: self.rps_opponent.0,
                match_length: self.match_length.0,
                battleship_opponent: self.battleship_opponent.0,
                rules: self.rules.0,
            },
            memory: self.memory.open()?,
            games_finished: self.games_finished,
            last_order: Timestamp(self.last_order),
            knows_of_backups: self.knows_of_backups,
            knows_battleship: self.knows_battleship,
            accuracies: self.accuracies.into_iter().map(accuracy).collect::<Option<_>>()?,
            pars: self.pars.into_iter().map(|(day, par)| (day.0, par)).collect(),
            ladder: self.ladder.open()?,
            contacts: Contacts {
                ids: self.ids.into_iter().map(Spelt::value).collect(),
                name: self.link_name.map(Spelt::value),
                open: self.open_duels.into_iter().map(Spelt::value).collect(),
            },
            puzzles: self.puzzles.map_or(Some(Default::default()), PuzzlesRecord::open)?,
        })
    }
}
