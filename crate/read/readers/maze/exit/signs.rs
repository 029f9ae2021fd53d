//! What each sign of a maze with an exit means. The sign of the start tells whose maze it is.
//!
//! | Start | Exit | Besides | As in |
//! | --- | --- | --- | --- |
//! | `@` | `^` | `*` is a wall | HDU 1429 |
//! | `0` | `1` | | Baekjoon 1194 |
//! | `*` | `X` | | HDU 1885 |
//! | `*` | `#` | `O` is open and `X` a wall | LeetCode 1730 |
//! | `S` | `E`, `G` or `T` | `*`, `X` or `x` is a wall; `O` is open; or `0` is open and `1` a wall | tutorials |
//! | `2` | `3` | `0` is open and `1` a wall | grids of digits |

use crate::read::readers::maze::cells::{Cell, Row};
use crate::read::source::Source;
use bfs_core::error::{Assumption, Cause, Error, Note};
use bfs_core::puzzles::maze::is_square;
use bfs_core::puzzles::names;

pub const EXIT_LETTERS: [char; 3] = ['E', 'G', 'T'];

/// The cells with the signs that were typed, on their way to the exact ones.
struct Signs<'a> {
    source: &'a Source<'a>,
    typed_text: &'a str,
    grid: Vec<Row>,
    /// The first cell with each ASCII sign.
    firsts: [Option<Cell>; 128],
    /// What each ASCII sign becomes.
    meanings: [char; 128],
}

/// `grid` was read from the disguise.
pub fn translate(source: &Source, grid: &[Row], in_corners: bool, notes: &mut Vec<Note>) -> Result<Vec<Row>, Error> {
    let mut signs = Signs::new(source, grid);
    let disguised_start = grid.iter().flatten().find(|cell| cell.character == '@');
    let start = disguised_start.map(|&cell| signs.typed(cell)).ok_or(Cause::NoStartSign)?;
    if in_corners {
        return signs.between_corners(start, notes);
    }
    let exit = signs.exit_for(start)?;
    signs.mean(start.character, '@');
    let start_text = signs.text_of(start);
    match exit {
        Some(exit) => {
            signs.mean(exit.character, '^');
            match (start.character, exit.character) {
                ('@', '^') => {}
                ('@', _) => source.assume(notes, Assumption::ExitSign, signs.text_of(exit)),
                (_, '^') => source.assume(notes, Assumption::StartSign, start_text),
                _ => {
                    let quotes = [start_text, signs.text_of(exit)].map(|sign| source.undisguised(sign));
                    source.assume_at(notes, Assumption::Signs, quotes, start_text);
                }
            }
        }
        None => signs.do_without_exit(start, notes)?,
    }
    signs.find_walls(start.character, notes);
    Ok(signs.exact())
}

impl<'a> Signs<'a> {
    fn new(source: &'a Source<'a>, disguised: &[Row]) -> Self {
        let meanings = std::array::from_fn(|sign| char::from(sign as u8));
        let mut signs = Self {
            source,
            typed_text: source.undisguised(source.text),
            grid: Vec::new(),
            firsts: [None; 128],
            meanings,
        };
        signs.grid = disguised.iter().map(|row| row.iter().map(|&cell| signs.typed(cell)).collect()).collect();
        for &cell in signs.grid.iter().flatten().filter(|cell| cell.character.is_ascii()) {
            signs.firsts[cell.character as usize].get_or_insert(cell);
        }
        signs
    }

    /// A blank that was read as an open cell stays one.
    fn typed(&self, cell: Cell) -> Cell {
        let (typed, disguised) = (self.typed_text.as_bytes()[cell.offset], self.source.text.as_bytes()[cell.offset]);
        if typed == disguised { cell } else { Cell { character: char::from(typed), ..cell } }
    }

