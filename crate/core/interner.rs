//! Numbers values in the order in which they come.

use crate::Full;
use hashbrown::{DefaultHashBuilder, HashTable};
use std::hash::{BuildHasher, Hash};

pub struct Interner<T> {
    values: Vec<T>,
    numbers: HashTable<u32>,
    hasher: DefaultHashBuilder,
}

impl<T> Default for Interner<T> {
    fn default() -> Self {
        Self { values: Vec::new(), numbers: HashTable::new(), hasher: DefaultHashBuilder::default() }
    }
}

impl<T: Eq + Hash> Interner<T> {
    pub fn count(&self) -> usize {
        self.values.len()
    }

    pub fn get(&self, number: u32) -> &T {
        &self.values[number as usize]
    }

    pub fn find(&self, value: &T) -> Option<u32> {
        self.find_hashed(self.hasher.hash_one(value), value)
    }

    /// Numbers a value, unless it has a number already. `allowance` is the most bytes that the interner may grow to.
    #[inline]
    pub fn add(&mut self, value: T, allowance: usize) -> Result<Option<u32>, Full> {
        let (hash, number) = (self.hasher.hash_one(&value), self.count() as u32);
        if self.find_hashed(hash, &value).is_some() {
            return Ok(None);
        }
        if self.count() == self.values.capacity().min(self.numbers.capacity()) {
            self.grow(allowance)?;
        }
        self.numbers.insert_unique(hash, number, never_rehashed);
        self.values.push(value);
        Ok(Some(number))
    }

    #[inline]
    fn find_hashed(&self, hash: u64, value: &T) -> Option<u32> {
        self.numbers.find(hash, |&number| self.get(number) == value).copied()
    }

    #[cold]
    fn grow(&mut self, allowance: usize) -> Result<(), Full> {
        let (count, spare_bytes) = (self.count(), allowance.checked_sub(self.bytes()).ok_or(Full)?);
        if count == self.values.capacity() {
            // The list doubles, but leaves half of the spare bytes to the table and to the search's log.
            let affordable = spare_bytes / 2 / size_of::<T>().max(1);
            self.values.try_reserve_exact(count.min(affordable).max(1)).map_err(|_| Full)?;
        }
        if count == self.numbers.capacity() {
            if 2 * self.numbers.allocation_size() > spare_bytes {
                return Err(Full);
            }
            // A new table is filled in the list's order, which is faster than growing the old one in its own.
            let mut numbers = HashTable::new();
            numbers.try_reserve(count + 1, never_rehashed).map_err(|_| Full)?;
            for (number, value) in (0..).zip(&self.values) {
                numbers.insert_unique(self.hasher.hash_one(value), number, never_rehashed);
            }
            self.numbers = numbers;
        }
        Ok(())
    }

    pub fn bytes(&self) -> usize {
        size_of_val(&self.values[..]) + self.numbers.allocation_size()
    }
}

/// The table is replaced before it would grow. With one function for that, its growth is compiled only once.
fn never_rehashed(_: &u32) -> u64 {
    unreachable!("there is room")
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn it_fills_most_of_its_allowance_and_never_more() {
        for allowance in (1..40).map(|step| step * 25_000) {
            let mut interner = Interner::default();
            let count = (0u32..).take_while(|&value| interner.add(value, allowance).is_ok()).count();
            assert!((allowance / 4..=allowance).contains(&interner.bytes()), "{} of {allowance}", interner.bytes());
            assert!((0..count as u32).all(|value| interner.find(&value) == Some(value)));
        }
    }
}
