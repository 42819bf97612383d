//! The browser's localStorage, as a `StorageBackend`.

use gloo_storage::{LocalStorage, Storage};

use crate::storage::{Full, StorageBackend};

/// This backend holds text as it is given, so that a damaged record can be read and left alone.
struct Local {
    storage: web_sys::Storage,
}

/// Gives `None` where storage is blocked, in which case gloo-storage would throw.
pub(crate) fn open() -> Option<Box<dyn StorageBackend>> {
    super::window().local_storage().ok()??.get_item("").ok()?;
    Some(Box::new(Local { storage: LocalStorage::raw() }))
}

impl StorageBackend for Local {
    fn read(&self, key: &str) -> Option<String> {
        self.storage.get_item(key).ok()?
    }

    fn write(&mut self, key: &str, text: &str) -> Result<(), Full> {
        self.storage.set_item(key, text).map_err(|_| Full)
    }

    fn remove(&mut self, key: &str) {
        _ = self.storage.remove_item(key);
    }

    /// No browser tells its quota for localStorage. The HTML standard suggests five megabytes.
    fn capacity(&self) -> usize {
        5 * 1024 * 1024
    }

    fn keys(&self) -> Vec<String> {
        let length = self.storage.length().unwrap_or(0);
        (0..length).filter_map(|index| self.storage.key(index).ok()?).collect()
    }
}
