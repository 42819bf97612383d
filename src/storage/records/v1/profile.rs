//! A profile as version 1 stored it. Its lists held pairs of words with a space between them.

use serde::Deserialize;
use serde_with::serde_as;

use super::{FromV1, match_length};
use crate::battleship::opponents::BattleshipOpponent;
use crate::battleship::rules::Rules;
use crate::calendar::Day;
use crate::notation::{Notation, read_fleet};
use crate::ordering::CollectByInsertion;
use crate::rps::opponents::RpsOpponent;
use crate::rps::rules::Round;
use crate::storage::GameId;
use crate::storage::records::game_kind::GameKindRecord;
use crate::storage::records::v2::{FromV2, ProfileV2};
use crate::storage::records::{AsText, ProfileRecord};

#[serde_as]
#[derive(Deserialize)]
pub(in crate::storage) struct ProfileV1 {
    current: Vec<String>,
    rps_opponent: RpsOpponent,
    first_to: usize,
    battleship_opponent: BattleshipOpponent,
    rules: Rules,
    #[serde_as(as = "Vec<AsText>")]
    recent_rounds: Vec<Vec<Round>>,
    recent_fleets: Vec<String>,
    games_finished: u32,
    streak: Option<String>,
    knows_of_backups: bool,
    accuracies: Vec<String>,
}

impl FromV1 for ProfileRecord {
    type V1 = ProfileV1;

    fn from_v1(old: ProfileV1) -> Option<Self> {
        let streak = match &old.streak {
            Some(text) => Some(read_streak(text)?),
            None => None,
        };
        Self::from_v2(ProfileV2 {
            latest: old
                .current
                .iter()
                .map(|text| read_latest(text))
                .collect::<Option<Vec<_>>>()?
                .into_iter()
                .collect_by_insertion(),
            rps_opponent: old.rps_opponent,
            match_length: match_length(old.first_to)?,
            battleship_opponent: old.battleship_opponent,
            rules: old.rules,
            recent_rounds: old.recent_rounds,
            recent_fleets: old
                .recent_fleets
                .iter()
                .map(|text| fleet_alone(text))
                .collect::<Option<_>>()?,
            games_finished: old.games_finished,
            last_order: 0,
            streak,
            knows_of_backups: old.knows_of_backups,
            knows_battleship: false,
            puzzles: None,
            accuracies: old
                .accuracies
                .iter()
                .map(|text| read_accuracy(text))
                .collect::<Option<_>>()?,
            pars: Vec::new(),
            ids: Vec::new(),
            link_name: None,
            open_duels: Vec::new(),
            goals: Vec::new(),
            records: Vec::new(),
        })
    }
}

fn read_streak(text: &str) -> Option<(Day, u16)> {
    let (last_day, length) = text.split_once(' ')?;
    Some((Day::read(last_day)?, length.parse().ok()?))
}

fn read_latest(text: &str) -> Option<(GameKindRecord, GameId)> {
    let (kind, id) = text.split_once(' ')?;
    Some((serde_plain::from_str(kind).ok()?, GameId::parse(id)?))
}

fn read_accuracy(text: &str) -> Option<(GameId, u8)> {
    let (id, per_cent) = text.split_once(' ')?;
    Some((GameId::parse(id)?, per_cent.parse().ok()?))
}

/// Version 1 wrote the rules in front of each fleet, and version 2 did not.
fn fleet_alone(text: &str) -> Option<String> {
    let (rules, fleet) = text.split_once(' ')?;
    Some(read_fleet(Rules::read(rules)?, fleet)?.to_notation())
}
