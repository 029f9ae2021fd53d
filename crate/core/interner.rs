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
        self.numbers.find(self.hasher.hash_one(value), |&number| self.get(number) == value).copied()
    }

    /// Numbers a value that has no number yet. `allowance` is the most bytes that the interner may grow to.
    pub fn add(&mut self, value: T, allowance: usize) -> Result<u32, Full> {
        let (number, bytes) = (self.count() as u32, self.bytes());
        let Self { values, numbers, hasher } = self;
        if values.len() == values.capacity() {
            // The list doubles, but leaves half of what is allowed to the table and to the search's log.
            let affordable = allowance.checked_sub(bytes).ok_or(Full)? / 2 / size_of::<T>().max(1);
            values.try_reserve_exact(values.len().min(affordable).max(1)).map_err(|_| Full)?;
        }
        // A table that doubles is held twice for a moment.
        if numbers.len() == numbers.capacity() && bytes + 2 * numbers.allocation_size() > allowance {
            return Err(Full);
        }
        let hash_of = |&number: &u32| hasher.hash_one(&values[number as usize]);
        numbers.try_reserve(1, hash_of).map_err(|_| Full)?;
        numbers.insert_unique(hasher.hash_one(&value), number, hash_of);
        values.push(value);
        Ok(number)
    }

    pub fn bytes(&self) -> usize {
        size_of_val(&self.values[..]) + self.numbers.allocation_size()
    }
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
