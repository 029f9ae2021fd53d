//! A case that is itself quoted, as in `input: "deadends = [\"0001\"], target = \"0004\""`.

use crate::read::draft::Revision;
use crate::read::quote::{Found, StringFinder, may_begin_quote};
use crate::read::text::{after_character, is_digit};
use std::ops::Range;

const ESCAPES: [(&str, &str); 7] =
    [("\\\"", "\""), ("\\'", "'"), ("\\\\", "\\"), ("\\/", "/"), ("\\n", "\n"), ("\\r", ""), ("\\t", "\t")];

/// Takes the quotes and the escapes off each string that `is_case` picks.
pub fn open(revision: &mut Revision, is_case: fn(&str) -> bool) {
    let text = revision.old();
    let mut finder = StringFinder::default();
    let mut at = 0;
    while let Some(distance) = text.as_bytes()[at..].iter().position(|&byte| may_begin_quote(byte)) {
        at += distance;
        let Found::String { content, end } = finder.find(text, at) else {
            at = after_character(text, at);
            continue;
        };
        if is_case(&text[content.clone()]) {
            // Only the quotes held the values of `"0201,0101"` together.
            let is_bare_list = text[content.clone()].chars().all(|next| is_digit(next) || matches!(next, ',' | ' '));
            let [opener, closer] = if is_bare_list { ["[", "]"] } else { [" ", " "] };
            revision.replace(at..content.start, opener);
            unescape(revision, content.clone());
            revision.replace(content.end..end, closer);
        }
        at = end;
    }
}

fn unescape(revision: &mut Revision, content: Range<usize>) {
    let text = &revision.old()[..content.end];
    let mut at = content.start;
    while let Some(distance) = text[at..].find('\\') {
        at += distance;
        let known = ESCAPES.iter().find(|(escape, _)| text[at..].starts_with(escape));
        if let Some((escape, meaning)) = known {
            revision.replace(at..at + escape.len(), meaning);
        }
        at += known.map_or(1, |(escape, _)| escape.len());
    }
}
