//! Takes the cells from rows. The hard part is blank space, which can be an indent, a gap between cells, or an
//! open cell.

use super::shape::{is_all_squares, is_separator};
use crate::read::source::Source;
use crate::read::text::{is_invisible, is_space, trim};
use bfs_core::error::{Assumption, Cause, Error, Note};
use bfs_core::puzzles::maze::MAX_SIDE;
use std::ops::Range;

#[derive(Clone, Copy)]
pub struct Cell {
    pub character: char,
    /// Where it stands in the source.
    pub offset: usize,
}

pub type Row = Vec<Cell>;

impl Cell {
    fn is_space(&self) -> bool {
        self.character == ' '
    }

    fn is_separator(&self) -> bool {
        is_separator(self.character)
    }

    fn is_gap(&self) -> bool {
        self.is_space() || self.is_separator()
    }
}

pub fn grid(source: &Source, rows: &[&str], notes: &mut Vec<Note>) -> Result<Vec<Row>, Error> {
    if let Some(row) = rows.get(MAX_SIDE) {
        return Err(source.fail(Cause::MazeTooLarge, row));
    }
    let mut assume = |assumption, offset: usize| source.assume(notes, assumption, &source.text[offset..]);
    let top = source.offset(rows[0]);
    let mut grid: Vec<Row> = rows.iter().map(|row| cells_of(row, source.offset(row), &mut assume)).collect();
    let has_dots = has_dots(&grid);
    let spaced_out = grid.iter().all(|row| row.windows(2).all(|pair| pair.iter().any(Cell::is_gap)));

    if has_dots && !spaced_out && rows.iter().all(|row| is_hash_comment(row)) {
        assume(Assumption::HashAsComment, top);
        remove_comment_signs(&mut grid);
    }
    if spaced_out && has_inner(&grid, Cell::is_separator) {
        grid.iter_mut().for_each(split_fields);
        remove_indent(&mut grid, &mut assume);
    } else if spaced_out && has_dots && has_inner(&grid, Cell::is_gap) {
        remove_gaps(&mut grid);
    } else {
        remove_indent(&mut grid, &mut assume);
        if spaced_out && has_inner(&grid, Cell::is_gap) && remove_regular_gaps(&mut grid) {
            assume(Assumption::SpacesAsGaps, top);
        }
    }
    for row in &mut grid {
        for cell in row.iter_mut().filter(|cell| cell.is_space()) {
            assume(Assumption::SpacesAsCells, cell.offset);
            cell.character = '.';
        }
    }
    Ok(grid)
}

/// A cell for each visible character, with every kind of space as a plain one.
fn cells_of(row: &str, row_offset: usize, assume: &mut impl FnMut(Assumption, usize)) -> Row {
    if is_all_squares(row) {
        let bytes = row.as_bytes();
        return (0..bytes.len()).map(|at| Cell { character: bytes[at].into(), offset: row_offset + at }).collect();
    }
    let mut cells = Row::with_capacity(row.len());
    for (at, character) in row.char_indices() {
        let offset = row_offset + at;
        match character {
            '…' => {
                assume(Assumption::Ellipsis, offset);
                cells.extend([Cell { character: '.', offset }; 3]);
            }
            // A line continuation, and Markdown's escape.
            '\\' if at + 1 == row.len() || row[at + 1..].starts_with('#') => {}
            _ if is_invisible(character) => {}
            _ if is_space(character) => cells.push(Cell { character: ' ', offset }),
            _ => cells.push(Cell { character, offset }),
        }
    }
    cells
}

/// The row without the gaps at its ends.
fn content(row: &[Cell]) -> Range<usize> {
    let end = row.iter().rposition(|cell| !cell.is_gap()).map_or(0, |last| last + 1);
    let start = row[..end].iter().take_while(|cell| cell.is_gap()).count();
    start..end
}

fn indent(row: &[Cell]) -> usize {
    content(row).start
}

