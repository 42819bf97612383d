//! Somewhere to keep text by key: localStorage, or memory where that is blocked.

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Full;

pub(crate) trait Shelf {
    fn read(&self, key: &str) -> Option<String>;
    /// A write that fails changes nothing.
    fn write(&mut self, key: &str, text: &str) -> Result<(), Full>;
    fn remove(&mut self, key: &str);
    /// Other apps' keys too, where they share the origin.
    fn keys(&self) -> Vec<String>;
}

/// A plain list: it holds one visit's games, and a map would add to the download.
#[derive(Clone, Debug, Default)]
pub(crate) struct Memory(Vec<(String, String)>);

impl Shelf for Memory {
    fn read(&self, key: &str) -> Option<String> {
        self.0.iter().find(|(held, _)| held == key).map(|(_, text)| text.clone())
    }

    fn write(&mut self, key: &str, text: &str) -> Result<(), Full> {
        self.remove(key);
        self.0.push((key.into(), text.into()));
        Ok(())
    }

    fn remove(&mut self, key: &str) {
        self.0.retain(|(held, _)| held != key);
    }

    fn keys(&self) -> Vec<String> {
        self.0.iter().map(|(key, _)| key.clone()).collect()
    }
}
