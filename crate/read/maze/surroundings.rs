//! What stands beside a maze and may make it another one: a size, a line, other rows, or a start given by numbers.

use super::cells::{Grid, Refusal, Row};
use super::shapes::Shape;
use super::signs::Signs;
use crate::read::parse::{Kind, Label, Parsed, Value, numbers, split_lines};
use crate::read::text::{begins_in, end_of, lines_around, offset_in};
use crate::read::words::{Role, has_word, is_letter, role_of};
use bfs_core::error::{Assumption, Cause, Note};
use bfs_core::scan::count_classes;
use bfs_core::sorted_by_key;

pub struct Surroundings<'a> {
    pub parsed: &'a Parsed<'a>,
    pub mazes: Vec<Shape<'a>>,
    /// The rows that are no maze.
    pub left_over: Vec<Shape<'a>>,
}

impl<'a> Surroundings<'a> {
    /// Gives the note for a title, if the maze has one.
    pub fn check(&self, shape: &Shape<'a>) -> Result<Option<Note>, Refusal<'a>> {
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
        // Offers the maze without these rows, and with them in the order of the text.
        let apart = |part: &str, rows: Vec<Row<'a>>| {
            let rows = sorted_by_key([grid.rows.clone(), rows].concat(), |row| offset_in(&text.clean, row.text));
            (text.fail(Cause::RowApart, part), vec![grid.clone(), Grid { rows, ..grid.clone() }])
        };
        // The letters of a spreadsheet's columns.
        if grid.is_spaced && height > 1 && width > 2 && grid.rows[0].cells.chars().eq(('A'..='Z').take(width)) {
            let without = Grid { rows: grid.rows[1..].into(), ..grid.clone() };
            return Err((text.fail(Cause::RowApart, grid.rows[0].text.trim_ascii()), vec![without, grid.clone()]));
        }
        let is_piece = |other: &&Shape| {
            // A selection may have begun after the first comment sign.
            let is_peer = other.value.origin <= shape.value.origin || other.block.is_some_and(|it| it.is_comment);
            // Outside a program, rows of any width are no decoration.
            let is_bare_rows = !self.parsed.has_calls
                && other.block.is_some()
                && other.grid.has(b".")
                && !other.text.contains(' ')
                && other.text.len() > 1;
            let has_like_cells = other.grid.has(b"#.") || (other.block.is_some() && grid.has(b"01"));
            is_peer
                && (other.grid.width() == width || is_bare_rows)
                && has_like_cells
                && (other.value.is_list() || !other.is_doubtful() || shape.value.kind == Kind::String)
        };
        let pieces: Vec<&Shape> = self.left_over.iter().filter(is_piece).collect();
        if let Some(first) = pieces.first() {
            return Err(apart(first.text, pieces.iter().flat_map(|piece| piece.grid.rows.clone()).collect()));
        }
        let lines = self.neighbours(shape);
        if let Some(row) = lines.iter().find_map(|line| row_in_line(line, grid)) {
            return Err(apart(row, Grid::of_lines(&[row], false).rows));
        }
        let is_title = |line: &&str| {
            line.chars().all(is_letter) && role_of(line).is_none_or(|role| matches!(role, Role::Rows | Role::Title))
        };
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

    /// A grid of digits is walked from corner to corner, which `start = (0, 4)` or `bfs(grid, (0, 4))` may contradict.
    fn check_places(&self, shape: &Shape<'a>) -> Result<(), Refusal<'a>> {
        let (height, width) = (shape.grid.rows.len(), shape.grid.width());
        let is_elsewhere = |value: &&Value| {
            let numbers = if value.is_list() || (value.kind == Kind::Call && value.role.is_some()) {
                &value.items[..]
            } else {
                std::slice::from_ref(*value)
            };
            let numbers: Option<Vec<usize>> = numbers.iter().map(|number| number.content().parse().ok()).collect();
            let is_elsewhere = match (value.role, numbers.as_deref()) {
                (Some(Role::Start), Some(place)) => place.iter().any(|&number| number != 0),
                (Some(Role::Target), Some(place)) => {
                    place.iter().any(|&number| number != height - 1 && number != width - 1)
                }
                // As in "Start: row 2, column 0".
                (Some(Role::Start | Role::Target), None) => !self.parsed.has_calls && value.label == Label::Name,
                (_, Some(&[row, col])) => {
                    ![(0, 0), (height - 1, width - 1), (height, width), (width, height)].contains(&(row, col))
                }
                _ => false,
            };
            is_elsewhere && value.origin <= shape.value.origin && !begins_in(shape.text, value.text)
        };
        let place = (!Signs::of(&shape.grid).has_start())
            .then(|| find_place(&self.parsed.values, true, &is_elsewhere))
            .flatten();
        place
            .map_or(Ok(()), |it| Err((self.parsed.text.fail(Cause::PlaceByNumbers, it.text), vec![shape.grid.clone()])))
    }
}

/// The first value that passes a test, among those that stand alone, have a label or are arguments. Pairs in a list
/// are more likely directions.
fn find_place<'v>(
    values: &'v [Value<'v>],
    may_lack_label: bool,
    test: &dyn Fn(&&Value) -> bool,
) -> Option<&'v Value<'v>> {
    values.iter().find_map(|value| {
        let own = Some(value).filter(|_| may_lack_label || value.role.is_some()).filter(test);
        own.or_else(|| find_place(&value.items, value.kind == Kind::Call, test))
    })
}

/// The part of a line that could be a row: one of the very width among words, or else the whole line.
pub fn row_in_line<'a>(line: &'a str, grid: &Grid) -> Option<&'a str> {
    let width = grid.width();
    let is_row = |piece: &&str| {
        let counts = count_classes(piece);
        width > 1
            && piece.len() == width
            && counts.cells - counts.digits == width
            && counts.ground > 0
            && !has_word(piece)
    };
    line.split(' ').find(is_row).or(could_be_row(line, grid).then_some(line))
}

/// Whether a line has the cells of a row, whatever other signs it has. With a word in it, it must be of the very width.
fn could_be_row(line: &str, grid: &Grid) -> bool {
    let (counts, width) = (count_classes(line), grid.width());
    let cells = counts.cells - counts.digits;
    let pieces = line.split(' ').filter(|piece| count_classes(piece).cells > 0).count();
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
    // One cell is more likely a sign of code, unless a row lacks it.
    let fewest_cells = if grid.uneven_row().is_some() { 1 } else { 2 };
    !is_code && (is_digit_row || cells == width || (cells >= fewest_cells && (counts.odd == 0 || counts.ground > 0)))
}
