//! Taking a player out of the browser, and bringing one in.

use super::page::{Next, Update};
use super::{Cause, Field, Notice, Refusal, Session};
use crate::accounts::UserName;
use crate::storage::{Backup, BackupError, MergeError, Merged, Profile, TextFile};

pub(super) fn export(session: &mut Session) -> Result<(), Refusal> {
    session.read_profile();
    let library = session.store.library(session.owner());
    let (games, unreadable) = (library.games.len(), library.unreadable);
    let mut profile = session.profile().clone();
    profile.knows_of_backups = true;
    let account = session.account().cloned();
    let backup = Backup { account, profile: Some(profile), games: library.games };
    let file_name = file_name(session);
    if !session.device.download(&file_name, &backup.write()) {
        return Err(Field::Backup.refuse(Cause::NoDownload));
    }
    session.change_profile(|profile| profile.knows_of_backups = true);
    session.feedback.tell(Notice::Exported { games, unreadable, file_name });
    Ok(())
}

/// It says whose backup it is. Of a name it has only what every system allows in a file's name.
fn file_name(session: &Session) -> String {
    let name = session.account().map_or("guest".into(), |account| account.name.to_string());
    let is_left_out = |c: char| c.is_whitespace() || c.is_ascii_punctuation();
    let name = name.replace(is_left_out, "-");
    format!("second-guess-backup-{name}-{}.json", session.device.today())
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
                let account = session.account().cloned();
                let profile = backup.profile.map(Profile::for_another_player);
                import(Backup { account, profile, games: backup.games }, session)?
            }
        };
        session.feedback.tell(notice);
        session.read_login();
        Ok(Next::Refresh)
    }
}

fn import(backup: Backup, session: &mut Session) -> Result<Notice, Refusal> {
    let Merged { is_new_account, games, left_in_file, has_progress } =
        match session.store.import(&backup) {
            Ok(merged) => merged,
            Err(error) => {
                session.namesake_backup =
                    matches!(error, MergeError::NameTaken(_)).then_some(backup);
                return Err(Field::Backup.refuse(Cause::Import(error)));
            }
        };
    Ok(match backup.account.map(|account| account.name) {
        Some(name) if is_new_account => {
            session.device.ask_to_keep_storage();
            Notice::ImportedAccount {
                lookalike: lookalike(&name, session),
                name,
                // Its games may have outlived a damaged account, and so not be new.
                games: backup.games.len() - left_in_file,
                left_in_file,
            }
        }
        name => Notice::ImportedGames { name, games, left_in_file, has_progress },
    })
}

/// Another account here whose name differs from this one only by what is hard to see.
fn lookalike(name: &UserName, session: &Session) -> Option<UserName> {
    let names = session.store.account_names();
    let other = names.iter().find(|other| other.looks_like(name) && other.key() != name.key())?;
    Some(session.store.account(other).ok()??.name)
}
