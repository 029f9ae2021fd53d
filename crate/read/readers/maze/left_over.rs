//! Finds what could be a row among the text that gave the maze no cell.

use super::cells::Row;
use super::shape::{
    has_late_letter, has_start, has_walls, is_all_squares, is_plainly_row, is_signs, is_spacing, is_start_row,
    prose_words, width_of,
};
use crate::read::output::output_label;
use crate::read::place::offset_in;
use crate::read::quote::is_quote;
use crate::read::source::Source;
use crate::read::text::{after_character, is_digit, is_line_end, trim};
use crate::read::token::{Kind, is_operand, kind_after};
use bfs_core::puzzles::maze::is_square;
use std::ops::Range;

/// From the first cell to the last.
pub fn span(source: &Source, grid: &[Row]) -> Range<usize> {
    let mut offsets = grid.iter().flatten().map(|cell| cell.offset);
    let start = offsets.next().unwrap_or(0);
    start..after_character(source.text, offsets.next_back().unwrap_or(start))
}

/// The first such piece, unless it belongs to an expected output or to the maze printed again.
pub fn find<'a>(source: &Source<'a>, grid: &[Row], span: &Range<usize>) -> Option<&'a str> {
    let width = grid[0].len();
    let mut rows = Repeats { grid, next: 0 };
    let mut repeats_start = |text| find_piece(text, |piece| has_start(piece) && rows.has(piece)).is_some();
    let is_printed_again = repeats_start(&source.text[..span.start]) || repeats_start(&source.text[span.end..]);
    let output = expected_output(source, span).unwrap_or_default();
    let mut search = |gap: Range<usize>| {
        let is_inside = span.start < gap.start && gap.end < span.end;
        find_piece(&source.text[gap], |piece| {
            let fits = piece.len() == width;
            let is_entry = is_bare_entry(source, piece) && (is_inside || (fits && is_next_to(source, piece, span)));
            let mut is_accounted_for =
                || output.contains(&source.offset(piece)) || (is_printed_again && rows.has(piece));
            is_entry || (could_be_row(source, piece, width) && (is_inside || !is_accounted_for()))
        })
    };
    let may_have_cells =
        |gap: Range<usize>| source.text.as_bytes()[gap].iter().any(|&byte| is_square(byte.into()) || !byte.is_ascii());
    let mut search_gap = |gap: Range<usize>| (gap.len() > 1 && may_have_cells(gap.clone())).then(|| search(gap))?;
    let mut last: Option<usize> = None;
    let after = |last: Option<usize>| last.map_or(0, |offset| after_character(source.text, offset));
    for row in grid {
        for cell in row {
            // Between two cells there is seldom anything but punctuation.
            let is_bare = matches!(last, Some(at) if cell.offset <= at + 2 || !may_have_cells(at + 1..cell.offset));
            if !is_bare && let Some(piece) = search_gap(after(last)..cell.offset) {
                return Some(piece);
            }
            last = Some(cell.offset);
        }
    }
    search_gap(after(last)..source.text.len())
}

/// What an output's label after the maze holds, unless that is a number. It ends at an empty line or another label.
fn expected_output(source: &Source, span: &Range<usize>) -> Option<Range<usize>> {
    let tokens = &source.tokens;
    let mut labels =
        (source.tokens_within(span).end..tokens.len()).filter(|&index| kind_after(tokens, index) == Kind::Assign);
    let label = labels.find(|&index| output_label(tokens, index).is_some())?;
    let end = labels.next().map_or(source.text.len(), |next| source.offset(tokens[next].text));
    let value = trim(source.text.get(source.range(tokens[label + 1].text).end..end)?);
    let last_line = value.lines().take_while(|line| !trim(line).is_empty()).last()?;
    let is_number = value.trim_start_matches('-').starts_with(is_digit);
    (!is_number).then(|| source.offset(value)..source.range(last_line).end)
}

