//! Classes of characters, and ways to scan a text for them.

pub type Class = fn(char) -> bool;

/// The standard library's searches are compiled anew for each closure. These take a plain function and exist
/// once, which keeps the wasm small.
pub trait Scan {
    fn first_of(&self, class: Class) -> Option<usize>;
    fn count_of(&self, class: Class) -> usize;
    /// The pieces between characters of a class, less the empty ones.
    fn pieces(&self, class: Class) -> Pieces<'_>;
    fn without_leading(&self, class: Class) -> &str;
    fn without_trailing(&self, class: Class) -> &str;
    fn has_byte(&self, byte: u8) -> bool;

    fn has(&self, class: Class) -> bool {
        self.first_of(class).is_some()
    }

    fn is_all(&self, class: Class) -> bool {
        self.without_leading(class).is_empty()
    }

    fn characters(&self) -> usize {
        self.count_of(|_| true)
    }
}

impl Scan for str {
    #[inline(never)]
    fn first_of(&self, class: Class) -> Option<usize> {
        self.char_indices().find(|&(_, next)| class(next)).map(|(at, _)| at)
    }

    #[inline(never)]
    fn count_of(&self, class: Class) -> usize {
        self.chars().filter(|&next| class(next)).count()
    }

    fn pieces(&self, class: Class) -> Pieces<'_> {
        Pieces { rest: self, class }
    }

    #[inline(never)]
    fn without_leading(&self, class: Class) -> &str {
        self.trim_start_matches(class)
    }

    #[inline(never)]
    fn without_trailing(&self, class: Class) -> &str {
        self.trim_end_matches(class)
    }

    #[inline(never)]
    fn has_byte(&self, wanted: u8) -> bool {
        self.bytes().any(|byte| byte == wanted)
    }
}

#[derive(Clone)]
pub struct Pieces<'a> {
    rest: &'a str,
    class: Class,
}

impl<'a> Iterator for Pieces<'a> {
    type Item = &'a str;

    #[inline(never)]
    fn next(&mut self) -> Option<&'a str> {
        let rest = self.rest.without_leading(self.class);
        let (piece, rest) = rest.split_at(rest.first_of(self.class).unwrap_or(rest.len()));
        self.rest = rest;
        Some(piece).filter(|piece| !piece.is_empty())
    }
}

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

pub fn trim(text: &str) -> &str {
    text.trim_ascii().without_leading(is_blank).without_trailing(is_blank)
}

/// Whether a word is one of these `|`-separated words, in any letter case. A stem, written `dead*`, may stand
/// anywhere in it.
pub fn is_one_of(word: &str, words: &str) -> bool {
    if word.len() > 40 {
        return false;
    }
    let fold = |letter: char| match letter {
        'А'..='Я' => char::from_u32(letter as u32 + 32).unwrap_or(letter),
        _ => letter.to_ascii_lowercase(),
    };
    let word: String = word.chars().map(fold).collect();
    words.as_bytes().split(|&byte| byte == b'|').any(|known| match known.strip_suffix(b"*") {
        Some(stem) => word.as_bytes().windows(stem.len()).any(|window| window[0] == stem[0] && window == stem),
        None => known == word.as_bytes(),
    })
}

pub fn is_foreign(character: char) -> bool {
    !character.is_ascii()
}

pub fn is_digit(character: char) -> bool {
    character.is_ascii_digit()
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

/// The number of characters beyond ASCII.
pub fn count_foreign(text: &str) -> usize {
    text.chars().filter(|character| !character.is_ascii()).count()
}
