//! What each sign of a maze with an exit means. Judges differ, and the sign of the start tells whose maze it is.

use super::cells::{Grid, Refusal};
use crate::read::text::Text;
use bfs_core::error::{Assumption, Cause, Note};
use bfs_core::look_alike::original;
use bfs_core::puzzles::names;
use bfs_core::scan::{count_bytes, replace_bytes};

pub const EXIT_LETTERS: &[u8] = b"EGT";

/// A start, the signs that may be its exit, and when this applies. A letter is no exit if its key is in the maze.
type Judge = (u8, &'static [u8], fn(&Signs) -> bool);

/// The first whose start and exit are in the maze is taken.
const JUDGES: [Judge; 9] = [
    // HDU 1429, and our own signs.
    (b'@', b"^", |_| true),
    // Tutorials. Beside its key and another start, `S` is a door.
    (b'@', EXIT_LETTERS, |_| true),
    (b'S', b"^", |signs| !signs.has(b's') || !signs.has(b'0')),
    (b'S', EXIT_LETTERS, |signs| !signs.has(b's') || !signs.has(b'0')),
    (b's', b"egt", |signs| signs.letters().count() == 2 && !signs.has(b'0') && !signs.has(b'*')),
    // Grids of digits.
    (b'2', b"3", Signs::is_digits),
    // Baekjoon 1194, whose cells are never spaced out.
    (b'0', b"1^", |signs| !signs.is_digits() || (!signs.is_spaced && signs.count(b'0') == 1)),
    // LeetCode 1730.
    (b'*', b"#", Signs::has_open_letter),
    // HDU 1885.
    (b'*', b"X^", |signs| !signs.has_open_letter()),
];

pub fn has_at_sign(grid: &Grid) -> bool {
    grid.has(b"@") || grid.find('＠').is_some()
}

/// By the signs of any judge, or as a grid of digits that begins in its corner.
pub fn has_any_start(grid: &Grid) -> bool {
    let signs = Signs::of(grid);
    has_at_sign(grid) || signs.has_start() || (signs.is_digits() && grid.has(b"01") && grid.width() > 1)
}

/// The grid in our own signs.
pub fn translate<'a>(text: &Text, grid: &Grid<'a>, notes: &mut Vec<Note>) -> Result<Grid<'a>, Refusal<'a>> {
    let mut translator = Translator { text, grid, notes, signs: Signs::of(grid) };
    let has_start = translator.signs.has_start();
    if has_start {
        let start = translator.find_start_and_exit()?;
        translator.find_ground(start)?;
    } else {
        translator.find_corners()?;
    }
    let mut exact = grid.clone();
    exact.edit(&|row| replace_bytes(row, &translator.signs.meanings));
    if !has_start {
        exact.rows[0].cells.replace_range(..1, "@");
        let last = &mut exact.rows[grid.rows.len() - 1].cells;
        last.replace_range(last.len() - 1.., "^");
    }
    Ok(exact)
}

/// How often a grid has each sign, and what each becomes.
pub struct Signs {
    counts: [usize; 256],
    meanings: [u8; 256],
    is_spaced: bool,
}

impl Signs {
    pub fn of(grid: &Grid) -> Self {
        let mut counts = [0; 256];
        grid.rows.iter().for_each(|row| count_bytes(&row.cells, &mut counts));
        Self { counts, meanings: std::array::from_fn(|sign| sign as u8), is_spaced: grid.is_spaced }
    }

    fn count(&self, sign: u8) -> usize {
        self.counts[usize::from(sign)]
    }

    /// Whether the maze has a sign, and it has been given no other meaning.
    fn has(&self, sign: u8) -> bool {
        self.count(sign) > 0 && self.meanings[usize::from(sign)] == sign
    }

    /// The same, and a letter must be without its key or its door.
    fn has_alone(&self, sign: u8) -> bool {
        self.has(sign) && !(sign.is_ascii_alphabetic() && self.has(other_case(sign)))
    }

    fn letters(&self) -> impl Iterator<Item = u8> {
        (b'A'..=b'z').filter(|&sign| sign.is_ascii_alphabetic() && self.has(sign))
    }

    pub fn is_digits(&self) -> bool {
        self.letters().next().is_none() && !b"#.@^*".iter().any(|&sign| self.has(sign))
    }

    /// Whether `O` is an open cell, and so `X` a wall.
    fn has_open_letter(&self) -> bool {
        self.has_alone(b'O') && !self.has(b'.')
    }

    /// The judges whose start is in the maze. Beside `@`, no other sign is a start.
    fn judges(&self) -> impl Iterator<Item = &'static Judge> {
        JUDGES
            .iter()
            .filter(|&&(start, _, applies)| self.has(start) && (start == b'@' || !self.has(b'@')) && applies(self))
    }

    pub fn has_start(&self) -> bool {
        self.judges().next().is_some()
    }
}

fn other_case(letter: u8) -> u8 {
    if letter.is_ascii_lowercase() { letter.to_ascii_uppercase() } else { letter.to_ascii_lowercase() }
}

struct Translator<'t, 'a> {
    text: &'t Text<'t>,
    grid: &'t Grid<'a>,
    notes: &'t mut Vec<Note>,
    signs: Signs,
}