/// The first piece that is wanted. The text is cut wherever a row may begin or end: at line ends, real or escaped,
/// at quotes, and at the brackets and commas of a list.
pub fn find_piece<'a>(text: &'a str, mut is_wanted: impl FnMut(&'a str) -> bool) -> Option<&'a str> {
    let is_border = |next| matches!(next, '[' | ']' | '{' | '}' | '\\') || is_line_end(next) || is_quote(next);
    for part in text.split(is_border).filter(|part| !part.is_empty()) {
        let follows_backslash = text[..offset_in(text, part)].ends_with('\\');
        let line = part.strip_prefix('n').filter(|_| follows_backslash).unwrap_or(part);
        let has_cells_apart = is_plainly_row(line);
        let pieces = line.split(|next| next == ',' && !has_cells_apart).map(trim);
        if let Some(piece) = pieces.filter(|piece| !piece.is_empty()).find(|piece| is_wanted(piece)) {
            return Some(piece);
        }
    }
    None
}

/// Whether the piece is an entry of a list that has no quotes, as `...` in `["@.a", ..., "###"]`.
fn is_bare_entry(source: &Source, piece: &str) -> bool {
    let is_cells = is_all_squares(piece) || piece == "…";
    is_cells
        && source.before(piece).trim_ascii_end().ends_with([',', '['])
        && source.after(piece).trim_ascii_start().starts_with([',', ']'])
}

/// Whether only a quote and a comma part the piece from the span.
fn is_next_to(source: &Source, piece: &str, span: &Range<usize>) -> bool {
    let is_link = |next| is_quote(next) || is_spacing(next);
    source.before(piece).trim_end_matches(is_link).len() == span.end
        || source.text.len() - source.after(piece).trim_start_matches(is_link).len() == span.start
}

fn could_be_row(source: &Source, piece: &str, width: usize) -> bool {
    if has_start(piece) {
        return is_start_row(piece) && !is_sign_or_operand(source, piece);
    }
    let is_keys_and_doors = piece.len() == width && is_all_squares(piece) && !has_late_letter(piece);
    if !is_plainly_row(piece) && !is_keys_and_doors {
        return false;
    }
    // Code is full of pieces such as `p.x`, but they neither fill a line nor touch a quote.
    let before = source.before(piece).trim_end_matches([' ', '\t']);
    let after = source.after(piece).trim_start_matches([' ', '\t']);
    let is_border = |next| is_line_end(next) || is_quote(next) || next == '\\';
    let begins_apart = before.is_empty() || before.ends_with(is_border) || before.ends_with("\\n");
    let stands_apart = begins_apart && (after.is_empty() || after.starts_with(is_border));
    let touches_quote = source.before(piece).ends_with(is_quote) || source.after(piece).starts_with(is_quote);
    if !is_plainly_row(piece) {
        stands_apart && !touches_quote
    } else if width_of(piece) == width {
        let is_file_name = prose_words(piece) > 1;
        has_walls(piece) || (!is_file_name && (stands_apart || touches_quote))
    } else {
        // Not an ellipsis, a file's name, the end of a sentence or `#endif`.
        let is_prose = piece == "..." || (prose_words(piece) > 0 && !has_walls(&piece[1..]));
        stands_apart && (piece.len() > 2 || !touches_quote) && !is_prose
    }
}

fn is_sign_or_operand(source: &Source, piece: &str) -> bool {
    let mut tokens = source.tokens_within(&source.range(piece));
    is_signs(piece)
        || tokens.any(|index| source.tokens[index].kind == Kind::Quoted && is_operand(&source.tokens, index))
}

struct Repeats<'g> {
    grid: &'g [Row],
    /// Repeats come in order, so the search goes on from the last one.
    next: usize,
}

impl Repeats<'_> {
    fn has(&mut self, piece: &str) -> bool {
        let cells: Vec<char> = piece.chars().filter(|&next| !is_spacing(next)).collect();
        let is_same = |&index: &usize| self.grid[index].iter().map(|cell| &cell.character).eq(&cells);
        let found = (self.next..self.grid.len()).chain(0..self.next).find(is_same);
        self.next = found.unwrap_or(0);
        found.is_some()
    }
}
