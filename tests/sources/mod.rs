//! The product's own code, for tests that read it.

use std::fs;
use std::path::Path;

/// Gives each file's path under `src/`, and its code without the tests.
pub(crate) fn product_code() -> Vec<(String, String)> {
    let mut files = Vec::new();
    add_folder(&Path::new(env!("CARGO_MANIFEST_DIR")).join("src"), "", &mut files);
    files
}

fn add_folder(folder: &Path, prefix: &str, files: &mut Vec<(String, String)>) {
    for entry in fs::read_dir(folder).unwrap() {
        let path = entry.unwrap().path();
        let name = path.file_stem().unwrap().to_str().unwrap();
        if ["tests", "testing", "journeys"].contains(&name) {
            continue;
        }
        if path.is_dir() {
            add_folder(&path, &format!("{prefix}{name}/"), files);
        } else if path.extension().is_some_and(|extension| extension == "rs") {
            let code = fs::read_to_string(&path).unwrap();
            let code = code.split("#[cfg(test)]\nmod tests {").next().unwrap();
            files.push((format!("{prefix}{name}"), code.into()));
        }
    }
}
