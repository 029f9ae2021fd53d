//! Finds the blocks of lines that are rows of cells. It goes by lines and before tokens, because a row's `#` is no
//! comment. A row with one stray sign is still a row, so that a typo is an error at its place.

use crate::read::text::{MAX_CLUTTER, span};
use crate::read::words::{self, has_word, is_letter, is_word_part, role_of};
use bfs_core::error::Cause;
use bfs_core::look_alike::original;
use bfs_core::scan::{count_classes, find_any};
use std::ops::Range;

/// The signs of cells that are neither letters nor digits.
pub const GROUND: [char; 5] = ['#', '.', '@', '^', '*'];
const COMMENT_MARGINS: [&str; 6] = ["///", "//!", "//", "-- ", "% ", "; "];
const OTHER_MARGINS: [&str; 3] = ["> ", "- ", "• "];

pub struct Block<'a> {
    /// From the first row to the last.
    pub text: &'a str,
    pub rows: Vec<&'a str>,
    /// The line of numbers above the rows, which is their size.
    pub header: Option<&'a str>,
    pub is_comment: bool,
    /// Whether `# ` before each row was taken for a comment sign.
    pub has_hash_margin: bool,
}

#[derive(Clone, Copy, PartialEq)]
enum Class {
    /// Cells with ground among them, or with separators between them. It is a row whatever its width.
    Row,
    /// Letters that are no word. These and the next two are rows only in the form of the rows beside them.
    Letters,
    Numbers,
    Word,
    Other,
}

#[derive(PartialEq)]
struct Form {
    /// The number of characters that are no gaps.
    width: usize,
    has_gaps: bool,
}

struct Line<'a> {
    /// Without the margin, the label before it and the remark after it.
    row: &'a str,
    class: Class,
    form: Form,
    is_comment: bool,
    has_label: bool,
}

pub fn find_blocks(text: &str) -> Result<Vec<Block<'_>>, Cause> {
    let mut lines: Vec<Line> = split_lines(text.trim_end_matches('\n')).take(MAX_CLUTTER + 1).map(Line::new).collect();
    if lines.len() > MAX_CLUTTER {
        return Err(Cause::Cluttered);
    }
    // A Markdown table must have a header, which may be empty.
    let is_empty_header = |pair: &[Line]| pair[0].form.width == 0 && is_table_rule(pair[1].row);
    if let Some(at) = lines.windows(2).position(is_empty_header) {
        lines.remove(at);
    }
    lines.retain(|line| !is_table_rule(line.row));
    let mut blocks = Vec::new();
    let mut searched = 0;
    while let Some(anchor) = (searched..lines.len()).find(|&at| is_anchor(&lines, at)) {
        let fitting = grow(&lines, anchor, searched);
        searched = fitting.end;
        let rows = without_size_and_words(&lines, fitting, &lines[anchor]);
        let above = lines[..rows.start].last().map(|line| line.row.trim_ascii());
        blocks.push(block(text, &lines[rows], above.filter(|line| numbers(line).is_some())));
    }
    Ok(blocks)
}

/// The lines around an anchor that fit it, from this one at the earliest.
fn grow(lines: &[Line], anchor: usize, earliest: usize) -> Range<usize> {
    let (mut start, mut end) = (anchor, anchor + 1);
    while start > earliest && !lines[start].has_label && lines[start - 1].fits(&lines[anchor]) {
        start -= 1;
    }
    while lines.get(end).is_some_and(|line| !line.has_label && line.fits(&lines[anchor])) {
        end += 1;
    }
    start..end
}

/// A size such as `2 2` may have the form of the rows. A word at an edge is no row, unless the size counts it.
fn without_size_and_words(lines: &[Line], mut rows: Range<usize>, anchor: &Line) -> Range<usize> {
    if is_size(&lines[rows.start], rows.len() - 1, &lines[rows.end - 1]) {
        rows.start += 1;
    }
    if anchor.class == Class::Row && !(rows.start > 0 && is_size(&lines[rows.start - 1], rows.len(), anchor)) {
        let is_word = |line: &&Line| line.class == Class::Word;
        rows.start += lines[rows.clone()].iter().take_while(is_word).count();
        rows.end -= lines[rows.clone()].iter().rev().take_while(is_word).count();
    }
    rows
}

/// Whether a character could be a cell, or a typo for one.
pub fn is_cell(sign: char) -> bool {
    is_word_part(sign) || GROUND.contains(&sign)
}

/// Whether all lines of a text are the rows of one block.
pub fn is_one_block(text: &str) -> bool {
    matches!(find_blocks(text).as_deref(), Ok([block]) if block.text == text)
}

