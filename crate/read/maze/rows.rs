//! Finds the rows among other lines. A maze is the block of lines around its start, up to an empty line or a
//! line of prose. Whatever is not clearly prose counts as a row, so that a typo is an error and not a cut.

use super::cells::is_separator;
use super::{has_start, is_plainly_row};
use crate::error::{Assumption, Cause, Error, Note};
use crate::puzzles::maze::MAX_SIDE;
use crate::puzzles::maze::is_square;
use crate::read::text::is_letter;
use crate::read::{Scan, is_digit, is_foreign};
use crate::read::{Source, TRAILERS, is_blank, is_line_end, is_one_of, trim};
use std::ops::Range;

const LABELS: &str = "input|maze|grid|map|example|sample|test|text|stdin|copy";
const COMMENT_SIGNS: [&str; 9] = ["- ", "///", "//!", "//", "* ", "> ", "-- ", "% ", "; "];

/// Splits at line ends, real or escaped.
pub fn lines(text: &str) -> Vec<&str> {
    let (mut lines, mut rest) = (Vec::new(), text);
    let mut from = 0;
    while let Some(found) = rest[from..].first_of(|next| next == '\\' || is_line_end(next)) {
        let (line, end) = rest.split_at(from + found);
        let escaped = ["\\r\\n", "\\n"].iter().find_map(|escape| end.strip_prefix(escape));
        // In source code an escaped line end is often followed by a real one.
        match escaped
            .map(|after| after_line_end(after.strip_prefix('\\').unwrap_or(after)).unwrap_or(after))
            .or(after_line_end(end))
        {
            Some(after) => {
                lines.push(line);
                (rest, from) = (after, 0);
            }
            None => from += found + 1,
        }
    }
    if !rest.is_empty() || lines.is_empty() {
        lines.push(rest);
    }
    lines
}

fn after_line_end(text: &str) -> Option<&str> {
    ["\r\r\n", "\r\n"].iter().find_map(|end| text.strip_prefix(end)).or(text.strip_prefix(is_line_end))
}

pub fn find<'a>(source: &Source, lines: Vec<&'a str>, notes: &mut Vec<Note>) -> Result<Vec<&'a str>, Error> {
    let is_endless = |line: &&&str| line.len() > 16 * MAX_SIDE && has_start(line) && !line.has_byte(b',');
    if let Some(line) = lines.iter().find(is_endless) {
        return Err(source.fail(Cause::MazeTooLarge, line));
    }
    let lines = without_margins(lines);
    let (mut block, anchor) = choose_block(source, &lines)?;
    let width = width_of(lines[anchor]);
    // Double spacing, or one empty line too many.
    let continues = |index: usize| {
        lines.get(index).is_some_and(|line| is_plainly_row(line) && width_of(line) == width && !has_start(line))
    };
    let is_empty = |index: usize| lines.get(index).is_some_and(|line| trim(line).is_empty());
    while let Some(before) = block.start.checked_sub(2).filter(|&before| is_empty(before + 1) && continues(before)) {
        source.assume(notes, Assumption::RowsJoined, lines[before]);
        block.start = block_start(&lines, before, width);
    }
    while is_empty(block.end) && continues(block.end + 1) {
        source.assume(notes, Assumption::RowsJoined, lines[block.end + 1]);
        block.end = block_end(&lines, block.end + 1, width);
    }

    let mut rows: Vec<&str> = lines[block.clone()].iter().copied().filter(|row| !trim(row).is_empty()).collect();
    for edge in [lines[block.start], lines[block.end - 1]] {
        if is_word(trim(edge)) {
            source.assume(notes, Assumption::WordAsRow, edge);
        }
    }
    for (index, line) in lines.iter().enumerate().filter(|(index, _)| !block.contains(index)) {
        let touches = index + 1 == block.start || index == block.end;
        let could_be_row = || {
            let line = trim(line);
            let sized = width_of(line) == width && width > 2 && !line.has_byte(b' ');
            let letters = !line.is_empty() && line.is_all(is_square) && !is_one_of(line, TRAILERS);
            letters
                || (sized
                    && (index == block.end || !is_size(line))
                    && line.chars().any(|next| next.is_ascii_alphanumeric()))
        };
        if (is_plainly_row(line) && !rows.iter().take(1000).any(|row| row == line)) || (touches && could_be_row()) {
            source.assume(notes, Assumption::LeftOut, line);
            break;
        }
    }
    if let [line] = rows[..] {
        let parts: Vec<&str> = line.pieces(|next| is_separator(next) || next == '/' || is_blank(next)).collect();
        if parts.len() > 1 && parts[0].len() > 1 && parts.iter().all(|part| part.len() == parts[0].len()) {
            source.assume(notes, Assumption::RowsSplit, line);
            rows = parts;
        }
    }
    if let Some(header) = block.start.checked_sub(1).map(|above| lines[above]).filter(|line| is_size(line)) {
        let mut numbers = header.pieces(|next| !is_digit(next)).map(|number| {
            number.bytes().fold(0usize, |sum, digit| sum.wrapping_mul(10).wrapping_add(usize::from(digit - b'0')))
        });
        if !numbers.any(|number| number == rows.len()) {
            source.assume(notes, Assumption::SizeDiffers, header);
        }
    }
    Ok(rows)
}

