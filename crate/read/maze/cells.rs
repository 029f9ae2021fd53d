//! Takes the cells from a maze's rows. The hard part is blank space, which can be an indent, a gap between cells, or
//! an open cell.

use crate::read::text::Text;
use bfs_core::error::{Assumption, Cause, Error, Note};
use bfs_core::puzzles::maze::MAX_SIDE;
use bfs_core::scan::{cells_apart, find_any};

/// A refusal, and the grids that could be meant.
pub type Refusal<'a> = (Error, Vec<Grid<'a>>);

#[derive(Clone)]
pub struct Row<'a> {
    /// A character for each cell, as it was typed.
    pub cells: String,
    /// Where they stand.
    pub text: &'a str,
}

#[derive(Clone, Default)]
pub struct Grid<'a> {
    pub rows: Vec<Row<'a>>,
    /// Whether each cell stood on its own, as in a matrix.
    pub is_spaced: bool,
    /// The conventions that were applied, and where.
    pub assumptions: Vec<(Assumption, &'a str)>,
}

impl<'a> Grid<'a> {
    /// Takes the cells from lines. Within quotes, blanks are padding only around dotted rows of one width.
    pub fn of_lines(lines: &[&'a str], is_quoted: bool) -> Self {
        let mut grid =
            Self { rows: lines.iter().map(|&text| Row { cells: text.into(), text }).collect(), ..Self::default() };
        // A fast path for plain rows.
        if !grid.has(b" \t|,;+>\xe2") {
            return grid;
        }
        if let Some(at) = grid.find('…') {
            grid.assumptions.push((Assumption::Ellipsis, at));
            grid = grid.replacing('…', "...");
        }
        let is_separator = |&separator: &char| lines.iter().all(|line| line.contains(separator)) || !is_quoted;
        if !['|', '\t', ',', ';'].into_iter().filter(is_separator).any(|separator| grid.split_fields(separator)) {
            if !is_quoted || (grid.has(b".") && grid.are_alike(0, |row| row.trim_ascii().len())) {
                grid.remove_indent();
            }
            grid.remove_gaps();
        }
        grid
    }

    pub fn has(&self, signs: &[u8]) -> bool {
        self.rows.iter().any(|row| find_any(&row.cells, signs).is_some())
    }

    /// All cells, row by row.
    pub fn cells(&self) -> String {
        self.rows.iter().map(|row| row.cells.as_str()).collect()
    }

    /// The first place where a sign was typed.
    pub fn find(&self, sign: char) -> Option<&'a str> {
        self.rows.iter().filter(|row| row.cells.contains(sign)).find_map(|row| row.text.matches(sign).next())
    }

    pub fn width(&self) -> usize {
        self.rows.iter().map(|row| row.cells.len()).max().unwrap_or(0)
    }

