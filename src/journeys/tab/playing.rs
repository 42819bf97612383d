//! Starting games in a tab, and making moves.

use crate::battleship::rules::Cell;
use crate::battleship::testing::at;
use crate::journeys::prelude::*;

impl Tab {
    /// Makes these choices in a tab of its own, on a new-game page that has nothing to resume.
    pub(crate) fn choose(&mut self, choices: Choices) -> &mut Self {
        let picks = [
            Pick::RpsOpponent(choices.rps_opponent),
            Pick::MatchLength(choices.match_length),
            Pick::BattleshipOpponent(choices.battleship_opponent),
            Pick::Rules(choices.rules),
        ];
        let mut other = self.browser.open(PASS_AND_PLAY);
        picks.into_iter().for_each(|pick| _ = other.act(NewGame::Choose(pick)));
        self
    }

    /// Starts a game there, or resumes the unfinished one.
    pub(crate) fn start(&mut self, address: &str) -> &mut Self {
        if matches!(self.go(address).page(), OpenPage::NewGame(_)) {
            self.act(NewGame::Start);
        }
        self
    }

    /// Where `Q` asks first, the answer is yes.
    pub(crate) fn press(&mut self, keys: &str) -> &mut Self {
        for key in keys.chars() {
            self.act(Rounds::Enter(key));
            if matches!(self.page(), OpenPage::Rounds(_)) && self.rounds().asks_before_quitting {
                self.act(Rounds::Quit);
            }
        }
        self
    }

    pub(crate) fn play_rps(&mut self, keys: &str) -> &mut Self {
        self.start(RPS).press(keys)
    }

    pub(crate) fn place(&mut self, positions: [&str; 2]) -> &mut Self {
        positions.into_iter().fold(self, |tab, position| tab.act(Edit::Place(typed(position))))
    }

    pub(crate) fn start_battle(&mut self) -> &mut Self {
        self.start(BATTLESHIP).place(FLEET).act(Placing::Finish)
    }

    pub(crate) fn fire(&mut self, position: &str) -> &mut Self {
        self.act(Battle::Fire(Pressed(at(position))))
    }

    /// The test peeks at the enemy's fleet.
    pub(crate) fn next_hit(&self) -> Cell {
        let target = self.target();
        (target.fleet().cells() - target.targeting().hits()).iter().next().unwrap()
    }

    pub(crate) fn win(&mut self) -> &mut Self {
        while !self.game().is_over() {
            self.act(Battle::Fire(Pressed(self.next_hit())));
        }
        assert_eq!(self.game().battle().winner(), Some(Seat::First));
        self
    }
}
