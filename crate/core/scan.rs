//! Skips through a long text for the reader, which is itself compiled for size.

/// The offset of the first of these bytes.
pub fn find_any(text: &str, bytes: &[u8]) -> Option<usize> {
    let is_listed = table_of(bytes);
    text.bytes().position(|byte| is_listed[usize::from(byte)])
}

/// Whether a text has no other bytes than these.
pub fn consists_of(text: &str, bytes: &[u8]) -> bool {
    let is_listed = table_of(bytes);
    text.bytes().all(|byte| is_listed[usize::from(byte)])
}

fn table_of(bytes: &[u8]) -> [bool; 256] {
    let mut is_listed = [false; 256];
    bytes.iter().for_each(|&byte| is_listed[usize::from(byte)] = true);
    is_listed
}

/// Adds to the count of each byte in a text.
pub fn count_bytes(text: &str, counts: &mut [usize; 256]) {
    text.bytes().for_each(|byte| counts[usize::from(byte)] += 1);
}
