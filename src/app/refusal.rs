//! Why something was not done, and where to say so.

use std::fmt::Display;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Field {
    Name,
    BirthDate,
    Password,
    /// The password of a new account.
    FirstPassword,
    CurrentPassword,
    NewPassword,
    RecoveryCode,
    Link,
    Position,
    Target,
    Backup,
    /// A click or a key in a game, which has no field.
    Move,
    /// The screen as a whole.
    Screen,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Refusal {
    pub(crate) field: Field,
    pub(crate) message: String,
}

impl Field {
    pub(super) fn refuse(self, cause: impl Display) -> Refusal {
        Refusal { field: self, message: cause.to_string() }
    }
}

pub(super) trait Blame<T> {
    fn blame(self, field: Field) -> Result<T, Refusal>;
}

impl<T, E: Display> Blame<T> for Result<T, E> {
    fn blame(self, field: Field) -> Result<T, Refusal> {
        self.map_err(|error| field.refuse(error))
    }
}
