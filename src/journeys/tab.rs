//! One tab: what a player does in it, and what they see.

use std::cell::RefCell;
use std::rc::Rc;

use super::browser::Effects;
use super::prelude::*;
use crate::app::pages::Listed;
use crate::app::pages::battle::{BattlePage, BattleView};
use crate::app::pages::calendar::CalendarPage;
use crate::app::pages::friends::FriendsPage;
use crate::app::pages::games::GamesPage;
use crate::app::pages::habits::HabitsPage;
use crate::app::pages::history::{GameLists, HistoryView};
use crate::app::pages::log_in::LogInPage;
use crate::app::pages::new_game::NewGamePage;
use crate::app::pages::placing::{PlacingPage, PlacingView};
use crate::app::pages::puzzles::{Msg as Puzzles, PuzzlesPage, PuzzlesView};
use crate::app::pages::recover::RecoverPage;
use crate::app::pages::register::RegisterPage;
use crate::app::pages::review::{ReviewPage, ReviewView};
use crate::app::pages::rounds::{Against, ComputerView, RoundsPage, RoundsView};
use crate::app::pages::seals::SealsPage;
use crate::app::pages::sent::SentPage;
use crate::app::pages::settings::{SettingsPage, SettingsView};
use crate::app::pages::throws::ThrowsPage;
use crate::app::pages::unlock::UnlockPage;
use crate::app::pages::who::WhoPage;
use crate::battleship::game::BattleshipGame;
use crate::battleship::rules::{Cell, FleetBoard};
use crate::battleship::testing::at;
use crate::rps::game::RpsGame;
use crate::storage::testing::text_file;
use crate::storage::{GameId, Profile, Switches};
use crate::text;

pub(super) const PASSWORD: &str = "Harbour#42";
pub(super) const BORN: &str = "1990-05-17";
/// Where `start_battle` puts the Carrier and the Submarine, both horizontal.
pub(super) const FLEET: [&str; 2] = ["1,1,1", "10,8,0"];
pub(super) const LOUD: Switches = Switches { sound: true, voices: true, letter_keys: true };
pub(super) const RPS: &str = "#/rps";
pub(super) const BATTLESHIP: &str = "#/battleship";
pub(super) const PASS_AND_PLAY: &str = "#/pass-and-play";

pub(super) struct Tab {
    pub(super) app: App,
    pub(super) effects: Rc<RefCell<Effects>>,
    pub(super) browser: Browser,
}

/// Something that can be sent. A page's message fails the test if another page is open.
pub(super) trait Sendable {
    fn addressed(self, tab: &Tab) -> AppMsg;
}

impl Sendable for AppMsg {
    fn addressed(self, _: &Tab) -> AppMsg {
        self
    }
}

macro_rules! sendable {
    ($($msg:ty => $name:ident($page:ty) $(in $wrap:path)?,)+) => {$(
        impl Sendable for $msg {
            #[track_caller]
            fn addressed(self, tab: &Tab) -> AppMsg {
                assert!(matches!(tab.page(), OpenPage::$name(_)), "at {}", tab.address());
                <$page>::wrap($($wrap)?(self))
            }
        }
    )+};
}

sendable! {
    Battle => Battle(BattlePage),
    DuelMsg => Battle(BattlePage) in Battle::Duel,
    Friends => Friends(FriendsPage),
    Throws => Throws(ThrowsPage),
    Who => Who(WhoPage),
    Games => Games(GamesPage),
    LogIn => LogIn(LogInPage),
    NewGame => NewGame(NewGamePage),
    Placing => Placing(PlacingPage),
    Edit => Placing(PlacingPage) in Placing::Edit,
    Puzzles => Puzzles(PuzzlesPage),
    Recovery => Recover(RecoverPage),
    Registration => Register(RegisterPage),
    Review => Review(ReviewPage),
    Rounds => Rounds(RoundsPage),
    Settings => Settings(SettingsPage),
    AccountMsg => Settings(SettingsPage) in Settings::Account,
    TryBirthDate => Unlock(UnlockPage),
}

/// Gives the page's view, or fails the test if another page is open.
macro_rules! views {
    ($($method:ident => $name:ident: $view:ty,)+) => {$(
        #[track_caller]
        pub(super) fn $method(&self) -> $view {
            let OpenPage::$name(page) = self.page() else { panic!("at {}", self.address()) };
            page.view(self.session())
        }
    )+};
}

