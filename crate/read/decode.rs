//! From a file's bytes to text.

use super::limits::MAX_TEXT;
use super::place::place_after;
use bfs_core::error::{Cause, Error};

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
    let text = match bytes {
        [0xff, 0xfe, rest @ ..] => utf16(rest, u16::from_le_bytes),
        [0xfe, 0xff, rest @ ..] => utf16(rest, u16::from_be_bytes),
        _ if looks_like_utf16(bytes, u16::from_le_bytes) => utf16(bytes, u16::from_le_bytes),
        _ if looks_like_utf16(bytes, u16::from_be_bytes) => utf16(bytes, u16::from_be_bytes),
        [0xef, 0xbb, 0xbf, rest @ ..] => utf8(rest),
        _ => utf8(bytes),
    }?;
    if text.contains('\0') { Err(not_text(&text)) } else { Ok(text) }
}

/// Without a mark, UTF-16 shows in the zero half of each ASCII character.
fn looks_like_utf16(bytes: &[u8], unit: impl Fn([u8; 2]) -> u16) -> bool {
    let (pairs, _) = bytes.as_chunks();
    let narrow = pairs.iter().filter(|&&pair| matches!(unit(pair), 1..=0xff)).count();
    narrow > pairs.len() / 2
}

fn utf8(bytes: &[u8]) -> Result<String, Error> {
    match str::from_utf8(bytes) {
        Ok(text) => Ok(text.to_owned()),
        Err(fault) => Err(not_text(&String::from_utf8_lossy(&bytes[..fault.valid_up_to()]))),
    }
}

fn utf16(bytes: &[u8], unit: impl Fn([u8; 2]) -> u16) -> Result<String, Error> {
    let (pairs, odd_byte) = bytes.as_chunks();
    let mut text = String::new();
    for character in char::decode_utf16(pairs.iter().copied().map(unit)) {
        text.push(character.map_err(|_| not_text(&text))?);
    }
    if odd_byte.is_empty() { Ok(text) } else { Err(not_text(&text)) }
}

/// Points at the first fault: a NUL in what could be decoded, or else its end.
fn not_text(decoded: &str) -> Error {
    let end = decoded.find('\0').unwrap_or(decoded.len());
    Error::from(Cause::NotText).at(place_after(&decoded[..end]))
}
