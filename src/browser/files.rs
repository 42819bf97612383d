//! Saves a backup or a table of results to the disk, and reads a backup from it.

use gloo_file::futures::read_as_text;
use gloo_file::{Blob, File, ObjectUrl};
use gloo_timers::callback::Timeout;
use wasm_bindgen::{JsCast, JsValue};
use web_sys::HtmlAnchorElement;

use crate::storage::{Backup, BackupError, TextFile};

/// The object URL lives this long, since Safari reads it only once the player allows the download.
const DOWNLOAD_MILLISECONDS: u32 = 120_000;

pub(super) fn download(file_name: &str, text: &str) -> Result<(), JsValue> {
    let media_type = if file_name.ends_with(".csv") { "text/csv" } else { "application/json" };
    let address = ObjectUrl::from(Blob::new_with_options(text, Some(media_type)));
    let link: HtmlAnchorElement = super::document::get().create_element("a")?.unchecked_into();
    link.set_href(&address);
    link.set_download(file_name);
    link.click();
    Timeout::new(DOWNLOAD_MILLISECONDS, move || drop(address)).forget();
    Ok(())
}

/// A file that is too large is refused unread.
pub(crate) async fn read_backup(file: File) -> Result<TextFile, BackupError> {
    if file.size() > Backup::MAX_BYTES {
        return Err(BackupError::TooLarge);
    }
    let text = read_as_text(&file).await.map_err(|_| BackupError::CouldNotRead)?;
    Ok(TextFile { text, bytes: file.size() })
}