impl<'a> Translator<'_, 'a> {
    /// Gives signs their meanings, with a note that quotes them and points at the first that the maze has.
    fn mean(&mut self, signs: &[u8], meanings: &[u8], assumption: Assumption) {
        let at = signs.iter().find_map(|&sign| self.grid.find(sign.into())).unwrap_or(self.grid.rows[0].text);
        self.notes.push(self.text.note(assumption, at, [&quote(signs[0]), &quote(signs[signs.len() - 1])]));
        signs.iter().zip(meanings).for_each(|(&sign, &meaning)| self.signs.meanings[usize::from(sign)] = meaning);
    }

    /// Points at the first of two signs, and offers to replace a sign. A look-alike is the likelier cause.
    fn refusal(&self, cause: Cause, [sign, other]: [u8; 2], ways: &[(u8, &str)]) -> Refusal<'a> {
        let (error, at) = match self.grid.cells().chars().find_map(|cell| Some((cell, original(cell)?))) {
            Some((cell, latin)) => (Cause::LookAlike.about(&cell.to_string(), &latin.to_string()), cell),
            None => (cause.about(&quote(sign), &quote(other)), sign.into()),
        };
        let error = error.at(self.text.place(self.grid.find(at).unwrap_or(self.grid.rows[0].text)));
        (error, ways.iter().map(|&(sign, other)| self.grid.replacing(sign.into(), other)).collect())
    }

    /// Gives the sign of the start.
    fn find_start_and_exit(&mut self) -> Result<u8, Refusal<'a>> {
        let signs = &self.signs;
        let exits_of =
            |judge: &Judge| judge.1.iter().copied().filter(|&exit| signs.has_alone(exit)).collect::<Vec<_>>();
        let judge = signs.judges().min_by_key(|judge| (exits_of(judge).is_empty(), signs.count(judge.0) != 1));
        let (start, exits) = judge.map(|judge| (judge.0, exits_of(judge))).unwrap_or_default();
        let door = EXIT_LETTERS.iter().copied().find(|&letter| signs.has(letter));
        let is_one_start = signs.count(start) == 1;
        match (start, &exits[..], door) {
            (_, &[one, other @ b'A'..=b'Z', ..], _) => {
                Err(self.refusal(Cause::WhichExit, [other, one], &[(one, "^"), (other, "^")]))?
            }
            (b'@', [b'^'], _) => {}
            (b'@', &[exit], _) => self.mean(&[exit], b"^", Assumption::ExitSign),
            (_, [b'^'], _) => self.mean(&[start], b"@", Assumption::StartSign),
            (_, &[exit, ..], _) => self.mean(&[start, exit], b"@^", Assumption::Signs),
            (b'S', [], Some(door)) => Err(self.refusal(Cause::ExitOrDoor, [door, other_case(door)], &[(door, "^")]))?,
            // With keys, the keys are more likely the goal.
            (b'@', ..)
                if is_one_start && signs.letters().any(|key| key.is_ascii_lowercase()) && !self.grid.has(b"0123*") =>
            {
                return Err((self.refusal(Cause::NoExit, [start; 2], &[]).0.belonging_to(names::MAZE), Vec::new()));
            }
            // HDU 1885 sets mazes that have no exit, and a drawing may not have one yet.
            (b'@', ..) => {}
            (b'*', ..) if is_one_start => self.mean(&[start], b"@", Assumption::StartSign),
            _ => Err(self.refusal(Cause::NoExit, [start; 2], &[]))?,
        }
        self.notes.extend(exits.is_empty().then(|| Note::plain(Assumption::WithoutExit)));
        Ok(start)
    }

    fn find_ground(&mut self, start: u8) -> Result<(), Refusal<'a>> {
        let has_open_cells = self.grid.has(b".0O");
        if matches!(start, b'S' | b'*') && self.signs.has_open_letter() {
            let wall = if start == b'*' || self.signs.has(b'X') { b'X' } else { b'#' };
            self.mean(&[b'O', wall], b".#", Assumption::GroundSigns);
        }
        let is_cross = |&cross: &u8| start == b'S' && !self.signs.has(b'#') && self.signs.has_alone(cross);
        if let Some(wall) = self.signs.has(b'*').then_some(b'*').or([b'X', b'x'].into_iter().find(is_cross)) {
            self.mean(&[wall], b"#", Assumption::WallSign);
        }
        if start != b'0' && !self.signs.has(b'.') && (self.signs.has(b'0') || self.signs.has(b'1')) {
            self.mean(b"01", b".#", Assumption::GroundSigns);
        }
        // Tutorials have further letters for walls and open cells. A door without a key is as good as a wall.
        let alone: Vec<u8> =
            self.signs.letters().filter(|&letter| start == b'S' && self.signs.has_alone(letter)).collect();
        for letter in alone {
            let is_key = letter.is_ascii_lowercase();
            if self.signs.count(letter) > 1 && (!has_open_cells || (is_key && !self.grid.has(b"#*X1"))) {
                return Err(self.refusal(Cause::UnknownLetter, [letter; 2], &[(letter, "#"), (letter, ".")]));
            }
            self.mean(&[letter], &[letter], if is_key { Assumption::DoorlessKey } else { Assumption::KeylessDoor });
        }
        Ok(())
    }

    /// From the first cell to the last. Both must be open, which tells whether that is `0` or `1`.
    fn find_corners(&mut self) -> Result<(), Refusal<'a>> {
        if !self.signs.is_digits() {
            return Err((self.text.fail(Cause::NoStartSign, self.grid.rows[0].text.trim_ascii()), Vec::new()));
        }
        if let Some(row) = self.grid.uneven_row() {
            return Err((self.text.fail(Cause::UnevenDigits, row.text.trim_ascii()), Vec::new()));
        }
        match self.grid.cells().as_bytes() {
            [b'0', .., b'0'] => self.mean(b"01", b".#", Assumption::GroundSigns),
            [b'1', .., b'1'] => self.mean(b"10", b".#", Assumption::GroundSigns),
            cells => return Err(self.refusal(Cause::ClosedCorner, [*cells.first().unwrap_or(&b'0'); 2], &[])),
        }
        self.notes.push(Note::plain(Assumption::Corners));
        Ok(())
    }
}

fn quote(sign: u8) -> String {
    char::from(sign).into()
}
