//! Finds the rows among other lines, and notes what is doubtful about them and about the lines that are left.

use super::block::{self, Block};
use super::lines::without_margins;
use super::shape::{has_start, is_all_squares, is_plainly_row, is_size, is_spacing, is_word, width_of};
use crate::error::{Assumption, Cause, Error, Note};
use crate::puzzles::maze::MAX_SIDE;
use crate::read::source::Source;
use crate::read::text::{is_digit, trim};
use crate::read::words::TRAILERS;
use std::ops::Range;

/// No row is longer than this many bytes, however its cells are spaced.
const MAX_ROW: usize = 16 * MAX_SIDE;

pub fn find<'a>(source: &Source, lines: Vec<&'a str>, notes: &mut Vec<Note>) -> Result<Vec<&'a str>, Error> {
    // With commas, one line may be a whole list of rows.
    if let Some(line) = lines.iter().find(|line| line.len() > MAX_ROW && has_start(line) && !line.contains(',')) {
        return Err(source.fail(Cause::MazeTooLarge, line));
    }
    let lines = without_margins(lines);
    let block = block::find(source, &lines, notes)?;
    let Range { start, end } = block.range;
    let mut rows: Vec<&str> = lines[start..end].iter().copied().filter(|row| !trim(row).is_empty()).collect();

    if let Some(edge) = [lines[start], lines[end - 1]].into_iter().find(|edge| is_word(trim(edge))) {
        source.assume(notes, Assumption::WordAsRow, edge);
    }
    if let Some(line) = left_out(&lines, &block, &rows) {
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

/// The first line outside the block that could belong to the maze.
fn left_out<'a>(lines: &[&'a str], block: &Block, rows: &[&str]) -> Option<&'a str> {
    let is_repeat = |line: &str| rows.iter().take(MAX_SIDE).any(|&row| row == line);
    let is_letters = |line: &str| !line.is_empty() && is_all_squares(line) && !TRAILERS.contains(line);
    let has_row_width = |line: &str| {
        block.width > 2
            && width_of(line) == block.width
            && !line.contains(' ')
            && line.contains(|next: char| next.is_ascii_alphanumeric())
    };
    let could_belong = |index: usize| {
        let line = trim(lines[index]);
        if is_plainly_row(line) && !is_repeat(lines[index]) {
            true
        } else if index + 1 == block.range.start {
            is_letters(line) || (has_row_width(line) && !is_size(line))
        } else if index == block.range.end {
            is_letters(line) || has_row_width(line)
        } else {
            false
        }
    };
    let mut outside = (0..block.range.start).chain(block.range.end..lines.len());
    outside.find(|&index| could_belong(index)).map(|index| lines[index])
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
