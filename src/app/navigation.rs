//! From an address to a screen.

use super::{App, Player, Route, Screen, Step};
use crate::storage::{Game, GameId, Owner, SavedGame, Slot};

/// Why an address does not show a screen of its own.
pub(super) enum Detour {
    To(Route),
    Missing(String),
}

pub(super) type Found = Result<Screen, Detour>;

impl App {
    pub(super) fn go(&mut self, route: Route, step: Step) {
        self.device.show_address(&route, step);
        self.visit(route);
    }

    pub(super) fn visit(&mut self, route: Route) {
        self.state.route = route;
        self.state.visits += 1;
        self.state.advice = None;
        self.load();
    }

    /// Builds the screen afresh from storage, and leaves the focus and the fields as they are.
    pub(super) fn load(&mut self) {
        (self.open_game, self.mind, self.review) = (None, None, None);
        self.read_profile();
        match self.find_screen() {
            Ok(screen) => self.state.screen = screen,
            Err(Detour::Missing(cause)) => self.state.screen = Screen::Missing(cause),
            Err(Detour::To(route)) => self.go(route, Step::Replace),
        }
    }

    pub(super) fn sync(&mut self) {
        match self.state.screen {
            _ if self.open_game.is_some() => _ = self.catch_up(),
            Screen::Review(_) => {}
            _ => self.load(),
        }
    }

    fn find_screen(&mut self) -> Found {
        let player = self.state.player.as_ref();
        let (is_member, is_guest) =
            (self.state.account().is_some(), player == Some(&Player::Guest));
        match self.state.route.clone() {
            Route::Unknown => Err(Detour::Missing("There is no page at this address.".into())),
            Route::LogIn | Route::Register | Route::Unlock(_) | Route::Recover if is_member => {
                Err(Detour::To(Route::Home))
            }
            Route::LogIn => Ok(Screen::LogIn),
            Route::Register => Ok(Screen::Register {
                guest_games: if is_guest { self.store.count_games(Owner::Guest) } else { 0 },
            }),
            Route::Unlock(name) => self.unlock_screen(&name),
            Route::Recover => Ok(Screen::Recover),
            Route::Link(code) => self.follow_link(&code),
            Route::Daily => Err(self.begin_daily()),
            _ if player.is_none() => Ok(Screen::LogIn),
            Route::Home => Ok(Screen::Games(self.overview())),
            Route::Rps => self.resume_or_offer(Slot::Rps),
            Route::Battleship => self.resume_or_offer(Slot::Battleship),
            Route::PassAndPlay => self.resume_or_offer(Slot::PassAndPlay),
            Route::Challenge => Err(self.begin_challenge()),
            Route::Game(id) => self.open(&id).map(|game| self.game_screen(game)),
            Route::Seal(id) => seal_screen(&self.open(&id)?).ok_or(Detour::To(Route::Game(id))),
            Route::Review(id, seat, shot) => {
                let game = self.open(&id)?;
                self.review_screen(game, seat, shot).ok_or(Detour::To(Route::Game(id)))
            }
            Route::History(page) => Ok(Screen::History(self.history(page))),
            Route::Settings => Ok(self.settings_screen()),
        }
    }

    fn open(&mut self, id: &GameId) -> Result<Game, Detour> {
        let missing = "That game is not here. A game stays with its player, in their browser.";
        let saved: SavedGame = match self.store.game(self.owner(), id) {
            Ok(saved) => saved.ok_or_else(|| missing.into()),
            Err(cause) => Err(format!(
                "This game {cause}. It is left as it is, and your other games are not affected."
            )),
        }
        .map_err(Detour::Missing)?;
        Ok(self.open_game.insert(saved).game.clone())
    }
}

fn seal_screen(game: &Game) -> Option<Screen> {
    Some(Screen::Seals(match game {
        Game::Rps(game) => {
            game.seals().map(|(number, seal)| (format!("Round {number}"), seal)).collect()
        }
        Game::Battle(game) => vec![("The computer’s fleet".into(), game.seal()?)],
        Game::Placing(_) => return None,
    }))
}
