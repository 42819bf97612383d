//! The picture that a chat shows with a link to the site.

use std::fs;
use std::path::Path;

use anyhow::{Result, ensure};

use crate::page::Page;

/// A chat wants the picture's whole address, so the site has a picture only if this variable gives its own.
pub(crate) const ADDRESS_VARIABLE: &str = "SECOND_GUESS_ADDRESS";
const PICTURE: &[u8] = include_bytes!("../../preview.png");
const PICTURE_NAME: &str = "preview.png";

pub(crate) fn add(site_address: &str, site: &Path, page: &mut Page) -> Result<()> {
    page.add_after("og:description", &tags(site_address)?)?;
    Ok(fs::write(site.join(PICTURE_NAME), PICTURE)?)
}

/// There is no `og:url`, with which a chat would lead to the site instead of the link's own game.
fn tags(site_address: &str) -> Result<String> {
    let address = site_address.trim();
    let is_web_address = address.starts_with("https://") || address.starts_with("http://");
    ensure!(
        is_web_address && !address.contains([' ', '"', '<', '>', '&', '?', '#']),
        "{ADDRESS_VARIABLE} must be the address of the site's folder, such as https://example.org/games/"
    );
    let folder = address.trim_end_matches("index.html").trim_end_matches('/');
    Ok(format!(
        r#"<meta property="og:image" content="{folder}/{PICTURE_NAME}"><meta name="twitter:card" content="summary_large_image">"#
    ))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_picture_is_in_the_sites_folder_however_that_is_written() {
        for ending in ["", "/", "/index.html", "/\n"] {
            let tags = tags(&format!("https://example.org/games{ending}")).unwrap();
            assert!(tags.contains(r#"content="https://example.org/games/preview.png""#), "{tags}");
        }
    }

    #[test]
    fn what_is_no_folders_address_is_refused() {
        for address in ["example.org", "https://example.org/#/daily", "https://example.org/\"><b"] {
            assert!(tags(address).unwrap_err().to_string().contains(ADDRESS_VARIABLE));
        }
    }
}
