//! Cuts a text into lines, and takes off what stands around a maze's rows.

use super::left_over::find_piece;
use super::shape::{
    has_start, has_wall_or_open_cell, has_walls, is_all_squares, is_anchor, is_plainly_row, is_spacing, is_start_row,
    is_word_with_dots,
};
use crate::read::quote::is_quote;
use crate::read::text::{is_blank, is_letter, is_line_end, trim};
use bfs_core::puzzles::maze::is_square;
use bfs_core::scan::find_any;

const COMMENT_SIGNS: [&str; 9] = ["- ", "///", "//!", "//", "* ", "> ", "-- ", "% ", "; "];

/// Splits at line ends, real or escaped.
pub fn split(text: &str) -> Vec<&str> {
    let mut lines = Vec::new();
    let mut rest = text;
    while let Some((line, after)) = split_first(rest) {
        lines.push(line);
        rest = after;
    }
    if !rest.is_empty() || lines.is_empty() {
        lines.push(rest);
    }
    lines
}

/// The first line and what follows its end, if it has one.
fn split_first(text: &str) -> Option<(&str, &str)> {
    // In UTF-8, every line end and every escape begins with one of these bytes.
    let skipped = find_any(text, b"\n\r\xc2\xe2\\")?;
    text[skipped..].match_indices(|next| next == '\\' || is_line_end(next)).find_map(|(at, _)| {
        let (line, end) = text.split_at(skipped + at);
        let after = after_line_end(end).or_else(|| after_escaped_line_end(end))?;
        Some((line, after))
    })
}

fn after_line_end(text: &str) -> Option<&str> {
    text.strip_prefix("\r\r\n").or(text.strip_prefix("\r\n")).or(text.strip_prefix(is_line_end))
}

fn after_escaped_line_end(text: &str) -> Option<&str> {
    let after = text.strip_prefix("\\r\\n").or(text.strip_prefix("\\n"))?;
    // In source code a real line end often follows, perhaps after a continuation's backslash.
    let after_continuation = after.strip_prefix('\\').unwrap_or(after);
    Some(after_line_end(after_continuation).unwrap_or(after))
}

pub struct Unframed<'a> {
    pub lines: Vec<&'a str>,
    /// What stood before the first row, on its line.
    pub label: Option<&'a str>,
}

/// Takes off a code fence, a table's rule, a comment sign on every line, brackets, and a label before the first row.
pub fn without_margins(mut lines: Vec<&str>) -> Unframed<'_> {
    for line in &mut lines {
        *line = without_fence(line);
    }
    let Some(anchor) = find_anchor(&lines) else { return Unframed { lines, label: None } };
    let anchor_line = trim(lines[anchor]);
    lines.retain(|line| !is_table_rule(line));
    if let Some(sign) = COMMENT_SIGNS.iter().find(|&sign| anchor_line.starts_with(sign)) {
        for line in &mut lines {
            *line = line.trim_start_matches(is_blank).strip_prefix(sign.trim_ascii_end()).unwrap_or(line);
        }
    }
    if lines.iter().any(|line| find_any(line, b"[{").is_some()) && is_start_in_brackets(&lines) {
        let parts = lines.iter().flat_map(|line| line.split(['[', ']', '{', '}']));
        lines = parts.filter(|part| !part.chars().all(is_spacing)).collect();
    }
    let label = detach_label(&mut lines);
    Unframed { lines, label }
}

/// Cuts off what follows a row, as in `b.A.B  <- here`, and gives the first such remark. A row must be as wide as
/// its neighbour to show where it ends.
pub fn detach_remarks<'a>(lines: &mut [&'a str]) -> Option<&'a str> {
    let mut first = None;
    for index in 0..lines.len() {
        let line = trim(lines[index]);
        if is_all_squares(line) {
            continue;
        }
        let remark = line.trim_start_matches(is_square);
        let row = &line[..line.len() - remark.len()];
        let stands_apart = remark.starts_with(is_blank) && trim(remark).starts_with(['<', '←', '(', '-', '/']);
        // Where a file has no last line end, zsh prints this sign.
        let is_shell_mark = remark == "%" && lines[index + 1..].iter().all(|below| trim(below).is_empty());
        let is_like_row = |other: &&str| trim(other).len() == row.len() && is_plainly_row(other);
        let mut neighbours = lines[..index].last().into_iter().chain(lines.get(index + 1));
        if (stands_apart || is_shell_mark) && has_wall_or_open_cell(row) && neighbours.any(is_like_row) {
            lines[index] = &lines[index][..lines[index].trim_end_matches(is_blank).len() - remark.len()];
            first = first.or(Some(trim(remark)));
        }
    }
    first
}

/// In a chat, the fence often shares a line with the first or the last row.
fn without_fence(line: &str) -> &str {
    let row = trim(line).strip_prefix("```").or(trim(line).strip_suffix("```"));
    row.filter(|row| is_plainly_row(row) && !is_word_with_dots(row)).unwrap_or(line)
}

fn find_anchor(lines: &[&str]) -> Option<usize> {
    lines.iter().position(|line| is_anchor(after_label(line).unwrap_or(line)))
}

/// The rule under a Markdown table's first row.
fn is_table_rule(line: &str) -> bool {
    line.chars().all(|next| "|-: ".contains(next)) && line.contains('|') && line.contains('-')
}

/// Whether a list's bracket is open at the start. One amid cells that is never closed is a slip.
fn is_start_in_brackets(lines: &[&str]) -> bool {
    let signs = || lines.iter().flat_map(|line| line.bytes());
    let is_closed = signs().any(|sign| matches!(sign, b']' | b'}'));
    let mut depth = 0_usize;
    let mut is_amid_cells = false;
    for sign in signs().take_while(|&sign| sign != b'@') {
        match sign {
            b'[' | b'{' => depth += usize::from(is_closed || !is_amid_cells),
            b']' | b'}' => depth = depth.saturating_sub(1),
            _ => {}
        }
        is_amid_cells = is_square(sign.into()) || sign == b'\\';
    }
    depth > 0
}

/// Where a label shares a line with the first row, puts an empty line in its place, at which the maze then ends.
fn detach_label<'a>(lines: &mut Vec<&'a str>) -> Option<&'a str> {
    let anchor = find_anchor(lines).unwrap_or(0);
    let index = lines.iter().take(anchor + 1).rposition(|line| after_label(line).is_some())?;
    let line = lines[index];
    let row = after_label(line).filter(|row| index == anchor || is_plainly_row(row))?;
    lines[index] = &row[..0];
    lines.insert(index + 1, trim(row));
    Some(&line[..line.len() - row.len()])
}

/// The rest of a line that begins with a label.
fn after_label(line: &str) -> Option<&str> {
    find_any(line, ":：=".as_bytes())?;
    let label = line.trim_end_matches(|next| !matches!(next, ':' | '：' | '='));
    let is_label = label.contains(is_letter) && !has_start(label) && !has_walls(label);
    // Markdown's `**Input:**` ends after its colon.
    is_label.then(|| line[label.len()..].trim_start_matches('*'))
}

/// Whether a line without quotes has the start's row.
pub fn has_unquoted_maze(text: &str) -> bool {
    let mut lines = text.split(is_line_end).filter(|line| has_start(line) && !line.contains(is_quote));
    lines.any(|line| {
        is_anchor(line) && (has_walls(line) || find_piece(after_label(line).unwrap_or(line), is_start_row).is_some())
    })
}