/// Takes off what stands around the start's row: a label, a comment sign on every line, or brackets.
fn without_margins(mut lines: Vec<&str>) -> Vec<&str> {
    let Some(anchor) = lines.iter().position(|line| is_anchor(after_label(line))) else { return lines };
    let line = trim(lines[anchor]);
    // The rule under a Markdown table's first row.
    lines.retain(|line| {
        !(line.has_byte(b'|') && line.has_byte(b'-') && line.is_all(|next| matches!(next, '|' | '-' | ':' | ' ')))
    });
    if let Some(sign) = COMMENT_SIGNS.iter().find(|&sign| line.starts_with(sign)) {
        for line in &mut lines {
            *line = line.without_leading(is_blank).strip_prefix(sign.trim_ascii_end()).unwrap_or(line);
        }
    }
    if lines.iter().flat_map(|line| line.chars()).take_while(|&next| next != '@').fold(0, bracket_depth) > 0 {
        let is_filler = |part: &&str| part.is_all(|next| is_blank(next) || is_separator(next));
        for line in std::mem::take(&mut lines) {
            lines.extend(line.pieces(|next| matches!(next, '[' | ']' | '{' | '}')).filter(|part| !is_filler(part)));
        }
    }
    // A label may share a line with the first row.
    let anchor = lines.iter().position(|line| is_anchor(after_label(line))).unwrap_or(0);
    let labelled = lines[..=anchor].iter().rposition(|line| after_label(line).len() < line.len());
    if let Some(index) = labelled.filter(|&index| index == anchor || is_plainly_row(after_label(lines[index]))) {
        let row = after_label(lines[index]);
        lines[index] = &row[..0];
        lines.insert(index + 1, trim(row));
    }
    lines
}

fn bracket_depth(depth: usize, next: char) -> usize {
    match next {
        '[' | '{' => depth + 1,
        ']' | '}' => depth.saturating_sub(1),
        _ => depth,
    }
}

fn after_label(line: &str) -> &str {
    let label = line.without_trailing(|next| !matches!(next, ':' | '：' | '='));
    let is_label = label.has(is_letter) && !has_start(label) && !has_walls(label);
    if is_label { line[label.len()..].without_leading(|next| next == '*') } else { line }
}

