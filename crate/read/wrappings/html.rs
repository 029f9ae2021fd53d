//! The source of a web page: its entities, and the tags that statements are written with.

use crate::read::draft::Revision;
use crate::read::text::is_line_end;
use html_escape::decode_html_entities;
use std::borrow::Cow;

const INLINE_TAGS: [&str; 8] = ["b", "code", "em", "font", "i", "span", "strong", "tt"];
const BLOCK_TAGS: [&str; 6] = ["div", "li", "ol", "p", "pre", "ul"];
/// In bytes. These bounds keep a text of nothing but `&` or `<` linear to read.
const MAX_ENTITY: usize = 32;
const MAX_TAG: usize = 120;

pub fn decode(revision: &mut Revision) {
    let text = revision.old();
    let mut done = 0;
    let mut is_line_empty = true;
    for (at, _) in text.bytes().enumerate().filter(|(_, byte)| matches!(byte, b'&' | b'<')) {
        if at < done {
            continue;
        }
        let Some(Markup { length, meaning }) = entity(&text[at..]).or_else(|| tag(&text[at..])) else { continue };
        is_line_empty = is_line_empty_after(&text[done..at], is_line_empty);
        done = at + length;
        let is_at_line_end = text[done..].trim_start_matches(' ').chars().next().is_none_or(is_line_end);
        let replacement = match &meaning {
            Meaning::Text(text) => text,
            Meaning::Break if !is_at_line_end => "\n",
            Meaning::EdgeOfBlock if !is_at_line_end && !is_line_empty => "\n",
            Meaning::Break | Meaning::EdgeOfBlock => "",
        };
        revision.replace(at..done, replacement);
        is_line_empty = is_line_empty_after(replacement, is_line_empty);
    }
}

fn is_line_empty_after(text: &str, was_empty: bool) -> bool {
    text.trim_end_matches([' ', '\t']).chars().next_back().map_or(was_empty, is_line_end)
}

struct Markup<'a> {
    /// In bytes.
    length: usize,
    meaning: Meaning<'a>,
}

enum Meaning<'a> {
    Text(Cow<'a, str>),
    Break,
    EdgeOfBlock,
}

/// The entity that begins this text.
fn entity(text: &str) -> Option<Markup<'_>> {
    let mut name = text.strip_prefix('&')?.bytes().take(MAX_ENTITY);
    let length = "&;".len() + name.position(|byte| byte == b';')?;
    let decoded = decode_html_entities(&text[..length]);
    (decoded.chars().count() == 1).then_some(Markup { length, meaning: Meaning::Text(decoded) })
}

/// The tag that begins this text.
fn tag(text: &str) -> Option<Markup<'_>> {
    let rest = text.strip_prefix('<')?;
    let end = rest.bytes().take(MAX_TAG).position(|byte| matches!(byte, b'<' | b'>'))?;
    let after = rest[end..].strip_prefix('>')?;
    let inside = rest[..end].trim_matches('/');
    let (name, attributes) = inside.split_once(' ').unwrap_or((inside, ""));
    let meaning = match name {
        "br" => Meaning::Break,
        _ if BLOCK_TAGS.contains(&name) => Meaning::EdgeOfBlock,
        _ if INLINE_TAGS.contains(&name) => Meaning::Text(Cow::Borrowed("")),
        _ => return None,
    };
    (attributes.is_empty() || attributes.contains("=\""))
        .then_some(Markup { length: text.len() - after.len(), meaning })
}
