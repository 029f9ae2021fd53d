//! What a single line looks like: a row, a size, a word or prose.

use crate::read::text::{count_foreign, is_blank, is_digit, is_letter, trim};
use bfs_core::puzzles::maze::is_square;

pub use bfs_core::puzzles::maze::squares::is_all_squares;

/// What may stand between cells, besides blanks.
pub fn is_separator(character: char) -> bool {
    matches!(character, '\t' | ',' | ';' | '|' | '，')
}

pub fn is_spacing(character: char) -> bool {
    is_blank(character) || is_separator(character)
}

/// The number of cells that a line would have as a row.
pub fn width_of(line: &str) -> usize {
    line.matches(|character| !is_spacing(character)).count()
}

pub fn has_start(text: &str) -> bool {
    text.as_bytes().contains(&b'@')
}

pub fn has_wall_or_open_cell(text: &str) -> bool {
    text.bytes().any(|byte| matches!(byte, b'#' | b'.'))
}

/// Whether this can only be a row: it has nothing but squares, and not only letters.
pub fn is_plainly_row(text: &str) -> bool {
    let text = trim(text);
    let is_spaced_out = || text.split(is_spacing).all(|cell| cell.len() <= 1 && is_all_squares(cell));
    text.len() > 1 && (is_all_squares(text) || is_spaced_out()) && has_wall_or_open_cell(text)
}

/// Whether this is the start's row, as opposed to prose that mentions `@`.
pub fn is_anchor(line: &str) -> bool {
    let is_sentence = || trim(line).starts_with(is_letter) && prose_words(line) > 4;
    has_start(line) && ((has_walls(line) && !is_sentence()) || prose_words(line) < 2 || !trim(line).contains(is_blank))
}

/// A run of walls or open cells, other than the `#` of a heading or the dots that end a sentence.
pub fn has_walls(line: &str) -> bool {
    let line = trim(line);
    let after_hashes = line.trim_start_matches('#');
    let body = if after_hashes.starts_with(' ') { after_hashes } else { line };
    let body = body.trim_end_matches('.');
    body.as_bytes().contains(&b'#') || body.contains("..")
}

/// Three letters or more, lower-case after the first.
pub fn is_word(text: &str) -> bool {
    text.len() > 2 && text.chars().all(is_letter) && !text.chars().skip(1).any(|next| next.is_ascii_uppercase())
}

pub fn prose_words(line: &str) -> usize {
    // One foreign letter among Latin ones is a look-alike in a row, and one on its own is no word.
    let is_prose = |word: &&str| is_word(word) && count_foreign(word) != 1;
    line.split(|next| !is_letter(next)).filter(is_prose).count()
}

/// A header such as `3 5` or `3x5`, or an answer.
pub fn is_size(line: &str) -> bool {
    let belongs = |next| is_digit(next) || is_blank(next) || matches!(next, ',' | ';' | 'x' | '×' | '-');
    line.contains(is_digit) && line.chars().all(belongs)
}

/// Whether this can only be the start's row, and is no address or annotation.
pub fn is_start_row(text: &str) -> bool {
    let text = trim(text);
    let is_prose = || !has_walls(text) && prose_words(text) > 1 && has_late_letter(text);
    let is_row = is_plainly_row(text) || (is_all_squares(text) && text.len() > 1);
    has_start(text) && is_row && !is_annotation(text) && !is_prose()
}

/// A name such as `@Test` or `@cache`.
pub fn is_annotation(text: &str) -> bool {
    let Some(name) = text.strip_prefix('@') else { return false };
    let is_camel_case = name.split(|next: char| next.is_ascii_uppercase()).skip(1).all(|tail| !tail.is_empty());
    name.len() > 2 && name.chars().all(is_letter) && is_camel_case && has_late_letter(name)
}

/// Words have such letters, and the keys of a small maze seldom go past `f`.
pub fn has_late_letter(text: &str) -> bool {
    text.contains(|next| matches!(next, 'g'..='z'))
}

/// A word, a file's name or the end of a sentence, though all its characters may be cells.
pub fn is_word_with_dots(text: &str) -> bool {
    if !text.starts_with(is_letter) {
        return false;
    }
    let mut parts = text.trim_end_matches('.').split('.');
    let is_letters = parts.clone().all(|part| !part.is_empty() && part.chars().all(is_letter));
    is_word(text) || (is_letters && parts.any(|part| is_word(part) && has_late_letter(part)))
}

/// Whether this may be a set of signs that a program looks for, such as `".@"`.
pub fn is_signs(text: &str) -> bool {
    text.len() <= "#.@".len() && !text.contains(is_letter)
}

/// Whether a line has a row's cells, if a stray sign among them and a remark after them are overlooked.
pub fn has_cells_for_row(line: &str, width: usize) -> bool {
    let cells = |text: &str| text.matches(is_square).count();
    let mut runs = line.split(is_blank).filter(|run| run.contains(|next| is_square(next) || is_digit(next)));
    let Some(first) = runs.next() else { return false };
    let is_spaced_out = line.split(is_spacing).all(|field| cells(field) <= 1) && !line.contains(is_digit);
    let is_one_run = cells(first) == width && (runs.next().is_none() || has_wall_or_open_cell(first));
    is_one_run || (is_spaced_out && cells(line) == width)
}
