//! The significance levels for reporting a habit, and the binomial test that applies them.
//!
//! At most 5% of random players may be told of a habit that they do not have. The tests for habits
//! use 3.5% in total, and the test of Mind Reader's lead uses 1%.

/// The false-positive rate allowed for each of the 19 habits that people often have.
pub(super) const COMMON: f64 = 0.0014;
/// The false-positive rate allowed for each of the 36 particular runs and the 29 loop lengths.
pub(super) const PARTICULAR: f64 = 0.0001;
/// A game that is one loop from end to end needs only this many rounds after the first time round.
pub(super) const FLAWLESS_REPEATS: usize = 6;
/// The false-positive rate allowed for saying that an opponent won by more than luck.
pub(super) const OUTREAD: f64 = 0.01;

/// The exact binomial test: would `hits` or more in `tries` come at most `false_alarm` of the time,
/// if each had the chance `share`?
pub(super) fn is_beyond_luck(hits: f64, tries: f64, share: f64, false_alarm: f64) -> bool {
    if hits <= tries * share {
        return false;
    }
    // Chances are computed relative to that of exactly `hits`, since in a long game the absolute
    // values would underflow.
    let misses = tries - hits;
    let as_many_or_more = 1.0 + chance_of_more(hits, tries, share / (1.0 - share));
    let fewer = chance_of_more(misses, tries, (1.0 - share) / share);
    as_many_or_more <= false_alarm * (as_many_or_more + fewer)
}

/// The chance that something with these `odds` happens more than `times` times in `tries`, as a
/// multiple of the chance that it happens exactly `times` times.
fn chance_of_more(times: f64, tries: f64, odds: f64) -> f64 {
    let mut sum = 0.0;
    let mut chance = 1.0;
    for count in times as usize..tries as usize {
        chance *= odds * (tries - count as f64) / (count as f64 + 1.0);
        sum += chance;
    }
    sum
}

#[cfg(test)]
mod tests {
    use super::super::looping::LENGTHS;
    use super::super::pattern::Pattern;
    use super::*;

    #[test]
    fn the_test_turns_where_the_binomial_tail_passes_the_false_alarm() {
        for (least, tries, share) in [
            (6.0, 6.0, 1.0 / 3.0),
            (13.0, 20.0, 1.0 / 3.0),
            (14.0, 14.0, 2.0 / 3.0),
            (3460.0, 10_000.0, 1.0 / 3.0),
        ] {
            let passes = |hits| is_beyond_luck(hits, tries, share, 0.004);
            assert!(passes(least) && passes(tries), "{least} in {tries}");
            assert!(!passes(least - 1.0) && !passes(0.0), "under {least} in {tries}");
        }
    }

    #[test]
    fn all_the_false_alarms_add_up_to_under_one_in_twenty() {
        let patterns: f64 = Pattern::all().map(Pattern::false_alarm).sum();
        let loops = LENGTHS.count() as f64 * PARTICULAR;
        // Each shorter loop leaves one more round to match, and so is a third as likely.
        let flawless_loops = 1.5 / 3.0_f64.powi(FLAWLESS_REPEATS as i32);
        assert!(patterns + loops + flawless_loops + OUTREAD < 0.05);
    }
}
