//! The account lockout. Three wrong passwords lock an account. The date of birth unlocks it, with a
//! growing delay between wrong dates.
//!
//! Callers count and save each try before they check it, so closing the tab cannot avoid the count.

use crate::calendar::Timestamp;

const PASSWORD_TRIES: u32 = 3;
const FREE_DATE_TRIES: u32 = 3;
const FIRST_WAIT_SECONDS: u64 = 30;
const LONGEST_WAIT_SECONDS: u64 = 15 * 60;

/// The default is an unlocked account with no failed tries.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Lockout {
    pub(crate) wrong_passwords: u32,
    pub(crate) wrong_dates: u32,
    pub(crate) last_date_try: Timestamp,
}

impl Lockout {
    pub(crate) fn tries_left(self) -> u32 {
        PASSWORD_TRIES.saturating_sub(self.wrong_passwords)
    }

    pub(crate) fn is_locked(self) -> bool {
        self.tries_left() == 0
    }

    pub(crate) fn count_password_try(&mut self) {
        self.wrong_passwords = self.wrong_passwords.saturating_add(1);
    }

    /// Gives back a try that could not be checked.
    pub(crate) fn refund_password_try(&mut self) {
        self.wrong_passwords = self.wrong_passwords.saturating_sub(1);
    }

    pub(crate) fn count_date_try(&mut self, now: Timestamp) {
        self.wrong_dates = self.wrong_dates.saturating_add(1);
        self.last_date_try = now;
    }

    /// How many seconds are left until a date may be tried.
    pub(crate) fn seconds_to_wait(self, now: Timestamp) -> u64 {
        let Some(doublings) = self.wrong_dates.checked_sub(FREE_DATE_TRIES) else { return 0 };
        // A clock that was set back must not shut anyone out for years, so it ends the wait.
        let Some(milliseconds_waited) = now.0.checked_sub(self.last_date_try.0) else { return 0 };
        let doubled = FIRST_WAIT_SECONDS.saturating_mul(2_u64.saturating_pow(doublings));
        doubled.min(LONGEST_WAIT_SECONDS).saturating_sub(milliseconds_waited / 1000)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_third_try_locks() {
        let mut lockout = Lockout::default();
        for left in [3, 2, 1] {
            assert_eq!((lockout.tries_left(), lockout.is_locked()), (left, false));
            lockout.count_password_try();
        }
        assert!(lockout.is_locked());
    }

    #[test]
    fn after_three_wrong_dates_the_wait_doubles_up_to_15_minutes() {
        let mut lockout = Lockout::default();
        let now = Timestamp(5000);
        for wait in [0, 0, 30, 60, 120, 240, 480, 900, 900] {
            lockout.count_date_try(now);
            assert_eq!(lockout.seconds_to_wait(now), wait);
        }
        assert_eq!(lockout.seconds_to_wait(Timestamp(904_999)), 1);
        assert_eq!(lockout.seconds_to_wait(Timestamp(905_000)), 0);
        assert_eq!(lockout.seconds_to_wait(Timestamp(4999)), 0);
        assert_eq!(Lockout { wrong_dates: u32::MAX, ..lockout }.seconds_to_wait(now), 900);
    }
}
