//! The floors that a search has reached, numbered in the order reached, and the visited set of each.

use super::keys::Keys;
use crate::chunked::{CHUNK, Chunked, Full};
use crate::log::Packed;

/// A set of keys is looked up three keys at a time, in a trie. Unlike a hash table it never rehashes, which
/// with millions of floors would stall the page.
const KEYS_PER_LEVEL: u32 = 3;
const FAN_OUT: usize = 1 << KEYS_PER_LEVEL;

/// A state is `floor << shift | cell`.
#[derive(Clone, Copy, Debug)]
pub struct Packing {
    shift: u32,
}

impl Packing {
    pub fn pack(self, floor: u32, cell: u32) -> Packed {
        floor << self.shift | cell
    }

    pub fn floor(self, state: Packed) -> u32 {
        state >> self.shift
    }

    pub fn cell(self, state: Packed) -> u32 {
        state & (self.floor_size() - 1)
    }

    /// The numbers set aside for the cells of each floor.
    pub fn floor_size(self) -> u32 {
        1 << self.shift
    }
}

/// One floor's visited set: a bit for each cell.
pub struct Seen<'a>(&'a mut [u32]);

impl Seen<'_> {
    /// Returns whether the cell is new.
    #[inline]
    pub fn insert(&mut self, cell: u32) -> bool {
        let word = &mut self.0[cell as usize / 32];
        let bit = 1 << (cell % 32);
        let is_new = *word & bit == 0;
        *word |= bit;
        is_new
    }
}

#[derive(Debug)]
pub struct Floors {
    pub packing: Packing,
    /// The keys held on each floor.
    keys: Chunked,
    seen: Chunked,
    /// A branch holds its child's offset, a leaf its floor plus one, and 0 is absence.
    trie: Chunked,
    levels: u32,
}

impl Floors {
    pub fn new(cells: usize, all_keys: Keys) -> Self {
        Self {
            packing: Packing { shift: cells.max(32).next_power_of_two().ilog2() },
            keys: Chunked::default(),
            seen: Chunked::default(),
            trie: Chunked::default(),
            levels: all_keys.0.max(1).ilog2() / KEYS_PER_LEVEL + 1,
        }
    }

    pub fn keys(&self, floor: u32) -> Keys {
        Keys(self.keys[floor as usize])
    }

    pub fn seen(&mut self, floor: u32) -> Seen<'_> {
        Seen(self.seen.block_mut(floor as usize, self.words_per_floor()))
    }

    /// Frees the visited sets. No floor can be added or visited afterwards.
    pub fn drop_seen(&mut self) {
        self.seen = Chunked::default();
    }

    pub fn find(&self, keys: Keys) -> Option<u32> {
        if self.keys.len() == 0 {
            return None;
        }
        let descend = |node: u32, level| Some(self.trie[node as usize + branch(keys, level)]).filter(|&next| next != 0);
        let floor = (0..self.levels).rev().try_fold(0, descend)? - 1;
        // The trie does not look at keys beyond the maze's last.
        (self.keys(floor) == keys).then_some(floor)
    }

    pub fn find_or_add(&mut self, keys: Keys, allowance: usize) -> Result<u32, Full> {
        if let Some(floor) = self.find(keys) {
            return Ok(floor);
        }
        let floor = self.keys.len() as u32;
        if floor > self.packing.floor(Packed::MAX) || self.bytes() + CHUNK * size_of::<u32>() > allowance {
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
        self.seen.push_block(self.words_per_floor())?;
        self.keys.extend(&[keys.0])?;
        self.trie[node + branch(keys, 0)] = floor + 1;
        Ok(floor)
    }

    pub fn bytes(&self) -> usize {
        self.keys.bytes() + self.seen.bytes() + self.trie.bytes()
    }

    fn words_per_floor(&self) -> usize {
        self.packing.floor_size() as usize / 32
    }
}

fn branch(keys: Keys, level: u32) -> usize {
    (keys.0 >> (level * KEYS_PER_LEVEL)) as usize % FAN_OUT
}
