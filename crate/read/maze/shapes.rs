//! The values that have a maze's shape: a block of rows, a list of rows, a matrix of cells, or a string.

use super::cells::{Grid, Row};
use crate::read::parse::{Block, GROUND, Kind, Label, Origin, Parsed, Value, split_lines};
use crate::read::text::{end_of, span};
use crate::read::words::{Role, has_word, is_call_to};
use bfs_core::error::Assumption;
use bfs_core::puzzles::maze::MAX_SIDE;
use bfs_core::scan::count_classes;

/// A set of signs has no more than the ground, the keys and the doors.
const MAX_SET: usize = 64;
/// The words in the names of functions that make a maze of their rows, and do not change them.
const PARSERS: &str = "grid maze board parse to load make build new create from";

/// Rows that stand together. They are a maze if they have a start, and are otherwise left over.
pub struct Shape<'a> {
    pub grid: Grid<'a>,
    /// The first of its values.
    pub value: &'a Value<'a>,
    pub text: &'a str,
    /// That of its own label, or of the value around it.
    pub role: Option<Role>,
    /// An item of its list that is no row, or the computed value that it is an operand of.
    pub flaw: Option<&'a Value<'a>>,
    pub block: Option<&'a Block<'a>>,
}

impl Shape<'_> {
    /// Whether no bracket tells where its rows end.
    pub fn is_open(&self) -> bool {
        self.value.kind != Kind::List || is_row_of_cells(self.value) || !self.value.has(&Value::is_quoted)
    }

    /// Whether it may be a program's own: an annotation such as `@Test`, an address, or a set of signs such as `".@"`.
    pub fn is_doubtful(&self) -> bool {
        let value = self.value;
        // Strings that are only joined or repeated are rows. Each operand asks, so only a short one is searched.
        let short_flaw = self.flaw.filter(|flaw| flaw.text.len() < MAX_SIDE);
        let is_literal = |operand: &Value| operand.is_quoted() || operand.kind == Kind::Number;
        let is_joined =
            short_flaw.is_some_and(|flaw| flaw.text.contains(['+', '*']) && flaw.items.iter().all(is_literal));
        if is_joined || matches!(self.role, Some(Role::Rows | Role::Input)) {
            return false;
        }
        let is_word = |row: &Row| !row.cells.contains('#') && !row.cells.contains("..") && has_small_word(&row.cells);
        let is_words = || self.grid.rows.iter().all(is_word);
        if !value.has(&Value::is_quoted) {
            return is_words();
        }
        let is_statement = self.flaw.is_some() && !value.text.starts_with('[');
        let is_flat = self.text == value.text && (value.kind == Kind::String || is_row_of_cells(value) || is_statement);
        let signs: Vec<char> = self.grid.rows.iter().flat_map(|row| row.cells.chars()).take(MAX_SET).collect();
        let is_set = signs.len() < MAX_SET && (1..signs.len()).all(|at| !signs[..at].contains(&signs[at]));
        (is_flat && is_set) || (!value.is_list() && is_words())
    }

    /// Whether doubtful rows may still be a maze, such as `"@.a"`: they have a key, and are no list with a name.
    pub fn is_tiny_maze(&self) -> bool {
        let has_key = |row: &Row| row.cells.contains(|key: char| key.is_ascii_lowercase()) && !has_word(&row.cells);
        self.grid.rows.iter().any(has_key) && !(self.value.is_list() && self.value.label == Label::Name)
    }

    /// What is doubtful, or has a name such as `path`, is neither better nor worse than a maze in a comment.
    pub fn origin(&self) -> Origin {
        match self.value.origin {
            Origin::Live if self.is_doubtful() => Origin::Comment,
            Origin::Output if self.role == Some(Role::Other) && self.grid.has(b"@") => Origin::Comment,
            origin => origin,
        }
    }
}

/// All shapes in the order of the text. `has_start` tells the parts of one maze from several mazes.
pub fn shapes<'a>(parsed: &'a Parsed<'a>, has_start: fn(&Grid) -> bool) -> Vec<Shape<'a>> {
    let mut finder = Finder { parsed, has_start, shapes: Vec::new() };
    finder.search(&parsed.values, None, None);
    finder.shapes
}

struct Finder<'a> {
    parsed: &'a Parsed<'a>,
    has_start: fn(&Grid) -> bool,
    shapes: Vec<Shape<'a>>,
}

