//! The state that one tab keeps in sessionStorage. It survives a reload, and is not in any backup.

use serde::{Deserialize, Serialize};

use super::Player;
use crate::accounts::RecoveryCode;
use crate::app::route::Route;
use crate::rps::duel::DUEL_ROUNDS;
use crate::rps::rules::Weapon;

#[derive(Clone, Default, PartialEq)]
pub(in crate::app) struct TabNotes {
    /// The route that was requested when the login page was shown instead.
    pub(in crate::app) destination: Route,
    /// A new code, until its owner confirms that they have saved it. The account itself holds only
    /// its hash.
    pub(in crate::app) recovery_code: Option<RecoveryCode>,
    /// The weapons chosen so far for a Rock Paper Scissors challenge.
    pub(in crate::app) throws: Vec<Weapon>,
}

#[derive(Serialize, Deserialize)]
struct NotesRecord {
    destination: String,
    recovery_code: Option<String>,
    throws: String,
}

impl TabNotes {
    /// The code's owner may have logged out, and another tab may have renewed it or marked it as
    /// saved.
    pub(super) fn drop_code_unless_unsaved_by(&mut self, player: Option<&Player>) {
        let is_unsaved = |code: &mut RecoveryCode| match player {
            Some(Player::Member(account)) => {
                account.has_unsaved_code && account.has_recovery_code(code.as_str())
            }
            Some(Player::Guest) | None => false,
        };
        self.recovery_code.take_if(|code| !is_unsaved(code));
    }

    pub(super) fn read(text: &str) -> Option<Self> {
        let record: NotesRecord = serde_json::from_str(text).ok()?;
        let throws = record.throws.chars().filter_map(Weapon::from_letter).take(DUEL_ROUNDS);
        Some(Self {
            destination: Route::parse(&record.destination),
            recovery_code: record.recovery_code.map(RecoveryCode::unchecked),
            throws: throws.collect(),
        })
    }

    /// Gives `None` if there is nothing to keep.
    pub(super) fn write(&self) -> Option<String> {
        if *self == Self::default() {
            return None;
        }
        let record = NotesRecord {
            destination: self.destination.to_string(),
            recovery_code: self.recovery_code.as_ref().map(|code| code.as_str().to_owned()),
            throws: self.throws.iter().map(|weapon| weapon.letter()).collect(),
        };
        serde_json::to_string(&record).ok()
    }
}
