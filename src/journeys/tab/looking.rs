//! What a tab shows, and what lies behind it in storage.

use crate::app::duels::SentChallenge;
use crate::app::pages::battle::BattleView;
use crate::app::pages::calendar::CalendarPage;
use crate::app::pages::friends::FriendsView;
use crate::app::pages::games::GamesPage;
use crate::app::pages::habits::HabitsPage;
use crate::app::pages::history::{GameLists, HistoryPage};
use crate::app::pages::placing::PlacingView;
use crate::app::pages::progress::ProgressView;
use crate::app::pages::puzzles::PuzzlesView;
use crate::app::pages::register::RegisterPage;
use crate::app::pages::resume::ResumeView;
use crate::app::pages::review::ReviewView;
use crate::app::pages::rounds::{ComputerView, OtherSide, RoundsView};
use crate::app::pages::seals::SealsPage;
use crate::app::pages::settings::SettingsView;
use crate::app::pages::unlock::UnlockPage;
use crate::app::pages::voyage::VoyagePage;
use crate::app::pages::who::WhoView;
use crate::battleship::game::BattleshipGame;
use crate::battleship::rules::FleetBoard;
use crate::journeys::prelude::*;
use crate::rps::game::RpsGame;
use crate::storage::{GameId, Profile};
use crate::text;

/// Gives the page's view, or fails the test if another page is open.
macro_rules! views {
    ($($method:ident => $name:ident: $view:ty,)+) => {$(
        #[track_caller]
        pub(crate) fn $method(&self) -> $view {
            let OpenPage::$name(page) = self.page() else { panic!("at {}", self.address()) };
            page.view(self.session())
        }
    )+};
}

impl Tab {
    views! {
        battle => Battle: BattleView,
        calendar => Calendar: CalendarPage,
        friends => Friends: FriendsView,
        sent => Sent: SentChallenge,
        games => Games: GamesPage,
        habits => Habits: HabitsPage,
        history_view => History: HistoryPage,
        progress => Progress: ProgressView,
        placing => Placing: PlacingView,
        puzzles => Puzzles: PuzzlesView,
        registering => Register: RegisterPage,
        resuming => Resume: ResumeView,
        voyage => Voyage: VoyagePage,
        who => Who: WhoView,
        review => Review: ReviewView,
        rounds => Rounds: RoundsView,
        seals => Seals: SealsPage,
        settings => Settings: SettingsView,
        unlocking => Unlock: UnlockPage,
    }

    pub(crate) fn page(&self) -> &OpenPage {
        self.app.page()
    }

    pub(crate) fn session(&self) -> &Session {
        self.app.session()
    }

    pub(crate) fn profile(&self) -> &Profile {
        self.session().profile()
    }

    #[track_caller]
    pub(crate) fn history(&self) -> GameLists {
        self.history_view().games.as_ref().clone()
    }

    /// Each rival in the history, with the games won, lost and tied.
    pub(crate) fn records(&self) -> Vec<String> {
        let records = self.history().records.into_iter();
        records
            .map(|(rival, it)| format!("{} {} {} {}", rival.words(), it.won, it.lost, it.tied))
            .collect()
    }

    #[track_caller]
    pub(crate) fn missing(&self) -> String {
        let OpenPage::Missing(page) = self.page() else { panic!("at {}", self.address()) };
        page.words()
    }

    #[track_caller]
    pub(crate) fn id(&self) -> GameId {
        match (self.page(), self.app.route()) {
            (_, Route::Game(id)) => id.clone(),
            (OpenPage::Battle(_), _) => self.battle().id,
            _ => self.rounds().id,
        }
    }

    /// The open game as it is saved, secrets and all.
    #[track_caller]
    pub(crate) fn saved(&self) -> Game {
        self.session().store().game(self.owner(), &self.id()).unwrap().unwrap().game
    }

    #[track_caller]
    pub(crate) fn rps(&self) -> RpsGame {
        let Game::Rps(game) = self.saved() else { panic!("at {}", self.address()) };
        assert_eq!(self.rounds().score, *game.score(), "the page is behind storage");
        game
    }

    #[track_caller]
    pub(crate) fn game(&self) -> BattleshipGame {
        let Game::Battle(game) = self.saved() else { panic!("at {}", self.address()) };
        let BattleView { viewer, shots_fired, .. } = self.battle();
        assert_eq!(shots_fired, game.battle().shot_count(viewer), "the page is behind storage");
        *game
    }

    /// What the viewer fires at.
    pub(crate) fn target(&self) -> FleetBoard {
        self.game().battle().facing(self.battle().viewer).clone()
    }

    #[track_caller]
    pub(crate) fn computer(&self) -> ComputerView {
        let OtherSide::Computer(computer) = self.rounds().against else { panic!("a duel") };
        computer
    }

    pub(crate) fn shots(&self) -> [usize; 2] {
        Seat::BOTH.map(|seat| self.game().battle().shot_count(seat))
    }

    #[track_caller]
    pub(crate) fn headline(&self) -> String {
        let BattleView { facts, ending, .. } = self.battle();
        text::battle::headline(&facts, ending.unwrap().winner)
    }

    pub(crate) fn address(&self) -> String {
        self.effects.borrow().addresses.last().unwrap().clone()
    }

    pub(crate) fn name(&self) -> Option<String> {
        self.session().account().map(|account| account.name.to_string())
    }

    pub(crate) fn owner(&self) -> Owner {
        self.session().owner()
    }

    pub(crate) fn notice(&self) -> String {
        self.session().feedback().notice.as_ref().map(|it| it.message.words()).unwrap_or_default()
    }

    pub(crate) fn refusal(&self) -> Option<Refusal> {
        self.session().feedback().refusal.clone().map(|it| it.message)
    }

    #[track_caller]
    pub(crate) fn assert_refused(&self, field: Field, words: &str) {
        let refusal = self.refusal().expect("nothing was refused");
        let message = refusal.cause.words();
        assert!(refusal.field == field && message.contains(words), "{refusal:?}: {message}");
    }
}
