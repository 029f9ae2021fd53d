//! The reader's loops over the bytes of a long text. The reader itself is compiled for size.

/// The offset of the first of these bytes.
pub fn find_any(text: &str, bytes: &[u8]) -> Option<usize> {
    position(text, bytes, true)
}

/// The offset of the first byte that is none of these.
pub fn find_other(text: &str, bytes: &[u8]) -> Option<usize> {
    position(text, bytes, false)
}

fn position(text: &str, bytes: &[u8], wants_listed: bool) -> Option<usize> {
    let mut is_listed = [false; 256];
    bytes.iter().for_each(|&byte| is_listed[usize::from(byte)] = true);
    text.bytes().position(|byte| is_listed[usize::from(byte)] == wants_listed)
}

/// Adds to the count of each byte in a text.
pub fn count_bytes(text: &str, counts: &mut [usize; 256]) {
    text.bytes().for_each(|byte| counts[usize::from(byte)] += 1);
}

/// The number of lines in a text, and its last line.
pub fn count_lines(text: &str) -> (usize, &str) {
    let (mut lines, mut start) = (1, 0);
    let bytes = text.as_bytes();
    for at in (0..bytes.len()).filter(|&at| matches!(bytes[at], b'\n' | b'\r' | 0x85 | 0xa8 | 0xa9)) {
        let before = &bytes[..=at];
        if ["\n", "\r", "\u{85}", "\u{2028}", "\u{2029}"].iter().any(|line_end| before.ends_with(line_end.as_bytes())) {
            lines += usize::from(!before.ends_with(b"\r\n"));
            start = at + 1;
        }
    }
    (lines, &text[start..])
}

/// How many characters of each class a line has.
#[derive(Default)]
pub struct ClassCounts {
    /// Letters, digits and ground.
    pub cells: usize,
    /// `#`, `.`, `@`, `^` and `*`.
    pub ground: usize,
    pub digits: usize,
    /// Blanks and separators.
    pub gaps: usize,
    /// All other characters.
    pub odd: usize,
    /// The longest run of letters, in bytes. Any byte beyond ASCII counts as one.
    pub longest_letters: usize,
}

pub fn count_classes(line: &str) -> ClassCounts {
    let mut counts = ClassCounts::default();
    let mut letters = 0;
    for byte in line.bytes() {
        match byte {
            b'#' | b'.' | b'@' | b'^' | b'*' => counts.ground += 1,
            b'0'..=b'9' => counts.digits += 1,
            b'a'..=b'z' | b'A'..=b'Z' => counts.cells += 1,
            b' ' | b'\t' | b',' | b';' | b'|' => counts.gaps += 1,
            // The further bytes of one character.
            0x80..0xc0 => {}
            _ => counts.odd += 1,
        }
        letters = if byte.is_ascii_alphabetic() || !byte.is_ascii() { letters + 1 } else { 0 };
        counts.longest_letters = counts.longest_letters.max(letters);
    }
    counts.cells += counts.ground + counts.digits;
    counts
}

/// The character in each field of a line, with a space for an empty field. Gives nothing if a field has several.
pub fn cells_apart(line: &str, separator: char) -> Option<String> {
    let mut cells = String::new();
    let mut cell = ' ';
    for character in line.chars().chain([separator]) {
        if character == separator {
            cells.push(std::mem::replace(&mut cell, ' '));
        } else if character != ' ' && std::mem::replace(&mut cell, character) != ' ' {
            return None;
        }
    }
    Some(cells)
}

/// The text with each ASCII character replaced by its entry in a table.
pub fn replace_bytes(text: &str, table: &[u8; 256]) -> String {
    text.chars().map(|sign| if sign.is_ascii() { table[sign as usize].into() } else { sign }).collect()
}

/// Whether a word is among entries that are apart by spaces. An entry that ends in `*` is the beginning of a word.
pub fn is_listed(word: &str, entries: &str) -> bool {
    let (word, mut entries) = (word.as_bytes(), entries.as_bytes().split(|&byte| byte == b' '));
    entries.any(|entry| entry.strip_suffix(b"*").map_or(word == entry, |stem| word.starts_with(stem)))
}

/// The length of the number or the quoted cells that begin a text, if a comma follows, and whether they are quoted.
pub fn plain_item(text: &str) -> Option<(usize, bool)> {
    let bytes = text.as_bytes();
    let is_cell = |byte: &&u8| byte.is_ascii_alphanumeric() || matches!(byte, b'#' | b'.' | b'@');
    let (length, is_quoted) = match *bytes.first()? {
        b'"' => (bytes[1..].iter().take_while(is_cell).count() + 2, true),
        _ => (bytes.iter().take_while(|byte| byte.is_ascii_digit()).count(), false),
    };
    let is_whole = if is_quoted { length > 2 && bytes.get(length - 1) == Some(&b'"') } else { length > 0 };
    (is_whole && bytes.get(length) == Some(&b',')).then_some((length, is_quoted))
}
