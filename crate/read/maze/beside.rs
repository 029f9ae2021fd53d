//! What stands beside a maze and may make it another one: a size, a line, other rows, or a start given by numbers.

use super::cells::{Doubt, Grid, Row};
use super::shapes::Shape;
use super::signs::Signs;
use crate::read::parse::{Parsed, Value, numbers, split_lines};
use crate::read::text::{begins_in, end_of, lines_around, offset_in};
use crate::read::words::{Role, has_word, is_letter, role_of};
use bfs_core::error::{Assumption, Cause, Note};
use bfs_core::scan::census;

pub struct Beside<'a> {
    pub parsed: &'a Parsed<'a>,
    pub mazes: Vec<Shape<'a>>,
    /// The rows that are no maze.
    pub left_over: Vec<Shape<'a>>,
}

impl<'a> Beside<'a> {
    /// Gives the note for a title, if the maze has one.
    pub fn check(&self, shape: &Shape<'a>) -> Result<Option<Note>, Doubt<'a>> {
        let (text, grid) = (self.parsed.text, &shape.grid);
        let (height, width) = (grid.rows.len(), grid.width());
        self.check_places(shape)?;
        // A size tells where the rows end.
        let header = shape.block.and_then(|block| block.header);
        if let Some((header, [one, other, ..])) = header.zip(header.and_then(numbers).as_deref()) {
            let error = Cause::SizeDiffers.about(header, &format!("{height} × {width}")).at(text.place(header));
            let is_right = [(height, width), (width, height)].contains(&(*one, *other));
            return if is_right { Ok(None) } else { Err((error, vec![grid.clone()])) };
        }
        let apart = |part: &str, rows: Vec<Row<'a>>| {
            let mut joined = grid.clone();
            let at = if part.as_ptr() < shape.text.as_ptr() { 0 } else { height };
            joined.rows.splice(at..at, rows);
            (text.fail(Cause::RowApart, part), vec![grid.clone(), joined])
        };
        let is_piece = |other: &&Shape| {
            // A selection may have begun after the first comment sign.
            let is_peer = other.value.standing <= shape.value.standing || other.block.is_some_and(|it| it.is_comment);
            let has_like_cells = other.grid.has(b"#.") || (other.block.is_some() && grid.has(b"01"));
            is_peer && other.grid.width() == width && has_like_cells && (other.value.is_list() || !other.is_doubtful())
        };
        if let Some(piece) = self.left_over.iter().find(is_piece) {
            return Err(apart(piece.text, piece.grid.rows.clone()));
        }
        let lines = self.neighbours(shape);
        if let Some(&line) = lines.iter().find(|line| could_be_row(line, grid)) {
            return Err(apart(line, Grid::of_lines(&[line], false).rows));
        }
        let is_title = |line: &&str| line.chars().all(is_letter) && role_of(line).is_none_or(|role| role == Role::Rows);
        Ok(lines.into_iter().find(is_title).map(|title| text.note(Assumption::LeftOut, title, [title, ""])))
    }

    /// The nearest lines with cells above and below rows that no bracket encloses, unless they are another maze's.
    pub fn neighbours(&self, shape: &Shape<'a>) -> Vec<&'a str> {
        let around = lines_around(&self.parsed.text.clean, shape.text, 2);
        let above = split_lines(&around[..offset_in(around, shape.text)]).collect::<Vec<_>>().into_iter().rev();
        let below = split_lines(&around[offset_in(around, end_of(shape.text))..]);
        // On either side, the rest of the row's own line comes first.
        let nearest = [Vec::from_iter(above), Vec::from_iter(below)].map(|lines| {
            let has_cells = |line: &&str| {
                line.contains(|sign: char| is_letter(sign) || sign.is_ascii_digit() || sign == '#' || sign == '.')
            };
            [Some(lines[0]), lines[1..].iter().copied().take(2).find(has_cells)]
        });
        let is_maze = |line: &str| self.mazes.iter().any(|it| begins_in(line, it.text) || begins_in(it.text, line));
        // In a string, a row may share its line with the code before the quote.
        let pieces = |line: &'a str| [line, line.split_once(['"', '`']).map_or(line, |(_, row)| row)];
        nearest
            .into_iter()
            .flatten()
            .flatten()
            .filter(|line| shape.is_open() && !is_maze(line))
            .flat_map(pieces)
            .map(str::trim_ascii)
            .filter(|line| !line.is_empty())
            .collect()
    }

    /// A grid of digits is walked from corner to corner, which `start = (0, 4)` would contradict.
    fn check_places(&self, shape: &Shape<'a>) -> Result<(), Doubt<'a>> {
        let grid = &shape.grid;
        let is_elsewhere = |value: &&Value| {
            let corner = match value.role {
                Some(Role::Start) => [0, 0],
                Some(Role::Target) => [grid.rows.len() - 1, grid.width() - 1],
                _ => return false,
            };
            value.items.len() == 2 && !value.items.iter().map(|item| item.content().parse()).eq(corner.map(Ok))
        };
        let place = self.parsed.values.iter().find(is_elsewhere).filter(|_| !Signs::of(grid).has_start());
        place.map_or(Ok(()), |it| Err((self.parsed.text.fail(Cause::PlaceByNumbers, it.text), vec![grid.clone()])))
    }
}

/// Whether a line has the cells of a row, whatever other signs it has. With a word in it, it must be of the very width.
pub fn could_be_row(line: &str, grid: &Grid) -> bool {
    let (counts, width) = (census(line), grid.width());
    let cells = counts.cells - counts.digits;
    let pieces = line.split(' ').filter(|piece| census(piece).cells > 0).count();
    // An escaped line end may have been broken.
    if pieces == 1 && cells > width && line.trim_start_matches('\\').contains('\\') && !line.contains('(') {
        return true;
    }
    if has_word(line) {
        let is_label = role_of(line).is_some() || (line.ends_with(':') && counts.ground == 0);
        return pieces == 1 && cells == width && !is_label;
    }
    let is_code = line.contains(" = ") || line.trim_start_matches(['/', '*']).is_empty();
    let is_digit_row = grid.has(b"01") && counts.odd > 0 && counts.cells == width && !line.starts_with('-');
    !is_code
        && (is_digit_row
            || cells == width
            || (cells > usize::from(grid.uneven_row().is_none()) && (counts.odd == 0 || counts.ground > 0)))
}
