//! Shortens the names by which the module and its script call each other.
//!
//! wasm-bindgen ends each in a hash, which no compression can shrink: about 4 kB in all.

use anyhow::{Context, Result, ensure};

const HEADER_LENGTH: usize = 8;
const IMPORT_SECTION: u8 = 2;
const EXPORT_SECTION: u8 = 7;

/// The script and the module, with `$0`, `$1` and so on in place of every hashed name.
pub(crate) fn shorten(script: &str, module: &[u8]) -> Result<(String, Vec<u8>)> {
    let mut names: Vec<&str> = Vec::new();
    let mut short_script = String::new();
    for piece in script.split_inclusive(|c| !is_in_name(c)) {
        let word = piece.trim_end_matches(|c| !is_in_name(c));
        ensure!(word.len() < 2 || !word.starts_with('$'), "the script has its own {word}");
        if is_hashed(word) {
            let number = names.iter().position(|name| *name == word).unwrap_or_else(|| {
                names.push(word);
                names.len() - 1
            });
            short_script += &format!("${number}{}", &piece[word.len()..]);
        } else {
            short_script += piece;
        }
    }
    Ok((short_script, rename_in_module(module, &names)?))
}

fn is_in_name(c: char) -> bool {
    c.is_ascii_alphanumeric() || c == '_' || c == '$'
}

fn is_hashed(word: &str) -> bool {
    let hash = word.rsplit_once('_').map_or("", |(_, last)| last.trim_start_matches('h'));
    hash.len() == 16 && hash.chars().all(|c| c.is_ascii_hexdigit())
}

/// A module is a header and then sections, each an id and a sized body.
fn rename_in_module(module: &[u8], names: &[&str]) -> Result<Vec<u8>> {
    let (header, mut rest) = module.split_at_checked(HEADER_LENGTH).context("not a module")?;
    let mut renamed = header.to_vec();
    while let Some(&id) = rest.split_off_first() {
        let length = leb128::read::unsigned(&mut rest)? as usize;
        let mut body = rest.split_off(..length).context("the module is cut short")?.to_vec();
        if matches!(id, IMPORT_SECTION | EXPORT_SECTION) {
            for (number, name) in names.iter().enumerate() {
                let old = sized(name.as_bytes())?;
                if let Some(at) = body.windows(old.len()).position(|window| window == old) {
                    body.splice(at..at + old.len(), sized(format!("${number}").as_bytes())?);
                }
            }
        }
        renamed.push(id);
        renamed.extend(sized(&body)?);
    }
    Ok(renamed)
}

/// After its length, as a module holds a name or a section.
fn sized(bytes: &[u8]) -> Result<Vec<u8>> {
    let mut sized = Vec::new();
    leb128::write::unsigned(&mut sized, bytes.len() as u64)?;
    sized.extend(bytes);
    Ok(sized)
}

#[cfg(test)]
mod tests {
    use super::*;

    const DATA_SECTION: u8 = 11;

    fn module(names: [(u8, &str); 3]) -> Vec<u8> {
        let section =
            |(id, name): (u8, &str)| [vec![id], sized(&sized(name.as_bytes()).unwrap()).unwrap()];
        [b"\0asm\x01\0\0\0".to_vec(), names.map(section).concat().concat()].concat()
    }

    #[test]
    fn both_sides_get_the_same_names_and_data_is_left_alone() {
        let (import, export) = ("__wbg_now_0123456789abcdef", "invoke__hfedcba9876543210");
        let script = format!("{{{import}: () => wasm.{export}(`${{a}}`)}}; {export}(a_1)");
        let before = [(IMPORT_SECTION, import), (EXPORT_SECTION, export), (DATA_SECTION, import)];
        let after = [(IMPORT_SECTION, "$0"), (EXPORT_SECTION, "$1"), (DATA_SECTION, import)];
        assert_eq!(
            shorten(&script, &module(before)).unwrap(),
            ("{$0: () => wasm.$1(`${a}`)}; $1(a_1)".into(), module(after))
        );
    }

    #[test]
    fn a_script_with_such_names_of_its_own_fails_the_build() {
        assert!(shorten("let $0;", b"\0asm\x01\0\0\0").is_err());
    }
}
