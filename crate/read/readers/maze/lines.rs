//! Cuts a text into lines, and takes off what stands around a maze's rows.

use super::shape::{has_start, has_walls, is_anchor, is_plainly_row, is_spacing};
use crate::read::text::{is_blank, is_letter, is_line_end, trim};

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
    text.match_indices(|next| next == '\\' || is_line_end(next)).find_map(|(at, _)| {
        let (line, end) = text.split_at(at);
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

/// Takes off a table's rule, a comment sign on every line, brackets, and a label before the first row.
pub fn without_margins(mut lines: Vec<&str>) -> Vec<&str> {
    let Some(anchor) = find_anchor(&lines) else { return lines };
    let anchor_line = trim(lines[anchor]);
    lines.retain(|line| !is_table_rule(line));
    if let Some(sign) = COMMENT_SIGNS.iter().find(|&sign| anchor_line.starts_with(sign)) {
        for line in &mut lines {
            *line = line.trim_start_matches(is_blank).strip_prefix(sign.trim_ascii_end()).unwrap_or(line);
        }
    }
    if is_start_in_brackets(&lines) {
        let parts = lines.iter().flat_map(|line| line.split(['[', ']', '{', '}']));
        lines = parts.filter(|part| !part.chars().all(is_spacing)).collect();
    }
    detach_label(&mut lines);
    lines
}

fn find_anchor(lines: &[&str]) -> Option<usize> {
    lines.iter().position(|line| is_anchor(after_label(line).unwrap_or(line)))
}

/// The rule under a Markdown table's first row.
fn is_table_rule(line: &str) -> bool {
    line.contains('|') && line.contains('-') && line.chars().all(|next| matches!(next, '|' | '-' | ':' | ' '))
}

fn is_start_in_brackets(lines: &[&str]) -> bool {
    let mut depth = 0_usize;
    for character in lines.iter().flat_map(|line| line.chars()) {
        match character {
            '@' => break,
            '[' | '{' => depth += 1,
            ']' | '}' => depth = depth.saturating_sub(1),
            _ => {}
        }
    }
    depth > 0
}

/// Where a label shares a line with the first row, puts an empty line in its place, at which the maze then ends.
fn detach_label(lines: &mut Vec<&str>) {
    let anchor = find_anchor(lines).unwrap_or(0);
    if let Some(index) = lines[..=anchor].iter().rposition(|line| after_label(line).is_some())
        && let Some(row) = after_label(lines[index])
        && (index == anchor || is_plainly_row(row))
    {
        lines[index] = &row[..0];
        lines.insert(index + 1, trim(row));
    }
}

/// The rest of a line that begins with a label.
fn after_label(line: &str) -> Option<&str> {
    let label = line.trim_end_matches(|next| !matches!(next, ':' | '：' | '='));
    let is_label = label.contains(is_letter) && !has_start(label) && !has_walls(label);
    // Markdown's `**Input:**` ends after its colon.
    is_label.then(|| line[label.len()..].trim_start_matches('*'))
}
