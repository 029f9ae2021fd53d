//! A cell and its keys: `1 0 2`, `1 0 b` or `3 1 0 a b`, with the numbers in any order.

use super::layout::{KeyField, Layout};
use super::observed::{KeyMask, ObservedState};
use bfs_core::puzzles::maze::{Board, Keys};

/// A state's parts are looked for among so many numbers of a line.
const POSITIONS: usize = 5;
const ALL_KEYS: KeyMask = (1 << 26) - 1;
const IN_LETTERS: [KeyField; 3] = [KeyField::Letters, KeyField::Capitals, KeyField::LettersLeft];
const IN_NUMBERS: [KeyField; 7] = [
    KeyField::Mask,
    KeyField::MaskLeft,
    KeyField::ShiftedMask,
    KeyField::MaskInReadingOrder,
    KeyField::Binary,
    KeyField::Digits,
    KeyField::Flags,
];

/// Every way to write a cell, the most usual first.
pub fn layouts() -> Vec<Layout> {
    let cell = |row, col, counts_from_one| Layout::Cell { row, col, keys: None, keys_at: 0, counts_from_one };
    let mut layouts: Vec<Layout> = (1..POSITIONS).map(|at| cell(at - 1, Some(at), false)).collect();
    layouts.extend((1..POSITIONS).map(|at| cell(at, Some(at - 1), false)));
    layouts.push(cell(0, Some(1), true));
    layouts.extend((0..POSITIONS).map(|at| cell(at, None, false)));
    layouts
}

/// Every way to write the keys beside one way to write the cell.
pub fn layouts_with_keys(cell: Layout) -> Vec<Layout> {
    let Layout::Cell { row, col, .. } = cell else { return Vec::new() };
    let mut layouts = IN_LETTERS.map(|field| cell.with_keys(Some(field), 0)).to_vec();
    for field in IN_NUMBERS {
        let others = (0..POSITIONS).filter(|&at| at != row && Some(at) != col);
        layouts.extend(others.map(|at| cell.with_keys(Some(field), at)));
    }
    layouts
}

/// Each of a maze's keys once.
pub fn keys_in_reading_order(board: &Board) -> Vec<Keys> {
    let mut keys = Vec::new();
    for &sign in &board.grid {
        if sign.is_ascii_lowercase() && !keys.contains(&Keys::on(sign)) {
            keys.push(Keys::on(sign));
        }
    }
    keys
}

pub fn read(fields: &[&str], layout: Layout, board: &Board, in_reading_order: &[Keys]) -> Option<ObservedState> {
    let Layout::Cell { row, col, keys, keys_at, counts_from_one } = layout else { return None };
    let numbers: Vec<&str> =
        fields.iter().copied().filter(|field| !field.as_bytes()[0].is_ascii_alphabetic()).collect();
    let number = |at: usize| numbers.get(at)?.parse::<i32>().ok();
    let coordinate = |at| number(at)?.checked_sub(counts_from_one.into());
    let (first, cols) = (coordinate(row)?, board.shape.cols as i32);
    let (row, col) = match col {
        Some(col) => (first, coordinate(col)?),
        None => (first.div_euclid(cols), first.rem_euclid(cols)),
    };

    let (in_maze, mask) = (board.all_keys, || KeyMask::try_from(number(keys_at)?).ok());
    let keys = match keys {
        None => 0,
        Some(KeyField::Letters) => from_letters(fields, in_maze, Keys::among),
        Some(KeyField::Capitals) => from_letters(fields, in_maze, Keys::of_doors),
        Some(KeyField::LettersLeft) => in_maze.0 & !from_letters(fields, in_maze, Keys::among),
        Some(KeyField::Mask) => mask()?,
        Some(KeyField::ShiftedMask) => mask().filter(|mask| mask % 2 == 0)? / 2,
        Some(KeyField::MaskLeft) => in_maze.0 ^ mask()?,
        Some(KeyField::MaskInReadingOrder) => {
            let mask = mask().filter(|mask| mask >> in_reading_order.len() == 0)?;
            Keys(mask).places().map(|bit| in_reading_order[bit].0).sum()
        }
        Some(KeyField::Binary) => KeyMask::from_str_radix(numbers.get(keys_at)?, 2).ok()?,
        Some(KeyField::Digits) => from_flags(numbers.get(keys_at)?)?,
        Some(KeyField::Flags) => from_flags(&numbers.get(keys_at..keys_at + in_maze.count())?.concat())?,
    };
    (keys <= ALL_KEYS).then(|| ObservedState { place: format!("{row},{col}"), keys })
}

/// From the words that could be keys. A program may write all of LeetCode's six, whichever the maze has.
fn from_letters(fields: &[&str], in_maze: Keys, keys_in: fn(&[u8]) -> Keys) -> KeyMask {
    let known = in_maze.with(Keys(0b11_1111));
    let is_keys = |word: &&&str| word.bytes().all(|letter| known.includes(Keys::on(letter)));
    fields.iter().filter(is_keys).fold(0, |keys, word| keys | keys_in(word.as_bytes()).0)
}

/// From a 0 or a 1 for each key, `a` first.
fn from_flags(flags: &str) -> Option<KeyMask> {
    KeyMask::from_str_radix(&flags.chars().rev().collect::<String>(), 2).ok()
}
