//! Reads and writes this app's keys on a backend. A write that fails because storage is full is
//! kept in memory and retried.

use super::{Full, MemoryBackend, StorageBackend, Unreadable};

/// One origin can hold many apps, as on GitHub Pages.
const PREFIX: &str = "second-guess:";
/// Storage is nearly full when fewer characters than this are free. That is room for about 250 more
/// games, which leaves time to make a backup.
const NEARLY_FULL_MARGIN: usize = 200_000;

/// Whether a change to this key, made by another tab, can matter to this one.
pub(crate) fn concerns_us(key: &str) -> bool {
    key.starts_with(PREFIX)
}

fn is_of_game(key: &str) -> bool {
    key.trim_start_matches(PREFIX).trim_start_matches('~').starts_with("game:")
}

pub(crate) struct Store {
    backend: Box<dyn StorageBackend>,
    /// These writes wait for room, the oldest first. Reads see them, so play goes on as if they
    /// were saved.
    unsaved: Vec<Unsaved>,
    /// Whether an unsaved move was discarded because another tab wrote the same game, and the
    /// player has not been told yet.
    has_dropped: bool,
    /// The browser blocks storage, so the backend is only this tab's memory.
    is_in_memory: bool,
    has_written_game: bool,
}

struct Unsaved {
    key: String,
    text: String,
    /// What the backend held, so that a later retry cannot erase another tab's write.
    replaces: Option<String>,
}

/// A log of writes, with which they can be rolled back.
#[derive(Default)]
pub(super) struct Undo {
    /// Each key that was written, with the text that it held before.
    writes: Vec<(String, Option<String>)>,
}

impl Store {
    pub(crate) fn new(backend: Box<dyn StorageBackend>) -> Self {
        Self {
            backend,
            unsaved: Vec::new(),
            has_dropped: false,
            is_in_memory: false,
            has_written_game: false,
        }
    }

    /// The store for a browser that blocks storage.
    pub(crate) fn in_memory() -> Self {
        Self { is_in_memory: true, ..Self::new(Box::new(MemoryBackend::default())) }
    }

    pub(crate) fn is_in_memory(&self) -> bool {
        self.is_in_memory
    }

    /// Whether closing the tab would lose anything that was played.
    pub(crate) fn would_lose_moves(&self) -> bool {
        self.has_unsaved() || (self.is_in_memory && self.has_written_game)
    }

    pub(crate) fn has_unsaved(&self) -> bool {
        !self.unsaved.is_empty()
    }

    /// Whether unsaved moves have been dropped since the last call.
    pub(crate) fn take_dropped(&mut self) -> bool {
        std::mem::take(&mut self.has_dropped)
    }

    /// This reads every key, including other apps' keys, so it is too slow to call at start-up or
    /// on a move.
    pub(crate) fn is_nearly_full(&self) -> bool {
        let length = |text: &str| text.encode_utf16().count();
        let size = |key: &String| length(key) + self.backend.read(key).as_deref().map_or(0, length);
        let used: usize = self.backend.keys().iter().map(size).sum();
        used + NEARLY_FULL_MARGIN > self.backend.capacity()
    }

    /// Retries the unsaved writes, in order. After one fails, writes to new keys are skipped, so
    /// that no game is saved without its account. Writes to existing keys are still tried, so that
    /// a failed login is always counted.
    pub(crate) fn flush(&mut self) {
        let mut has_earlier_failure = false;
        self.unsaved.retain(|unsaved| {
            let was_written_elsewhere = self.backend.read(&unsaved.key) != unsaved.replaces;
            if was_written_elsewhere {
                self.has_dropped |= is_of_game(&unsaved.key);
                return false;
            }
            let must_wait = has_earlier_failure && unsaved.replaces.is_none();
            let is_saved = !must_wait && self.backend.write(&unsaved.key, &unsaved.text).is_ok();
            has_earlier_failure |= !is_saved;
            !is_saved
        });
    }

