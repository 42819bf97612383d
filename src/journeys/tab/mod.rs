//! One tab: sending it messages, and getting about in it.

mod accounts;
mod looking;
mod playing;

use std::cell::RefCell;
use std::rc::Rc;

use super::browser::Effects;
use super::prelude::*;
use crate::app::pages::Listed;
use crate::app::pages::battle::BattlePage;
use crate::app::pages::friends::FriendsPage;
use crate::app::pages::games::GamesPage;
use crate::app::pages::log_in::LogInPage;
use crate::app::pages::new_game::NewGamePage;
use crate::app::pages::placing::PlacingPage;
use crate::app::pages::puzzles::{Msg as Puzzles, PuzzlesPage};
use crate::app::pages::recover::RecoverPage;
use crate::app::pages::recovery_code::RecoveryCodePage;
use crate::app::pages::register::RegisterPage;
use crate::app::pages::resume::ResumePage;
use crate::app::pages::review::ReviewPage;
use crate::app::pages::rounds::RoundsPage;
use crate::app::pages::sent::SentPage;
use crate::app::pages::settings::SettingsPage;
use crate::app::pages::throws::ThrowsPage;
use crate::app::pages::unlock::UnlockPage;
use crate::app::pages::who::WhoPage;

pub(crate) const PASSWORD: &str = "Harbour#42";
pub(crate) const BORN: &str = "1990-05-17";
/// Where `start_battle` puts the Carrier and the Submarine, both horizontal.
pub(crate) const FLEET: [&str; 2] = ["1,1,1", "10,8,0"];
pub(crate) const LOUD: Switches = Switches { sound: true, voices: true, letter_keys: true };
pub(crate) const RPS: &str = "#/rps";
pub(crate) const BATTLESHIP: &str = "#/battleship";
pub(crate) const PASS_AND_PLAY: &str = "#/pass-and-play";

pub(crate) fn typed(position: &str) -> Target {
    Target::Typed(position.into(), Depth::Surface)
}

pub(crate) struct Tab {
    pub(crate) app: App,
    pub(crate) effects: Rc<RefCell<Effects>>,
    pub(crate) browser: Browser,
}

/// Something that can be sent. A page's message fails the test if another page is open.
pub(crate) trait Sendable {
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
                AppMsg::Page(<$page>::wrap($($wrap)?(self)))
            }
        }
    )+};
}

sendable! {
    Battle => Battle(BattlePage),
    DuelMsg => Battle(BattlePage) in Battle::Duel,
    Friends => Friends(FriendsPage),
    Sent => Sent(SentPage),
    Throws => Throws(ThrowsPage),
    Who => Who(WhoPage),
    Games => Games(GamesPage),
    LogIn => LogIn(LogInPage),
    NewGame => NewGame(NewGamePage),
    Placing => Placing(PlacingPage),
    Edit => Placing(PlacingPage) in Placing::Edit,
    Puzzles => Puzzles(PuzzlesPage),
    Recovery => Recover(RecoverPage),
    PutAway => RecoveryCode(RecoveryCodePage),
    Resume => Resume(ResumePage),
    Registration => Register(RegisterPage),
    Review => Review(ReviewPage),
    Rounds => Rounds(RoundsPage),
    Settings => Settings(SettingsPage),
    AccountMsg => Settings(SettingsPage) in Settings::Account,
    TryBirthDate => Unlock(UnlockPage),
}

impl Tab {
    /// Sends the message, and waits for nothing.
    #[track_caller]
    pub(crate) fn send(&mut self, msg: impl Sendable) -> &mut Self {
        self.app.dispatch(msg.addressed(self));
        self
    }

    /// Sends the message, and waits for the hash or the computer's reply that follows.
    #[track_caller]
    pub(crate) fn act(&mut self, msg: impl Sendable) -> &mut Self {
        self.send(msg);
        let awaits_reply = matches!(self.page(), OpenPage::Battle(_)) && self.app.delay().is_some();
        if self.app.is_busy() || awaits_reply {
            self.send(AppMsg::Tick);
        }
        self
    }

    /// Waits for a review, or for the history's grades.
    pub(crate) fn settle(&mut self) -> &mut Self {
        while self.app.delay().is_some() {
            self.send(AppMsg::Tick);
        }
        self
    }

    pub(crate) fn go(&mut self, address: &str) -> &mut Self {
        self.effects.borrow_mut().addresses.push(address.into());
        self.send(AppMsg::Open(Route::parse(address)))
    }

    /// Goes there, unless the tab is there already.
    pub(crate) fn at(&mut self, address: &str) -> &mut Self {
        if self.address() == address { self } else { self.go(address) }
    }

    /// Sends the message from the Settings page.
    pub(crate) fn set(&mut self, msg: impl Sendable) -> &mut Self {
        self.at("#/settings").act(msg)
    }

    /// A second tab at the same address.
    pub(crate) fn twin(&self) -> Self {
        self.browser.open(&self.address())
    }

    pub(crate) fn reload(&mut self) -> &mut Self {
        let kept = self.effects.borrow().kept.clone();
        *self = self.browser.load(&self.address(), kept);
        self
    }

    pub(crate) fn back(&mut self) -> &mut Self {
        self.effects.borrow_mut().addresses.pop();
        self.send(AppMsg::Open(Route::parse(&self.address())))
    }
}
