//! An opponent's "presence": the mood of its portrait, and its remarks. Both depend only on what
//! the player has already seen, so they reveal nothing hidden.

mod battle;
mod rounds;

pub(crate) use self::battle::BattleRemark;
pub(crate) use self::rounds::RoundRemark;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Presence<Remark> {
    pub(crate) mood: Mood,
    /// Most turns pass without a remark.
    pub(crate) remark: Option<Remark>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Mood {
    Calm,
    Pleased,
    Worried,
    Beaten,
}

impl<Remark> Presence<Remark> {
    pub(super) fn silenced_if(self, is_silent: bool) -> Self {
        if is_silent { Self::silent(self.mood) } else { self }
    }

    fn silent(mood: Mood) -> Self {
        Self { mood, remark: None }
    }

    fn saying(mood: Mood, remark: Remark) -> Self {
        Self { mood, remark: Some(remark) }
    }
}
