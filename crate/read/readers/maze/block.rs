//! A maze is the block of lines around its start, up to an empty line or a line of prose. Whatever is not clearly
//! prose counts as a row, so that a typo is an error and not a cut.

use super::shape::{
    has_cells_for_row, has_start, has_wall_or_open_cell, has_walls, is_all_squares, is_anchor, is_plainly_row, is_size,
    is_start_row, is_word, prose_words, width_of,
};
use crate::read::prefer::prefer;
use crate::read::source::Source;
use crate::read::text::{count_foreign, is_blank, is_letter, trim};
use crate::read::words::{TRAILERS, Words};
use bfs_core::error::{Assumption, Cause, Error, Note};
use bfs_core::puzzles::maze::squares::is_spaced_squares;
use std::ops::Range;

pub const HEADINGS: Words = Words::whole(&[
    "input", "maze", "grid", "map", "example", "sample", "test", "text", "stdin", "copy", "eingabe", "entrada",
]);
/// What rules, fences and the ends of literals are made of.
const RULE_SIGNS: &str = "-=_*~`|:+/\\\"',;)]} ";

pub struct Block {
    /// Indices among the lines.
    pub range: Range<usize>,
    /// The width of the start's row.
    pub width: usize,
}

/// The lines of the one maze in the text.
pub fn find(source: &Source, lines: &[&str], notes: &mut Vec<Note>) -> Result<Block, Error> {
    let mut blocks = blocks(lines);
    let lines_of = |block: &Block| &lines[block.range.clone()];
    // An annotation such as `@Test` is a valid maze, but yields to any other.
    let is_likely =
        |block: &Block| lines_of(block).iter().any(|line| has_wall_or_open_cell(line) || is_start_row(line));
    prefer(&mut blocks, is_likely);
    prefer(&mut blocks, |block| !follows_output_label(&lines[..block.range.start]));
    let mut mazes = blocks.into_iter();

    let Some(mut block) = mazes.next() else { return Err(source.fail(Cause::NoStart, trim(source.text))) };
    if let Some(rival) = mazes.find(|other| lines_of(other) != lines_of(&block)) {
        return Err(source.fail(Cause::SeveralMazes, lines[rival.range.start]));
    }
    join_across_empty_lines(source, lines, &mut block, notes);
    Ok(block)
}

fn follows_output_label(above: &[&str]) -> bool {
    let is_fence_or_empty = |line: &&str| line.is_empty() || line.starts_with("```");
    let label = above.iter().rev().map(|line| trim(line)).find(|line| !is_fence_or_empty(line));
    label.is_some_and(|label| TRAILERS.contains(label.trim_matches(|next| !is_letter(next))))
}

/// Each block that has a start.
fn blocks(lines: &[&str]) -> Vec<Block> {
    let mut blocks = Vec::new();
    let mut searched = 0;
    while let Some(anchor) = (searched..lines.len()).find(|&index| is_anchor(lines[index])) {
        let width = width_of(lines[anchor]);
        let start = searched + block_start(&lines[searched..], anchor - searched, width);
        let end = block_end(lines, anchor, width);
        blocks.push(Block { range: start..end, width });
        searched = end;
    }
    blocks
}

/// For double spacing, or one empty line too many.
fn join_across_empty_lines(source: &Source, lines: &[&str], block: &mut Block, notes: &mut Vec<Note>) {
    let Block { range, width } = block;
    let is_empty = |line: &str| trim(line).is_empty();
    let continues = |line: &str| is_plainly_row(line) && width_of(line) == *width && !has_start(line);
    while let [.., row, gap] = lines[..range.start]
        && is_empty(gap)
        && continues(row)
    {
        source.assume(notes, Assumption::RowsJoined, row);
        range.start = block_start(lines, range.start - 2, *width);
    }
    while let [gap, row, ..] = lines[range.end..]
        && is_empty(gap)
        && continues(row)
    {
        source.assume(notes, Assumption::RowsJoined, row);
        range.end = block_end(lines, range.end + 1, *width);
    }
}

fn block_start(lines: &[&str], row: usize, width: usize) -> usize {
    let mut start = row;
    while let [above @ .., line] = &lines[..start]
        && is_row(line, above.last().copied(), width)
    {
        start -= 1;
    }
    start
}

fn block_end(lines: &[&str], row: usize, width: usize) -> usize {
    let mut end = row + 1;
    while let [line, below @ ..] = &lines[end..]
        && is_row(line, below.first().copied(), width)
    {
        end += 1;
    }
    end
}

/// Whether a line next to a row is a row too. `beyond` is its neighbour on the other side.
fn is_row(line: &str, beyond: Option<&str>, width: usize) -> bool {
    let line = trim(line);
    let between_rows = || beyond.is_some_and(is_plainly_row);
    let fits = || width_of(line) == width;

    if line.is_empty() {
        return false;
    }
    // A fast path for plain rows.
    if ((line.len() == width && is_all_squares(line)) || is_spaced_squares(line)) && has_wall_or_open_cell(line) {
        return true;
    }
    let is_rule = line.chars().all(|next| RULE_SIGNS.contains(next));
    if is_rule && !(between_rows() && line.len() == width) {
        return false;
    }
    let is_row_with_slip = || {
        has_cells_for_row(line, width) && has_wall_or_open_cell(line.trim_end_matches('.')) && prose_words(line) == 0
    };
    if is_anchor(line) || has_walls(line) || is_row_with_slip() {
        return true;
    }
    if is_size(line) {
        return between_rows();
    }
    // Code or markup, unless it has just the shape of a row.
    if line.contains(['=', '<', '%']) {
        return between_rows() || (fits() && !line.contains(is_blank) && !line.starts_with('<'));
    }
    // A heading, or a row of keys and doors.
    if line.chars().all(is_letter) {
        let is_heading = HEADINGS.contains(line) || TRAILERS.contains(line) || count_foreign(line) > 1;
        let is_jumble = line.is_ascii() && !is_word(line);
        return between_rows() || (!is_heading && (fits() || is_jumble));
    }
    if is_all_squares(line) {
        let ends_sentence = is_word(line.trim_end_matches('.'));
        return fits() || !ends_sentence;
    }
    let is_fence_or_label = line.starts_with("```") || line.ends_with([':', '：']);
    !is_fence_or_label && prose_words(line) == 0
}
