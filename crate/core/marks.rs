//! A set of packed states, with a bit for each number up to the highest.

use crate::{Chunked, Packed};

#[derive(Default)]
pub struct Marks(Chunked);

impl Marks {
    pub fn contains(&self, state: Packed) -> bool {
        let word = state as usize / 32;
        word < self.0.len() && self.0[word] & (1 << (state % 32)) != 0
    }

    /// Returns whether the state is new.
    pub fn insert(&mut self, state: Packed) -> bool {
        let (word, is_new) = (state as usize / 32, !self.contains(state));
        while self.0.len() <= word {
            self.0.push(0);
        }
        self.0[word] |= 1 << (state % 32);
        is_new
    }

    pub fn bytes(&self) -> usize {
        self.0.bytes()
    }
}
