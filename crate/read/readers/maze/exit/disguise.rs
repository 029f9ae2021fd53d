//! Judges write a maze with an exit in signs that also occur in its size and in prose. This finds what looks like its
//! rows, chooses the sign of its start, and disguises those rows as a maze that the common reader knows.

use crate::read::place::offset_in;
use crate::read::quote::is_quote;
use crate::read::readers::maze::block::HEADINGS;
use crate::read::readers::maze::shape::{is_all_squares, is_annotation, is_spacing, is_word, is_word_with_dots};
use crate::read::text::{is_letter, is_line_end, trim};
use bfs_core::puzzles::maze::is_square;
use bfs_core::scan::{consists_of, count_bytes};
use hashbrown::HashMap;

/// The signs that may mean a start where there is no `@`, the likeliest first.
const STARTS: [u8; 3] = [b'S', b'0', b'*'];
const DIGITS: &[u8] = b"0123";

pub struct Disguise {
    /// As long as the text, with `@` for the start.
    pub text: String,
    /// Whether the maze is all `0` and `1` with no sign for its start, which is then its first cell.
    pub starts_in_corner: bool,
}

/// A part of the text that may be a row, or a cell of a matrix.
struct Piece<'a> {
    text: &'a str,
    form: Form,
    /// Whether it could be nothing else. The others are rows only if they have the form of the rest.
    is_plain: bool,
}

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
struct Form {
    width: usize,
    is_spaced_out: bool,
}

impl<'a> Piece<'a> {
    fn new(text: &'a str, is_plain: bool) -> Self {
        let width = if is_all_squares(text) || consists_of(text, DIGITS) { text.len() } else { cells(text).count() };
        Self { text, form: Form { width, is_spaced_out: width < text.len() }, is_plain }
    }

    fn is_digits(&self) -> bool {
        consists_of(self.text, DIGITS) || cells(self.text).all(|cell| cell.is_ascii_digit())
    }
}

fn is_sign(character: char) -> bool {
    is_square(character) || matches!(character, '^' | '*' | '0'..='3')
}

fn cells(text: &str) -> impl Iterator<Item = u8> {
    text.bytes().filter(|&byte| is_sign(byte.into()))
}

/// Gives nothing if no row has a start.
pub fn disguise(text: &str) -> Option<Disguise> {
    let pieces = pieces(text);
    let form = commonest_form(&pieces)?;
    let is_digit_grid = pieces.iter().filter(|piece| piece.form == form).all(Piece::is_digits);
    let rows = without_words(if is_digit_grid { digit_rows(pieces, form) } else { rows_like(pieces, form) });

    let typical = || rows.iter().filter(|row| row.form == form);
    // Baekjoon's cells are never spaced out or quoted, so among such digits a lone `0` is a wall like any other.
    let is_matrix = is_digit_grid && typical().all(|row| row.form.is_spaced_out || row.is_plain);
    let start = start_sign(typical()).or_else(|| start_sign(rows.iter())).filter(|&sign| !is_matrix || sign != b'0');
    let corner = typical().next().filter(|_| start.is_none() && is_digit_grid);
    if start.is_none() && corner.is_none() {
        return None;
    }
    let mut bytes = text.as_bytes().to_vec();
    for row in &rows {
        for byte in &mut bytes[offset_in(text, row.text)..][..row.text.len()] {
            *byte = match *byte {
                sign if Some(sign) == start => b'@',
                b'^' | b'*' => b'#',
                b'0'..=b'3' => b'.',
                other => other,
            };
        }
    }
    if let Some(row) = corner {
        bytes[offset_in(text, row.text)] = b'@';
    }
    Some(Disguise { text: String::from_utf8(bytes).ok()?, starts_in_corner: corner.is_some() })
}

fn rows_like(mut pieces: Vec<Piece>, form: Form) -> Vec<Piece> {
    pieces.retain(|piece| piece.is_plain || piece.form == form);
    pieces
}

/// The same in a grid of digits. A row that is too short or too long is no answer, and a size is no row.
fn digit_rows(mut pieces: Vec<Piece>, form: Form) -> Vec<Piece> {
    let is_uneven = |row: &Piece| row.is_digits() && row.form.width > 2 && row.form.is_spaced_out == form.is_spaced_out;
    pieces.retain(|piece| piece.is_plain || piece.form == form || is_uneven(piece));
    let is_size =
        |first: &Piece| cells(first.text).map(|digit| usize::from(digit - b'0')).eq([pieces.len() - 1, form.width]);
    if pieces.first().is_some_and(|first| first.form.is_spaced_out && first.is_digits() && is_size(first)) {
        pieces.remove(0);
    }
    pieces
}

