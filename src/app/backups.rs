//! Taking games out of the browser, and bringing them in.

use super::page::{Next, Update};
use super::{Cause, Field, Notice, Session};
use crate::storage::{Backup, BackupError, TextFile};

pub(super) fn export(session: &mut Session) {
    let library = session.store.library(session.owner());
    let backup = Backup { account: session.account().cloned(), games: library.games };
    let file_name = format!("second-guess-backup-{}.json", session.device.today());
    session.device.download(&file_name, &backup.write());
    session.change_profile(|profile| profile.knows_of_backups = true);
    let (games, unreadable) = (backup.games.len(), library.unreadable);
    session.feedback.tell(Notice::Exported { games, unreadable, file_name });
}

pub(super) fn import(file: Result<TextFile, BackupError>, session: &mut Session) -> Update {
    let backup = file.and_then(|file| Backup::read(&file));
    let backup = backup.map_err(Field::Backup.blame(Cause::Backup))?;
    let merged = session.store.import(&backup).map_err(Field::Backup.blame(Cause::Import))?;
    session.feedback.tell(match backup.account.map(|account| account.name) {
        Some(name) if merged.is_new_account => {
            session.device.ask_to_keep_storage();
            // Its games may have outlived a damaged account, and so not be new.
            Notice::ImportedAccount { name, games: backup.games.len() }
        }
        name => Notice::ImportedGames { name, games: merged.games },
    });
    session.read_login();
    Ok(Next::Refresh)
}
