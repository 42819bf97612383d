//! A key-value store for text: localStorage, or memory if the browser blocks localStorage.

use std::collections::BTreeMap;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Full;

pub(crate) trait StorageBackend {
    fn read(&self, key: &str) -> Option<String>;
    /// A write that fails changes nothing.
    fn write(&mut self, key: &str, text: &str) -> Result<(), Full>;
    fn remove(&mut self, key: &str);
    /// The keys include those of other apps on the same origin.
    fn keys(&self) -> Vec<String>;

    /// How many characters it can hold, keys included.
    fn capacity(&self) -> usize {
        usize::MAX
    }
}

#[derive(Default)]
pub(crate) struct MemoryBackend(BTreeMap<String, String>);

impl StorageBackend for MemoryBackend {
    fn read(&self, key: &str) -> Option<String> {
        self.0.get(key).cloned()
    }

    fn write(&mut self, key: &str, text: &str) -> Result<(), Full> {
        self.0.insert(key.into(), text.into());
        Ok(())
    }

    fn remove(&mut self, key: &str) {
        self.0.remove(key);
    }

    fn keys(&self) -> Vec<String> {
        self.0.keys().cloned().collect()
    }
}
