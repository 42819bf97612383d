//! Lists that keep only their latest entries.

/// Adds to a list that forgets its oldest.
pub(super) fn remember<T>(list: &mut Vec<T>, latest: T, most: usize) {
    if list.len() >= most {
        list.remove(0);
    }
    list.push(latest);
}
