//! From a file's bytes to text.

use super::text::{MAX_TEXT, check_text};
use bfs_core::error::{Cause, Error};

/// Decodes UTF-16 if a byte-order mark declares it, and otherwise UTF-8.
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
        [0xef, 0xbb, 0xbf, rest @ ..] | rest => String::from_utf8(rest.into()).ok(),
    };
    let text = text.ok_or(Cause::NotText)?;
    check_text(&text)?;
    Ok(text)
}

fn utf16(bytes: &[u8], unit: fn([u8; 2]) -> u16) -> Option<String> {
    let (pairs, []) = bytes.as_chunks() else { return None };
    String::from_utf16(&pairs.iter().copied().map(unit).collect::<Vec<u16>>()).ok()
}
