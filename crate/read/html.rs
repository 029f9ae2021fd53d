//! The source of a web page: its entities, and the tags that statements are written with.

use quick_xml::escape::{resolve_xml_entity, unescape_with};

const INLINE_TAGS: [&str; 8] = ["b", "code", "em", "font", "i", "span", "strong", "tt"];
const BLOCK_TAGS: [&str; 6] = ["div", "li", "ol", "p", "pre", "ul"];
/// In bytes. These bounds keep a text of nothing but `&` or `<` linear to read.
const MAX_ENTITY: usize = 12;
const MAX_TAG: usize = 120;

/// The length of the entity or the tag that begins a text, and the character that it stands for.
pub fn markup(text: &str, is_line_empty: bool) -> Option<(usize, Option<char>)> {
    if text.starts_with('&') { entity(text) } else { tag(text, is_line_empty) }
}

fn entity(text: &str) -> Option<(usize, Option<char>)> {
    let length = text.bytes().take(MAX_ENTITY).position(|byte| byte == b';')? + 1;
    let decoded = unescape_with(&text[..length], |name| resolve_xml_entity(name).or(named_sign(name))).ok()?;
    (decoded.chars().count() == 1).then(|| (length, decoded.chars().next()))
}

/// Of HTML's two thousand names, those for the signs that a puzzle or its statement is written with.
fn named_sign(name: &str) -> Option<&'static str> {
    Some(match name {
        "nbsp" | "ensp" | "emsp" | "thinsp" => " ",
        "ldquo" | "rdquo" | "bdquo" | "laquo" | "raquo" => "\"",
        "lsquo" | "rsquo" => "'",
        "lsqb" | "lbrack" => "[",
        "rsqb" | "rbrack" => "]",
        "lcub" | "lbrace" => "{",
        "rcub" | "rbrace" => "}",
        "commat" => "@",
        "num" => "#",
        "period" => ".",
        "ast" => "*",
        "Hat" => "^",
        "comma" => ",",
        "colon" => ":",
        "equals" => "=",
        "hellip" => "…",
        "rarr" => "→",
        "NewLine" => "\n",
        _ => return None,
    })
}

fn tag(text: &str, is_line_empty: bool) -> Option<(usize, Option<char>)> {
    let rest = text.strip_prefix('<')?;
    let end = rest.bytes().take(MAX_TAG).position(|byte| matches!(byte, b'<' | b'>'))?;
    let after = rest[end..].strip_prefix('>')?;
    let inside = rest[..end].trim_matches('/');
    let (name, attributes) = inside.split_once(' ').unwrap_or((inside, ""));
    let ends_line = match name {
        "br" => true,
        _ if BLOCK_TAGS.contains(&name) => !is_line_empty,
        _ if INLINE_TAGS.contains(&name) => false,
        _ => return None,
    };
    let line_end = (ends_line && !after.trim_start_matches(' ').starts_with(['\r', '\n'])).then_some('\n');
    (attributes.is_empty() || attributes.contains("=\"")).then_some((text.len() - after.len(), line_end))
}