    /// The first row whose width differs from that of the middle one.
    pub fn uneven_row(&self) -> Option<&Row<'a>> {
        let width = self.rows[(self.rows.len() - 1) / 2].cells.chars().count();
        self.rows.iter().find(|row| row.cells.chars().count() != width)
    }

    pub fn replacing(&self, sign: char, other: &str) -> Self {
        let mut grid = self.clone();
        grid.edit(&|row| row.replace(sign, other));
        grid
    }

    pub fn edit(&mut self, change: &dyn Fn(&str) -> String) {
        self.rows.iter_mut().for_each(|row| row.cells = change(&row.cells));
    }

    /// Whether the rows from this one on all have the same measure.
    fn are_alike(&self, from: usize, measure: fn(&str) -> usize) -> bool {
        self.rows[from..].windows(2).all(|pair| measure(&pair[0].cells) == measure(&pair[1].cells))
    }

    /// Keeps what stands between separators, if that is single cells. An empty field becomes a blank.
    fn split_fields(&mut self, separator: char) -> bool {
        if !self.rows.iter().any(|row| row.cells.trim_ascii().contains(separator)) {
            return false;
        }
        let fields = |row: &Row| {
            let line = row.cells.trim_matches(' ');
            cells_apart(line.strip_prefix('|').and_then(|line| line.strip_suffix('|')).unwrap_or(line), separator)
        };
        let Some(split) = self.rows.iter().map(fields).collect::<Option<Vec<String>>>() else { return false };
        self.rows.iter_mut().zip(split).for_each(|(row, cells)| row.cells = cells);
        self.is_spaced = true;
        // A spreadsheet may pad its table with empty fields.
        if separator != '|' {
            let ((start, end), has_dots) = (self.edges(), self.has(b"."));
            self.edit(&|row| if has_dots { row.trim_ascii_end() } else { row }.chars().take(end).skip(start).collect());
            self.rows.retain(|row| !row.cells.is_empty());
        }
        true
    }

    /// The first column that is not all blank, and the one after the last.
    fn edges(&self) -> (usize, usize) {
        let start = self.rows.iter().map(|row| indent(&row.cells)).min();
        (start.unwrap_or(0), self.rows.iter().map(|row| row.cells.trim_ascii_end().len()).max().unwrap_or(0))
    }

    fn remove_indent(&mut self) {
        let begins_with = |row: &Row, sign| row.cells.trim_ascii().starts_with(sign);
        // The margins of a Kotlin or Scala string, a diff and a quoted mail. The first row may lack its own.
        let is_margin =
            |&sign: &char| self.rows[usize::from(self.rows.len() > 2)..].iter().all(|row| begins_with(row, sign));
        if let Some(sign) = ['|', '+', '>'].into_iter().find(is_margin) {
            self.edit(&|row| row.trim_ascii_start().strip_prefix(sign).unwrap_or(row).into());
        }
        let (has_dots, (start, end)) = (self.has(b"."), self.edges());
        // Rows of one width are aligned, wherever they begin. A copy often loses the first row's indent.
        let is_aligned = self.are_alike(0, |row| row.trim_ascii().len()) && (has_dots || self.are_alike(1, indent));
        let indented = self.rows.iter().find(|row| indent(&row.cells) > 0).filter(|_| is_aligned || start > 0);
        if let Some(row) = indented.filter(|_| !has_dots && !self.rows.iter().all(|row| begins_with(row, '#'))) {
            self.assumptions.push((Assumption::IndentIgnored, row.text));
        }
        self.edit(&|row| {
            // Blanks fill a row up only in a maze that draws its open cells as blanks.
            let end = if has_dots || is_aligned { row.trim_ascii_end().len() } else { row.len().min(end) };
            row.get(if is_aligned { indent(row) } else { start }..end).unwrap_or(row).into()
        });
    }

    /// Closes up cells that are spaced out, and splits a line that holds several rows.
    fn remove_gaps(&mut self) {
        let has_open_sign = self.has(b".0O");
        if let [Row { text, .. }] = self.rows[..] {
            let rows: Vec<&str> = text.split([' ', ',', '\t']).filter(|row| !row.is_empty()).collect();
            if has_open_sign && rows.len() > 1 && rows.iter().all(|row| row.len() > 1 && row.len() == rows[0].len()) {
                *self = Self { assumptions: vec![(Assumption::RowsSplit, rows[0])], ..Self::of_lines(&rows, true) };
            }
        }
        let is_spaced = self.rows.iter().any(|row| row.cells.trim_ascii().contains(' '))
            && self.rows.iter().all(|row| cells_apart(&row.cells, ' ').is_some());
        // In a single row without open cells, the blanks could as well be those.
        if !is_spaced || (self.rows.len() == 1 && !has_open_sign) {
            return;
        }
        if self.rows.iter().all(|row| row.cells.chars().skip(1).step_by(2).all(|gap| gap == ' ')) {
            self.edit(&|row| row.chars().step_by(2).collect());
        } else if has_open_sign || self.are_alike(0, |row| row.split_ascii_whitespace().count()) {
            self.edit(&|row| row.replace(' ', ""));
        } else {
            return;
        }
        self.is_spaced = true;
        self.assumptions.extend((!has_open_sign).then_some((Assumption::SpacesAsGaps, self.rows[0].text)));
    }

    /// Makes the blanks that are left open cells, and gives the notes for all that was done to the rows.
    pub fn settle(&mut self, text: &Text) -> Result<Vec<Note>, Refusal<'a>> {
        if let Some(row) = self.rows.get(MAX_SIDE).or(self.rows.iter().find(|row| row.cells.len() > 4 * MAX_SIDE)) {
            return Err((text.fail(Cause::MazeTooLarge, row.text), Vec::new()));
        }
        let uneven = self.uneven_row().map(|row| (Assumption::UnevenRows, row.text));
        let cut =
            self.rows.iter().find(|row| row.cells == "..." || row.text.contains('…')).filter(|_| uneven.is_some());
        if let Some(row) = cut {
            return Err((text.fail(Cause::CutShort, row.text.trim_ascii()), vec![]));
        }
        if let Some(row) = self.rows.iter().find(|row| row.cells.contains(' ')) {
            let blank = row.text.trim_ascii().matches(' ').next().unwrap_or(row.text);
            if !self.has_blanks_for_cells() {
                let without_gaps = (!self.is_spaced).then(|| self.replacing(' ', ""));
                return Err((
                    text.fail(Cause::Blank, blank),
                    [self.replacing(' ', ".")].into_iter().chain(without_gaps).collect(),
                ));
            }
            *self = self.replacing(' ', ".");
            self.assumptions.push((Assumption::SpacesAsCells, blank));
        }
        Ok(self.assumptions.iter().chain(&uneven).map(|&(assumption, at)| text.note(assumption, at, [""; 2])).collect())
    }

    /// Beside dots, blanks are cells only if they fill a rectangle, and no whole column of it. Empty fields must fill
    /// one too. In a single row of spaced cells, blanks could as well be gaps.
    fn has_blanks_for_cells(&self) -> bool {
        let is_blank_column = |column| self.rows.iter().all(|row| row.cells.as_bytes().get(column) == Some(&b' '));
        match &self.rows[..] {
            _ if self.has(b".") => self.uneven_row().is_none() && !(0..self.width()).any(is_blank_column),
            _ if self.is_spaced => self.uneven_row().is_none(),
            [row] => cells_apart(&row.cells, ' ').is_none(),
            _ => true,
        }
    }

    /// Moves an error's place from a row and a column to where that cell was typed.
    pub fn locate(&self, text: &Text, error: Error) -> Error {
        let Some(place) = error.place() else { return error };
        let row = &self.rows[place.line - 1];
        let cells: Vec<char> = row.cells.chars().take(place.column).collect();
        let sign = cells[cells.len() - 1];
        let typed = row.text.matches(sign).nth(cells.iter().filter(|&&cell| cell == sign).count() - 1);
        error.at(text.place(typed.unwrap_or(row.text)))
    }
}

fn indent(row: &str) -> usize {
    row.len() - row.trim_ascii_start().len()
}
