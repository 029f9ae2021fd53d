//! The sixteen rooms and their doors. Rooms are numbered row by row, and doors in the order of the moves.

use crate::puzzles::grid::Rectangle;

pub const SHAPE: Rectangle = Rectangle { rows: 4, cols: 4 };
pub const ROOMS: usize = SHAPE.rows * SHAPE.cols;
pub const VAULT_ROOM: usize = ROOMS - 1;
/// What a path records for each door.
pub const LETTERS: [u8; 4] = *b"UDLR";

/// For each room, where its doors lead. Nothing where that would be through the outer wall.
const BEHIND: [[Option<u8>; 4]; ROOMS] = {
    let mut behind = [[None; 4]; ROOMS];
    let mut room = 0;
    while room < ROOMS as u8 {
        let (row, col) = (room / 4, room % 4);
        behind[room as usize] = [
            if row > 0 { Some(room - 4) } else { None },
            if row < 3 { Some(room + 4) } else { None },
            if col > 0 { Some(room - 1) } else { None },
            if col < 3 { Some(room + 1) } else { None },
        ];
        room += 1;
    }
    behind
};

pub fn behind(room: usize, door: usize) -> Option<usize> {
    BEHIND[room][door].map(usize::from)
}

/// Whether a door is open, given the digest's first four hex digits.
pub fn is_open(digits: u16, door: usize) -> bool {
    digits >> (12 - 4 * door) & 0xf > 0xa
}

pub fn door_of(letter: u8) -> Option<usize> {
    LETTERS.iter().position(|&known| known == letter)
}
