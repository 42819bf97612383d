//! Backups on their way to and from the disk.

use gloo_timers::callback::Timeout;
use js_sys::{Array, Uint8Array};
use wasm_bindgen::{JsCast, JsValue};
use wasm_bindgen_futures::JsFuture;
use web_sys::{Blob, BlobPropertyBag, File, HtmlAnchorElement, Url};

use crate::storage::{Backup, BackupError};

/// Safari reads the file only once the player has agreed to the download.
const DOWNLOAD_MILLISECONDS: u32 = 120_000;

pub(super) fn download(file_name: &str, text: &str) -> Result<(), JsValue> {
    let kind = BlobPropertyBag::new();
    kind.set_type("application/json");
    let blob = Blob::new_with_str_sequence_and_options(&Array::of1(&text.into()), &kind)?;
    let address = Url::create_object_url_with_blob(&blob)?;
    let link: HtmlAnchorElement = super::document().create_element("a")?.unchecked_into();
    link.set_href(&address);
    link.set_download(file_name);
    link.click();
    Timeout::new(DOWNLOAD_MILLISECONDS, move || _ = Url::revoke_object_url(&address)).forget();
    Ok(())
}

/// A file that is too large is refused unread.
pub(crate) async fn read_backup(file: File) -> Result<Vec<u8>, BackupError> {
    if file.size() > Backup::MAX_BYTES as f64 {
        return Err(BackupError::TooLarge);
    }
    let buffer = JsFuture::from(file.array_buffer()).await.map_err(|_| BackupError::Unread)?;
    Ok(Uint8Array::new(&buffer).to_vec())
}
