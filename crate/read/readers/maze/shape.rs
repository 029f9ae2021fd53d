//! What a single line looks like: a row, a size, a word or prose.

use crate::puzzles::maze::is_square;
use crate::read::text::{count_foreign, is_blank, is_digit, is_letter, trim};

/// What may stand between cells, besides blanks.
pub fn is_separator(character: char) -> bool {
    matches!(character, '\t' | ',' | ';' | '|' | '，')
}

pub fn is_spacing(character: char) -> bool {
    is_blank(character) || is_separator(character)
}

/// The number of cells that a line would have as a row.
pub fn width_of(line: &str) -> usize {
    line.chars().filter(|&character| !is_spacing(character)).count()
}

pub fn has_start(text: &str) -> bool {
    text.contains('@')
}

pub fn has_wall_or_open_cell(text: &str) -> bool {
    text.contains(['#', '.'])
}

pub fn is_all_squares(text: &str) -> bool {
    text.chars().all(is_square)
}

/// Whether this can only be a row: it has nothing but squares, and not only letters.
pub fn is_plainly_row(text: &str) -> bool {
    let text = trim(text);
    let is_spaced_out = || text.split(is_spacing).all(|cell| cell.len() <= 1 && is_all_squares(cell));
    text.len() > 1 && (is_all_squares(text) || is_spaced_out()) && has_wall_or_open_cell(text)
}

/// Whether this is the start's row, as opposed to prose that mentions `@`.
pub fn is_anchor(line: &str) -> bool {
    has_start(line) && (has_walls(line) || prose_words(line) < 2 || !trim(line).contains(is_blank))
}

/// A run of walls or open cells, other than the `#` of a heading or the dots that end a sentence.
pub fn has_walls(line: &str) -> bool {
    let line = trim(line);
    let after_hashes = line.trim_start_matches('#');
    let body = if after_hashes.starts_with(' ') { after_hashes } else { line };
    let body = body.trim_end_matches('.');
    body.contains('#') || body.contains("..")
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
