//! Turns Trunk's output into the site that ships, and that into a single file.
//!
//! It is Rust so that `trunk build --release` needs no other tool, on any system.

mod catalogue;
mod languages;
mod page;
mod preview;

use std::collections::BTreeMap;
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};
use std::{env, fs};

use anyhow::{Context, Result, bail, ensure};
use base64::prelude::{BASE64_STANDARD, Engine};
use serde_json::json;
use sha2::{Digest, Sha256};

use languages::Languages;
use page::Page;

const SERVICE_WORKER: &str = include_str!("../../service-worker.js");
/// `packer prerender` leaves the first screen in this file, for `packer site`.
const FIRST_SCREEN: &str = "first-screen.html";
const SITE_SOURCES: &str =
    "connect-src 'self'; img-src 'self'; manifest-src 'self'; worker-src 'self'";
const SINGLE_FILE_SOURCES: &str = "connect-src data:; img-src data:";

fn main() -> Result<()> {
    let arguments: Vec<String> = env::args().skip(1).collect();
    match arguments.iter().map(String::as_str).collect::<Vec<_>>()[..] {
        ["prerender"] if is_release() => prerender(&staging_folder()?),
        ["prerender"] => Ok(()),
        ["site"] => {
            let site = staging_folder()?;
            fill_in(&site)?;
            if is_release() { pack_site(&site) } else { Ok(()) }
        }
        ["single-file", site, output] => pack_single_file(Path::new(site), Path::new(output)),
        _ => bail!("usage: packer prerender | packer site | packer single-file SITE OUTPUT"),
    }
}

fn staging_folder() -> Result<PathBuf> {
    Ok(env::var_os("TRUNK_STAGING_DIR").context("only Trunk runs this command")?.into())
}

fn is_release() -> bool {
    env::var("TRUNK_PROFILE").is_ok_and(|profile| profile == "release")
}

/// This compiles the app a second time, natively, which is why a debug build does without it.
fn prerender(site: &Path) -> Result<()> {
    let arguments = ["run", "--quiet", "--profile", "tool", "--bin", "first-screen"];
    let output = Command::new("cargo").args(arguments).stderr(Stdio::inherit()).output()?;
    ensure!(output.status.success(), "the first screen could not be rendered");
    Ok(fs::write(site.join(FIRST_SCREEN), output.stdout)?)
}

/// Gives the page and the manifest their words, and writes each language's catalogue.
fn fill_in(site: &Path) -> Result<()> {
    let languages = Languages::read()?;
    let index = site.join("index.html");
    let mut page = languages.fill_page(&fs::read_to_string(&index)?).context("index.html")?;
    languages.write_catalogues(site, &mut page)?;
    let module_bytes = fs::metadata(site.join(module_name(site)?))?.len();
    page.add_attribute("<progress ", "max", &module_bytes.to_string())?;
    if is_release() {
        page.add_after(r#"id="packed""#, &fs::read_to_string(site.join(FIRST_SCREEN))?)?;
        fs::remove_file(site.join(FIRST_SCREEN))?;
    }
    fs::write(index, page.html())?;

    let template = fs::read_to_string(site.join("manifest.json"))?;
    for (name, manifest) in languages.fill_manifests(&template).context("manifest.json")? {
        fs::write(site.join(name), manifest)?;
    }
    Ok(())
}

/// Leaves a page that needs only its module and a catalogue, under a strict policy, and a service worker to cache them.
fn pack_site(site: &Path) -> Result<()> {
    let index = site.join("index.html");
    let mut page = Page::new(fs::read_to_string(&index)?);
    if page.reloads_itself() {
        return Ok(());
    }

    let mut hashes = BTreeMap::new();
    for name in file_names(site)? {
        let path = site.join(&name);
        if name.ends_with(".js") {
            page.inline_script(&name, &fs::read_to_string(&path)?)?;
            fs::remove_file(path)?;
        } else if path != index {
            hashes.insert(name, integrity(&fs::read(path)?));
        }
    }
    // The picture is added after the files are listed, so that no player's browser caches it.
    let address = env::var(preview::ADDRESS_VARIABLE).unwrap_or_default();
    if !address.is_empty() {
        preview::add(&address, site, &mut page)?;
    }
    page.remove_comments();
    page.add_policy(SITE_SOURCES)?;

    // The build's id is a hash of the final contents, since Trunk's own hashes predate wasm-opt.
    let contents = [page.html(), &json!(hashes).to_string(), SERVICE_WORKER].concat();
    let id = integrity(contents.as_bytes());
    page.add_to_head(&format!(r#"<meta name="build" content="{id}">"#))?;
    // By this the service worker knows a whole page from one that is still being uploaded.
    page.add_to_body(&format!(r#"<template data-mark="end of {id}"></template>"#))?;

    // A host may recompress an icon or a manifest, and the game runs with any.
    for (name, hash) in &mut hashes {
        if !name.ends_with(".wasm") && !name.ends_with(".txt") {
            hash.clear();
        }
    }
    let build = json!({ "id": id, "files": hashes });
    fs::write(site.join("service-worker.js"), format!("const BUILD = {build};\n{SERVICE_WORKER}"))?;
    Ok(fs::write(index, page.html())?)
}

/// Writes the page of a packed site with its module, catalogues and icon inside it, and nothing to install.
fn pack_single_file(site: &Path, output: &Path) -> Result<()> {
    let data_url = |media_type: &str, name: &str| -> Result<String> {
        let encoded = BASE64_STANDARD.encode(fs::read(site.join(name))?);
        Ok(format!("data:{media_type};base64,{encoded}"))
    };
    let module = &module_name(site)?;

    let mut page = Page::new(fs::read_to_string(site.join("index.html"))?);
    for tag in ["Content-Security-Policy", r#"name="build""#, "manifest.json", "apple-touch-icon"] {
        page.replace_tag(tag, "")?;
    }
    let icon = data_url("image/svg+xml", "icon.svg")?;
    page.replace_tag("icon.svg", &format!(r#"<link rel="icon" href="{icon}">"#))?;
    let wasm = data_url("application/wasm", module)?;
    page.replace_tag(module, &format!(r#"<link id="wasm" href="{wasm}">"#))?;
    for name in file_names(site)?.iter().filter(|name| name.ends_with(".txt")) {
        let catalogue = fs::read_to_string(site.join(name))?;
        ensure!(!catalogue.contains("</script"), "{name} would end its own element");
        page.add_after(name, &catalogue)?;
    }
    page.add_policy(SINGLE_FILE_SOURCES)?;
    Ok(fs::write(output, page.html())?)
}

fn module_name(site: &Path) -> Result<String> {
    let mut names = file_names(site)?.into_iter();
    names.find(|name| name.ends_with(".wasm")).context("the site has no module")
}

/// The names are sorted, so that the same files always give the same build id.
fn file_names(site: &Path) -> Result<Vec<String>> {
    let mut names = Vec::new();
    for entry in fs::read_dir(site).with_context(|| format!("cannot read {}", site.display()))? {
        names.push(entry?.file_name().to_string_lossy().into_owned());
    }
    names.sort();
    Ok(names)
}

/// Gives a hash as a Content-Security-Policy and `fetch` both spell it.
fn integrity(contents: &[u8]) -> String {
    format!("sha256-{}", BASE64_STANDARD.encode(Sha256::digest(contents)))
}
