//! What a single line looks like: a row, a size, a word or prose.

use crate::puzzles::maze::is_square;
use crate::read::scan::Scan;
use crate::read::text::{count_foreign, is_blank, is_digit, is_letter, trim};

/// What may stand between cells, besides blanks.
pub fn is_separator(character: char) -> bool {
    matches!(character, '\t' | ',' | ';' | '|' | '，')
}

#[inline(never)]
pub fn is_spacing(character: char) -> bool {
    is_blank(character) || is_separator(character)
}

/// The number of cells that a line would have as a row.
pub fn width_of(line: &str) -> usize {
    line.count_of(|character| !is_spacing(character))
}

#[inline(never)]
pub fn has_start(text: &str) -> bool {
    text.as_bytes().contains(&b'@')
}

pub fn has_wall_or_open_cell(text: &str) -> bool {
    text.bytes().any(|byte| matches!(byte, b'#' | b'.'))
}

pub fn is_all_squares(text: &str) -> bool {
    text.bytes().all(|byte| is_square(byte.into()))
}

/// Whether this can only be a row: it has nothing but squares, and not only letters.
#[inline(never)]
pub fn is_plainly_row(text: &str) -> bool {
    let text = trim(text);
    let is_spaced_out = || text.parts(is_spacing).all(|cell| cell.len() <= 1 && is_all_squares(cell));
    text.len() > 1 && (is_all_squares(text) || is_spaced_out()) && has_wall_or_open_cell(text)
}

/// Whether this is the start's row, as opposed to prose that mentions `@`.
#[inline(never)]
pub fn is_anchor(line: &str) -> bool {
    let is_sentence = || trim(line).begins(is_letter) && prose_words(line) > 4;
    has_start(line) && ((has_walls(line) && !is_sentence()) || prose_words(line) < 2 || !trim(line).has(is_blank))
}

/// A run of walls or open cells, other than the `#` of a heading or the dots that end a sentence.
#[inline(never)]
pub fn has_walls(line: &str) -> bool {
    let line = trim(line);
    let after_hashes = line.skip(['#']);
    let body = if after_hashes.starts_with(' ') { after_hashes } else { line };
    let body = body.skip_back(['.']);
    body.as_bytes().contains(&b'#') || body.has_text("..")
}

/// Three letters or more, lower-case after the first.
#[inline(never)]
pub fn is_word(text: &str) -> bool {
    text.len() > 2 && text.has_only(is_letter) && !text.chars().skip(1).any(|next| next.is_ascii_uppercase())
}

#[inline(never)]
pub fn prose_words(line: &str) -> usize {
    // One foreign letter among Latin ones is a look-alike in a row, and one on its own is no word.
    let is_prose = |word: &&str| is_word(word) && count_foreign(word) != 1;
    line.parts(|next| !is_letter(next)).filter(is_prose).count()
}

/// A header such as `3 5` or `3x5`, or an answer.
#[inline(never)]
pub fn is_size(line: &str) -> bool {
    let belongs = |next| is_digit(next) || is_blank(next) || matches!(next, ',' | ';' | 'x' | '×' | '-');
    line.has(is_digit) && line.has_only(belongs)
}

/// Whether this can only be the start's row, and is no address or annotation.
#[inline(never)]
pub fn is_start_row(text: &str) -> bool {
    let text = trim(text);
    let is_prose = || !has_walls(text) && prose_words(text) > 1 && text.has(|next| matches!(next, 'g'..='z'));
    let is_row = is_plainly_row(text) || (is_all_squares(text) && text.len() > 1);
    has_start(text) && is_row && !is_annotation(text) && !is_prose()
}

/// A name such as `@Test` or `@cache`. The keys of a maze without walls seldom go past `f`, or spell a word.
#[inline(never)]
pub fn is_annotation(text: &str) -> bool {
    let Some(name) = text.strip_prefix('@') else { return false };
    let is_camel_case = name.parts(|next: char| next.is_ascii_uppercase()).skip(1).all(|tail| !tail.is_empty());
    name.len() > 2 && name.has_only(is_letter) && is_camel_case && name.has(|next| matches!(next, 'g'..='z'))
}

/// Whether this may be a set of signs that a program looks for, such as `".@"`.
pub fn is_signs(text: &str) -> bool {
    text.len() <= "#.@".len() && !text.has(is_letter)
}

/// Whether a line has a row's cells, if a stray sign among them and a remark after them are overlooked.
#[inline(never)]
pub fn has_cells_for_row(line: &str, width: usize) -> bool {
    let cells = |text: &str| text.count_of(is_square);
    let mut runs = line.parts(is_blank).filter(|run| run.has(|next| is_square(next) || is_digit(next)));
    let Some(first) = runs.next() else { return false };
    let is_spaced_out = line.parts(is_spacing).all(|field| cells(field) <= 1) && !line.has(is_digit);
    let is_one_run = cells(first) == width && (runs.next().is_none() || has_wall_or_open_cell(first));
    is_one_run || (is_spaced_out && cells(line) == width)
}
