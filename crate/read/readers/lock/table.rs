//! A lock in columns under a header, as in Markdown or a spreadsheet.

use super::groups::{Groups, SEPARATORS};
use super::role::Role;
use crate::read::quote::is_double_quote;
use crate::read::source::Source;
use crate::read::text::{is_digit, is_line_end, is_word_part, trim};

/// A header stands within this many characters of the text's start.
const MAX_TOP: usize = 20_000;
/// No header is longer than this many bytes.
const MAX_HEADER: usize = 200;

struct Header {
    separator: char,
    roles: Vec<Option<Role>>,
}

/// Gives nothing if the text has no such table.
pub fn find<'a>(source: &Source<'a>) -> Option<Groups<'a>> {
    let top = source.text.char_indices().nth(MAX_TOP).map_or(source.text, |(end, _)| &source.text[..end]);
    let (line, header) = top.split(is_line_end).find_map(|line| Some((line, header(line)?)))?;
    let lines = source.after(line).split(is_line_end).filter(|line| !trim(line).is_empty());
    let rows = lines.skip_while(|line| is_rule(line));
    // A sheet may leave out the separators after a row's last value.
    let is_row = |line: &&str| {
        (header.separator != ' ' && line.contains(header.separator))
            || line.chars().all(|next| is_digit(next) || next == ' ')
    };
    let rows: Vec<&str> = rows.take_while(is_row).collect();

    let mut groups = Groups::for_table();
    for (column, &role) in header.roles.iter().enumerate() {
        let Some(role) = role else { continue };
        let is_list = matches!(role, Role::DeadEnds | Role::Trailer);
        // A row of one cell goes on with the list.
        let rows = rows.iter().filter(|row| is_list || cells(row, header.separator).nth(1).is_some());
        let cells =
            rows.filter_map(|row| cells(row, header.separator).nth(column)).filter(|cell| cell.contains(is_digit));
        if is_list {
            let words = cells.flat_map(|cell| cell.split(|next| !is_word_part(next)));
            groups.add_column(source, role, words.filter(|word| word.contains(is_digit)));
        } else {
            for code in cells.map(|cell| cell.trim_matches(|next| !is_word_part(next))) {
                groups.add_column(source, role, [code]);
            }
        }
    }
    let fills_columns = rows.first().is_some_and(|row| cells(row, header.separator).count() == header.roles.len());
    (fills_columns && !groups.codes.is_empty()).then_some(groups)
}

/// A line of names alone, among them the target's.
fn header(line: &str) -> Option<Header> {
    if line.len() > MAX_HEADER || line.contains(|next| is_digit(next) || "=:([{".contains(next)) {
        return None;
    }
    let separator = SEPARATORS.into_iter().find(|&separator| line.contains(separator)).unwrap_or(' ');
    let role_of = |cell: &str| cell.split(|next| !is_word_part(next)).take(5).find_map(Role::named_by);
    let roles: Vec<_> = cells(line, separator).map(role_of).collect();
    let names = roles.iter().flatten().count();
    let is_sentence = separator == ' ' && names < roles.len();
    (roles.contains(&Some(Role::Target)) && names > 1 && !is_sentence).then_some(Header { separator, roles })
}

/// Within quotes or a list, a comma or a semicolon parts no cells.
fn cells(row: &str, separator: char) -> impl Iterator<Item = &str> {
    let (mut in_quotes, mut in_list) = (false, false);
    let cells = row.split(move |next| {
        in_quotes ^= is_double_quote(next);
        in_list = next == '[' || (in_list && next != ']');
        next == separator && (matches!(separator, '|' | '\t') || !(in_quotes || in_list))
    });
    cells.filter(move |cell| separator != ' ' || !cell.is_empty())
}

fn is_rule(line: &str) -> bool {
    line.contains('-') && !line.contains(is_word_part)
}
