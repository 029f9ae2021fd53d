//! Sorting by a number. The standard library's sorts are compiled anew for each use, at 1 to 2 kB of the script each.
//! This one sorts plain numbers, and is compiled once.

/// Items with equal keys keep their order.
pub fn sorted_by_key<T>(items: Vec<T>, key: impl Fn(&T) -> usize) -> Vec<T> {
    let places = sorted_places(items.iter().map(key).collect());
    let mut items: Vec<Option<T>> = items.into_iter().map(Some).collect();
    places.into_iter().filter_map(|place| items[place as usize].take()).collect()
}

/// The place of the least key, then of the next, and so on. Keys and places must fit in 32 bits.
fn sorted_places(keys: Vec<usize>) -> Vec<u32> {
    let mut pairs: Vec<u64> = (0..).zip(keys).map(|(place, key)| (key as u64) << u32::BITS | place).collect();
    pairs.sort_unstable();
    pairs.into_iter().map(|pair| pair as u32).collect()
}
