//! Taking games out of the browser, bringing them in, and making room.

use super::{App, Field, Refusal};
use crate::storage::{Backup, BackupError, Merged};
use crate::wording;

impl App {
    pub(super) fn export(&mut self) {
        let library = self.store.library(self.owner());
        let backup = Backup { account: self.state.account().cloned(), games: library.games };
        let file_name = format!("second-guess-backup-{}.json", self.device.today());
        self.device.download(&file_name, &backup.write());
        self.change_profile(|profile| profile.knows_of_backups = true);
        let games = wording::count(backup.games.len(), "game");
        self.tell(match library.unreadable {
            0 => format!("Exported {games} to {file_name}."),
            left => format!(
                "Exported {games} to {file_name}, and left out {left} that could not be read."
            ),
        });
    }

    pub(super) fn import(&mut self, file: Result<Vec<u8>, BackupError>) -> Result<(), Refusal> {
        let refuse = |cause: String| Field::Backup.refuse(cause + " Nothing was imported.");
        let backup = file.and_then(|bytes| Backup::read(&bytes));
        let backup = backup.map_err(|error| refuse(error.to_string()))?;
        let merged = self.store.import(&backup).map_err(|error| refuse(error.to_string()))?;

        let name = backup.account.map(|account| account.name.to_string());
        let whose = name.as_deref().unwrap_or("the guest");
        self.tell(match merged {
            // Its games may have outlived a damaged account, and so not be new.
            Merged { is_new_account: true, .. } => {
                self.device.ask_to_keep_storage();
                let games = wording::count(backup.games.len(), "game");
                format!("Imported the account {whose} with {games}. It can now log in.")
            }
            Merged { games: 0, .. } => {
                format!("Nothing new to import: {whose} has all of these games.")
            }
            _ => format!("Imported {} for {whose}.", wording::count(merged.games, "game")),
        });
        self.read_session();
        self.load();
        Ok(())
    }

    pub(super) fn prune(&mut self) {
        let (owner, library) = (self.owner(), self.store.library(self.owner()));
        let ids = library.prunable();
        ids.iter().for_each(|id| self.store.delete_game(owner, id));
        self.store.flush();
        self.load();
        self.tell(format!("Deleted {}.", wording::count(ids.len(), "older game")));
    }
}