/// Splits at line ends, real or escaped.
pub fn split_lines(text: &str) -> impl Iterator<Item = &str> {
    // In source code a real line end often follows an escaped one, or a continuation's backslash.
    const LINE_ENDS: [&str; 6] = ["\n", "\\n\\\n", "\\n\n", "\\n", "\\r\\n", "\\\n"];
    let mut rest = Some(text);
    std::iter::from_fn(move || {
        let text = rest.take()?;
        let mut at = 0;
        while let Some(skipped) = find_any(&text[at..], b"\n\\") {
            let (line, end) = text.split_at(at + skipped);
            rest = LINE_ENDS.iter().find_map(|line_end| end.strip_prefix(line_end));
            if rest.is_some() {
                return Some(line);
            }
            at += skipped + 1;
        }
        Some(text)
    })
}

/// The numbers of a line that has one to three of them and nothing else, as a size has.
pub fn numbers(line: &str) -> Option<Vec<usize>> {
    let fields = line.split([' ', '\t', ',', 'x', '×']).filter(|field| !field.is_empty()).take(4);
    let number = |field: &str| field.parse().ok().filter(|_| !field.starts_with(['0', '+']));
    fields.map(number).collect::<Option<Vec<usize>>>().filter(|numbers| (1..=3).contains(&numbers.len()))
}

fn is_size(line: &Line, rows: usize, row: &Line) -> bool {
    numbers(line.row).is_some_and(|size| size.starts_with(&[rows, row.form.width]))
}

/// The rule under a Markdown table's first row, or between the rows of a drawn one.
pub fn is_table_rule(line: &str) -> bool {
    find_any(line, b"-").is_some() && line.contains(['|', '+']) && count_classes(line).cells == 0
}

/// Whether a block grows from this line. Without ground, that takes a second line like it, or a size.
fn is_anchor(lines: &[Line], at: usize) -> bool {
    let (line, next) = (&lines[at], lines.get(at + 1));
    let may_be_row = match line.class {
        Class::Row => return numbers(line.row).is_none(),
        Class::Letters => true,
        Class::Numbers => line.has_cell_digits(),
        Class::Word => !line.row.contains(|letter: char| letter.is_ascii_lowercase()),
        Class::Other => false,
    };
    let is_like_next = next.is_some_and(|next| next.form == line.form && next.fits(line));
    let is_whole = (lines.len() == 1 && line.class != Class::Numbers) || (at > 0 && is_size(&lines[at - 1], 1, line));
    may_be_row && next.is_none_or(|next| next.class != Class::Row) && (is_like_next || is_whole)
}

fn block<'a>(text: &'a str, lines: &[Line<'a>], header: Option<&'a str>) -> Block<'a> {
    let mut rows: Vec<&str> = lines.iter().map(|line| line.row).collect();
    // `#` and `*` are cells too. They are a comment's sign where dots are the open cells, and are not spaced out.
    let is_margin = |sign: &char| {
        let is_before = |row: &&str| row.split_ascii_whitespace().next().is_some_and(|first| first.chars().eq([*sign]));
        rows.iter().all(is_before)
            && rows.iter().any(|row| row.contains('.'))
            && rows.iter().any(|row| row.split_ascii_whitespace().any(|field| field.len() > 1))
    };
    let margin = ['#', '*'].into_iter().find(is_margin);
    if margin.is_some() {
        rows = rows.iter().map(|row| &row.trim_ascii()[1..]).filter(|row| !row.is_empty()).collect();
    }
    let text = span(text, rows[0].trim_ascii(), rows[rows.len() - 1].trim_ascii());
    let is_comment = lines[0].is_comment || margin.is_some();
    Block { text, rows, header, is_comment, has_hash_margin: margin == Some('#') }
}

impl<'a> Line<'a> {
    fn new(mut row: &'a str) -> Self {
        let mut is_comment = false;
        loop {
            let after = |margins: &[&str]| margins.iter().find_map(|sign| row.trim_ascii_start().strip_prefix(sign));
            let (comment, other) = (after(&COMMENT_MARGINS), after(&OTHER_MARGINS));
            let Some(rest) = comment.or(other) else { break };
            is_comment |= comment.is_some();
            row = rest;
        }
        let labelled = after_label(row).filter(|row| row.contains(GROUND) && classify(row).0 == Class::Row);
        let row = without_remark(labelled.unwrap_or(row));
        let (class, form) = classify(row);
        Self { row, class, form, is_comment, has_label: labelled.is_some() }
    }

    fn has_cell_digits(&self) -> bool {
        find_any(self.row, b"456789").is_none()
    }

