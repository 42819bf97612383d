//! A player's profile as it is stored. Its lists hold pairs, written `first second`.

use serde::{Deserialize, Serialize};

use super::battleship::write_fleet;
use super::rps::{read_goal, write_goal, write_rounds};
use super::{Unreadable, VERSION, by_id, decode, encode};
use crate::battleship::opponents::BattleshipOpponent;
use crate::battleship::rules::{Fleet, Rules};
use crate::calendar::Day;
use crate::rps::opponents::RpsOpponent;
use crate::rps::rules::Round;
use crate::storage::{Choices, GameId, Profile, Slot};

#[derive(Serialize, Deserialize)]
pub(in crate::storage) struct ProfileRecord {
    version: u32,
    current: Vec<String>,
    rps_opponent: String,
    first_to: u32,
    battleship_opponent: String,
    rules: String,
    recent_rounds: Vec<String>,
    recent_fleets: Vec<String>,
    games_finished: u32,
    streak: Option<String>,
    knows_of_backups: bool,
    accuracies: Vec<String>,
}

fn slot_id(slot: Slot) -> &'static str {
    match slot {
        Slot::Rps => "rps",
        Slot::Battleship => "battleship",
        Slot::PassAndPlay => "pass-and-play",
        Slot::Challenge => "challenge",
        Slot::Hunt => "hunt",
        Slot::Daily => "daily",
        Slot::Practice => "practice",
    }
}

impl ProfileRecord {
    pub(in crate::storage) fn write(profile: &Profile) -> String {
        let current = |slot| Some(format!("{} {}", slot_id(slot), profile.current(slot)?));
        let rounds = profile.lessons.rounds.iter().map(|rounds| write_rounds(rounds));
        let fleets = profile.lessons.fleets.iter().flatten();
        encode(&Self {
            version: VERSION,
            current: Slot::ALL.into_iter().filter_map(current).collect(),
            rps_opponent: profile.choices.rps_opponent.id().into(),
            first_to: write_goal(profile.choices.goal),
            battleship_opponent: profile.choices.battleship_opponent.id().into(),
            rules: profile.choices.rules.id().into(),
            recent_rounds: rounds
                .map(|(player, computer)| format!("{player} {computer}"))
                .collect(),
            recent_fleets: fleets
                .map(|f| format!("{} {}", f.rules().id(), write_fleet(f)))
                .collect(),
            games_finished: profile.games_finished,
            streak: profile.streak.map(|(day, length)| format!("{day} {length}")),
            knows_of_backups: profile.knows_of_backups,
            accuracies: profile
                .accuracies
                .iter()
                .map(|(id, score)| format!("{id} {score}"))
                .collect(),
        })
    }

    pub(in crate::storage) fn read(text: &str) -> Result<Profile, Unreadable> {
        decode(text, Self::open)
    }

    fn open(self) -> Option<Profile> {
        let mut profile = Profile {
            choices: Choices {
                rps_opponent: by_id(&RpsOpponent::ALL, RpsOpponent::id, &self.rps_opponent)?,
                goal: read_goal(self.first_to)?,
                battleship_opponent: by_id(
                    &BattleshipOpponent::ALL,
                    BattleshipOpponent::id,
                    &self.battleship_opponent,
                )?,
                rules: by_id(&Rules::ALL, Rules::id, &self.rules)?,
            },
            games_finished: self.games_finished,
            knows_of_backups: self.knows_of_backups,
            ..Profile::default()
        };
        for pair in &self.current {
            let (slot, id) = pair.split_once(' ')?;
            profile.current[by_id(&Slot::ALL, slot_id, slot)? as usize] = Some(GameId::parse(id)?);
        }
        for pair in &self.recent_rounds {
            let (player, computer) = pair.split_once(' ')?;
            profile.lessons.rounds.push(Round::read_all(player, computer)?);
        }
        for pair in &self.recent_fleets {
            let (rules, fleet) = pair.split_once(' ')?;
            let rules = by_id(&Rules::ALL, Rules::id, rules)?;
            profile.lessons.fleets[rules as usize].push(Fleet::read(rules, fleet)?);
        }
        if let Some(pair) = &self.streak {
            let (day, length) = pair.split_once(' ')?;
            profile.streak = Some((Day::parse(day)?, length.parse().ok()?));
        }
        for pair in &self.accuracies {
            let (id, accuracy) = pair.split_once(' ')?;
            let accuracy = accuracy.parse().ok().filter(|&accuracy| accuracy <= 100)?;
            profile.accuracies.push((GameId::parse(id)?, accuracy));
        }
        Some(profile)
    }
}
