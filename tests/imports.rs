//! Checks that imports run one way, between the folders, within each game, and within the app.
#![cfg(test)]

mod sources;

/// A module may import those in later layers. Those in one layer may not import each other.
const LAYERS: &[&[&str]] = &[
    &["ui", "arena"],
    &["browser"],
    &["text"],
    &["app"],
    &["storage"],
    &["notation"],
    &["duels", "goals", "voyage"],
    &["battleship", "rps"],
    &["people"],
    &["accounts"],
    &["calendar", "keyboards", "mission_name", "ordering", "seal"],
];
const GAME_LAYERS: &[&[&str]] =
    &[&["puzzles"], &["coach"], &["game", "duel"], &["opponents"], &["odds"], &["rules"]];
const APP_LAYERS: &[&[&str]] = &[
    &["mod"],
    &["router"],
    &["pages"],
    &["backups", "choices", "learners", "login", "open_game", "presence"],
    &["duels"],
    &["ladder", "puzzle_supply", "rating", "recovery_code", "target", "voyage"],
    &["daily"],
    &["starting"],
    &["page"],
    &["session"],
    &["device", "feedback"],
    &["route"],
    &["quick", "what_next"],
];

fn rank(layers: &[&[&str]], name: &str) -> usize {
    let rank = layers.iter().position(|layer| layer.contains(&name));
    rank.unwrap_or_else(|| panic!("{name:?} has no layer"))
}

/// Gives the modules that a file names outside itself, each as its path from the root.
fn imports<'a>(file: &'a str, code: &'a str) -> Vec<Vec<&'a str>> {
    let is_in_path = |c: char| c.is_alphanumeric() || c == '_' || c == ':';
    let resolve = |path: &'a str| {
        let mut module: Vec<&str> = file.trim_end_matches("/mod").split('/').collect();
        for step in path.split("::") {
            match step {
                "crate" => module.clear(),
                "super" => _ = module.pop(),
                name => module.push(name),
            }
        }
        module
    };
    let paths = code.split(|c| !is_in_path(c));
    paths
        .filter(|path| path.starts_with("crate::") || path.starts_with("super::"))
        .map(resolve)
        .collect()
}

#[test]
fn imports_run_one_way() {
    let mut checked = 0;
    for (file, code) in sources::product_code() {
        let from: Vec<&str> = file.split('/').collect();
        if ["lib", "main", "bin"].contains(&from[0]) {
            continue;
        }
        // A path such as `crate::app::{a, b}` ends in an empty name, which has no layer at the top.
        for to in imports(&file, &code) {
            let (layers, level) = match from[0] {
                "battleship" | "rps" if to[0] == from[0] => (GAME_LAYERS, 1),
                // `pub(in crate::app)` names the folder, and imports nothing.
                "app" if to == ["app"] => continue,
                "app" if to[0] == "app" => (APP_LAYERS, 1),
                _ => (LAYERS, 0),
            };
            let from = from[level];
            let to = to[level];
            assert!(from == to || rank(layers, from) < rank(layers, to), "{file} imports {to}");
            checked += 1;
        }
    }
    assert!(checked > 500, "only {checked} imports were found");
}

#[test]
fn no_page_imports_another() {
    for (file, code) in sources::product_code() {
        let from: Vec<&str> = file.split('/').collect();
        let ["app", "pages", page, ..] = from[..] else { continue };
        for to in imports(&file, &code) {
            if let ["app", "pages", other, ..] = to[..] {
                assert!(page == "mod" || page == other, "{file} imports {other}");
            }
        }
    }
}
