//! The floors that a search has reached, numbered in the order reached, and the visited set of each.

use crate::chunked::{CHUNK, Chunked, Full};

/// A set of keys is looked up three keys at a time, in a trie. Unlike a hash table it never rehashes, which
/// with millions of floors would stall the page.
const KEYS_PER_LEVEL: u32 = 3;
const FAN_OUT: usize = 1 << KEYS_PER_LEVEL;

#[derive(Debug)]
pub struct Floors {
    /// A state is `floor << shift | cell`.
    pub shift: u32,
    /// The keys held on each floor.
    pub keys: Chunked,
    /// One bit for each state.
    pub seen: Chunked,
    /// A branch holds its child's offset, a leaf its floor plus one, and 0 is absence.
    trie: Chunked,
    levels: u32,
}

impl Floors {
    pub fn new(cells: usize, all_keys: u32) -> Self {
        Self {
            shift: cells.max(32).next_power_of_two().ilog2(),
            keys: Chunked::default(),
            seen: Chunked::default(),
            trie: Chunked::default(),
            levels: (all_keys | 1).ilog2() / KEYS_PER_LEVEL + 1,
        }
    }

    pub fn find(&self, keys: u32) -> Option<u32> {
        if self.keys.len() == 0 {
            return None;
        }
        let descend = |node: u32, level| Some(self.trie[node as usize + branch(keys, level)]).filter(|&next| next != 0);
        (0..self.levels).rev().try_fold(0, descend).map(|leaf| leaf - 1)
    }

    pub fn find_or_add(&mut self, keys: u32, allowance: usize) -> Result<u32, Full> {
        if let Some(floor) = self.find(keys) {
            return Ok(floor);
        }
        let floor = self.keys.len() as u32;
        if floor > u32::MAX >> self.shift || self.bytes() + CHUNK * 4 > allowance {
            return Err(Full);
        }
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
        self.seen.push_block(1 << (self.shift - 5))?;
        self.keys.extend(&[keys])?;
        self.trie[node + branch(keys, 0)] = floor + 1;
        Ok(floor)
    }

    pub fn bytes(&self) -> usize {
        self.keys.bytes() + self.seen.bytes() + self.trie.bytes()
    }
}

fn branch(keys: u32, level: u32) -> usize {
    (keys >> (level * KEYS_PER_LEVEL)) as usize % FAN_OUT
}

/// Sets a state's bit in its chunk of the visited set. Returns 1 if it was clear, else 0.
#[inline(always)]
pub fn mark(chunk: &mut [u32], state: u32) -> usize {
    let word = &mut chunk[state as usize / 32 % CHUNK];
    let unseen = !*word >> (state % 32) & 1;
    *word |= 1 << (state % 32);
    unseen as usize
}
