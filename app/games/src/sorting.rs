//! Sorting whose speed hardly matters. The standard one adds kilobytes of wasm for each type it sorts.

use std::collections::BinaryHeap;

pub(crate) fn sorted<T: Copy>(items: &[T], key: impl Fn(&T) -> [i64; 3]) -> Vec<T> {
    let heap: BinaryHeap<([i64; 3], usize)> = items.iter().map(key).zip(0..).collect();
    heap.into_sorted_vec().into_iter().map(|(_, place)| items[place]).collect()
}
