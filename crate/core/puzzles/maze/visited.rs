//! The visited set of a maze's search: a *sheet* with a bit for each cell, for every floor or every robot's turn.

use crate::{CHUNK, Chunked, Full, Packed};

/// A state is `sheet << shift | cell`.
#[derive(Clone, Copy, Debug)]
pub struct Packing {
    shift: u32,
}

impl Packing {
    pub fn pack(self, sheet: u32, cell: u32) -> Packed {
        sheet << self.shift | cell
    }

    pub fn sheet(self, state: Packed) -> u32 {
        state >> self.shift
    }

    pub fn cell(self, state: Packed) -> u32 {
        state & (self.sheet_size() - 1)
    }

    /// The numbers set aside for the cells of each sheet.
    pub fn sheet_size(self) -> u32 {
        1 << self.shift
    }
}

/// One sheet.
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
pub struct Visited {
    pub packing: Packing,
    bits: Chunked,
}

impl Visited {
    pub fn new(cells: usize) -> Self {
        Self { packing: Packing { shift: cells.max(32).next_power_of_two().ilog2() }, bits: Chunked::default() }
    }

    #[inline]
    pub fn sheet(&mut self, sheet: u32) -> Seen<'_> {
        Seen(self.bits.block_mut(sheet as usize, self.words_a_sheet()))
    }

    /// Adds a blank sheet, whose number is the count of those before it.
    pub fn add_sheet(&mut self, allowance: usize) -> Result<u32, Full> {
        let sheet = (self.bits.len() / self.words_a_sheet()) as u32;
        if sheet > self.packing.sheet(Packed::MAX) || self.bytes() + CHUNK * size_of::<u32>() > allowance {
            return Err(Full);
        }
        self.bits.push_block(self.words_a_sheet())?;
        Ok(sheet)
    }

    /// Frees the sheets. None can be added or used afterwards.
    pub fn free(&mut self) {
        self.bits = Chunked::default();
    }

    pub fn bytes(&self) -> usize {
        self.bits.bytes()
    }

    fn words_a_sheet(&self) -> usize {
        self.packing.sheet_size() as usize / 32
    }
}