/// Looking.
impl Tab {
    views! {
        battle => Battle: BattleView,
        calendar => Calendar: CalendarPage,
        friends => Friends: FriendsPage,
        sent => Sent: SentPage,
        games => Games: GamesPage,
        habits => Habits: HabitsPage,
        history_view => History: HistoryView,
        placing => Placing: PlacingView,
        puzzles => Puzzles: PuzzlesView,
        registering => Register: RegisterPage,
        review => Review: ReviewView,
        rounds => Rounds: RoundsView,
        seals => Seals: SealsPage,
        settings => Settings: SettingsView,
        unlocking => Unlock: UnlockPage,
    }

    pub(super) fn page(&self) -> &OpenPage {
        self.app.page()
    }

    pub(super) fn session(&self) -> &Session {
        self.app.session()
    }

    pub(super) fn profile(&self) -> &Profile {
        self.session().profile()
    }

    #[track_caller]
    pub(super) fn history(&self) -> GameLists {
        self.history_view().games
    }

    /// Each rival in the history, with the games won, lost and tied.
    pub(super) fn records(&self) -> Vec<String> {
        let records = self.history().records.into_iter();
        records
            .map(|(rival, it)| format!("{} {} {} {}", rival.words(), it.won, it.lost, it.tied))
            .collect()
    }

    #[track_caller]
    pub(super) fn missing(&self) -> String {
        let OpenPage::Missing(page) = self.page() else { panic!("at {}", self.address()) };
        page.words()
    }

    #[track_caller]
    pub(super) fn id(&self) -> GameId {
        match (self.page(), self.app.route()) {
            (_, Route::Game(id)) => id.clone(),
            (OpenPage::Battle(_), _) => self.battle().id,
            _ => self.rounds().id,
        }
    }

    /// The open game as it is saved, secrets and all.
    #[track_caller]
    pub(super) fn saved(&self) -> Game {
        self.session().store().game(self.owner(), &self.id()).unwrap().unwrap().game
    }

    #[track_caller]
    pub(super) fn rps(&self) -> RpsGame {
        let Game::Rps(game) = self.saved() else { panic!("at {}", self.address()) };
        assert_eq!(self.rounds().score, *game.score(), "the page is behind storage");
        game
    }

    #[track_caller]
    pub(super) fn game(&self) -> BattleshipGame {
        let Game::Battle(game) = self.saved() else { panic!("at {}", self.address()) };
        let BattleView { viewer, shots_fired, .. } = self.battle();
        assert_eq!(shots_fired, game.battle().shots_by(viewer), "the page is behind storage");
        *game
    }

    /// What the viewer fires at.
    pub(super) fn target(&self) -> FleetBoard {
        self.game().battle().facing(self.battle().viewer).clone()
    }

    #[track_caller]
    pub(super) fn computer(&self) -> ComputerView {
        let Against::Computer(computer) = self.rounds().against else { panic!("a duel") };
        computer
    }

    pub(super) fn shots(&self) -> [usize; 2] {
        Seat::ALL.map(|seat| self.game().battle().shots_by(seat))
    }

    #[track_caller]
    pub(super) fn headline(&self) -> String {
        let BattleView { setup, ending, .. } = self.battle();
        text::battle::headline(&setup, ending.unwrap().winner)
    }

    pub(super) fn address(&self) -> String {
        self.effects.borrow().addresses.last().unwrap().clone()
    }

    pub(super) fn name(&self) -> Option<String> {
        self.session().account().map(|account| account.name.to_string())
    }

    pub(super) fn owner(&self) -> Owner {
        self.session().owner()
    }

    pub(super) fn notice(&self) -> String {
        self.session().feedback().notice.as_ref().map(|it| it.1.words()).unwrap_or_default()
    }

    pub(super) fn refusal(&self) -> Option<Refusal> {
        self.session().feedback().refusal.clone().map(|it| it.1)
    }

    #[track_caller]
    pub(super) fn assert_refused(&self, field: Field, words: &str) {
        let refusal = self.refusal().expect("nothing was refused");
        let message = refusal.cause.words();
        assert!(refusal.field == field && message.contains(words), "{refusal:?}: {message}");
    }
}

/// Getting about, and accounts.
impl Tab {
    /// Sends it, and waits for nothing.
    #[track_caller]
    pub(super) fn send(&mut self, msg: impl Sendable) -> &mut Self {
        self.app.dispatch(msg.addressed(self));
        self
    }

    /// Sends it, and waits for the hash or the computer's reply that follows.
    #[track_caller]
    pub(super) fn act(&mut self, msg: impl Sendable) -> &mut Self {
        self.send(msg);
        let awaits_reply = matches!(self.page(), OpenPage::Battle(_)) && self.app.delay().is_some();
        if self.app.is_busy() || awaits_reply {
            self.send(AppMsg::Tick);
        }
        self
    }

