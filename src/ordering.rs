//! Sorting that keeps the download small.
//!
//! The standard library compiles its whole sort again for each type of item and each key, at about
//! 1 kB after compression. These functions share one copy.

use std::cmp::Ordering;

/// Sorts as `slice::sort_by_key` does, keeping the order of items with equal keys.
pub(crate) fn sort_by_key<T, K: Ord>(items: &mut Vec<T>, key: impl Fn(&T) -> K) {
    let compare = |first: usize, second: usize| key(&items[first]).cmp(&key(&items[second]));
    let places = sorted_places(items.len(), &compare);
    let mut unsorted: Vec<Option<T>> = items.drain(..).map(Some).collect();
    items.extend(places.into_iter().filter_map(|place| unsorted[place].take()));
}

fn sorted_places(count: usize, compare: &dyn Fn(usize, usize) -> Ordering) -> Vec<usize> {
    let mut places: Vec<usize> = (0..count).collect();
    places.sort_unstable_by(|&first, &second| compare(first, second).then(first.cmp(&second)));
    places
}

pub(crate) trait CollectByInsertion: Iterator + Sized {
    /// Use this to make a `BTreeMap` or a `BTreeSet`, whose `collect` sorts the items first.
    fn collect_by_insertion<C: Default + Extend<Self::Item>>(self) -> C {
        let mut collection = C::default();
        collection.extend(self);
        collection
    }
}

impl<I: Iterator> CollectByInsertion for I {}

#[cfg(test)]
mod tests {
    use super::sort_by_key;

    #[test]
    fn items_with_equal_keys_keep_their_order() {
        let mut items: Vec<u32> = (0..500).map(|number| number * 7919 % 500).collect();
        let mut expected = items.clone();
        expected.sort_by_key(|item| item % 5);
        sort_by_key(&mut items, |item| item % 5);
        assert_eq!(items, expected);
    }
}
