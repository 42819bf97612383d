//! The site's words in every language: the loader's messages, the web app manifest, and the
//! catalogues that the loader downloads for the app.

use std::collections::BTreeMap;
use std::fs;
use std::path::Path;

use anyhow::{Context, Result};
use serde_json::{Map, Value};
use sha2::{Digest, Sha256};

use crate::catalogue::Catalogue;
use crate::page::Page;
use crate::{file_names, integrity};

const FOLDER: &str = "locales";
const FALLBACK: &str = "en";

pub(crate) struct Languages {
    by_tag: BTreeMap<String, Catalogue>,
}

impl Languages {
    pub(crate) fn read() -> Result<Self> {
        let mut by_tag = BTreeMap::new();
        for name in file_names(Path::new(FOLDER))? {
            let Some(tag) = name.strip_suffix(".ftl") else { continue };
            let source = fs::read_to_string(Path::new(FOLDER).join(&name))?;
            by_tag.insert(tag.to_owned(), Catalogue::parse(tag, source).context(name)?);
        }
        Ok(Self { by_tag })
    }

    fn fallback(&self) -> Result<&Catalogue> {
        self.by_tag.get(FALLBACK).context("there is no English catalogue")
    }

    /// Fills the manifest once for each language, and gives the contents by file name.
    /// `translate` in `web/loader` links the page to one of these names.
    pub(crate) fn fill_manifests(&self, template: &str) -> Result<BTreeMap<String, String>> {
        let mut by_file_name = BTreeMap::new();
        for (tag, catalogue) in &self.by_tag {
            let mut manifest: Map<String, Value> =
                serde_json::from_str(&catalogue.fill_json(template)?)?;
            manifest.insert("lang".into(), tag.as_str().into());
            let file_name = if tag == FALLBACK {
                "manifest.json".into()
            } else {
                format!("manifest.{tag}.json")
            };
            by_file_name.insert(file_name, serde_json::to_string(&manifest)?);
        }
        Ok(by_file_name)
    }

    /// Fills the page in English, and gives the loader each message that a `data-words` names.
    pub(crate) fn fill_page(&self, html: &str) -> Result<Page> {
        let ids = html.split(r#"data-words=""#).skip(1).filter_map(|rest| rest.split('"').next());
        let mut words = BTreeMap::new();
        // With no script to choose a language, the page asks for JavaScript in all of them.
        let mut unscripted = self.fallback()?.fill_html("<h1>{{ app-name }}</h1>")?;
        for (tag, catalogue) in &self.by_tag {
            let messages = ids.clone().map(|id| Ok((id, catalogue.message(id)?)));
            words.insert(tag, messages.collect::<Result<BTreeMap<_, _>>>()?);
            let paragraph = format!(r#"<p lang="{tag}">{{{{ boot-needs-javascript }}}}</p>"#);
            unscripted += &catalogue.fill_html(&paragraph)?;
        }
        let mut page = Page::new(self.fallback()?.fill_html(html)?);
        // A `<` could end the script element that holds the words.
        let words = serde_json::to_string(&words)?.replace('<', r"\u003c");
        page.add_after(r#"id="words""#, &words)?;
        page.add_after(r#"id="unscripted""#, &unscripted)?;
        Ok(page)
    }

    /// Writes a file for each catalogue, and gives the page an empty element that names it.
    pub(crate) fn write_catalogues(&self, site: &Path, page: &mut Page) -> Result<()> {
        for tag in self.by_tag.keys() {
            let source = fs::read_to_string(Path::new(FOLDER).join(format!("{tag}.ftl")))?;
            let messages = without_comments(&source);
            let hash = Sha256::digest(&messages);
            let version: String = hash[..6].iter().map(|byte| format!("{byte:02x}")).collect();
            // Hosts compress a `.txt` file, and do not know `.ftl`.
            let name = format!("words-{tag}-{version}.txt");
            let integrity = integrity(messages.as_bytes());
            let holder = format!(
                r#"<script type="text/plain" data-catalogue="{tag}" data-address="{name}" data-integrity="{integrity}"></script>"#
            );
            page.add_after(r#"id="packed""#, &holder)?;
            fs::write(site.join(name), messages)?;
        }
        Ok(())
    }
}

/// In Fluent, a comment is a line that begins with `#`.
fn without_comments(source: &str) -> String {
    let kept = source.lines().filter(|line| !line.starts_with('#') && !line.is_empty());
    kept.map(|line| format!("{line}\n")).collect()
}
