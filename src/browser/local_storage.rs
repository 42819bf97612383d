//! localStorage as a local_storage.

use gloo_storage::{LocalStorage, Storage};

use crate::storage::{Full, StorageBackend};

/// It holds text as it is given, so that a damaged record can be read and left alone.
struct Local(web_sys::Storage);

/// `None` where storage is blocked, in which case gloo-storage would throw.
pub(crate) fn open() -> Option<Box<dyn StorageBackend>> {
    super::window().local_storage().ok()??.get_item("").ok()?;
    Some(Box::new(Local(LocalStorage::raw())))
}

impl StorageBackend for Local {
    fn read(&self, key: &str) -> Option<String> {
        self.0.get_item(key).ok()?
    }

    fn write(&mut self, key: &str, text: &str) -> Result<(), Full> {
        self.0.set_item(key, text).map_err(|_| Full)
    }

    fn remove(&mut self, key: &str) {
        _ = self.0.remove_item(key);
    }

    /// No browser tells its quota for localStorage. The HTML standard suggests five megabytes.
    fn capacity(&self) -> usize {
        5 * 1024 * 1024
    }

    fn keys(&self) -> Vec<String> {
        (0..self.0.length().unwrap_or(0)).filter_map(|index| self.0.key(index).ok()?).collect()
    }
}
