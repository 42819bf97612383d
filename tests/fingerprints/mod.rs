//! Records which English each translation was last checked against.
//!
//! `locales/TAG.checked` has a line for each message: its id, and the fingerprint that the English
//! had when somebody last looked at the translation. The app is built without these files.

use std::collections::BTreeMap;
use std::fs;
use std::io;
use std::path::{Path, PathBuf};

use fluent_syntax::ast::{Entry, Message, Resource};
use fluent_syntax::{parser, serializer};
use sha2::{Digest, Sha256};

const FINGERPRINT_BYTES: usize = 4;

/// The keys are message ids.
pub(crate) type Fingerprints = BTreeMap<String, String>;

pub(crate) fn locales_folder() -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("locales")
}

/// Gives the tag of each catalogue but the English one.
pub(crate) fn translated_languages() -> io::Result<Vec<String>> {
    let mut tags = Vec::new();
    for file in fs::read_dir(locales_folder())? {
        let name = file?.file_name();
        if let Some(tag) = name.to_string_lossy().strip_suffix(".ftl")
            && tag != "en"
        {
            tags.push(tag.to_owned());
        }
    }
    tags.sort();
    Ok(tags)
}

/// A fingerprint covers a message's words, but not its comment, indentation or place in the file.
pub(crate) fn of_catalogue(catalogue: &str) -> Fingerprints {
    let resource = parser::parse(catalogue).unwrap_or_else(|(parsed, _errors)| parsed);
    let mut fingerprints = Fingerprints::new();
    for entry in resource.body {
        let Entry::Message(message) = entry else { continue };
        let id = message.id.name.to_owned();
        let bare_message = Entry::Message(Message { comment: None, ..message });
        let text = serializer::serialize(&Resource { body: vec![bare_message] });
        fingerprints.insert(id, hex::encode(&Sha256::digest(text)[..FINGERPRINT_BYTES]));
    }
    fingerprints
}

pub(crate) fn checked_file(tag: &str) -> PathBuf {
    locales_folder().join(format!("{tag}.checked"))
}

/// A new language has no file yet, so none of its messages has been checked.
pub(crate) fn read_checked(tag: &str) -> io::Result<Fingerprints> {
    let path = checked_file(tag);
    let text = if path.exists() { fs::read_to_string(path)? } else { String::new() };
    let lines = text.lines().filter_map(|line| line.split_once(' '));
    Ok(lines.map(|(id, fingerprint)| (id.to_owned(), fingerprint.to_owned())).collect())
}

/// Gives the ids of the English messages that are new, or have changed, since they were checked.
pub(crate) fn unchecked_ids<'a>(english: &'a Fingerprints, checked: &Fingerprints) -> Vec<&'a str> {
    let changed = english.iter().filter(|(id, fingerprint)| checked.get(*id) != Some(fingerprint));
    changed.map(|(id, _)| id.as_str()).collect()
}
