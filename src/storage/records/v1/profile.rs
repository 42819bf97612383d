//! A version 1 profile. Its lists held pairs, written `first second`.

use serde::Deserialize;

use super::{FromV1, match_length, spelt};
use crate::battleship::opponents::BattleshipOpponent;
use crate::battleship::rules::Rules;
use crate::notation::{Notation, read_fleet};
use crate::rps::opponents::RpsOpponent;
use crate::rps::rules::Round;
use crate::storage::records::v2::{FromV2, ProfileV2};
use crate::storage::records::{ProfileRecord, Spelt};

#[derive(Deserialize)]
pub(in crate::storage) struct ProfileV1 {
    current: Vec<String>,
    rps_opponent: Spelt<RpsOpponent>,
    first_to: usize,
    battleship_opponent: Spelt<BattleshipOpponent>,
    rules: Spelt<Rules>,
    recent_rounds: Vec<Spelt<Vec<Round>>>,
    recent_fleets: Vec<String>,
    games_finished: u32,
    streak: Option<String>,
    knows_of_backups: bool,
    accuracies: Vec<String>,
}

impl FromV1 for ProfileRecord {
    type V1 = ProfileV1;

    fn from_v1(old: ProfileV1) -> Option<Self> {
        let streak: Vec<_> =
            pairs(old.streak.as_slice(), |day, length| Some((spelt(day)?, length.parse().ok()?)))?;
        Self::from_v2(ProfileV2 {
            latest: pairs(&old.current, |kind, id| spelt(kind).zip(spelt(id)))?,
            rps_opponent: old.rps_opponent,
            match_length: match_length(old.first_to)?,
            battleship_opponent: old.battleship_opponent,
            rules: old.rules,
            recent_rounds: old.recent_rounds,
            recent_fleets: pairs(&old.recent_fleets, |rules, fleet| {
                read_fleet(Rules::read(rules)?, fleet).map(|fleet| fleet.write())
            })?,
            games_finished: old.games_finished,
            last_order: 0,
            streak: streak.into_iter().next(),
            knows_of_backups: old.knows_of_backups,
            knows_battleship: false,
            puzzles: None,
            accuracies: pairs(&old.accuracies, |id, score| {
                Some((spelt(id)?, score.parse().ok()?))
            })?,
            pars: Vec::new(),
            ids: Vec::new(),
            link_name: None,
            open_duels: Vec::new(),
            goals: Vec::new(),
            records: Vec::new(),
        })
    }
}

fn pairs<T, All: FromIterator<T>>(
    texts: &[String],
    read: impl Fn(&str, &str) -> Option<T>,
) -> Option<All> {
    texts
        .iter()
        .map(|text| text.split_once(' ').and_then(|(one, other)| read(one, other)))
        .collect()
}