    /// Whether it belongs to the block that grows from a row.
    fn fits(&self, anchor: &Self) -> bool {
        let has_form = self.form == anchor.form;
        let fits = match self.class {
            Class::Row => true,
            Class::Letters => has_form || anchor.class != Class::Row,
            Class::Word => has_form && role_of(self.row).is_none(),
            // Among digits an uneven row is an error, but one that could be a size or an answer is no row.
            Class::Numbers if anchor.class == Class::Numbers => {
                let is_long = self.form.width > 2 || (self.form.width == 2 && numbers(self.row).is_none());
                has_form || (is_long && self.form.has_gaps == anchor.form.has_gaps && self.has_cell_digits())
            }
            Class::Numbers => has_form && find_any(self.row, b"23456789").is_none(),
            Class::Other => false,
        };
        // A spreadsheet's row may have few cells, or none, between its tabs.
        let tabs = |line: &Self| line.row.matches('\t').count();
        let is_sparse =
            || anchor.row.trim_ascii_start().contains('\t') && tabs(self) == tabs(anchor) && self.form.width < 2;
        (fits || is_sparse()) && self.is_comment == anchor.is_comment
    }
}

fn classify(line: &str) -> (Class, Form) {
    let line = line.trim_ascii();
    let counts = count_classes(line);
    let stand_ins = || line.chars().filter_map(|sign| if sign == '…' { Some('.') } else { original(sign) });
    let strays = if counts.odd > 0 { counts.odd - stand_ins().count() } else { 0 };
    let has_ground = counts.ground > 0 || (counts.odd > 0 && stand_ins().any(|sign| GROUND.contains(&sign)));
    let has_word = counts.longest_letters > 2 && (has_word(line) || line.ends_with(".txt"));
    // Quotes and brackets are for the tokens. So is `=`, and the signs of a comment.
    let is_code = strays > 0
        && (line.contains(['"', '\'', '`'])
            || (line.contains(['[', ']', '{', '}', '(', ')']) && !line.starts_with('#'))
            || (line.contains('=') && (counts.gaps > 0 || counts.digits > 0))
            || line.starts_with("/*")
            || line.ends_with("*/"));
    let class = if (counts.cells == 0 && !has_ground && line.len() < 2)
        || is_code
        || strays > usize::from(has_ground)
        || (has_word && counts.gaps + strays > 0)
    {
        Class::Other
    } else if counts.digits > 0 && counts.digits == counts.cells + counts.odd {
        Class::Numbers
    } else if could_be_word(line, has_word) {
        let is_word = has_word && (line.ends_with(".txt") || line.split('.').next().is_some_and(words::has_word));
        if is_word { Class::Word } else { Class::Letters }
    } else if has_ground || line.contains([',', ';', '\t', '|']) {
        Class::Row
    } else {
        Class::Letters
    };
    (class, Form { width: counts.cells + counts.odd, has_gaps: counts.gaps > 0 })
}

/// Whether a line is written like a word, an abbreviation, a file's name or `#include`.
fn could_be_word(line: &str, has_word: bool) -> bool {
    let word = line.strip_prefix('#').filter(|_| has_word).unwrap_or(line);
    let is_one_word = has_word && (!word.contains('.') || word.ends_with(".txt"));
    let is_word_sign = |sign: char| sign == '.' || sign.is_ascii_lowercase() || (is_one_word && is_word_part(sign));
    word.starts_with(is_letter)
        && word.chars().skip(1).all(is_word_sign)
        && !word.contains("..")
        && 2 * word.matches('.').count() <= word.len()
}

/// The rest of a line that begins with a label.
fn after_label(line: &str) -> Option<&str> {
    find_any(line, ":=：".as_bytes())?;
    let label = line.trim_end_matches(|next| !matches!(next, ':' | '：' | '='));
    let is_label = has_word(label) && !label.contains(['@', '.', '"', '\'', '[', '(']) && !label.contains("##");
    // Markdown's `**Input:**` ends after its colon.
    is_label.then(|| line[label.len()..].trim_start_matches("**").trim_ascii_start())
}

/// A row without a code fence on its line, a remark such as `<- here`, or the `%` with which zsh ends a file.
fn without_remark(row: &str) -> &str {
    if find_any(row, b"`<\xe2/%").is_none() {
        return row;
    }
    let bare = row.trim_ascii().strip_prefix("```").or(row.trim_ascii().strip_suffix("```"));
    let row = bare.filter(|bare| bare.contains(GROUND)).unwrap_or(row);
    let remark = [" <-", " ←", " //"].iter().filter_map(|sign| row.find(sign)).min();
    remark.map_or(row.strip_suffix('%').unwrap_or(row), |at| row[..at].trim_ascii_end())
}
