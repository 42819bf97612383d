//! A backend that fails on demand.

use std::cell::RefCell;
use std::collections::BTreeMap;
use std::rc::Rc;

use crate::storage::{Full, StorageBackend, Store};

pub(crate) type Contents = BTreeMap<String, String>;

/// What goes wrong at a chosen write or removal.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Fault {
    /// That write alone is refused.
    Hiccup,
    /// From then on nothing may grow, as in a browser that is at its quota.
    Full,
    /// From then on nothing reaches the backend.
    TabClosed,
}

/// Its clones are the same backend, as every tab has the same localStorage.
#[derive(Clone, Default)]
pub(crate) struct TestBackend(Rc<RefCell<Shared>>);

#[derive(Default)]
struct Shared {
    contents: Contents,
    quota: Option<usize>,
    /// The fault comes with the number of changes that go through before it.
    fault: Option<(Fault, usize)>,
    changes: usize,
    reads: usize,
}

impl Shared {
    fn count_change(&mut self) -> Option<Fault> {
        let number = self.changes;
        self.changes += 1;
        let (fault, first) = self.fault?;
        let is_lasting = fault != Fault::Hiccup;
        let applies = number == first || (is_lasting && number > first);
        applies.then_some(fault)
    }
}

/// Browsers keep keys and values as UTF-16.
fn bytes(text: &str) -> usize {
    text.encode_utf16().count() * 2
}

impl TestBackend {
    pub(crate) fn holding(contents: Contents) -> Self {
        Self(Rc::new(RefCell::new(Shared { contents, ..Shared::default() })))
    }

    pub(crate) fn store(&self) -> Store {
        Store::new(Box::new(self.clone()))
    }

    pub(crate) fn contents(&self) -> Contents {
        self.0.borrow().contents.clone()
    }

    /// Finds the one key that has `part` in it.
    pub(crate) fn key_with(&self, part: &str) -> String {
        let keys: Vec<_> = self.contents().into_keys().filter(|key| key.contains(part)).collect();
        assert_eq!(keys.len(), 1, "{part} in {keys:?}");
        keys[0].clone()
    }

    /// Changes the one record whose key has `part` in it, and gives its key and its new text.
    pub(crate) fn edit(&self, part: &str, edit: impl Fn(&str) -> String) -> (String, String) {
        let key = self.key_with(part);
        let text = edit(&self.contents()[&key]);
        let old = self.0.borrow_mut().contents.insert(key.clone(), text.clone());
        assert_ne!(old.as_ref(), Some(&text), "the edit changed nothing");
        (key, text)
    }

    pub(crate) fn bytes(&self) -> usize {
        self.0.borrow().contents.iter().map(|(key, text)| bytes(key) + bytes(text)).sum()
    }

    pub(crate) fn leave_room(&self, bytes: usize) {
        let quota = self.bytes() + bytes;
        self.0.borrow_mut().quota = Some(quota);
    }

    pub(crate) fn fail_after(&self, changes: usize, fault: Fault) {
        let first = self.changes() + changes;
        self.0.borrow_mut().fault = Some((fault, first));
    }

    pub(crate) fn mend(&self) {
        let mut shared = self.0.borrow_mut();
        shared.fault = None;
        shared.quota = None;
    }

    /// How many writes and removals there have been, refused or not.
    pub(crate) fn changes(&self) -> usize {
        self.0.borrow().changes
    }

    /// How many keys have been read or listed.
    pub(crate) fn reads(&self) -> usize {
        self.0.borrow().reads
    }
}

impl StorageBackend for TestBackend {
    fn read(&self, key: &str) -> Option<String> {
        let mut shared = self.0.borrow_mut();
        shared.reads += 1;
        shared.contents.get(key).cloned()
    }

    fn write(&mut self, key: &str, text: &str) -> Result<(), Full> {
        let old = self.0.borrow().contents.get(key).map_or(0, |old| bytes(key) + bytes(old));
        let growth = (bytes(key) + bytes(text)).saturating_sub(old);
        let is_over = self.0.borrow().quota.is_some_and(|quota| self.bytes() + growth > quota);
        let mut shared = self.0.borrow_mut();
        let is_refused = match shared.count_change() {
            Some(Fault::Hiccup | Fault::TabClosed) => true,
            Some(Fault::Full) => growth > 0,
            None => false,
        };
        if is_refused || is_over {
            return Err(Full);
        }
        shared.contents.insert(key.into(), text.into());
        Ok(())
    }

    fn remove(&mut self, key: &str) {
        let mut shared = self.0.borrow_mut();
        if shared.count_change() != Some(Fault::TabClosed) {
            shared.contents.remove(key);
        }
    }

    fn capacity(&self) -> usize {
        self.0.borrow().quota.map_or(usize::MAX, |bytes| bytes / 2)
    }

    fn keys(&self) -> Vec<String> {
        let mut shared = self.0.borrow_mut();
        shared.reads += shared.contents.len();
        shared.contents.keys().cloned().collect()
    }
}
