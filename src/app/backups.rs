//! Exports and imports backups.

use std::rc::Rc;

use crate::accounts::UserName;
use crate::app::feedback::{Cause, Field, Notice, Refusal};
use crate::app::page::{Next, Update};
use crate::app::session::Session;
use crate::storage::{Backup, BackupError, MergeError, Merged, Profile, TextFile};

pub(super) fn export(session: &mut Session) -> Result<(), Refusal> {
    let library = session.store.library(session.owner());
    let games = library.games.len();
    let unreadable = library.unreadable;
    let mut profile = session.profile().clone();
    profile.knows_of_backups = true;
    let account = session.account().cloned();
    let backup = Backup { account, profile: Some(profile), games: library.games };
    let file_name = file_name(session);
    if !session.device.download(&file_name, &backup.to_notation()) {
        return Err(Field::Backup.refuse(Cause::NoDownload));
    }
    session.change_profile(|profile| profile.knows_of_backups = true);
    session.feedback.tell(Notice::Exported { games, unreadable, file_name });
    Ok(())
}

/// The file's name says whose backup it is. Punctuation is replaced, since some systems forbid it.
fn file_name(session: &Session) -> String {
    let name = session.account().map_or("guest".into(), |account| account.name.to_string());
    let is_left_out = |c: char| c.is_whitespace() || c.is_ascii_punctuation();
    let name = name.replace(is_left_out, "-");
    format!("second-guess-backup-{name}-{}.json", session.device.today())
}

#[derive(Clone)]
pub(crate) enum Import {
    File(Result<TextFile, BackupError>),
    /// Imports only a backup's games and progress, for the current player. It is offered when a
    /// different account already has the backup's name.
    GamesOnly(Rc<Backup>),
}

impl Import {
    pub(super) fn run(self, session: &mut Session) -> Update {
        let notice = match self {
            Self::File(file) => {
                let backup = file.and_then(|file| Backup::read(&file));
                import(backup.map_err(Field::Backup.blame(Cause::Backup))?, session)?
            }
            Self::GamesOnly(backup) => {
                let backup = Rc::unwrap_or_clone(backup);
                let account = session.account().cloned();
                let profile = backup.profile.map(Profile::for_another_player);
                import(Backup { account, profile, games: backup.games }, session)?
            }
        };
        session.feedback.tell(notice);
        Ok(Next::Refresh)
    }
}

fn import(backup: Backup, session: &mut Session) -> Result<Notice, Refusal> {
    let merged = match session.store.import(&backup) {
        Ok(merged) => merged,
        Err(MergeError::NameTaken(name)) => {
            let backup = Rc::new(backup);
            return Err(Field::Backup.refuse(Cause::BackupNameTaken { name, backup }));
        }
        Err(error) => return Err(Field::Backup.refuse(Cause::Import(error))),
    };
    let Merged { is_new_account, games, left_in_file, has_progress } = merged;
    Ok(match backup.account.map(|account| account.name) {
        Some(name) if is_new_account => {
            session.device.ask_to_keep_storage();
            Notice::ImportedAccount {
                lookalike: lookalike(&name, session),
                name,
                // Count all the backup's games. If the account's record was damaged, they may be
                // here already.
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
