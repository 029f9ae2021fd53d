//! The 8-puzzle, as rules of a user's own. The blank is tile 0.

use bfs_frontier::Rules;

type Tiles = [u8; 9];

/// One of the two positions that take 31 moves, so that a search finds nearly all 181,440 states.
pub const HARDEST: Tiles = [8, 6, 7, 2, 5, 4, 3, 0, 1];

pub struct EightPuzzle;

/// Each tile that can slide, and the position after it has.
pub fn slides(tiles: Tiles) -> impl Iterator<Item = (u8, Tiles)> {
    let blank = tiles.iter().position(|&tile| tile == 0).unwrap_or_default();
    let beside = [(blank >= 3, -3), (blank < 6, 3), (blank % 3 > 0, -1), (blank % 3 < 2, 1)];
    beside.into_iter().filter(|&(exists, _)| exists).map(move |(_, offset)| {
        let mut next = tiles;
        next.swap(blank, blank.wrapping_add_signed(offset));
        (next[blank], next)
    })
}

impl Rules for EightPuzzle {
    type State = Tiles;
    type Move = u8;

    fn starts(&self) -> impl IntoIterator<Item = Tiles> {
        [HARDEST]
    }

    fn moves(&self, tiles: &Tiles) -> impl IntoIterator<Item = (u8, Tiles)> {
        slides(*tiles)
    }

    fn is_goal(&self, tiles: &Tiles) -> bool {
        *tiles == [1, 2, 3, 4, 5, 6, 7, 8, 0]
    }
}
