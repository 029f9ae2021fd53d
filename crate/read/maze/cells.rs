//! Takes the cells from rows. The hard part is blank space, which can be an indent, a gap between cells, or an
//! open cell.

use super::Cell;
use crate::error::{Assumption, Cause, Error, Note};
use crate::puzzles::maze::MAX_SIDE;
use crate::read::{Source, is_invisible, is_space, trim};

pub fn is_separator(character: char) -> bool {
    matches!(character, '\t' | ',' | ';' | '|' | '，')
}

fn is_gap(cell: &Cell) -> bool {
    cell.0 == ' ' || is_separator(cell.0)
}

pub fn grid(source: &Source, rows: &[&str], notes: &mut Vec<Note>) -> Result<Vec<Vec<Cell>>, Error> {
    if let Some(row) = rows.get(MAX_SIDE) {
        return Err(source.fail(Cause::MazeTooLarge, row));
    }
    let mut assume = |assumption, at: usize| source.assume(notes, assumption, &source.text[at..]);
    let top = source.offset(rows[0]);
    let mut grid: Vec<Vec<Cell>> = Vec::new();
    for row in rows {
        let mut cells = Vec::new();
        for (at, character) in row.char_indices().filter(|&(_, character)| !is_invisible(character)) {
            let offset = source.offset(row) + at;
            match character {
                '…' => {
                    assume(Assumption::Ellipsis, offset);
                    cells.extend([('.', offset); 3]);
                }
                // Markdown's escape, and a line continuation.
                '\\' if at + 1 == row.len() || row[at + 1..].starts_with('#') => {}
                _ => cells.push((if is_space(character) { ' ' } else { character }, offset)),
            }
        }
        grid.push(cells);
    }
    let has_dots = grid.iter().flatten().any(|cell| cell.0 == '.');
    let spaced_out = grid.iter().all(|row| row.windows(2).all(|pair| is_gap(&pair[0]) || is_gap(&pair[1])));

    if has_dots && !spaced_out && rows.iter().all(|row| trim(row) == "#" || trim(row).starts_with("# ")) {
        assume(Assumption::HashAsComment, top);
        grid.iter_mut().for_each(|row| drop(row.drain(..=content(row).start.min(row.len() - 1))));
        grid.retain(|row| !content(row).is_empty());
    }
    let inside = |row: &Vec<Cell>, wanted: fn(&Cell) -> bool| row[content(row)].iter().any(wanted);
    if spaced_out && grid.iter().any(|row| inside(row, |cell| is_separator(cell.0))) {
        split_fields(&mut grid, &mut assume);
    } else if spaced_out && has_dots && grid.iter().any(|row| inside(row, is_gap)) {
        grid.iter_mut().for_each(|row| row.retain(|cell| !is_gap(cell)));
    } else {
        remove_indent(&mut grid, has_dots, &mut assume);
        let spaced = spaced_out && grid.iter().any(|row| inside(row, is_gap));
        if spaced && grid.iter().all(|row| row.iter().skip(1).step_by(2).all(is_gap)) {
            assume(Assumption::SpacesAsGaps, top);
            grid.iter_mut().for_each(|row| *row = row.iter().step_by(2).copied().collect());
        } else if spaced && grid.len() > 1 && all_equal(&grid, |row| row.iter().filter(|cell| !is_gap(cell)).count()) {
            assume(Assumption::SpacesAsGaps, top);
            grid.iter_mut().for_each(|row| row.retain(|cell| !is_gap(cell)));
        }
    }
    for cell in grid.iter_mut().flatten().filter(|cell| cell.0 == ' ') {
        assume(Assumption::SpacesAsCells, cell.1);
        cell.0 = '.';
    }
    Ok(grid)
}

/// The row without the gaps at its ends.
fn content(row: &[Cell]) -> std::ops::Range<usize> {
    let end = row.iter().rposition(|cell| !is_gap(cell)).map_or(0, |last| last + 1);
    row[..end].iter().take_while(|cell| is_gap(cell)).count()..end
}

fn all_equal(grid: &[Vec<Cell>], measure: fn(&[Cell]) -> usize) -> bool {
    grid.windows(2).all(|pair| measure(&pair[0]) == measure(&pair[1]))
}

/// Cells between separators, as from a spreadsheet. An empty one becomes a space.
fn split_fields(grid: &mut [Vec<Cell>], assume: &mut dyn FnMut(Assumption, usize)) {
    for row in grid.iter_mut() {
        let mut filled = false;
        row.retain_mut(|cell| {
            let ends_field = is_separator(cell.0);
            let keep = if ends_field { !filled } else { cell.0 != ' ' };
            filled = !ends_field && (filled || keep);
            cell.0 = if ends_field { ' ' } else { cell.0 };
            keep
        });
    }
    let has_dots = grid.iter().flatten().any(|cell| cell.0 == '.');
    remove_indent(grid, has_dots, assume);
}

fn remove_indent(grid: &mut [Vec<Cell>], has_dots: bool, assume: &mut dyn FnMut(Assumption, usize)) {
    let indent = |row: &[Cell]| content(row).start;
    let common = grid.iter().map(|row| indent(row)).min().unwrap_or(0);
    let widest = grid.iter().map(|row| content(row).end).max().unwrap_or(0);
    // Rows of one width are aligned, wherever they begin. A copy often loses the first row's indent.
    let aligned = all_equal(grid, |row| content(row).len()) && (has_dots || all_equal(&grid[1..], indent));
    let plain_margin = has_dots && all_equal(&grid[1..], indent)
        || grid.iter().all(|row| row.get(indent(row)).is_some_and(|cell| cell.0 == '#'));
    let first_lost = indent(&grid[0]) == 0 || all_equal(grid, indent);
    if let Some(row) =
        grid.iter().find(|row| indent(row) > 0).filter(|_| (aligned || common > 0) && !(plain_margin && first_lost))
    {
        assume(Assumption::IndentIgnored, row[0].1);
    }
    for row in grid {
        let content = content(row);
        // Trailing spaces fill a row up only in a maze that draws its open cells as spaces.
        let padding = row[content.end..].iter().take_while(|cell| cell.0 == ' ' && !has_dots && !aligned).count();
        row.truncate(widest.min(content.end + padding));
        row.drain(..if aligned { content.start } else { common });
    }
}
