//! What stands beside a maze and may make it another one: a size, a line, other rows, or a start given by numbers.

use super::cells::{Grid, Refusal};
use super::shapes::Shape;
use super::signs::Signs;
use crate::read::parse::{GROUND, Kind, Parsed, Value, numbers, split_lines};
use crate::read::text::{begins_in, end_of, lines_around, offset_in};
use crate::read::words::{Role, has_word, is_letter, role_of};
use bfs_core::error::Cause;
use bfs_core::puzzles::maze::is_square;
use bfs_core::scan::count_classes;
use bfs_core::sorted_by_key;

pub struct Surroundings<'a> {
    pub parsed: &'a Parsed<'a>,
    pub mazes: Vec<Shape<'a>>,
    /// The rows that are no maze.
    pub left_over: Vec<Shape<'a>>,
}

impl<'a> Surroundings<'a> {
    pub fn check(&self, shape: &Shape<'a>) -> Result<(), Refusal<'a>> {
        let (text, grid) = (self.parsed.text, &shape.grid);
        let (height, width) = (grid.rows.len(), grid.width());
        if !Signs::of(grid).has_start()
            && let Some(place) = other_place(&self.parsed.values, true, shape)
        {
            return Err((text.fail(Cause::PlaceByNumbers, place.text), vec![grid.clone()]));
        }
        // A size tells where the rows end.
        let header = shape.block.and_then(|block| block.header);
        if let Some((header, &[one, other, ..])) = header.zip(header.and_then(numbers).as_deref()) {
            let error = Cause::SizeDiffers.about(header, &format!("{height} × {width}")).at(text.place(header));
            let is_right = [(height, width), (width, height)].contains(&(one, other));
            return if is_right { Ok(()) } else { Err((error, vec![grid.clone()])) };
        }
        // The letters of a spreadsheet's columns.
        if grid.is_spaced && height > 1 && width > 2 && grid.rows[0].cells.chars().eq(('A'..='Z').take(width)) {
            let without = Grid { rows: grid.rows[1..].into(), ..grid.clone() };
            return Err((text.fail(Cause::RowApart, grid.rows[0].text.trim_ascii()), vec![without, grid.clone()]));
        }
        let pieces: Vec<&Shape> =
            self.left_over.iter().filter(|other| self.could_belong(other, shape, width)).collect();
        let (first, rows) = match (pieces.first(), self.damaged_row(shape)) {
            (Some(first), _) => (first.text, pieces.iter().flat_map(|piece| piece.grid.rows.clone()).collect()),
            (None, Some(row)) => (row, Grid::of_lines(&[row], false).rows),
            (None, None) => return Ok(()),
        };
        let rows = sorted_by_key([grid.rows.clone(), rows].concat(), |row| offset_in(&text.clean, row.text));
        Err((text.fail(Cause::RowApart, first), vec![grid.clone(), Grid { rows, ..grid.clone() }]))
    }

    /// Whether rows without a start could be more rows of a maze of this width.
    fn could_belong(&self, other: &Shape, maze: &Shape, width: usize) -> bool {
        let has_width = other.grid.width() == width;
        let Some(block) = other.block else {
            // A set of signs is a constant, unless the maze is one string too.
            let is_constant = other.is_doubtful() && !other.value.is_list() && maze.value.kind != Kind::String;
            return has_width && other.grid.has(b"#.") && !is_constant && other.value.origin <= maze.value.origin;
        };
        // A selection may have begun after the first comment sign.
        if other.is_doubtful() || (other.value.origin > maze.value.origin && !block.is_comment) {
            return false;
        }
        // In a program, a line of another width is more likely a decoration.
        let is_uneven_row =
            !self.parsed.has_calls && other.grid.has(b".") && other.text.len() > 1 && !other.text.contains(' ');
        is_uneven_row || (has_width && (other.grid.has(b"#.") || maze.grid.has(b"01")))
    }

    /// What could be a row on a line beside the rows, although that line is none.
    pub fn damaged_row(&self, shape: &Shape<'a>) -> Option<&'a str> {
        self.neighbours(shape).into_iter().find_map(|line| row_in_line(line, &shape.grid))
    }

    /// A word on a line beside the rows, unless it labels an input or an output.
    pub fn title(&self, shape: &Shape<'a>) -> Option<&'a str> {
        let is_title = |line: &&str| matches!(role_of(line), None | Some(Role::Rows | Role::Title));
        self.neighbours(shape).into_iter().filter(|line| line.chars().all(is_letter)).find(is_title)
    }

    /// On either side of rows that no bracket encloses, the rest of their own line and the nearest line with a cell.
    fn neighbours(&self, shape: &Shape<'a>) -> Vec<&'a str> {
        let around = lines_around(&self.parsed.text.clean, shape.text, 2);
        let mut above: Vec<&str> = split_lines(&around[..offset_in(around, shape.text)]).collect();
        above.reverse();
        let below = split_lines(&around[offset_in(around, end_of(shape.text))..]).collect();
        let is_cell = |sign: char| is_letter(sign) || sign.is_ascii_digit() || sign == '#' || sign == '.';
        let mut neighbours = Vec::new();
        for lines in [above, below].iter().filter(|_| shape.is_open()) {
            for &line in lines[..1].iter().chain(lines[1..].iter().take(2).find(|line| line.contains(is_cell))) {
                if !self.mazes.iter().any(|maze| begins_in(line, maze.text) || begins_in(maze.text, line)) {
                    // In a string, a row may share its line with the code before the quote.
                    let after_quote = line.split_once(['"', '`']).map_or(line, |(_, row)| row);
                    neighbours.extend([line.trim_ascii(), after_quote.trim_ascii()]);
                }
            }
        }
        neighbours.retain(|line| !line.is_empty());
        neighbours
    }
}

/// A place that contradicts the walk from corner to corner in a grid of digits: `start = (0, 4)`, `bfs(grid, (0, 4))`.
/// Pairs in a list are more likely directions, so they need a label.
fn other_place<'v>(values: &'v [Value<'v>], may_lack_label: bool, shape: &Shape) -> Option<&'v Value<'v>> {
    let (rows, cols) = (shape.grid.rows.len(), shape.grid.width());
    let is_other_place = |value: &Value| {
        let parts = if value.items.is_empty() { std::slice::from_ref(value) } else { &value.items };
        let place: Option<Vec<usize>> = parts.iter().map(|number| number.content().parse().ok()).collect();
        match (value.role, place.as_deref()) {
            (Some(Role::Start), Some(place)) => place.iter().any(|&at| at != 0),
            (Some(Role::Target), Some(place)) => place.iter().any(|&at| at != rows - 1 && at != cols - 1),
            // As in "Start: row 2, column 0".
            (Some(Role::Start | Role::Target), None) => matches!(value.text, "row" | "x"),
            (_, Some(&[row, col])) if may_lack_label && value.is_list() => {
                ![(0, 0), (rows - 1, cols - 1), (rows, cols), (cols, rows)].contains(&(row, col))
            }
            _ => false,
        }
    };
    let mut outside = values.iter().filter(|value| value.origin <= shape.value.origin && value.text != shape.text);
    outside.find_map(|value| {
        if is_other_place(value) { Some(value) } else { other_place(&value.items, value.kind == Kind::Call, shape) }
    })
}

/// The part of a line that could be a row: one of the very width among words, or else the whole line.
fn row_in_line<'a>(line: &'a str, grid: &Grid) -> Option<&'a str> {
    let width = grid.width();
    let pieces: Vec<&str> = line.split(' ').filter(|piece| count_classes(piece).cells > 0).collect();
    let is_plain_row =
        |piece: &&str| piece.len() == width && width > 1 && piece.chars().all(is_square) && piece.contains(GROUND);
    if let Some(row) = pieces.iter().copied().filter(is_plain_row).find(|piece| !has_word(piece)) {
        return Some(row);
    }
    let counts = count_classes(line);
    let cells = counts.cells - counts.digits;
    // An escaped line end may have been broken.
    let could_be_row = if pieces.len() == 1 && cells > width && line.trim_start_matches('\\').contains('\\') {
        !line.contains('(')
    } else if has_word(line) {
        let is_label = role_of(line).is_some() || (line.ends_with(':') && counts.ground == 0);
        pieces.len() == 1 && cells == width && !is_label
    } else if line.contains(" = ") || line.trim_start_matches(['/', '*']).is_empty() {
        false
    } else {
        let is_digit_row = grid.has(b"01") && counts.odd > 0 && counts.cells == width && !line.starts_with('-');
        // One cell is more likely a sign of code, unless a row lacks it.
        let fewest_cells = if grid.uneven_row().is_some() { 1 } else { 2 };
        is_digit_row || cells == width || (cells >= fewest_cells && (counts.odd == 0 || counts.ground > 0))
    };
    could_be_row.then_some(line)
}
