//! The source of a web page: its entities, and the tags that statements are written with.

use crate::read::draft::Revision;
use crate::read::text::is_line_end;
use html_escape::decode_html_entities;
use std::borrow::Cow;

const TAGS: [&str; 13] = ["b", "br", "code", "div", "em", "font", "i", "li", "p", "pre", "span", "strong", "tt"];
/// In bytes. These bounds keep a text of nothing but `&` or `<` linear to read.
const MAX_ENTITY: usize = 32;
const MAX_TAG: usize = 120;

pub fn decode(revision: &mut Revision) {
    let text = revision.old();
    let mut done = 0;
    for (at, _) in text.bytes().enumerate().filter(|(_, byte)| matches!(byte, b'&' | b'<')) {
        if at >= done
            && let Some(Markup { length, meaning }) = entity(&text[at..]).or_else(|| tag(&text[at..]))
        {
            done = at + length;
            revision.replace(at..done, &meaning);
        }
    }
}

struct Markup<'a> {
    /// In bytes.
    length: usize,
    meaning: Cow<'a, str>,
}

/// The entity that begins this text.
fn entity(text: &str) -> Option<Markup<'_>> {
    let mut name = text.strip_prefix('&')?.bytes().take(MAX_ENTITY);
    let length = "&;".len() + name.position(|byte| byte == b';')?;
    let meaning = decode_html_entities(&text[..length]);
    (meaning.chars().count() == 1).then_some(Markup { length, meaning })
}

/// The tag that begins this text.
fn tag(text: &str) -> Option<Markup<'_>> {
    let rest = text.strip_prefix('<')?;
    let end = rest.bytes().take(MAX_TAG).position(|byte| matches!(byte, b'<' | b'>'))?;
    let after = rest[end..].strip_prefix('>')?;
    let inside = rest[..end].trim_matches('/');
    let (name, attributes) = inside.split_once(' ').unwrap_or((inside, ""));
    if !TAGS.contains(&name) || !(attributes.is_empty() || attributes.contains("=\"")) {
        return None;
    }
    let breaks_line = name == "br" && !after.trim_start_matches(' ').starts_with(is_line_end);
    Some(Markup { length: text.len() - after.len(), meaning: Cow::Borrowed(if breaks_line { "\n" } else { "" }) })
}
