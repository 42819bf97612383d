//! One module for each page, with its state, its messages and its view. `page.rs` defines the
//! trait.

pub(crate) mod battle;
pub(crate) mod calendar;
pub(crate) mod friends;
pub(crate) mod games;
pub(crate) mod habits;
pub(crate) mod history;
pub(crate) mod log_in;
pub(crate) mod missing;
pub(crate) mod new_game;
pub(crate) mod placing;
pub(crate) mod progress;
pub(crate) mod puzzles;
pub(crate) mod recover;
pub(crate) mod recovery_code;
pub(crate) mod register;
pub(crate) mod resume;
pub(crate) mod review;
pub(crate) mod rounds;
pub(crate) mod seals;
pub(crate) mod sent;
pub(crate) mod settings;
pub(crate) mod throws;
pub(crate) mod unlock;
pub(crate) mod voyage;
pub(crate) mod who;

use crate::app::page::{Next, Page, Update};
use crate::app::session::Session;

/// A page that is in the list below, and so can be opened and be sent messages.
pub(crate) trait Listed: Page {
    fn wrap(msg: Self::Msg) -> PageMsg;
}

/// Generates the enums and the dispatch code that list every page, so that a new page is added in
/// only one place.
macro_rules! pages {
    ($($name:ident($page:ty),)+) => {
        pub(crate) enum OpenPage {
            $($name(Box<$page>),)+
        }

        #[derive(Clone)]
        pub(crate) enum PageMsg {
            $($name(<$page as Page>::Msg),)+
        }

        impl OpenPage {
            pub(super) fn update(&mut self, msg: PageMsg, session: &mut Session) -> Update {
                match (self, msg) {
                    $((Self::$name(page), PageMsg::$name(msg)) => page.update(msg, session),)+
                    // The message's page closed before the UI had rendered the next page.
                    _ => Ok(Next::Stay),
                }
            }
        }

        $(
            impl From<$page> for OpenPage {
                fn from(page: $page) -> Self {
                    Self::$name(Box::new(page))
                }
            }

            impl Listed for $page {
                fn wrap(msg: Self::Msg) -> PageMsg {
                    PageMsg::$name(msg)
                }
            }
        )+

        /// `with_page!(open, page => page.delay(session))` does the same to whichever is open.
        macro_rules! with_page {
            ($open:expr, $binding:ident => $body:expr) => {
                match $open {
                    $($crate::app::pages::OpenPage::$name($binding) => $body,)+
                }
            };
        }
        pub(crate) use with_page;
    };
}

pages! {
    Battle(battle::BattlePage),
    Calendar(calendar::CalendarPage),
    Friends(friends::FriendsPage),
    Games(games::GamesPage),
    Habits(habits::HabitsPage),
    History(history::HistoryPage),
    LogIn(log_in::LogInPage),
    Missing(missing::MissingPage),
    NewGame(new_game::NewGamePage),
    Placing(placing::PlacingPage),
    Progress(progress::ProgressPage),
    Puzzles(puzzles::PuzzlesPage),
    Recover(recover::RecoverPage),
    RecoveryCode(recovery_code::RecoveryCodePage),
    Register(register::RegisterPage),
    Resume(resume::ResumePage),
    Review(review::ReviewPage),
    Rounds(rounds::RoundsPage),
    Seals(seals::SealsPage),
    Sent(sent::SentPage),
    Settings(settings::SettingsPage),
    Throws(throws::ThrowsPage),
    Unlock(unlock::UnlockPage),
    Voyage(voyage::VoyagePage),
    Who(who::WhoPage),
}
