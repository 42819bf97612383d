//! What tabs share: storage and a clock.

use std::cell::{Cell, RefCell};
use std::rc::Rc;

use super::prelude::*;
use crate::calendar::{Day, Timestamp};
use crate::storage::testing::Contents;
use crate::storage::{SavedGame, StorageBackend};
use crate::testing::rng;

pub(crate) const DAY: u64 = 24 * 60 * 60;
/// Noon on 25 December 2026.
const START: u64 = 1_798_200_000_000;

#[derive(Clone, Default)]
pub(crate) struct Browser {
    pub(crate) backend: TestBackend,
    is_blocked: bool,
    elapsed: Rc<Cell<u64>>,
    /// The seed for the next tab. Each tab has its own, so that a reload could roll something anew.
    seed: Rc<Cell<u64>>,
}

impl Browser {
    /// Another device, whose accounts and games get other ids.
    pub(crate) fn elsewhere() -> Self {
        Self::device(1)
    }

    pub(crate) fn device(number: u64) -> Self {
        Self { seed: Rc::new(Cell::new(number << 32)), ..Self::default() }
    }

    pub(crate) fn blocking_storage() -> Self {
        Self { is_blocked: true, ..Self::default() }
    }

    pub(crate) fn holding(contents: Contents) -> Self {
        Self::elsewhere().with_contents(contents)
    }

    pub(crate) fn with_contents(self, contents: Contents) -> Self {
        Self { backend: TestBackend::holding(contents), ..self }
    }

    pub(crate) fn open(&self, address: &str) -> Tab {
        self.load(address, None)
    }

    /// A tab that is reloaded still has what it kept.
    pub(crate) fn load(&self, address: &str, kept: Option<String>) -> Tab {
        let window = Window { browser: self.clone(), effects: Rc::default() };
        window.effects.borrow_mut().kept = kept;
        window.effects.borrow_mut().addresses.push(address.into());
        let backend =
            (!self.is_blocked).then(|| Box::new(self.backend.clone()) as Box<dyn StorageBackend>);
        let rng = rng(self.seed.replace(self.seed.get() + 1));
        let effects = window.effects.clone();
        let app = App::new(backend, Box::new(window), rng, address);
        Tab { app, effects, browser: self.clone() }
    }

    pub(crate) fn guest(&self) -> Tab {
        let mut tab = self.open("#/");
        tab.play_as_guest();
        tab
    }

    pub(crate) fn member(&self, name: &str) -> Tab {
        let mut tab = self.open("#/register");
        tab.register(name, PASSWORD, false);
        assert_eq!(tab.name().as_deref(), Some(name));
        tab
    }

    /// A browser in which `mira` has registered and logged out.
    pub(crate) fn with_account() -> Self {
        let browser = Self::default();
        browser.member("mira").log_out();
        browser
    }

    pub(crate) fn wait(&self, seconds: u64) {
        self.elapsed.set(self.elapsed.get() + seconds * 1000);
    }

    /// Sets the clock to so many seconds after the start of every test.
    pub(crate) fn set_clock(&self, seconds: u64) {
        self.elapsed.set(seconds * 1000);
    }

    /// Turns the clock back, as if it had been put right after running ahead.
    pub(crate) fn set_clock_back(&self, seconds: u64) {
        self.elapsed.set(self.elapsed.get() - seconds * 1000);
    }

    /// What is really stored, the latest first.
    pub(crate) fn games(&self, owner: Owner) -> Vec<SavedGame> {
        self.backend.store().library(owner).games
    }
}

/// What a tab has asked of its device.
#[derive(Default)]
pub(crate) struct Effects {
    /// The addresses that Back leads through. The last is the one that is shown.
    pub(crate) addresses: Vec<String>,
    /// Each sound comes with what was stored when it was played.
    pub(crate) cues: Vec<(Cue, Contents)>,
    pub(crate) download: (String, String),
    pub(crate) blocks_downloads: bool,
    pub(crate) has_asked_to_keep_storage: bool,
    pub(crate) kept: Option<String>,
}

struct Window {
    browser: Browser,
    effects: Rc<RefCell<Effects>>,
}

impl Device for Window {
    fn now(&self) -> Timestamp {
        Timestamp(START + self.browser.elapsed.get())
    }

    fn today(&self) -> Day {
        let now = time::OffsetDateTime::from_unix_timestamp(self.now().0 as i64 / 1000).unwrap();
        Day::new(now.year() as u16, now.month().into(), now.day()).unwrap()
    }

    fn minutes_to_midnight(&self) -> u16 {
        (DAY - self.now().0 / 1000 % DAY).div_ceil(60) as u16
    }

    fn show_address(&self, route: &Route, step: HistoryStep) {
        let addresses = &mut self.effects.borrow_mut().addresses;
        if step == HistoryStep::Replace {
            addresses.pop();
        }
        addresses.push(route.to_string());
    }

    fn play(&self, cue: Cue) {
        self.effects.borrow_mut().cues.push((cue, self.browser.backend.contents()));
    }

    fn download(&self, file_name: &str, text: &str) -> bool {
        let mut effects = self.effects.borrow_mut();
        effects.download = (file_name.into(), text.into());
        !effects.blocks_downloads
    }

    fn ask_to_keep_storage(&self) {
        self.effects.borrow_mut().has_asked_to_keep_storage = true;
    }

    fn kept_in_tab(&self) -> Option<String> {
        self.effects.borrow().kept.clone()
    }

    fn keep_in_tab(&self, text: Option<&str>) {
        self.effects.borrow_mut().kept = text.map(String::from);
    }
}
