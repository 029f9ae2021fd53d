//! The log of any maze's search, with each state read as a cell on a floor.

use crate::puzzles::maze::board::Board;
use crate::puzzles::maze::floors::Floors;
use crate::puzzles::maze::visited::Packing;
use crate::{Chunked, Log, Packed};

pub trait HasFloors {
    fn floor_log<'a>(&'a self, log: &'a Log) -> FloorLog<'a>;
}

/// What the sheets of the visited set are.
#[derive(Clone, Copy)]
pub enum Sheets<'a> {
    Floors,
    /// Robots' turns, with the floor of each. A floor has many, so its cells are reached again and again.
    Turns(&'a Chunked),
}

#[derive(Clone, Copy)]
pub struct FloorLog<'a> {
    pub board: &'a Board,
    pub log: &'a Log,
    pub floors: &'a Floors,
    pub packing: Packing,
    pub sheets: Sheets<'a>,
}

impl FloorLog<'_> {
    #[inline]
    pub fn floor_of(&self, state: Packed) -> u32 {
        let sheet = self.packing.sheet(state);
        match self.sheets {
            Sheets::Floors => sheet,
            Sheets::Turns(floors) => floors[sheet as usize],
        }
    }

    /// Where the walker stands, or the robot that has moved last.
    #[inline]
    pub fn cell_of(&self, state: Packed) -> u32 {
        self.packing.cell(state)
    }
}
