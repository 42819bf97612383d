//! Rounds of Rock Paper Scissors.

use rand::rngs::StdRng;

use crate::app::refusal::Blame;
use crate::app::{App, Cue, Field, Refusal, Screen};
use crate::rps;
use crate::rps::game::{MatchLength, Secret};
use crate::rps::opponents::{Mind, RpsOpponent};
use crate::rps::rules::{Entry, Outcome, Weapon};
use crate::seal::Nonce;
use crate::storage::Game;

fn choose(mind: &Mind, rng: &mut StdRng) -> Secret {
    Secret { choice: mind.choose(rng), nonce: Nonce::fresh(rng) }
}

impl App {
    pub(super) fn new_rps(
        &mut self,
        opponent: RpsOpponent,
        goal: MatchLength,
    ) -> rps::game::RpsGame {
        let mind = Mind::new(opponent, &self.state.profile.lessons.rounds, &[]);
        rps::game::RpsGame::new(opponent, goal, choose(&mind, &mut self.rng))
    }

    pub(super) fn rps_screen(&mut self, game: rps::game::RpsGame) -> Screen {
        let earlier = &self.state.profile.lessons.rounds;
        self.mind =
            game.outcome().is_none().then(|| Mind::new(game.opponent(), earlier, game.rounds()));
        Screen::Rps(game)
    }

    pub(super) fn enter_key(&mut self, key: char) -> Result<(), Refusal> {
        match Entry::from_key(key).blame(Field::Move)? {
            Entry::Choose(weapon) => self.play_round(weapon),
            Entry::Quit => self.quit(),
        }
        Ok(())
    }

    fn play_round(&mut self, weapon: Weapon) {
        let (Screen::Rps(game), Some(mind)) = (&mut self.state.screen, &mut self.mind) else {
            return;
        };
        game.play(weapon, |round| {
            mind.observe(round);
            choose(mind, &mut self.rng)
        });
        let cue = match (game.outcome(), game.rounds().last().map(|round| round.outcome())) {
            (Some(Outcome::Win), _) => Cue::Win,
            (Some(_), _) => Cue::Loss,
            (None, Some(Outcome::Win)) => Cue::Point,
            (None, Some(Outcome::Loss)) => Cue::PointLost,
            (None, _) => Cue::Miss,
        };
        let game = Game::Rps(game.clone());
        self.save(game);
        self.sound(cue);
    }

    pub(super) fn quit(&mut self) {
        let Screen::Rps(game) = &mut self.state.screen else { return };
        game.quit();
        let game = Game::Rps(game.clone());
        self.save(game);
    }
}
