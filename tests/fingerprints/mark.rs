//! Marks translations as checked against today's English. `docs/languages.md` says when to run it.

#[path = "mod.rs"]
mod fingerprints;

use std::error::Error;
use std::{env, fs};

use fingerprints::Fingerprints;

const USAGE: &str = "usage: cargo run --example mark-checked -- TAG|all ID...|all";

fn main() -> Result<(), Box<dyn Error>> {
    let arguments: Vec<String> = env::args().skip(1).collect();
    let [language, ids @ ..] = &arguments[..] else { return Err(USAGE.into()) };
    if ids.is_empty() {
        return Err(USAGE.into());
    }

    let mut tags = fingerprints::translated_languages()?;
    tags.retain(|tag| language == "all" || language == tag);
    if tags.is_empty() {
        return Err(format!("locales/ has no translation called {language}").into());
    }

    let catalogue = fs::read_to_string(fingerprints::locales_folder().join("en.ftl"))?;
    let english = fingerprints::of_catalogue(&catalogue);
    let marked = if ids == ["all"] { english.clone() } else { only(ids, &english)? };
    for tag in tags {
        let mut checked = fingerprints::read_checked(&tag)?;
        checked.retain(|id, _| english.contains_key(id));
        checked.extend(marked.clone());
        let lines = checked.iter().map(|(id, fingerprint)| format!("{id} {fingerprint}\n"));
        fs::write(fingerprints::checked_file(&tag), String::from_iter(lines))?;
        let left = fingerprints::unchecked_ids(&english, &checked).len();
        println!("{tag}: {} marked, {left} left to check", marked.len());
    }
    Ok(())
}

/// Picks out the fingerprints of these messages, and fails on an id that is not in the catalogue.
fn only(ids: &[String], english: &Fingerprints) -> Result<Fingerprints, String> {
    let mut picked = Fingerprints::new();
    for id in ids {
        let fingerprint = english.get(id).ok_or(format!("locales/en.ftl has no message {id}"))?;
        picked.insert(id.clone(), fingerprint.clone());
    }
    Ok(picked)
}