impl<'a> Finder<'a> {
    /// `flaw` and `role` are those of the value around these.
    fn search(&mut self, values: &'a [Value<'a>], flaw: Option<&'a Value<'a>>, role: Option<Role>) {
        let mut parts: Vec<Shape> = Vec::new();
        for value in values {
            let role = value.role.filter(|_| value.label == Label::Name).or(role);
            let shape = self.shape_of(value);
            let own_flaw = shape.as_ref().and_then(|shape| shape.flaw);
            let flaw = flaw.filter(|_| value.label != Label::Name);
            let shape = shape.map(|shape| Shape { flaw: flaw.or(own_flaw), role, ..shape });
            if !parts.last().zip(shape.as_ref()).is_some_and(|(last, next)| self.continues(last, next)) {
                self.add(std::mem::take(&mut parts));
            }
            match (shape, value.kind) {
                (Some(shape), _) if own_flaw.is_none() => parts.push(shape),
                // The start may be in the item that is no row.
                (Some(shape), _) => {
                    self.shapes.push(shape);
                    self.search(&value.items, own_flaw, role);
                }
                (None, Kind::Computed) => self.search(&value.items, Some(value), role),
                (None, Kind::String) => self.search(&value.items, flaw, role),
                (None, _) => {
                    // What holds for a list holds for its items, but not for a call's arguments or a block's statements.
                    let (flaw, role) = if value.text.starts_with('[') { (flaw, role) } else { (None, None) };
                    self.search(&value.items, computes_rows(value).then_some(value).or(flaw), role);
                }
            }
        }
        self.add(parts);
    }

    /// Whether rows go on with those before: as lists that are printed one to a line, or after an empty line.
    fn continues(&self, last: &Shape, next: &Shape) -> bool {
        let between = span(&self.parsed.text.clean, end_of(last.text), &next.text[..0]);
        let is_printed_row = |shape: &Shape| shape.value.kind == Kind::List && is_row_of_cells(shape.value);
        // Where blanks are cells, a line of them may be a row.
        let may_span_gap = |shape: &Shape| shape.block.is_some() && (shape.grid.has(b".0") || between == "\n\n");
        let is_same_width = last.grid.rows[0].cells.len() == next.grid.rows[0].cells.len();
        between.contains('\n')
            && between.bytes().all(|byte| b" \t\n,".contains(&byte))
            && last.value.origin == next.value.origin
            && ((is_printed_row(last) && is_printed_row(next) && next.value.gap.line_ends == 1)
                || (may_span_gap(last) && may_span_gap(next) && is_same_width))
    }

    /// Adds parts that follow one another as one maze, unless they are blocks and several are mazes by themselves.
    fn add(&mut self, mut parts: Vec<Shape<'a>>) {
        if let [first, second, ..] = &parts[..] {
            let mazes = parts.iter().filter(|part| (self.has_start)(&part.grid)).count();
            let is_double_spaced = parts.iter().all(|part| part.grid.rows.len() == 1) && mazes < parts.len();
            let grid = if first.block.is_none() {
                matrix(parts.iter().map(|part| part.value))
            } else if mazes < 2 || is_double_spaced {
                let blocks: Vec<&[&str]> = parts.iter().filter_map(|part| Some(&part.block?.rows[..])).collect();
                let mut grid = Grid::of_lines(&blocks.concat(), false);
                grid.assumptions.push((Assumption::RowsJoined, second.text));
                grid
            } else {
                return self.shapes.extend(parts);
            };
            let text = span(&self.parsed.text.clean, first.text, parts[parts.len() - 1].text);
            parts = vec![Shape { grid, text, ..parts.swap_remove(0) }];
        }
        self.shapes.extend(parts);
    }

    fn shape_of(&self, value: &'a Value<'a>) -> Option<Shape<'a>> {
        let (mut block, mut flaw) = (None, None);
        let grid = match value.kind {
            Kind::Rows(index) => Grid::of_lines(&block.insert(&self.parsed.blocks[index as usize]).rows, false),
            Kind::String => Grid::of_lines(&[row_in(value).filter(|row| has_ground(row))?], true),
            // A call's arguments may be the rows, as in `maze("@.", ".a")`.
            Kind::Call if value.items.iter().any(|item| item.has(&Value::is_list)) => return None,
            Kind::List | Kind::Run | Kind::Call => self.list(value, &mut flaw)?,
            _ => return None,
        };
        (!grid.rows.is_empty()).then_some(Shape { grid, value, text: value.text, role: None, flaw, block })
    }

    /// A list of rows or a matrix. Its flaw is the first item that is no row.
    fn list(&self, list: &'a Value<'a>, flaw: &mut Option<&'a Value<'a>>) -> Option<Grid<'a>> {
        let is_list_row = |item: &Value| {
            item.is_list() && (is_row_of_cells(item) || matches!(&item.items[..], [row] if row_in(row).is_some()))
        };
        let first = list.items.iter().find(|item| is_list_row(item) || row_in(item).is_some());
        let is_matrix = first.is_some_and(is_list_row);
        let is_row = |item: &&Value| {
            item.label != Label::Name && if is_matrix { is_list_row(item) } else { row_in(item).is_some() }
        };
        *flaw = list.items.iter().find(|item| !is_row(item) || (!is_matrix && item.label == Label::Words));
        let rows: Vec<&Value> = list.items.iter().filter(is_row).collect();
        let has_ground = rows.iter().any(|row| row.has(&|part| row_in(part).is_some_and(has_ground)));
        if rows.is_empty() || (!has_ground && flaw.is_some_and(|flaw| flaw.kind != Kind::Computed)) {
            return None;
        }
        if is_matrix {
            // One list in parentheses, or beside its answer, is no matrix.
            let is_answered = flaw
                .is_some_and(|flaw| matches!(flaw.kind, Kind::Number | Kind::String) && !flaw.text.contains(GROUND));
            return (rows.len() > 1 || !(is_answered || list.text.starts_with('('))).then(|| matrix(rows.into_iter()));
        }
        // Single cells stand a row to a line. In a list they may also be a column, but not as C's characters.
        let lines = || list.items.chunk_by(|_, next| next.gap.line_ends == 0);
        let is_characters = list.text.starts_with('{') && rows[0].text.starts_with('\'');
        if is_row_of_cells(list) && (is_characters || (2..rows.len()).contains(&lines().count())) {
            let text_of = |cells: &[Value]| span(&self.parsed.text.clean, cells[0].text, cells[cells.len() - 1].text);
            let rows =
                lines().map(|cells| Row { cells: cells.iter().map(Value::content).collect(), text: text_of(cells) });
            return Some(Grid { rows: rows.collect(), is_spaced: true, ..Grid::default() })
                .filter(|grid| grid.uneven_row().is_none());
        }
        let lines: Vec<&str> = rows.iter().filter_map(|row| row_in(row)).collect();
        // Without quotes, rows of different lengths are more likely one row with a stray gap.
        *flaw = flaw.or(rows.iter().copied().find(|row| !row.is_quoted() && row.text.len() != rows[0].text.len()));
        let is_legend = is_row_of_cells(list) && list.kind == Kind::Run;
        let is_rectangle = || lines.iter().all(|line| line.len() == lines[0].len() && !has_small_word(line));
        (!is_legend && (has_ground || list.role == Some(Role::Rows) || is_row_of_cells(list) || is_rectangle()))
            .then(|| Grid::of_lines(&lines, true))
    }
}

