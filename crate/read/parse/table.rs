//! Columns under a header, as from a spreadsheet or in Markdown.

use super::blocks::is_table_rule;
use crate::read::words::{Role, is_letter, role_of};

const SEPARATORS: [&str; 5] = ["|", "\t", ",", ";", "  "];
const MAX_HEADINGS: usize = 16;
/// Those of all cases together. So many cases are refused anyway.
const MAX_COLUMNS: usize = 1000;

pub struct Table<'a> {
    /// In bytes.
    pub length: usize,
    /// For each case, each column's heading with its cells.
    pub columns: Vec<(&'a str, Vec<&'a str>)>,
}

/// The table whose header is the text's first line. Its column of targets or passcodes tells its cases apart.
pub fn table(text: &str) -> Option<Table<'_>> {
    let (header, rest) = text.split_at(text.find(|next| !is_letter(next) && !" \t|;,\"`*_12".contains(next))?);
    let lines = rest.strip_prefix('\n')?.split('\n');
    let separator = SEPARATORS.into_iter().find(|separator| header.trim_ascii().contains(separator))?;
    let headings = cells(header, separator);
    let is_key = |heading: &&str| matches!(role_of(heading), Some(Role::Target | Role::Passcode | Role::Input));
    let key = headings.iter().position(|heading| is_key(heading) && heading.split(' ').count() < 3)?;
    if headings.len() > MAX_HEADINGS
        || !headings.iter().all(|it| it.contains(is_letter) && !it.contains([',', ';', '|']))
    {
        return None;
    }
    let mut table = Table { length: header.len(), columns: Vec::new() };
    let (mut case_key, mut is_after_empty) = (None, false);
    for line in lines {
        let row = cells(line, separator);
        let has_label = line.contains([':', '=']) && line.contains(is_letter);
        // After an empty line, only a row with a separator goes on with the table.
        let is_apart =
            std::mem::replace(&mut is_after_empty, row.is_empty()) && !row.is_empty() && !line.contains(separator);
        if is_apart || has_label || row.len() > headings.len() || table.columns.len() > MAX_COLUMNS {
            break;
        }
        table.length += line.len() + 1;
        if row.is_empty() || is_table_rule(line) {
            continue;
        }
        // A row goes on with the case above if it has no key, or the same one beside single values.
        let row_key = row.get(key).copied().filter(|cell| !cell.is_empty());
        let has_lists = row.iter().any(|cell| cell.contains([' ', ',', '[']));
        let is_new_case = table.columns.is_empty() || (row_key.is_some() && (row_key != case_key || has_lists));
        if is_new_case {
            case_key = row_key;
            table.columns.extend(headings.iter().map(|&heading| (heading, Vec::new())));
        }
        let first_column = table.columns.len() - headings.len();
        for (column, cell) in row.into_iter().enumerate().filter(|&(column, _)| is_new_case || column != key) {
            table.columns[first_column + column].1.push(cell);
        }
    }
    (!table.columns.is_empty()).then_some(table)
}

/// Splits a line at a separator, except within quotes or brackets. Empty cells at its end are left off.
fn cells<'a>(line: &'a str, separator: &str) -> Vec<&'a str> {
    let line = line.trim_matches(' ');
    let line = line.strip_prefix('|').and_then(|line| line.strip_suffix('|')).unwrap_or(line);
    let (mut cells, mut start, mut closing) = (Vec::new(), 0, None);
    for (at, character) in line.char_indices() {
        match (closing, character) {
            (Some(wanted), _) if wanted == character => closing = None,
            (None, '[') => closing = Some(']'),
            (None, '"') => closing = Some('"'),
            (None, _) if at >= start && line[at..].starts_with(separator) => {
                cells.push(line[start..at].trim_ascii());
                start = line.len() - line[at + separator.len()..].trim_start_matches(' ').len();
            }
            _ => {}
        }
    }
    cells.push(line[start..].trim_ascii());
    cells.iter_mut().filter(|cell| **cell == "\"\"").for_each(|cell| *cell = &cell[..0]);
    while cells.pop_if(|cell| cell.is_empty()).is_some() {}
    cells
}
