//! The floors that a search has reached, numbered in the order reached.

use super::keys::Keys;
use crate::{Chunked, Full};

/// A set of keys is looked up three keys at a time, in a trie. Unlike a hash table it never rehashes, which
/// with millions of floors would stall the page.
const KEYS_PER_LEVEL: u32 = 3;
const FAN_OUT: usize = 1 << KEYS_PER_LEVEL;

#[derive(Debug)]
pub struct Floors {
    /// The keys held on each floor.
    keys: Chunked,
    /// A branch holds its child's offset, a leaf its floor plus one, and 0 is absence.
    trie: Chunked,
    levels: u32,
}

impl Floors {
    pub fn new(all_keys: Keys) -> Self {
        Self {
            keys: Chunked::default(),
            trie: Chunked::default(),
            levels: all_keys.0.max(1).ilog2() / KEYS_PER_LEVEL + 1,
        }
    }

    pub fn keys(&self, floor: u32) -> Keys {
        Keys(self.keys[floor as usize])
    }

    pub fn find(&self, keys: Keys) -> Option<u32> {
        if self.keys.is_empty() {
            return None;
        }
        let descend = |node: u32, level| Some(self.trie[node as usize + branch(keys, level)]).filter(|&next| next != 0);
        let floor = (0..self.levels).rev().try_fold(0, descend)? - 1;
        // The trie does not look at keys beyond the maze's last.
        (self.keys(floor) == keys).then_some(floor)
    }

    /// Numbers a set of keys that has no floor yet.
    pub fn add(&mut self, keys: Keys) -> Result<u32, Full> {
        let floor = self.keys.len() as u32;
        if floor == 0 {
            self.trie.push_block(FAN_OUT)?;
        }
        let mut node = 0;
        for level in (1..self.levels).rev() {
            let slot = node + branch(keys, level);
            if self.trie[slot] == 0 {
                self.trie.push_block(FAN_OUT)?;
                self.trie[slot] = (self.trie.len() - FAN_OUT) as u32;
            }
            node = self.trie[slot] as usize;
        }
        self.keys.extend(&[keys.0])?;
        self.trie[node + branch(keys, 0)] = floor + 1;
        Ok(floor)
    }

    pub fn bytes(&self) -> usize {
        self.keys.bytes() + self.trie.bytes()
    }
}

fn branch(keys: Keys, level: u32) -> usize {
    (keys.0 >> (level * KEYS_PER_LEVEL)) as usize % FAN_OUT
}