/// Whether a call or a comprehension that is called the maze may change the rows that it is given.
fn computes_rows(value: &Value) -> bool {
    value.role == Some(Role::Rows)
        && value.label == Label::Name
        && match value.kind {
            Kind::Call => !is_call_to(value.text, PARSERS),
            _ => value.text.starts_with('[') && value.items.iter().any(|item| item.kind == Kind::Computed),
        }
}

/// The rows of lists of cells, or of lists that each hold one row.
fn matrix<'a>(lists: impl Iterator<Item = &'a Value<'a>>) -> Grid<'a> {
    let mut grid = Grid::default();
    for list in lists {
        grid.is_spaced |= list.items.len() > 1;
        grid.rows.push(Row { cells: list.items.iter().map(Value::content).collect(), text: list.text });
    }
    grid
}

/// Whether a list holds single cells, or one row without quotes.
pub fn is_row_of_cells(list: &Value) -> bool {
    let is_cell = |item: &Value| item.is_scalar() && item.label == Label::None && item.content().chars().count() == 1;
    match &list.items[..] {
        [] => false,
        [row] if row.kind == Kind::String && !row.is_quoted() => true,
        cells => cells.iter().all(is_cell),
    }
}

/// The one line in a string, or a number that may be a cell.
fn row_in<'a>(value: &Value<'a>) -> Option<&'a str> {
    match value.kind {
        Kind::String if value.items.is_empty() => Some(value.content()).filter(|row| !row.is_empty()),
        Kind::String => {
            let mut lines = split_lines(value.content()).filter(|line| !line.is_empty());
            lines.next().filter(|row| count_classes(row).odd < 2 && lines.next().is_none())
        }
        Kind::Number if value.text.len() == 1 => Some(value.text),
        _ => None,
    }
}

/// Whether a text is mostly cells, with ground among them, and is no sentence.
fn has_ground(row: &str) -> bool {
    let counts = count_classes(row);
    let is_prose = counts.gaps + counts.odd > 0 && has_word(row) && !row.contains("##") && !row.contains("..");
    row.contains(GROUND) && counts.odd <= counts.cells && !is_prose
}

fn has_small_word(row: &str) -> bool {
    has_word(row) && row.contains(|letter: char| letter.is_ascii_lowercase())
}
