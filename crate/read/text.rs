//! Classes of characters.

pub fn is_line_end(character: char) -> bool {
    matches!(character, '\n' | '\r' | '\u{85}' | '\u{2028}' | '\u{2029}')
}

pub fn is_space(character: char) -> bool {
    matches!(character, ' ' | '\u{a0}' | '\u{2000}'..='\u{200a}' | '\u{202f}' | '\u{3000}')
}

/// Zero-width marks that web pages leave in a copy, and the end-of-file mark of DOS.
pub fn is_invisible(character: char) -> bool {
    matches!(character, '\u{200b}'..='\u{200f}' | '\u{2060}' | '\u{feff}' | '\u{ad}' | '\u{1a}')
}

pub fn is_blank(character: char) -> bool {
    if character.is_ascii() {
        return matches!(character, '\t'..='\r' | ' ' | '\u{1a}');
    }
    is_space(character) || is_line_end(character) || is_invisible(character)
}

/// A letter of any script. Beyond ASCII, that is whatever lies outside the common blocks of punctuation.
pub fn is_letter(character: char) -> bool {
    match character {
        '\0'..='\u{bf}' => character.is_ascii_alphabetic(),
        '\u{2000}'..='\u{303f}' | '\u{fe00}'..='\u{ff0f}' | '\u{ff1a}'..='\u{ff20}' => false,
        '×' | '［' | '］' | '｛' | '｝' => false,
        _ => true,
    }
}

pub fn is_digit(character: char) -> bool {
    character.is_ascii_digit()
}

pub fn is_word_part(character: char) -> bool {
    is_letter(character) || is_digit(character) || character == '_'
}

/// The number of characters beyond ASCII.
pub fn count_foreign(text: &str) -> usize {
    text.matches(|character: char| !character.is_ascii()).count()
}

/// The text without the blanks at its ends.
pub fn trim(text: &str) -> &str {
    // Most blanks are ASCII, which is skipped much faster.
    let text = text.trim_ascii();
    let is_plain = |byte: Option<&u8>| byte.is_none_or(u8::is_ascii_graphic);
    if is_plain(text.as_bytes().first()) && is_plain(text.as_bytes().last()) {
        text
    } else {
        text.trim_matches(is_blank)
    }
}

/// The text's last line, which may be empty.
pub fn last_line(text: &str) -> &str {
    &text[text.trim_end_matches(|next| !is_line_end(next)).len()..]
}

/// Where the character at this offset ends.
pub fn after_character(text: &str, offset: usize) -> usize {
    offset + text[offset..].chars().next().map_or(0, char::len_utf8)
}