/// The lines of the one maze in the text, and the line of its start.
fn choose_block(source: &Source, lines: &[&str]) -> Result<(Range<usize>, usize), Error> {
    // An annotation such as `@Test` is a valid maze, but yields to one with a wall or an open cell.
    let is_likely = |block: &Range<usize>| {
        lines[block.clone()].iter().any(|line| line.bytes().any(|square| matches!(square, b'#' | b'.')))
    };
    let mut best: Option<(Range<usize>, usize, bool)> = None;
    let (mut rival, mut searched) = (None, 0);
    while let Some(anchor) = (searched..lines.len()).find(|&index| is_anchor(lines[index])) {
        let width = width_of(lines[anchor]);
        let block =
            searched + block_start(&lines[searched..], anchor - searched, width)..block_end(lines, anchor, width);
        let likely = is_likely(&block);
        searched = block.end;
        match &best {
            Some((_, _, true)) if !likely => {}
            Some((chosen, _, was_likely)) if *was_likely == likely => {
                if lines[chosen.clone()] != lines[block.clone()] {
                    rival.get_or_insert(lines[block.start]);
                }
            }
            _ => (best, rival) = (Some((block, anchor, likely)), None),
        }
    }
    match (best, rival) {
        (_, Some(rival)) => Err(source.fail(Cause::SeveralMazes, rival)),
        (Some((block, anchor, _)), _) => Ok((block, anchor)),
        _ => Err(source.fail(Cause::NoStart, trim(source.text))),
    }
}

fn block_start(lines: &[&str], from: usize, width: usize) -> usize {
    (0..from)
        .rev()
        .find(|&index| !is_row(lines[index], lines.get(index.wrapping_sub(1)), width))
        .map_or(0, |index| index + 1)
}

fn block_end(lines: &[&str], from: usize, width: usize) -> usize {
    (from + 1..lines.len()).find(|&index| !is_row(lines[index], lines.get(index + 1), width)).unwrap_or(lines.len())
}

/// Whether a line next to a row is a row too. `beyond` is its neighbour on the other side.
fn is_row(line: &str, beyond: Option<&&str>, width: usize) -> bool {
    let line = trim(line);
    let enclosed = || beyond.is_some_and(|beyond| is_plainly_row(beyond));
    let is_rule = || line.is_all(|next| next.is_ascii() && "-=_*~`|:+/\\\"',;)]} ".has_byte(next as u8));
    if line.is_empty() || (is_rule() && (!enclosed() || line.len() != width)) {
        false
    } else if is_anchor(line) || has_walls(line) {
        true
    } else if is_size(line) || line.has(|next| matches!(next, '=' | '<' | '%')) {
        enclosed() || (width_of(line) == width && !is_size(line) && !line.has(is_blank) && !line.starts_with('<'))
    } else if line.is_all(is_letter) {
        let label = is_one_of(line, LABELS) || is_one_of(line, TRAILERS) || line.count_of(is_foreign) > 1;
        enclosed() || (width_of(line) == width && !label) || (line.is_ascii() && !label && !is_word(line))
    } else {
        !line.starts_with("```")
            && !line.ends_with([':', '：', '='])
            && (prose_words(line) == 0 || (line.is_all(is_square) && width_of(line) == width))
            || (line.is_all(is_square) && !is_word(line.without_trailing(|next| next == '.')))
    }
}

fn is_anchor(line: &str) -> bool {
    has_start(line) && (has_walls(line) || prose_words(line) < 2 || !trim(line).has(is_blank))
}

/// A run of walls or open cells, other than the `#` of a heading or the dots that end a sentence.
fn has_walls(line: &str) -> bool {
    let line = trim(line);
    let body = line.without_leading(|next| next == '#');
    let inner = if body.starts_with(' ') { body } else { line }.without_trailing(|next| next == '.');
    inner.has_byte(b'#') || inner.as_bytes().windows(2).any(|pair| pair == b"..")
}

/// Three letters or more, lower-case after the first.
fn is_word(text: &str) -> bool {
    text.len() > 2 && text.is_all(is_letter) && !text.chars().skip(1).any(|next| next.is_ascii_uppercase())
}

fn prose_words(line: &str) -> usize {
    let is_prose = |word: &&str| {
        is_word(word) && word.chars().nth(1).is_some() && (word.is_ascii() || word.count_of(is_foreign) > 1)
    };
    line.pieces(|next| !is_letter(next)).filter(is_prose).count()
}

/// A header such as `3 5` or `3x5`, or an answer.
fn is_size(line: &str) -> bool {
    line.has(is_digit)
        && line
            .chars()
            .all(|next| next.is_ascii_digit() || is_blank(next) || matches!(next, ',' | ';' | 'x' | '×' | '-'))
}

fn width_of(line: &str) -> usize {
    line.count_of(|next| !is_blank(next) && !is_separator(next))
}
