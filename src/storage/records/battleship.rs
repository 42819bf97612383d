//! Battleship as it is stored, while the fleets are placed and afterwards.

use serde::{Deserialize, Serialize};

use super::by_id;
use crate::battleship;
use crate::battleship::game::{Mode, Placing, Rival};
use crate::battleship::opponents::BattleshipOpponent;
use crate::battleship::rules::{Cell, Draft, Fleet, Rules, Seat};
use crate::calendar::Day;
use crate::seal::Nonce;
use crate::storage::Game;

#[derive(Default, Serialize, Deserialize)]
pub(super) struct BattleshipRecord {
    rules: String,
    mode: String,
    #[serde(skip_serializing_if = "Option::is_none")]
    opponent: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    nonce: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    day: Option<String>,
    /// The fleet being placed. A battle has none.
    #[serde(skip_serializing_if = "Option::is_none")]
    draft: Option<String>,
    first_fleet: Option<String>,
    second_fleet: Option<String>,
    shots: String,
    /// The seat, 1 or 2; or 0.
    resigned: u32,
    hints: u32,
}

impl BattleshipRecord {
    pub(super) fn of_placing(placing: &Placing) -> Self {
        let (mode, opponent, first_fleet) = match &placing.rival {
            Rival::Computer(opponent) => ("computer", Some(opponent), None),
            Rival::Neighbour(fleet) => ("pass-and-play", None, fleet.as_ref()),
            Rival::Friend { has_link: false } => ("challenge", None, None),
            Rival::Friend { has_link: true } => ("challenge-linked", None, None),
        };
        Self {
            rules: placing.draft.rules().id().into(),
            mode: mode.into(),
            opponent: opponent.map(|opponent| opponent.id().into()),
            draft: Some(placing.draft.write()),
            first_fleet: first_fleet.map(write_fleet),
            ..Self::default()
        }
    }

    pub(super) fn of_battle(game: &battleship::game::BattleshipGame) -> Self {
        let (mode, nonce, day) = match game.mode() {
            Mode::Computer { nonce, .. } => ("computer", Some(nonce.to_string()), None),
            Mode::PassAndPlay => ("pass-and-play", None, None),
            Mode::Challenge => ("challenge", None, None),
            Mode::Daily(day) => ("daily", None, Some(day.to_string())),
            Mode::Practice { .. } => ("practice", None, None),
        };
        let rules = game.battle.rules();
        let shots: Vec<String> = game.battle.aims().map(|aim| rules.write_position(aim)).collect();
        Self {
            rules: rules.id().into(),
            mode: mode.into(),
            opponent: game.hider(Seat::First).map(|opponent| opponent.id().into()),
            nonce,
            day,
            draft: None,
            first_fleet: game.own_fleet().map(write_fleet),
            second_fleet: Some(write_fleet(game.battle.quarry().fleet())),
            shots: shots.join(" "),
            resigned: game.battle.resigned().map_or(0, |seat| seat as u32 + 1),
            hints: game.hints,
        }
    }

    pub(super) fn open(self) -> Option<Game> {
        let rules = by_id(&Rules::ALL, Rules::id, &self.rules)?;
        let opponent = match &self.opponent {
            Some(id) => Some(by_id(&BattleshipOpponent::ALL, BattleshipOpponent::id, id)?),
            None => None,
        };
        let first = match &self.first_fleet {
            Some(text) => Some(Fleet::read(rules, text)?),
            None => None,
        };
        let Some(draft) = &self.draft else {
            return self.open_battle(rules, opponent, first).map(|game| Game::Battle(game.into()));
        };
        let rival = match (self.mode.as_str(), rules) {
            ("computer", _) => Rival::Computer(opponent?),
            ("pass-and-play", _) => Rival::Neighbour(first),
            ("challenge", Rules::Plus) => Rival::Friend { has_link: false },
            ("challenge-linked", Rules::Plus) => Rival::Friend { has_link: true },
            _ => return None,
        };
        let draft = Draft::read(rules, draft)?;
        self.shots.is_empty().then_some(Game::Placing(Placing { rival, draft }))
    }

    fn open_battle(
        &self,
        rules: Rules,
        opponent: Option<BattleshipOpponent>,
        first: Option<Fleet>,
    ) -> Option<battleship::game::BattleshipGame> {
        let mode = match (self.mode.as_str(), rules) {
            ("computer", _) => {
                Mode::Computer { opponent: opponent?, nonce: Nonce::parse(self.nonce.as_ref()?)? }
            }
            ("pass-and-play", _) => Mode::PassAndPlay,
            ("challenge", Rules::Plus) => Mode::Challenge,
            ("daily", Rules::Plus) => Mode::Daily(Day::parse(self.day.as_ref()?)?),
            ("practice", _) => Mode::Practice { hider: opponent },
            _ => return None,
        };
        let second = Fleet::read(rules, self.second_fleet.as_ref()?)?;
        let aims = self.shots.split_terminator(' ').map(|aim| rules.read_position(aim).ok());
        let aims: Vec<Cell> = aims.collect::<Option<_>>()?;
        let mut game = battleship::game::BattleshipGame::replay(mode, first, second, &aims)?;
        game.hints = self.hints;
        if let Some(index) = self.resigned.checked_sub(1) {
            game.battle.resign(*Seat::ALL.get(index as usize)?);
            game.battle.resigned()?;
        }
        Some(game)
    }
}

pub(super) fn write_fleet(fleet: &Fleet) -> String {
    fleet.as_draft().write()
}
