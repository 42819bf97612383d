//! A field that is stored as the text of its notation.

use serde::de::Error;
use serde::{Deserialize, Deserializer, Serialize, Serializer};

use crate::notation::Notation;

#[derive(PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct Spelt<T>(pub(super) T);

impl<T> Spelt<T> {
    pub(super) fn value(self) -> T {
        self.0
    }
}

impl<T: Notation> Serialize for Spelt<T> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.serialize_str(&self.0.write())
    }
}

impl<'de, T: Notation> Deserialize<'de> for Spelt<T> {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let text = String::deserialize(deserializer)?;
        T::read(&text).map(Self).ok_or_else(|| D::Error::custom(text))
    }
}
