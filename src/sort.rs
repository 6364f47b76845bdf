//! Sorting, for the places where its speed does not matter.
//!
//! The standard sorts are compiled afresh for each type and each comparison, which adds to the wait
//! for a first build. The functions here all share one copy. They are stable: items that tie keep
//! their order.

use std::cmp::Ordering;

/// Sorts `items` from the least to the greatest.
pub(crate) fn ascending<T: Ord>(items: &mut [T]) {
    by(items, T::cmp);
}

/// Sorts `items` by their `key`, which is computed once for each.
pub(crate) fn by_key<T, K: Ord>(items: &mut [T], key: impl FnMut(&T) -> K) {
    let keys: Vec<K> = items.iter().map(key).collect();
    let swaps = swaps(keys.len(), &|one, other| keys[one].cmp(&keys[other]));
    apply(&swaps, items);
}

/// Sorts `items` as `compare` orders them.
pub(crate) fn by<T>(items: &mut [T], compare: impl Fn(&T, &T) -> Ordering) {
    let swaps = swaps(items.len(), &|one, other| {
        compare(&items[one], &items[other])
    });
    apply(&swaps, items);
}

/// Makes the `swaps` in `items`.
fn apply<T>(swaps: &[(usize, usize)], items: &mut [T]) {
    for &(one, other) in swaps {
        items.swap(one, other);
    }
}

/// The swaps that sort `len` items, which `compare` knows by their indices.
fn swaps(len: usize, compare: &dyn Fn(usize, usize) -> Ordering) -> Vec<(usize, usize)> {
    // The item at `sources[index]` belongs at `index`.
    let mut sources: Vec<usize> = (0..len).collect();
    sources.sort_by(|&one, &other| compare(one, other));
    let mut swaps = Vec::new();
    for start in 0..len {
        // Each swap puts one item in its place, and carries the one from `start` further along.
        let mut index = start;
        while sources[index] != start {
            let source = std::mem::replace(&mut sources[index], index);
            swaps.push((index, source));
            index = source;
        }
        sources[index] = index;
    }
    swaps
}

#[cfg(test)]
mod tests {
    use crate::random::Random;

    #[test]
    fn it_agrees_with_the_standard_stable_sort() {
        let mut random = Random::new(&1.into());
        for len in 0..200 {
            let mut expected: Vec<_> = (0..len).map(|place| (random.below(9), place)).collect();
            let (mut keyed, mut compared) = (expected.clone(), expected.clone());
            expected.sort_by_key(|item| item.0);
            super::by_key(&mut keyed, |item| item.0);
            super::by(&mut compared, |one, other| one.0.cmp(&other.0));
            assert_eq!((&keyed, &compared), (&expected, &expected));
        }
    }
}
