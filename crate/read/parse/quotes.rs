//! Where a string ends, in the quotes of any language.

use crate::read::words::is_word_part;

/// Word processors and keyboards curl quotes at random, so any of a family closes any other.
const FAMILIES: [&str; 3] = ["\"“”„«»「」＂", "'‘’", "`"];
/// What may stand before a quote and say what kind of string it opens.
const PREFIXES: [&str; 10] = ["b", "r", "f", "u", "rb", "br", "L", "R", "u8", "r#"];
/// Quotes of several signs. The escaped ones are those of a case that is itself inside a string.
const LONG_QUOTES: [&str; 4] = ["\"\"\"", "'''", "\\\"", "\\'"];

pub enum Quote {
    /// A string of this many bytes, and the bytes of its opening and its closing quote.
    String(usize, [u8; 2]),
    /// A quote of this many bytes that has no partner.
    Lone(usize),
}

/// Whether a text begins with an apostrophe, a lifetime of Rust or a quoted list of Lisp.
pub fn is_apostrophe(previous: char, text: &str) -> bool {
    let Some(after) = text.strip_prefix(['\'', '’']) else { return false };
    let is_in_word = is_word_part(previous) && previous < '\u{2e80}' && after.starts_with(is_word_part);
    is_in_word || matches!(previous, 's' | '&' | '<') || (after.starts_with('(') && !after.starts_with("('"))
}

/// The string that begins a text, if a quote does.
pub fn quote(text: &str) -> Option<Quote> {
    let mut after_prefixes = PREFIXES.iter().filter_map(|prefix| text.strip_prefix(prefix));
    let rest = after_prefixes.find(|rest| rest.starts_with(['"', '\''])).unwrap_or(text);
    let prefix = text.len() - rest.len();
    if let Some(quote) = LONG_QUOTES.into_iter().find(|quote| rest.starts_with(quote)) {
        let opening = prefix + quote.len();
        let end = text[opening..].find(quote).map(|at| opening + at + quote.len());
        return Some(end.map_or(Quote::Lone(opening), |end| Quote::String(end, [opening as u8, quote.len() as u8])));
    }
    let first = rest.chars().next()?;
    let family = FAMILIES.into_iter().find(|family| family.contains(first))?;
    let (mut opening, mut is_escaped) = (prefix + first.len_utf8(), false);
    let closing = text[opening..].char_indices().find(|&(_, next)| {
        let was_escaped = std::mem::replace(&mut is_escaped, false);
        is_escaped = next == '\\' && !was_escaped;
        !was_escaped && !next.is_ascii_alphanumeric() && family.contains(next)
    });
    let Some((at, closing)) = closing else { return Some(Quote::Lone(opening)) };
    let (mut content, mut closing) = (&text[opening..opening + at], closing.len_utf8());
    // C++ has raw strings in `R"(…)"`, and a suffix for `std::string`.
    if let Some(raw) = content.strip_prefix('(').and_then(|raw| raw.strip_suffix(')')).filter(|_| prefix > 0) {
        (content, opening, closing) = (raw, opening + 1, closing + 1);
    }
    let after = &text[opening + content.len() + closing..];
    closing += usize::from(first == '"' && after.strip_prefix('s').is_some_and(|it| !it.starts_with(is_word_part)));
    let string = Quote::String(opening + content.len() + closing, [opening as u8, closing as u8]);
    Some(if are_partners(first, content, after) { string } else { Quote::Lone(opening) })
}

/// Two quotes are no partners if one between them was lost, or if the second is an apostrophe or a code fence.
fn are_partners(opening: char, content: &str, after: &str) -> bool {
    let is_between_items = content.trim_ascii_end().ends_with(',')
        && after.starts_with(|next: char| !" \n,;)]}".contains(next))
        && !after.starts_with(".join");
    let is_code = || content.trim_ascii().is_empty() || content.contains([',', ':', '=', '[', ']', '(', ')']);
    let spans_code = opening != '`' && content.contains('\n') && is_code();
    let is_in_word = FAMILIES[1].contains(opening) && after.starts_with(|next: char| next.is_ascii_alphanumeric());
    let is_fence = opening == '`' && after.starts_with('`');
    !is_between_items && !spans_code && !is_in_word && !is_fence
}

/// Whether a string has the values of variables put into it.
pub fn is_template(string: &str, content: &str) -> bool {
    content.starts_with('$') || (content.contains('{') && (string.starts_with('f') || content.contains("${")))
}