/// A maze that draws its open cells as dots does not draw them as spaces.
fn has_dots(grid: &[Row]) -> bool {
    grid.iter().flatten().any(|cell| cell.character == '.')
}

/// Whether such a cell lies within the content of any row.
fn has_inner(grid: &[Row], wanted: impl Fn(&Cell) -> bool) -> bool {
    grid.iter().any(|row| row[content(row)].iter().any(&wanted))
}

fn all_equal(grid: &[Row], measure: impl Fn(&[Cell]) -> usize) -> bool {
    grid.windows(2).all(|pair| measure(&pair[0]) == measure(&pair[1]))
}

fn is_hash_comment(row: &str) -> bool {
    let row = trim(row);
    row == "#" || row.starts_with("# ")
}

fn remove_comment_signs(grid: &mut Vec<Row>) {
    for row in grid.iter_mut() {
        let sign = indent(row);
        row.drain(..=sign);
    }
    grid.retain(|row| !content(row).is_empty());
}

/// Keeps what stands between separators, as in a spreadsheet. An empty field becomes a space.
fn split_fields(row: &mut Row) {
    let mut field_is_empty = true;
    row.retain_mut(|cell| {
        if cell.is_separator() {
            let stands_for_field = field_is_empty;
            cell.character = ' ';
            field_is_empty = true;
            stands_for_field
        } else if cell.is_space() {
            false
        } else {
            field_is_empty = false;
            true
        }
    });
}

fn remove_gaps(grid: &mut [Row]) {
    for row in grid {
        row.retain(|cell| !cell.is_gap());
    }
}

/// In a maze without dots, spaces are gaps only if they are regular. Says whether they were.
fn remove_regular_gaps(grid: &mut [Row]) -> bool {
    let alternate = grid.iter().all(|row| row.iter().skip(1).step_by(2).all(Cell::is_gap));
    if alternate {
        for row in grid {
            *row = row.iter().step_by(2).copied().collect();
        }
        return true;
    }
    let leave_rectangle = grid.len() > 1 && all_equal(grid, |row| row.iter().filter(|cell| !cell.is_gap()).count());
    if leave_rectangle {
        remove_gaps(grid);
    }
    leave_rectangle
}

fn remove_indent(grid: &mut [Row], assume: &mut impl FnMut(Assumption, usize)) {
    let has_dots = has_dots(grid);
    let common_indent = grid.iter().map(|row| indent(row)).min().unwrap_or(0);
    let right_edge = grid.iter().map(|row| content(row).end).max().unwrap_or(0);
    // Rows of one width are aligned, wherever they begin. A copy often loses the first row's indent.
    let aligned = all_equal(grid, |row| content(row).len()) && (has_dots || all_equal(&grid[1..], indent));

    if (aligned || common_indent > 0)
        && !is_plain_margin(grid, has_dots)
        && let Some(row) = grid.iter().find(|row| indent(row) > 0)
    {
        assume(Assumption::IndentIgnored, row[0].offset);
    }
    for row in grid {
        let Range { start, mut end } = content(row);
        // Trailing spaces fill a row up only in a maze that draws its open cells as spaces.
        if !has_dots && !aligned {
            end += row[end..].iter().take_while(|cell| cell.is_space()).count();
        }
        row.truncate(end.min(right_edge));
        row.drain(..if aligned { start } else { common_indent });
    }
}

/// Whether the indent cannot be open cells, so that dropping it needs no note.
fn is_plain_margin(grid: &[Row], has_dots: bool) -> bool {
    let even_beside_dots = has_dots && all_equal(&grid[1..], indent);
    let outside_wall = grid.iter().all(|row| row.get(indent(row)).is_some_and(|cell| cell.character == '#'));
    let first_row_agrees = indent(&grid[0]) == 0 || all_equal(grid, indent);
    (even_beside_dots || outside_wall) && first_row_agrees
}
