//! A cell and its keys: `1 0 2`, `1 0 b` or `3 1 0 a b`, with the numbers in any order.

use super::spelling::{KeyField, Layout, Observable, Spelling, Variant};
use crate::check::observed::{KeyMask, ObservedState};
use bfs_core::puzzles::maze::{Keys, Maze, MazeState};
use bfs_core::{MoveNumber, Violation};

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

/// The numbers of a line as they are written, and its words.
struct Fields<'a> {
    numbers: Vec<&'a str>,
    words: Vec<&'a str>,
}

impl<'a> Fields<'a> {
    fn of(line: &'a str) -> Self {
        let (words, numbers) =
            line.split_ascii_whitespace().partition(|field| field.as_bytes()[0].is_ascii_alphabetic());
        Self { numbers, words }
    }

    fn number(&self, at: usize) -> Option<i32> {
        self.numbers.get(at)?.parse().ok()
    }

    /// Of the words that could be keys. A program may write all of LeetCode's six, whichever the maze has.
    fn letters(&self, in_maze: KeyMask, is_wanted: fn(&u8) -> bool) -> KeyMask {
        let known = in_maze | 0b11_1111;
        let words = self.words.iter().filter(|word| word.bytes().all(|letter| known & key_of(letter) != 0));
        words.flat_map(|word| word.bytes()).filter(is_wanted).fold(0, |keys, letter| keys | key_of(letter))
    }
}

fn key_of(letter: u8) -> KeyMask {
    1 << (letter.to_ascii_lowercase() - b'a')
}

/// From a 0 or a 1 for each key, `a` first.
fn from_flags<'a>(flags: impl DoubleEndedIterator<Item = &'a str>) -> Option<KeyMask> {
    KeyMask::from_str_radix(&flags.rev().collect::<String>(), 2).ok()
}

/// As in [`Layout::Cell`].
#[derive(Clone, Copy)]
struct CellFields {
    row: usize,
    col: Option<usize>,
    counts_from_one: bool,
}

/// What reading needs of a maze.
#[derive(Clone)]
struct Plan {
    cols: i64,
    keys: KeyMask,
    in_reading_order: Vec<KeyMask>,
}

impl Plan {
    fn keys_in(&self, fields: &Fields, field: KeyField, at: usize) -> Option<KeyMask> {
        let mask = || KeyMask::try_from(fields.number(at)?).ok();
        let keys = match field {
            KeyField::Letters => fields.letters(self.keys, u8::is_ascii_lowercase),
            KeyField::Capitals => fields.letters(self.keys, u8::is_ascii_uppercase),
            KeyField::LettersLeft => self.keys & !fields.letters(self.keys, u8::is_ascii_lowercase),
            KeyField::Mask => mask()?,
            KeyField::ShiftedMask => mask().filter(|mask| mask % 2 == 0)? / 2,
            KeyField::MaskLeft => self.keys ^ mask()?,
            KeyField::MaskInReadingOrder => {
                let mask = mask().filter(|mask| mask >> self.in_reading_order.len() == 0)?;
                let held = self.in_reading_order.iter().enumerate().filter(|(bit, _)| mask >> bit & 1 == 1);
                held.map(|(_, key)| key).sum()
            }
            KeyField::Binary => KeyMask::from_str_radix(fields.numbers.get(at)?, 2).ok()?,
            KeyField::Digits => from_flags(fields.numbers.get(at)?.matches(|_| true))?,
            KeyField::Flags => from_flags(fields.numbers.get(at..at + self.in_reading_order.len())?.iter().copied())?,
        };
        (keys <= ALL_KEYS).then_some(keys)
    }

    fn spelling(&self, cell: CellFields, keys: Option<KeyField>, keys_at: usize) -> Spelling<'static> {
        let CellFields { row, col, counts_from_one } = cell;
        let plan = self.clone();
        let read = move |line: &str| {
            let fields = Fields::of(line);
            let coordinate = |at| Some(i64::from(fields.number(at)?) - i64::from(counts_from_one));
            let first = coordinate(row)?;
            let place = match col {
                Some(col) => format!("{first},{}", coordinate(col)?),
                None => format!("{},{}", first.div_euclid(plan.cols), first.rem_euclid(plan.cols)),
            };
            Some(ObservedState { place, keys: keys.map_or(Some(0), |field| plan.keys_in(&fields, field, keys_at))? })
        };
        let layout = Layout::Cell { row, col, keys, keys_at, counts_from_one };
        Spelling { layout, read: Box::new(read), is_numeric: col.is_none() }
    }

    /// Every way to write the keys beside one way to write the cell.
    fn group(&self, cell: CellFields) -> Vec<Spelling<'static>> {
        let mut group = vec![self.spelling(cell, None, 0)];
        if self.keys == 0 {
            return group;
        }
        group.extend(IN_LETTERS.map(|field| self.spelling(cell, Some(field), 0)));
        for field in IN_NUMBERS {
            let others = (0..POSITIONS).filter(|&at| at != cell.row && Some(at) != cell.col);
            group.extend(others.map(|at| self.spelling(cell, Some(field), at)));
        }
        group
    }

    fn spellings(&self) -> Vec<Vec<Spelling<'static>>> {
        let from_zero = |row, col| CellFields { row, col, counts_from_one: false };
        let row_first = (1..POSITIONS).map(|at| from_zero(at - 1, Some(at)));
        let col_first = (1..POSITIONS).map(|at| from_zero(at, Some(at - 1)));
        let from_one = CellFields { row: 0, col: Some(1), counts_from_one: true };
        let numbered = (0..POSITIONS).map(|at| from_zero(at, None));
        row_first.chain(col_first).chain([from_one]).chain(numbered).map(|cell| self.group(cell)).collect()
    }
}

impl Observable for Maze {
    fn all_spellings(&self) -> Vec<Vec<Spelling<'_>>> {
        let rows = || self.rows();
        let mut plan = Plan { cols: rows().next().map_or(1, str::len) as i64, keys: 0, in_reading_order: Vec::new() };
        for key in rows().flat_map(str::bytes).filter(u8::is_ascii_lowercase).map(key_of) {
            if plan.keys & key == 0 {
                plan.in_reading_order.push(key);
            }
            plan.keys |= key;
        }
        plan.spellings()
    }

    /// A negative number wraps, as in a move off the grid.
    fn state_at(&self, cell: &str, keys: KeyMask) -> Result<MazeState, Violation> {
        let number = |digits: &str| digits.parse().ok().map(isize::cast_unsigned);
        let place = cell.split_once(',').and_then(|(row, col)| number(row).zip(number(col)));
        Ok(MazeState::at(place.ok_or(Violation::Outside)?, Keys(keys)))
    }

    /// Moves come in opposite pairs.
    fn undo(&self, state: &MazeState, by: MoveNumber) -> Option<MazeState> {
        Some(state.moved(by ^ 1))
    }

    fn all_keys(&self) -> KeyMask {
        self.board().all_keys.0
    }

    fn keys_at(state: &MazeState) -> KeyMask {
        state.keys.0
    }

    fn as_variant(&self, variant: Variant) -> Option<Self> {
        (variant == Variant::WithoutKeys).then(|| Self::on(self.board().without_letters()))
    }
}
