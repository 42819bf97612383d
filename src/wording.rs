//! Counts and lists as a sentence needs them.

/// `1 shot`, `2 shots`.
pub(crate) fn count(number: usize, noun: &str) -> String {
    format!("{number} {noun}{}", if number == 1 { "" } else { "s" })
}

/// `45 seconds`, or from two minutes up `3 minutes`, rounded up.
pub(crate) fn duration(seconds: u64) -> String {
    match seconds as usize {
        seconds @ ..120 => count(seconds, "second"),
        seconds => count(seconds.div_ceil(60), "minute"),
    }
}

/// 52 as `0.52`. Whole numbers keep the code that prints floats out of the download.
pub(crate) fn hundredths(hundredths: i32) -> String {
    format!("{}.{:02}", hundredths / 100, hundredths % 100)
}

/// 916 hundredths as `9.2`.
pub(crate) fn tenths(hundredths: i32) -> String {
    let tenths = (hundredths + 5) / 10;
    format!("{}.{}", tenths / 10, tenths % 10)
}

/// `a, b and c`.
pub(crate) fn list(items: &[String]) -> String {
    match items {
        [] => String::new(),
        [only] => only.clone(),
        [most @ .., last] => format!("{} and {last}", most.join(", ")),
    }
}
