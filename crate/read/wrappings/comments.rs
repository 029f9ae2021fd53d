//! The comments of the usual languages. The signs are chosen so that one stray sign in a puzzle makes none.

use crate::read::draft::Draft;
use crate::read::limits::MAX_CLUTTER;
use crate::read::place::offset_in;
use crate::read::quote::{Found, StringFinder, is_quote, may_begin_quote};
use crate::read::text::{after_character, is_blank, is_letter, is_line_end, is_word_part};
use std::ops::Range;

const BLOCKS: [(&str, &str); 2] = [("/*", "*/"), ("<!--", "-->")];
/// How many characters may lie between the start of a statement and its first string.
const NAME_REACH: usize = 100;

/// Removes the comments that `is_remark` picks, and gives them as they were typed. The draft must be unrevised.
pub fn remove_comments<'a>(draft: &mut Draft<'a>, is_remark: fn(&str) -> bool) -> Vec<&'a str> {
    let text = draft.typed();
    // A huge text is a bare list as a rule, and no program with a docstring.
    let may_have_comment = text.len() <= MAX_CLUTTER || text.bytes().any(begins_comment);
    let mut comments = if may_have_comment { find(text) } else { Vec::new() };
    comments.retain(|comment| is_remark(text[comment.clone()].trim_ascii()));
    draft.revise(|revision| comments.iter().for_each(|comment| revision.replace(comment.clone(), "")));
    comments.into_iter().map(|comment| text[comment].trim_ascii()).collect()
}

/// Takes the sign off each line of these comments, so that code that was switched off reads as it did before.
pub fn remove_margins(draft: &mut Draft, comments: &[&str]) {
    draft.revise(|revision| {
        let text = revision.old();
        for comment in comments.iter().filter(|comment| comment.contains(is_line_end)) {
            let Some(sign) = ["//", "#"].into_iter().find(|&sign| comment.starts_with(sign)) else { continue };
            for line in comment.split(is_line_end).map(str::trim_ascii_start).filter(|line| line.starts_with(sign)) {
                let at = offset_in(text, line);
                revision.replace(at..at + sign.len() + usize::from(line[sign.len()..].starts_with(['/', '!'])), "");
            }
        }
    });
}

/// Each comment with the blanks before it. Lines of nothing but comment, one after another, count as one.
fn find(text: &str) -> Vec<Range<usize>> {
    let mut comments: Vec<Range<usize>> = Vec::new();
    let mut scanner = Scanner { text, strings: StringFinder::default(), is_unclosed: [false; BLOCKS.len()] };
    let mut last_fills_lines = false;
    let mut at = 0;
    while let Some(distance) =
        text.as_bytes()[at..].iter().position(|&byte| begins_comment(byte) || may_begin_quote(byte))
    {
        at += distance;
        let end = match scanner.part_at(at) {
            Part::Live { end } => {
                at = end;
                continue;
            }
            Part::Comment { end } => end,
        };
        let floor = comments.last().map_or(0, |last| last.end);
        let start = floor + text[floor..at].trim_end_matches([' ', '\t']).len();
        let after_line = text[end..].strip_prefix("\r\n").or(text[end..].strip_prefix(is_line_end));
        let fills_lines = begins_line(&text[..start]) && (after_line.is_some() || end == text.len());
        at = after_line.filter(|_| fills_lines).map_or(end, |rest| text.len() - rest.len());
        match comments.last_mut() {
            Some(last) if last_fills_lines && fills_lines && last.end == start => last.end = at,
            _ => comments.push(start..at),
        }
        last_fills_lines = fills_lines;
    }
    comments
}

enum Part {
    Live { end: usize },
    Comment { end: usize },
}

struct Scanner<'a> {
    text: &'a str,
    strings: StringFinder,
    /// For each of [`BLOCKS`], whether its end was searched in vain. Searching again would be quadratic.
    is_unclosed: [bool; BLOCKS.len()],
}

impl Scanner<'_> {
    fn part_at(&mut self, at: usize) -> Part {
        let (before, rest) = self.text.split_at(at);
        if begins_comment(rest.as_bytes()[0]) && may_precede_comment(before) {
            if let Some(length) = self.block_length(rest) {
                return Part::Comment { end: at + length };
            }
            if begins_line_comment(rest) && !is_heading(before, rest) {
                return Part::Comment {
                    end: self.text.len() - rest.trim_start_matches(|next| !is_line_end(next)).len(),
                };
            }
        }
        if !may_begin_quote(rest.as_bytes()[0]) {
            return Part::Live { end: at + 1 };
        }
        match self.strings.find(self.text, at) {
            Found::String { content, end }
                if content.start - at == 3 && rest.as_bytes()[0].is_ascii() && is_docstring(before) =>
            {
                Part::Comment { end }
            }
            Found::String { end, .. } => Part::Live { end },
            _ => Part::Live { end: after_character(self.text, at) },
        }
    }

    fn block_length(&mut self, text: &str) -> Option<usize> {
        let style = BLOCKS.iter().position(|(opener, _)| text.starts_with(opener))?;
        let (opener, closer) = BLOCKS[style];
        let content = if self.is_unclosed[style] { None } else { text[opener.len()..].find(closer) };
        self.is_unclosed[style] = content.is_none();
        content.map(|content| opener.len() + content + closer.len())
    }
}

fn begins_comment(byte: u8) -> bool {
    matches!(byte, b'/' | b'#' | b'-' | b';' | b'<')
}

/// Elsewhere, such a sign is part of an address, a row or a passcode.
fn may_precede_comment(before: &str) -> bool {
    before.chars().next_back().is_none_or(|last| is_blank(last) || ";,()[]{}".contains(last))
}

fn begins_line_comment(text: &str) -> bool {
    if let Some(rest) = text.strip_prefix('#') {
        // Without the space it is a wall, unless code follows, as in `#code = "x"`.
        let after_name = rest.trim_start_matches(is_word_part);
        let is_code = rest.starts_with(is_letter) && after_name.trim_start_matches(' ').starts_with(['=', '(']);
        return is_code || rest.starts_with(' ');
    }
    // One dash fewer is the sign of a list's item, so a name and then a string must follow.
    let has_string = |rest: &str| rest.chars().take(NAME_REACH).take_while(|&next| !is_line_end(next)).any(is_quote);
    let follows_dashes = text.strip_prefix("-- ").is_some_and(|rest| rest.starts_with(is_letter) && has_string(rest));
    follows_dashes || text.starts_with("//") || text.starts_with(";; ")
}

/// A line of one word after `#`, such as Markdown's `# Output`, labels what follows it.
fn is_heading(before: &str, text: &str) -> bool {
    const LONGEST: usize = 20;
    let Some(rest) = text.strip_prefix("# ").filter(|_| begins_line(before)) else { return false };
    let Some((end, _)) = rest.char_indices().take(LONGEST).find(|&(_, next)| is_line_end(next)) else { return false };
    let title = rest[..end].trim_ascii().trim_end_matches(':');
    !title.is_empty() && title.bytes().all(|byte| byte.is_ascii_alphabetic())
}

/// Whether a string in triple quotes is a statement of its own, and no value.
fn is_docstring(before: &str) -> bool {
    let is_value = before.trim_ascii_end().ends_with(['=', '(', '[', '{', ',', '+', '\\']);
    begins_line(before.trim_end_matches([' ', '\t'])) && !is_value
}

fn begins_line(before: &str) -> bool {
    before.chars().next_back().is_none_or(is_line_end)
}