    pub(super) fn read(&self, key: &str) -> Option<String> {
        let key = [PREFIX, key].concat();
        match self.unsaved.iter().find(|unsaved| unsaved.key == key) {
            Some(unsaved) => Some(unsaved.text.clone()),
            None => self.backend.read(&key),
        }
    }

    pub(super) fn write(&mut self, key: &str, text: String) {
        let key = [PREFIX, key].concat();
        self.has_written_game |= is_of_game(&key);
        match self.unsaved.iter_mut().find(|unsaved| unsaved.key == key) {
            Some(unsaved) => unsaved.text = text,
            None => self.unsaved.push(Unsaved { replaces: self.backend.read(&key), key, text }),
        }
        self.flush();
    }

    /// Writes to the backend immediately, or fails without queueing the write. Logs the old text in
    /// `undo`.
    pub(super) fn write_now(&mut self, key: &str, text: &str, undo: &mut Undo) -> Result<(), Full> {
        let whole_key = [PREFIX, key].concat();
        let before = self.backend.read(&whole_key);
        if self.has_unsaved() || self.backend.write(&whole_key, text).is_err() {
            return Err(Full);
        }
        self.has_written_game |= is_of_game(&whole_key);
        undo.writes.push((key.into(), before));
        Ok(())
    }

    pub(super) fn roll_back_all(&mut self, mut undo: Undo) {
        let count = undo.writes.len();
        self.roll_back(&mut undo, count);
    }

    /// Rolls back the last `count` writes. The latest goes first, so that each old value has the
    /// room that it had before.
    pub(super) fn roll_back(&mut self, undo: &mut Undo, count: usize) {
        let first = undo.writes.len().saturating_sub(count);
        for (key, before) in undo.writes.drain(first..).rev() {
            match before {
                Some(text) => self.write(&key, text),
                None => self.remove(&key),
            }
        }
    }

    pub(super) fn remove(&mut self, key: &str) {
        let key = [PREFIX, key].concat();
        self.unsaved.retain(|unsaved| unsaved.key != key);
        self.backend.remove(&key);
    }

    /// Lists every key that starts with `beginning`, with that prefix removed. It is slow with many
    /// games, so it must not be called at start-up or on a move.
    pub(super) fn keys_after(&self, beginning: &str) -> Vec<String> {
        let beginning = [PREFIX, beginning].concat();
        let mut keys = self.backend.keys();
        let new = self.unsaved.iter().filter(|unsaved| unsaved.replaces.is_none());
        keys.extend(new.map(|unsaved| unsaved.key.clone()));
        keys.iter().filter_map(|key| key.strip_prefix(&beginning)).map(String::from).collect()
    }

    /// Finds the first readable record under `key` or its successors. An unreadable record is never
    /// overwritten, so its replacement (its "successor") is stored under the same key with a `~` in
    /// front.
    pub(super) fn find<T>(
        &self,
        key: &str,
        read: &dyn Fn(&str) -> Result<T, Unreadable>,
    ) -> Found<T> {
        let mut key = key.to_string();
        let mut last_failure = None;
        while let Some(text) = self.read(&key) {
            match read(&text) {
                Ok(record) => return Found { key, record: Ok(Some(record)) },
                Err(unreadable) => last_failure = Some(unreadable),
            }
            key.insert(0, '~');
        }
        match last_failure {
            Some(unreadable) => Found { key, record: Err(unreadable) },
            None => Found { key, record: Ok(None) },
        }
    }

    /// Removes a record with its successors. The last goes first, so that none is ever left behind
    /// a gap, where it could not be found.
    pub(super) fn remove_with_successors(&mut self, key: &str) {
        if self.read(key).is_some() {
            self.remove_with_successors(&["~", key].concat());
            self.remove(key);
        }
    }
}

pub(super) struct Found<T> {
    /// The key that holds the record, or under which it is safe to write one.
    pub(super) key: String,
    pub(super) record: Result<Option<T>, Unreadable>,
}
