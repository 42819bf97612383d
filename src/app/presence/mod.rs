//! How an opponent looks, and what it says. It goes only by what both sides have seen, so it can
//! give nothing away.

mod battle;
mod rounds;

pub(crate) use self::battle::BattleRemark;
pub(crate) use self::rounds::RoundRemark;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Presence<Remark> {
    pub(crate) mood: Mood,
    /// Most turns have none.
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
        Self { remark: self.remark.filter(|_| !is_silent), ..self }
    }
}