    /// Waits for a review, or for the history's grades.
    pub(super) fn settle(&mut self) -> &mut Self {
        while self.app.delay().is_some() {
            self.send(AppMsg::Tick);
        }
        self
    }

    pub(super) fn go(&mut self, address: &str) -> &mut Self {
        self.effects.borrow_mut().addresses.push(address.into());
        self.send(AppMsg::Open(Route::parse(address)))
    }

    /// Goes there, unless the tab is there already.
    pub(super) fn at(&mut self, address: &str) -> &mut Self {
        if self.address() == address { self } else { self.go(address) }
    }

    /// Does it in Settings.
    pub(super) fn set(&mut self, msg: impl Sendable) -> &mut Self {
        self.at("#/settings").act(msg)
    }

    /// A second tab at the same address.
    pub(super) fn twin(&self) -> Self {
        self.browser.open(&self.address())
    }

    pub(super) fn reload(&mut self) -> &mut Self {
        *self = self.twin();
        self
    }

    pub(super) fn register(&mut self, name: &str, password: &str, keeps: bool) -> &mut Self {
        let (name, birth_date, password) = (name.into(), BORN.into(), password.into());
        self.at("#/register");
        self.act(Registration { name, birth_date, password, keeps_guest_games: keeps })
    }

    fn at_login(&mut self) -> &mut Self {
        if matches!(self.page(), OpenPage::LogIn(_)) { self } else { self.go("#/login") }
    }

    pub(super) fn log_in(&mut self, name: &str, password: &str) -> &mut Self {
        self.at_login().act(LogIn::LogIn { name: name.into(), password: password.into() })
    }

    pub(super) fn play_as_guest(&mut self) -> &mut Self {
        self.at_login().act(LogIn::PlayAsGuest)
    }

    pub(super) fn log_out(&mut self) -> &mut Self {
        self.act(AppMsg::LogOut)
    }

    pub(super) fn lock(&mut self, name: &str) -> &mut Self {
        self.log_in(name, "wrong").log_in(name, "wrong").log_in(name, "wrong")
    }

    pub(super) fn unlock(&mut self, birth_date: &str) -> &mut Self {
        self.act(TryBirthDate(birth_date.into()))
    }

    pub(super) fn recover(&mut self, code: &str, password: &str) -> &mut Self {
        let (name, code, password) = ("mira".into(), code.into(), password.into());
        self.at("#/recover").act(Recovery { name, code, password })
    }

    pub(super) fn export(&mut self) -> String {
        self.set(Settings::Export).effects.borrow().download.1.clone()
    }

    pub(super) fn import(&mut self, file: &str) -> &mut Self {
        match self.session().player() {
            Some(_) => self.set(Settings::Import(Import::File(Ok(text_file(file))))),
            None => self.at_login().act(LogIn::Import(Import::File(Ok(text_file(file))))),
        }
    }
}

/// Playing.
impl Tab {
    /// Makes these choices in a tab of its own, on a new-game page that has nothing to resume.
    pub(super) fn choose(&mut self, choices: Choices) -> &mut Self {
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
    pub(super) fn start(&mut self, address: &str) -> &mut Self {
        if matches!(self.go(address).page(), OpenPage::NewGame(_)) {
            self.act(NewGame::Start);
        }
        self
    }

    pub(super) fn press(&mut self, keys: &str) -> &mut Self {
        keys.chars().fold(self, |tab, key| tab.act(Rounds::Enter(key)))
    }

    pub(super) fn play_rps(&mut self, keys: &str) -> &mut Self {
        self.start(RPS).press(keys)
    }

    pub(super) fn place(&mut self, positions: [&str; 2]) -> &mut Self {
        positions
            .into_iter()
            .fold(self, |tab, position| tab.act(Edit::Typed(position.into(), Depth::Surface)))
    }

    pub(super) fn start_battle(&mut self) -> &mut Self {
        self.start(BATTLESHIP).place(FLEET).act(Placing::Finish)
    }

    pub(super) fn fire(&mut self, position: &str) -> &mut Self {
        self.act(Battle::Fire(at(position)))
    }

    /// The test peeks at the enemy's fleet.
    pub(super) fn next_hit(&self) -> Cell {
        let target = self.target();
        (target.fleet().cells() - target.targeting().hits()).iter().next().unwrap()
    }

    pub(super) fn win(&mut self) -> &mut Self {
        while !self.game().is_over() {
            self.act(Battle::Fire(self.next_hit()));
        }
        assert_eq!(self.game().battle().winner(), Some(Seat::First));
        self
    }
}
