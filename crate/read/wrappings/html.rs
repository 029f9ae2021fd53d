//! The source of a web page: its entities, and the tags that statements are written with.

use crate::read::draft::Revision;
use crate::read::scan::Scan;
use crate::read::text::is_line_end;
use quick_xml::escape::{resolve_xml_entity, unescape_with};
use std::borrow::Cow;

const TAGS: [&str; 13] = ["b", "br", "code", "div", "em", "font", "i", "li", "p", "pre", "span", "strong", "tt"];
/// In bytes. These bounds keep a text of nothing but `&` or `<` linear to read.
const MAX_ENTITY: usize = 10;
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
    Some(Markup { length, meaning: unescape_with(&text[..length], named_entity).ok()? })
}

/// HTML's two thousand names would add a tenth to the script. These are the ones that stand in a puzzle.
fn named_entity(name: &str) -> Option<&'static str> {
    match name {
        "nbsp" | "ensp" | "emsp" => Some("\u{a0}"),
        "ldquo" | "rdquo" | "laquo" | "raquo" => Some("\""),
        "lsquo" | "rsquo" => Some("'"),
        "hellip" => Some("…"),
        "num" => Some("#"),
        "period" => Some("."),
        "commat" => Some("@"),
        _ => resolve_xml_entity(name),
    }
}

/// The tag that begins this text.
fn tag(text: &str) -> Option<Markup<'_>> {
    let rest = text.strip_prefix('<')?;
    let end = rest.bytes().take(MAX_TAG).position(|byte| matches!(byte, b'<' | b'>'))?;
    let after = rest[end..].strip_prefix('>')?;
    let inside = rest[..end].strip(['/']);
    let (name, attributes) = inside.cut([' ']).unwrap_or((inside, ""));
    if !TAGS.contains(&name) || !(attributes.is_empty() || attributes.has_text("=\"")) {
        return None;
    }
    let breaks_line = name == "br" && !after.skip([' ']).begins(is_line_end);
    Some(Markup { length: text.len() - after.len(), meaning: Cow::Borrowed(if breaks_line { "\n" } else { "" }) })
}
