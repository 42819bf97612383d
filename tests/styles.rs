//! The layout is three named arrangements, so no style sheet asks about the size of the window.

use std::fs;

#[test]
fn no_media_query_is_about_size() {
    for sheet in fs::read_dir(concat!(env!("CARGO_MANIFEST_DIR"), "/styles")).unwrap() {
        let path = sheet.unwrap().path();
        let css = fs::read_to_string(&path).unwrap();
        for query in css.lines().filter(|line| line.contains("@media")) {
            let is_about_size = ["width", "height", "aspect-ratio", "orientation"]
                .iter()
                .any(|word| query.contains(word));
            assert!(
                !is_about_size,
                "{}: {query} Use an arrangement, as in docs/styles.md.",
                path.display()
            );
        }
    }
}
