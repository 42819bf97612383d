//! Lists that keep only their latest entries.

/// Adds `latest` to the list, and drops the oldest entry if the list already has `most`.
pub(super) fn remember<T>(list: &mut Vec<T>, latest: T, most: usize) {
    if list.len() >= most {
        list.remove(0);
    }
    list.push(latest);
}