    /// For a cell with an ASCII sign.
    fn text_of(&self, cell: Cell) -> &'a str {
        &self.source.text[cell.offset..][..1]
    }

    /// The first cell with a sign that has been given no other meaning.
    fn first(&self, sign: char) -> Option<Cell> {
        self.firsts[sign as usize].filter(|_| self.meanings[sign as usize] == sign)
    }

    fn count(&self, sign: char) -> usize {
        self.grid.iter().flatten().filter(|cell| cell.character == sign).count()
    }

    fn mean(&mut self, sign: char, meaning: char) {
        self.meanings[sign as usize] = meaning;
    }

    /// The first door with this letter, unless its key is there.
    fn keyless(&self, door: char) -> Option<Cell> {
        self.first(door).filter(|_| self.first(door.to_ascii_lowercase()).is_none())
    }

    /// Whether `O` is an open cell, and so `X` a wall.
    fn draws_ground_in_letters(&self) -> bool {
        self.keyless('O').is_some() && self.first('.').is_none()
    }

    fn exit_for(&self, start: Cell) -> Result<Option<Cell>, Error> {
        let own = match start.character {
            '0' => self.first('1'),
            '2' => self.first('3'),
            '*' if self.draws_ground_in_letters() => self.first('#'),
            '*' => self.first('X'),
            's' => EXIT_LETTERS.into_iter().find_map(|letter| self.first(letter.to_ascii_lowercase())),
            _ => None,
        };
        if let Some(exit) = own.or(self.first('^')) {
            return Ok(Some(exit));
        }
        if !matches!(start.character, 'S' | '@') {
            return Ok(None);
        }
        let quote = |cell: Cell| cell.character.to_string();
        let at = |error: Error, cell: Cell| Err(error.at(self.source.place(self.text_of(cell))));
        let mut exits = EXIT_LETTERS.into_iter().filter_map(|letter| self.keyless(letter));
        let door = EXIT_LETTERS.into_iter().find_map(|letter| self.first(letter)).filter(|_| start.character == 'S');
        match (exits.next(), exits.next(), door) {
            (Some(one), Some(other), _) => at(Cause::WhichExit.about(&quote(one), &quote(other)), other),
            (None, _, Some(door)) => at(Cause::ExitOrDoor.about(&quote(door), &quote(door).to_lowercase()), door),
            (exit, ..) => Ok(exit),
        }
    }

    /// HDU 1885 sets mazes that have no exit. With `@` and keys, the keys are more likely the goal.
    fn do_without_exit(&self, start: Cell, notes: &mut Vec<Note>) -> Result<(), Error> {
        let start_text = self.text_of(start);
        let has_keys = ('a'..='z').any(|key| self.first(key).is_some());
        let has_stray = self.grid.iter().flatten().any(|cell| !is_square(cell.character));
        let has_one_start = self.count(start.character) == 1;
        match start.character {
            '@' if has_keys && has_one_start && !has_stray => {
                return Err(self.source.fail(Cause::NoExit, start_text).belonging_to(names::MAZE));
            }
            '@' => {}
            '*' => self.source.assume(notes, Assumption::StartSign, start_text),
            _ => return Err(self.source.fail(Cause::NoExit, start_text)),
        }
        notes.push(Note::plain(Assumption::WithoutExit));
        Ok(())
    }

    /// The first key with this letter, unless its door is there.
    fn doorless(&self, key: char) -> Option<Cell> {
        self.first(key).filter(|_| self.first(key.to_ascii_uppercase()).is_none())
    }

    fn find_walls(&mut self, start: char, notes: &mut Vec<Note>) {
        if let Some(open) = self.first('O').filter(|_| matches!(start, 'S' | '*') && self.draws_ground_in_letters()) {
            let wall = if start == '*' || self.first('X').is_some() { 'X' } else { '#' };
            self.read_ground('O', wall, open, notes);
        }
        let cross = self.keyless('X').or(self.doorless('x')).filter(|_| start == 'S' && self.first('#').is_none());
        if let Some(wall) = self.first('*').or(cross) {
            self.mean(wall.character, '#');
            self.source.assume(notes, Assumption::WallSign, self.text_of(wall));
        }
        if let Some(digit) = self.first('0').or(self.first('1')).filter(|_| start != '0' && self.first('.').is_none()) {
            self.read_ground('0', '1', digit, notes);
        }
        if start == 'S' {
            self.name_odd_letters(notes);
        }
    }

    /// Some tutorials have further letters for walls or open cells.
    fn name_odd_letters(&self, notes: &mut Vec<Note>) {
        if let Some(door) = ('A'..='Z').find_map(|letter| self.keyless(letter)) {
            self.source.assume(notes, Assumption::KeylessDoor, self.text_of(door));
        }
        if let Some(key) = ('a'..='z').find_map(|letter| self.doorless(letter)) {
            self.source.assume(notes, Assumption::DoorlessKey, self.text_of(key));
        }
    }

    fn read_ground(&mut self, open: char, wall: char, at: Cell, notes: &mut Vec<Note>) {
        self.mean(open, '.');
        self.mean(wall, '#');
        self.source.assume_at(notes, Assumption::GroundSigns, [&open.to_string(), &wall.to_string()], self.text_of(at));
    }

    /// From the first cell to the last. Both must be open, which tells whether that is `0` or `1`.
    fn between_corners(mut self, start: Cell, notes: &mut Vec<Note>) -> Result<Vec<Row>, Error> {
        let mut cells = self.grid.iter().flatten();
        let (first, last) = (cells.next(), cells.next_back());
        let is_open = |cell: &Cell| cell.character == start.character && matches!(cell.character, '0' | '1');
        if first.is_none_or(|first| first.offset != start.offset) || !last.is_some_and(is_open) {
            return Err(self.source.fail(Cause::ClosedCorner, self.text_of(start)));
        }
        self.read_ground(start.character, if start.character == '0' { '1' } else { '0' }, start, notes);
        notes.push(Note::plain(Assumption::Corners));
        let mut grid = self.exact();
        let mut cells = grid.iter_mut().flatten();
        for (cell, sign) in [(cells.next(), '@'), (cells.next_back(), '^')] {
            cell.into_iter().for_each(|cell| cell.character = sign);
        }
        Ok(grid)
    }

    fn exact(mut self) -> Vec<Row> {
        for cell in self.grid.iter_mut().flatten().filter(|cell| cell.character.is_ascii()) {
            cell.character = self.meanings[cell.character as usize];
        }
        self.grid
    }
}
