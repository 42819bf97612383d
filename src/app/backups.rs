//! Taking a player out of the browser, and bringing one in.

use super::page::{Next, Update};
use super::{Cause, Field, Notice, Refusal, Session};
use crate::storage::{Backup, BackupError, MergeError, Merged, TextFile};

pub(super) fn export(session: &mut Session) -> Result<(), Refusal> {
    session.read_profile();
    let library = session.store.library(session.owner());
    let (games, unreadable) = (library.games.len(), library.unreadable);
    let mut profile = session.profile().clone();
    profile.knows_of_backups = true;
    let account = session.account().cloned();
    let backup = Backup { account, profile: Some(profile), games: library.games };
    let file_name = format!("second-guess-backup-{}.json", session.device.today());
    if !session.device.download(&file_name, &backup.write()) {
        return Err(Field::Backup.refuse(Cause::NoDownload));
    }
    session.change_profile(|profile| profile.knows_of_backups = true);
    session.feedback.tell(Notice::Exported { games, unreadable, file_name });
    Ok(())
}

#[derive(Clone)]
pub(crate) enum Import {
    File(Result<TextFile, BackupError>),
    /// Gives whoever is playing the games of the backup whose name was taken.
    GamesOnly,
}

impl Import {
    pub(super) fn run(self, session: &mut Session) -> Update {
        let notice = match self {
            Self::File(file) => {
                let backup = file.and_then(|file| Backup::read(&file));
                import(backup.map_err(Field::Backup.blame(Cause::Backup))?, session)?
            }
            Self::GamesOnly => {
                let Some(backup) = session.namesake_backup.take() else { return Ok(Next::Stay) };
                import(Backup { account: session.account().cloned(), ..backup }, session)?
            }
        };
        session.feedback.tell(notice);
        session.read_login();
        Ok(Next::Refresh)
    }
}

fn import(backup: Backup, session: &mut Session) -> Result<Notice, Refusal> {
    let Merged { is_new_account, games, left_in_file } = match session.store.import(&backup) {
        Ok(merged) => merged,
        Err(error) => {
            session.namesake_backup = matches!(error, MergeError::NameTaken(_)).then_some(backup);
            return Err(Field::Backup.refuse(Cause::Import(error)));
        }
    };
    Ok(match backup.account.map(|account| account.name) {
        Some(name) if is_new_account => {
            session.device.ask_to_keep_storage();
            // Its games may have outlived a damaged account, and so not be new.
            Notice::ImportedAccount { name, games: backup.games.len() - left_in_file, left_in_file }
        }
        name => Notice::ImportedGames { name, games, left_in_file },
    })
}
