//! Finds the rows among other lines, and notes what is doubtful about them and about their neighbours.

use super::block::{self, Block, HEADINGS};
use super::lines::{Unframed, detach_remarks, without_margins};
use super::shape::{
    has_cells_for_row, has_start, is_all_squares, is_annotation, is_size, is_spacing, is_word_with_dots, prose_words,
    width_of,
};
use crate::read::source::Source;
use crate::read::text::{is_blank, is_digit, is_letter, trim};
use crate::read::words::TRAILERS;
use bfs_core::error::{Assumption, Cause, Error, Note};
use bfs_core::puzzles::maze::{MAX_SIDE, is_square};
use std::ops::Range;

/// No row is longer than this many bytes, however its cells are spaced.
const MAX_ROW: usize = 16 * MAX_SIDE;

pub fn find<'a>(source: &Source, lines: Vec<&'a str>, notes: &mut Vec<Note>) -> Result<Vec<&'a str>, Error> {
    // With commas, one line may be a whole list of rows.
    if let Some(line) = lines.iter().find(|line| line.len() > MAX_ROW && has_start(line) && !line.contains(',')) {
        return Err(source.fail(Cause::MazeTooLarge, line));
    }
    let Unframed { mut lines, label } = without_margins(lines);
    let remark = detach_remarks(&mut lines);
    let block = block::find(source, &lines, notes)?;
    let Range { start, end } = block.range;
    let mut rows: Vec<&str> = lines[start..end].iter().copied().filter(|row| !trim(row).is_empty()).collect();

    let is_like_word = |edge: &&str| {
        is_word_with_dots(trim(edge)) || (is_annotation(trim(edge)) && source.tokens.len() > 2 * rows.len())
    };
    if let Some(edge) = [lines[start], lines[end - 1]].into_iter().find(is_like_word) {
        source.assume(notes, Assumption::WordAsRow, edge);
    }
    if let Some(line) =
        remark.or(label.filter(|label| could_be_cells(source, label))).or_else(|| doubtful_neighbour(&lines, &block))
    {
        source.assume(notes, Assumption::LeftOut, line);
    }
    if let [line] = rows[..]
        && let Some(parts) = rows_in_one_line(line)
    {
        source.assume(notes, Assumption::RowsSplit, line);
        rows = parts;
    }
    if let Some(header) = lines[..start].last()
        && is_size(header)
        && !has_number(header, rows.len())
    {
        source.assume(notes, Assumption::SizeDiffers, header);
    }
    Ok(rows)
}

/// A line next to the block that could belong to the maze.
fn doubtful_neighbour<'a>(lines: &[&'a str], block: &Block) -> Option<&'a str> {
    // With no answer below, a word such as "output" may be a row of keys.
    let has_answer = || lines[block.range.end..].iter().any(|line| line.contains(is_digit));
    let is_output_label = |line: &str| TRAILERS.contains(line) && (width_of(line) != block.width || has_answer());
    let is_letters = |line: &str| !line.is_empty() && is_all_squares(line) && !is_output_label(line);
    let has_row_width = |line: &str| {
        block.width > 2
            && width_of(line) == block.width
            && !line.contains(' ')
            && line.contains(|next: char| next.is_ascii_alphanumeric())
    };
    let is_known_label = |line: &str| is_known_name(line.trim_matches(|next| !is_letter(next)));
    let could_belong = |line: &&str| {
        let line = trim(line);
        let has_broken_escape = line.contains('\\') && !line.contains(is_blank);
        is_letters(line)
            || has_broken_escape
            || ((has_row_width(line) || has_cells_for_row(line, block.width)) && !is_known_label(line))
    };
    let above = nearest_with_text(lines[..block.range.start].iter().rev().copied()).filter(|line| !is_size(line));
    let below = nearest_with_text(lines[block.range.end..].iter().copied());
    above.filter(could_belong).or(below.filter(could_belong))
}

/// Looks past a line of signs alone, but not past an empty line or a code fence.
fn nearest_with_text<'a>(outwards: impl Iterator<Item = &'a str>) -> Option<&'a str> {
    let mut lines = outwards.take_while(|line| !trim(line).is_empty() && !trim(line).starts_with("```"));
    lines.find(|line| line.contains(|next| is_square(next) || is_digit(next) || is_letter(next)))
}

/// Whether the label before the first row may be the row's beginning, cut off by a stray `:` or `=`.
fn could_be_cells(source: &Source, label: &str) -> bool {
    let name = label.trim_matches(|next| !is_letter(next));
    let touches_row = !source.after(label).starts_with(|next| is_blank(next) || next == '*');
    !is_known_name(name) && name.is_ascii() && (touches_row || prose_words(name) == 0)
}

fn is_known_name(word: &str) -> bool {
    HEADINGS.contains(word) || TRAILERS.contains(word)
}

/// The parts of a line such as `@.a/#.#`, if they are equally long and more than single cells.
fn rows_in_one_line(line: &str) -> Option<Vec<&str>> {
    let parts: Vec<&str> = line.split(|next| is_spacing(next) || next == '/').filter(|part| !part.is_empty()).collect();
    let are_rows = parts.len() > 1 && parts[0].len() > 1 && parts.iter().all(|part| part.len() == parts[0].len());
    are_rows.then_some(parts)
}

fn has_number(header: &str, wanted: usize) -> bool {
    header.split(|next| !is_digit(next)).any(|number| number.parse() == Ok(wanted))
}
