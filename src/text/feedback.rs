//! Notices and refusals.

use super::catalogue::spoken_only;
use super::numbers::duration;
use super::{Wording, coach, placing, sentences, storage, t};
use crate::accounts::NameError;
use crate::app::{Cause, Learner, Notice};
use crate::storage::MergeError;
use crate::voyage::MISSIONS_TO_SAIL_ON;

impl Wording for Notice {
    fn words(&self) -> String {
        match self {
            Self::Unlocked => t!("unlock-done"),
            Self::PasswordReset => t!("recover-done"),
            Self::PasswordChanged => t!("password-changed"),
            Self::RecoveryCodeRenewed => t!("renewed"),
            Self::AccountDeleted(name) => t!("account-deleted", name = name.to_string()),
            Self::Forgotten(Learner::MindReader) => t!("forgot-games"),
            Self::Forgotten(Learner::Admiral) => t!("forgot-fleets"),
            &Self::Exported { games, unreadable, ref file_name } => {
                let left_out = (unreadable > 0).then(|| t!("exported-without", games = unreadable));
                sentences(
                    [t!("exported", games = games, file = file_name)].into_iter().chain(left_out),
                )
            }
            Self::ImportedAccount { name, games, left_in_file, lookalike } => {
                let imported = t!("imported-account", name = name.to_string(), games = games);
                let lookalike =
                    lookalike.as_ref().map(|other| t!("imported-beside", name = other.to_string()));
                sentences(
                    [imported]
                        .into_iter()
                        .chain(lookalike)
                        .chain(games_left_in_file(*left_in_file)),
                )
            }
            Self::ImportedGames { name, games, left_in_file, has_progress } => {
                let is_progress_alone = *has_progress && *games == 0;
                let imported = match name {
                    Some(name) if is_progress_alone => {
                        t!("imported-progress-for-member", name = name.to_string())
                    }
                    None if is_progress_alone => t!("imported-progress-for-guest"),
                    Some(name) => t!("imported-for-member", name = name.to_string(), games = games),
                    None => t!("imported-for-guest", games = games),
                };
                let password = name.as_ref().map(|_| t!("imported-password-stays"));
                sentences(
                    [imported].into_iter().chain(games_left_in_file(*left_in_file)).chain(password),
                )
            }
            Self::BirthDateChanged => t!("birth-date-changed"),
            Self::OwnerlessDeleted { games } => t!("ownerless-deleted", games = games),
            Self::Adopted { games: 0 } => t!("adopted-progress"),
            Self::Adopted { games } => t!("adopted", games = games),
            Self::NotShared => t!("not-shared"),
            Self::Pruned { games } => t!("pruned", games = games),
            Self::FinishThisGameFirst => t!("finish-first"),
            Self::MissionNotOpen(number) => {
                t!("mission-not-open", number = number, missions = MISSIONS_TO_SAIL_ON)
            }
            Self::Pasted(links) => {
                let counts = t!(
                    "pasted",
                    new = links.new,
                    known = links.known,
                    unreadable = links.unreadable
                );
                let left_out =
                    (links.left_out > 0).then(|| t!("pasted-left-out", links = links.left_out));
                sentences([counts].into_iter().chain(left_out))
            }
            Self::Downloaded(file_name) => t!("downloaded", file = file_name),
            Self::BegunAgain => t!("begun-again"),
            Self::Placed { rules, laid, has_picked_up, prompt } => {
                let is_whole_fleet = laid.len() > 1;
                let laid = laid.iter().map(|ship| placing::placed(*rules, ship));
                // Where a whole fleet lies is plain to see, and too much to read.
                let laid =
                    laid.map(|words| if is_whole_fleet { spoken_only(&words) } else { words });
                let picked_up = has_picked_up.then(|| t!("placing-picked-up"));
                sentences(laid.chain(picked_up).chain([prompt.words()]))
            }
            &Self::Hint { rules, aim, chance, reason } => coach::hint(rules, aim, chance, reason),
            Self::BoardSummary(summary) => summary.words(),
            Self::Earned(goals) => super::goals::earned(goals),
            Self::OwnChallenge => t!("own-challenge"),
            Self::Removed => t!("friends-removed"),
            Self::Copied => t!("copied"),
            Self::NotCopied => t!("not-copied"),
        }
    }
}

fn games_left_in_file(games: usize) -> Option<String> {
    (games > 0).then(|| t!("imported-part", games = games))
}

impl Wording for Cause {
    fn words(&self) -> String {
        match self {
            Self::Name(error) => error.words(),
            Self::NameTaken(name) => t!("name-taken", name = name.to_string()),
            Self::NoSuchAccount(name) => t!("name-unknown", name = name.to_string()),
            Self::UnreadableAccount(cause) => {
                t!("account-unreadable", cause = storage::cause_case(*cause))
            }
            Self::BirthDate(error) => error.words(),
            Self::WrongBirthDate { wait: 0 } => t!("unlock-wrong"),
            Self::WrongBirthDate { wait } => t!("unlock-wrong-and-wait", wait = duration(*wait)),
            Self::TooManyWrongDates { wait } => t!("unlock-too-many", wait = duration(*wait)),
            Self::Password(error) => error.words(),
            Self::NoPassword => t!("password-empty"),
            Self::WrongPassword { tries_left } => t!("password-wrong", tries = tries_left),
            Self::NotCurrentPassword { tries_left } => {
                t!("password-not-current", tries = tries_left)
            }
            Self::SamePassword => t!("password-same"),
            Self::SameNames => t!("names-same"),
            Self::Locked => t!("account-locked"),
            Self::WrongRecoveryCode => t!("recover-wrong"),
            Self::Hash(error) => error.words(),
            Self::GuestGamesLeft(error) => sentences([t!("register-games-left"), error.words()]),
            Self::Backup(error) => sentences([error.words(), t!("imported-nothing")]),
            Self::Import(error) => sentences([error.words(), t!("imported-nothing")]),
            Self::BackupNameTaken { name, .. } => {
                Self::Import(MergeError::NameTaken(name.clone())).words()
            }
            Self::NameReserved => t!("name-reserved"),
            Self::NoDownload => t!("no-download"),
            Self::UnsavedDropped => t!("unsaved-dropped"),
            Self::ShownName(NameError::Length(length)) => t!("shown-name-length", length = length),
            Self::ShownName(NameError::Empty | NameError::Control) => t!("shown-name-control"),
            Self::ThrowsMissing(weapons) => t!("throws-missing", weapons = weapons),
            Self::Link(error) => error.words(),
            Self::Position(error) => error.words(),
            Self::Placement(error) => error.words(),
            Self::Shot(error) => error.words(),
            Self::Entry(error) => error.words(),
            Self::MovedOnInAnotherTab => t!("moved-on"),
        }
    }
}
