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
    for (at, line_end) in text.match_indices(['\n', '\r', '\u{85}', '\u{2028}', '\u{2029}']) {
        lines += usize::from(line_end != "\n" || !text[..at].ends_with('\r'));
        start = at + line_end.len();
    }
    (lines, &text[start..])
}

/// How many characters of each class a line has.
#[derive(Default)]
pub struct Census {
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

pub fn census(line: &str) -> Census {
    let mut counts = Census::default();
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
