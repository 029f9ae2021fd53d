//! From a file's bytes to text.

use super::{MAX_TEXT, place_after};
use crate::error::{Cause, Error};

/// Decodes UTF-8, or UTF-16 in either byte order, with or without a byte-order mark.
///
/// ```
/// assert_eq!(bfs_frontier::decode(b"\xff\xfe@\0a\0")?, "@a");
/// # Ok::<(), bfs_frontier::Error>(())
/// ```
pub fn decode(bytes: &[u8]) -> Result<String, Error> {
    if bytes.len() > MAX_TEXT {
        return Err(Cause::TextTooLarge.into());
    }
    let zeros = |side| bytes.as_chunks::<2>().0.iter().filter(|pair| pair[side] == 0 && pair[1 - side] != 0).count();
    let (text, whole) = match bytes {
        [0xff, 0xfe, rest @ ..] => utf16(rest, 1),
        [0xfe, 0xff, rest @ ..] => utf16(rest, 0),
        // Without a mark, UTF-16 shows in the zero half of each ASCII character.
        _ if zeros(1) > bytes.len() / 4 => utf16(bytes, 1),
        _ if zeros(0) > bytes.len() / 4 => utf16(bytes, 0),
        _ => {
            let first = bytes.strip_prefix(b"\xef\xbb\xbf").unwrap_or(bytes).utf8_chunks().next();
            first.map_or((String::new(), true), |chunk| (chunk.valid().into(), chunk.invalid().is_empty()))
        }
    };
    let end = text.bytes().position(|byte| byte == 0).unwrap_or(text.len());
    if whole && end == text.len() { Ok(text) } else { Err(Error::from(Cause::NotText).at(place_after(&text[..end]))) }
}

/// The text up to the first fault, and whether that is all of it.
fn utf16(bytes: &[u8], high: usize) -> (String, bool) {
    let (pairs, odd) = bytes.as_chunks::<2>();
    let mut text = String::new();
    for character in char::decode_utf16(pairs.iter().map(|pair| u16::from_be_bytes([pair[high], pair[1 - high]]))) {
        let Ok(character) = character else { return (text, false) };
        text.push(character);
    }
    (text, odd.is_empty())
}
