//! The ways a game begins. None of them ends another.

use crate::app::navigation::{Detour, Found};
use crate::app::refusal::Blame;
use crate::app::{App, Field, Pick, Refusal, Route, Screen, Step};
use crate::battleship;
use crate::battleship::game::{Mode, Placing, Rival};
use crate::battleship::rules::{Fleet, Rules, Seat};
use crate::notation::{Link, daily_fleet};
use crate::storage::{Choices, Game, GameId, SavedGame, Slot};

impl App {
    pub(in crate::app) fn unfinished(&self, slot: Slot) -> Option<SavedGame> {
        self.store.unfinished(self.owner(), &self.state.profile, slot)
    }

    pub(in crate::app) fn resume_or_offer(&self, slot: Slot) -> Found {
        match self.unfinished(slot) {
            Some(saved) => Err(Detour::To(Route::Game(saved.id))),
            None => Ok(Screen::NewGame(slot)),
        }
    }

    pub(in crate::app) fn choose(&mut self, pick: Pick) {
        self.change_profile(|profile| match pick {
            Pick::RpsOpponent(opponent) => profile.choices.rps_opponent = opponent,
            Pick::MatchLength(goal) => profile.choices.goal = goal,
            Pick::SeaOpponent(opponent) => profile.choices.battleship_opponent = opponent,
            Pick::Rules(rules) => profile.choices.rules = rules,
        });
    }

    pub(in crate::app) fn rematch(&mut self) {
        let Some(SavedGame { game, .. }) = &self.open_game else { return };
        let mut choices = self.state.profile.choices;
        match game {
            Game::Rps(game) => {
                (choices.rps_opponent, choices.goal) = (game.opponent(), game.goal())
            }
            Game::Battle(game) => {
                choices.rules = game.battle.rules();
                choices.battleship_opponent = game.hider(Seat::First).unwrap_or_default();
            }
            Game::Placing(_) => return,
        }
        let slot = game.slot();
        self.begin(slot, choices, Step::Push);
    }

    pub(in crate::app) fn begin(&mut self, slot: Slot, choices: Choices, step: Step) {
        self.read_profile();
        if let Some(saved) = self.unfinished(slot) {
            self.go(Route::Game(saved.id), step);
            return self.tell("You have this game to finish first.");
        }
        let placing = |rival| Game::Placing(Placing::new(choices.rules, rival));
        let game = match slot {
            Slot::Rps => Game::Rps(self.new_rps(choices.rps_opponent, choices.goal)),
            Slot::PassAndPlay => placing(Rival::Neighbour(None)),
            _ => placing(Rival::Computer(choices.battleship_opponent)),
        };
        let id = GameId::fresh(&mut self.rng);
        let route = self.add_game(id, game);
        self.go(route, step);
    }

    /// The profile points at the game before the game is there, so no saved game goes astray.
    pub(in crate::app) fn add_game(&mut self, id: GameId, game: Game) -> Route {
        let saved = SavedGame { id, played: self.device.now(), game };
        self.change_profile(|profile| profile.make_current(&saved));
        self.store.save_game(self.owner(), &saved);
        Route::Game(saved.id)
    }

    /// Once a fleet has its link, the link is all that is needed of it.
    pub(in crate::app) fn begin_challenge(&mut self) -> Detour {
        let fresh = Game::Placing(Placing::new(Rules::Plus, Rival::Friend { has_link: false }));
        Detour::To(match self.unfinished(Slot::Challenge) {
            Some(SavedGame { id, game: Game::Placing(draft), .. })
                if draft.linked_fleet().is_none() =>
            {
                Route::Game(id)
            }
            Some(SavedGame { id, .. }) => self.add_game(id, fresh),
            None => {
                let id = GameId::fresh(&mut self.rng);
                self.add_game(id, fresh)
            }
        })
    }

    /// A hunt that is under way is finished first, as the day it began. One from another day
    /// that was only looked at gives way to today's.
    pub(in crate::app) fn begin_daily(&mut self) -> Detour {
        self.let_anyone_play();
        let today = self.device.today();
        if let Some(SavedGame { id, game: Game::Battle(hunt), .. }) = self.unfinished(Slot::Daily) {
            if hunt.battle.shots_by(Seat::First) > 0 || hunt.mode() == Mode::Daily(today) {
                return Detour::To(Route::Game(id));
            }
            self.store.delete_game(self.owner(), &id);
        }
        self.begin_hunt(GameId::daily(today), Mode::Daily(today), daily_fleet(today))
    }

    pub(in crate::app) fn follow_link(&mut self, code: &str) -> Found {
        match Link::read(code).map_err(|error| Detour::Missing(error.to_string()))? {
            Link::Challenge(fleet) => {
                self.let_anyone_play();
                Err(self.begin_hunt(GameId::hunt(&fleet), Mode::Challenge, fleet))
            }
            Link::Result(hunt) => {
                let replay = self.review_screen(Game::Battle(hunt), Seat::First, 0);
                replay.ok_or(Detour::To(Route::Home))
            }
        }
    }

    pub(in crate::app) fn open_typed_link(&mut self, typed: &str) -> Result<(), Refusal> {
        if typed.trim().is_empty() {
            return Err(Field::Link.refuse("Paste the code or link that your friend sent."));
        }
        let link = Link::read(typed).blame(Field::Link)?;
        self.go(Route::Link(link.write()), Step::Push);
        Ok(())
    }

    /// There is one try at each fleet, so whatever is stored under its id stands.
    fn begin_hunt(&mut self, id: GameId, mode: Mode, fleet: Fleet) -> Detour {
        let hunt = battleship::game::BattleshipGame::replay(mode, None, fleet, &[]);
        Detour::To(match (self.store.game(self.owner(), &id), hunt) {
            (Ok(None), Some(hunt)) => self.add_game(id, Game::Battle(hunt.into())),
            _ => Route::Game(id),
        })
    }
}