/// A word such as "Sortie" holds the start only if nothing else does.
fn without_words(mut rows: Vec<Piece>) -> Vec<Piece> {
    let is_no_word = |row: &Piece| !row.text.starts_with(is_letter) || !is_word(row.text.trim_end_matches('.'));
    if start_sign(rows.iter().filter(|row| is_no_word(row))).is_some() {
        rows.retain(is_no_word);
    }
    rows
}

/// The text is cut wherever a row may begin or end.
fn pieces(text: &str) -> Vec<Piece<'_>> {
    let is_border = |next| !is_square(next) && ("[]{}()\\/:=->".contains(next) || is_line_end(next) || is_quote(next));
    let mut pieces = Vec::new();
    for part in text.split(is_border) {
        let before = &text[..offset_in(text, part)];
        let part = part.strip_prefix(['n', 'r']).filter(|_| before.ends_with('\\')).unwrap_or(part);
        let part = trim(part).trim_matches(is_spacing);
        // A fast path for plain rows, and for rows of digits.
        let is_plain_row = part.starts_with(['#', '.']) && is_all_squares(part);
        if part.len() > 1 && (is_plain_row || consists_of(part, DIGITS)) {
            pieces.push(Piece::new(part, is_plain_row));
            continue;
        }
        let is_all_signs = !part.is_empty() && part.chars().all(|next| is_sign(next) || is_spacing(next));
        let is_walled = part.starts_with('#') && part.ends_with('#');
        if is_all_signs && (is_walled || part.split(is_spacing).all(|field| field.len() <= 1)) {
            let is_quoted_cell = part.len() == 1 && before.ends_with(is_quote);
            let begins_line = before.is_empty() || before.ends_with(is_line_end);
            pieces.push(Piece::new(part, is_quoted_cell || (has_row_sign(part) && (part.len() > 1 || begins_line))));
            continue;
        }
        let runs = part.split(|next: char| !is_sign(next) && !next.is_alphanumeric());
        for run in runs.filter(|run| run.len() > 1 && run.chars().all(is_sign)) {
            let is_prose = is_word_with_dots(run) || is_word(run.trim_matches('*')) || is_annotation(run);
            let is_plain = has_row_sign(run) && !is_prose;
            if is_plain || (run.len() == part.len() && !HEADINGS.contains(run)) {
                pieces.push(Piece::new(run, is_plain));
            }
        }
    }
    pieces
}

/// Whether it has a sign that neither a word nor a whole number has.
fn has_row_sign(text: &str) -> bool {
    text.contains(['#', '.', '@', '^', '*'])
}

/// The form with most cells. Of two with as many it is the later, since a size comes before its rows.
fn commonest_form(pieces: &[Piece]) -> Option<Form> {
    let mut cells: HashMap<Form, (usize, bool)> = HashMap::new();
    for piece in pieces {
        let (count, has_plain) = cells.entry(piece.form).or_default();
        *count += piece.form.width;
        *has_plain |= piece.is_plain;
    }
    // A grid of digits has no plain piece, and must still outweigh the `1.` of a heading.
    let weight = |form: &Form| match cells[form] {
        (count, true) => 3 * count,
        (count, false) => count,
    };
    pieces.iter().map(|piece| piece.form).max_by_key(weight)
}

fn start_sign<'a>(rows: impl Iterator<Item = &'a Piece<'a>>) -> Option<u8> {
    let mut counts = [0; 256];
    rows.for_each(|row| count_bytes(row.text, &mut counts));
    let count = |sign: u8| counts[usize::from(sign)];
    let present = || (0..128).filter(|&sign| count(sign) > 0 && is_sign(sign.into()));
    if count(b'@') > 0 {
        return Some(b'@');
    }
    if present().all(|sign| sign.is_ascii_digit()) {
        return if count(b'2') > 0 { Some(b'2') } else { (count(b'0') == 1).then_some(b'0') };
    }
    let letters: Vec<u8> = present().filter(u8::is_ascii_alphabetic).collect();
    if matches!(letters[..], [b'e' | b'g', b's'] | [b's', b't']) && count(b'0') + count(b'*') == 0 {
        return Some(b's');
    }
    // Beside its key, `S` is a door if anything else can be the start.
    let is_sure = |&sign: &u8| count(sign) == 1 && (sign != b'S' || count(b's') == 0);
    STARTS.into_iter().find(is_sure).or_else(|| STARTS.into_iter().find(|&sign| count(sign) > 0))
}
